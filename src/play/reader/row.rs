//! This module reads one row from left to right: its number if it has one, its guess, and then its
//! feedback. Every other character must be a separator.

use mastermind::{Code, CodeError, Row, Rules};

use super::lookalikes::{holds_second_row, is_meant_as_guess, speaks_of_marks};
use super::names::{self, Name};
use super::not_row::NotRow;
use super::notation::{
    LONGEST_FEEDBACK, NotFeedback, Order, parse_feedback, parse_feedback_in_order,
};
use super::words::{
    DASHES, bare, from_first_piece, is_blank, without_dashes, without_decimals, without_stress,
};

/// The game itself prints these words before a row's number.
const PRINTED_LABELS: [&str; 2] = ["guess", "clue"];
/// Either word may stand for the feedback of the winning row.
const WINS: [&str; 2] = ["win", "correct"];

/// `Written` says what a line turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// The line is a guess with its feedback. Only a winning row may have a remark after it.
    Row { row: Row, remark: Option<String> },
    /// The line is a guess with no feedback beside it.
    Guess(Code),
    /// The line names the columns, and so says which count comes first.
    Header(Order),
    /// The line names the secret, as `Secret: gryc` does.
    Secret(Code),
    /// The line is empty, is drawn under a header, or is a table's row that was never filled in.
    Blank,
}

/// Reads a line as row number `due`, which is counted from 1.
pub fn read(line: &str, due: usize, rules: Rules, order: Order) -> Result<Written, NotRow> {
    let after_number = |text: &str| match guess_and_feedback(text, rules, order) {
        Err(NotRow::Guess(_)) if !is_meant_as_guess(text, rules) => {
            Err(NotRow::unknown(line, rules))
        }
        Err(NotRow::Feedback(_)) if holds_second_row(text, rules) => Err(NotRow::TwoRows),
        read => read,
    };
    let line = &without_dashes(&without_stress(&without_decimals(line)));
    let whole = || after_number(&bare(line));
    let number = Number::at_start_of(line).filter(|number| number.digits.len() <= 2);
    let Some(number) = number else { return whole() };
    let rest = bare(number.rest);
    if rest.is_empty() {
        return whole();
    }
    let numbered = after_number(&rest).and_then(|row| match number.value {
        found if found == due => Ok(row),
        found => Err(NotRow::Misnumbered { found, expected: due }),
    });
    // On a board of digits, a row's number looks like a peg.
    let is_a_guess = rules.parse(number.digits).is_ok();
    let first_group = rest.split([' ', ':']).next().unwrap_or_default();
    let is_set_apart = number.is_marked
        || (first_group.len() > number.digits.len()
            && first_group.chars().all(|peg| rules.color(peg).is_ok()));
    let is_misnumbered = matches!(numbered, Err(NotRow::Misnumbered { .. }));
    match whole() {
        Ok(guess @ Written::Guess(_)) if !number.is_marked && number.value != due => Ok(guess),
        Ok(Written::Row { .. })
            if !is_set_apart && !is_a_guess && matches!(numbered, Ok(Written::Row { .. })) =>
        {
            Err(NotRow::TwoReadings)
        }
        Ok(row) if is_a_guess || !is_set_apart => Ok(row),
        Err(doubt @ NotRow::Feedback(NotFeedback::InDoubt)) if !is_set_apart => Err(doubt),
        Err(error) if number.value != due && !is_set_apart && !is_misnumbered => Err(error),
        _ => numbered,
    }
}

/// Returns whether the line has only the number of a row that is still to come, as `4.` does.
pub fn is_unused(line: &str, due: usize, rules: Rules) -> bool {
    let line = without_stress(line);
    let Some(Number { value, digits, rest, .. }) = Number::at_start_of(&line) else { return false };
    let may_be_mistyped = digits.len() > 2 && rules.color('1').is_ok();
    value >= due && is_blank(rest) && rules.parse(digits).is_err() && !may_be_mistyped
}

/// Returns whether the text can stand before a row's number, as `Row`, `#` and `Try #` can.
fn is_label(text: &str) -> bool {
    let word = bare(&text.replace('#', " ")).to_lowercase();
    (word.is_empty() && text.contains('#'))
        || PRINTED_LABELS.contains(&word.as_str())
        || matches!(names::name(&word), Some(Name::Number | Name::Try))
}

/// A `Number` is a run of digits at the start of a line, which may be the row's number.
struct Number<'a> {
    value: usize,
    digits: &'a str,
    /// The digits are written in a way that only a row's number is, as in `1.`, `1)`, `#1` or
    /// `Row 1`.
    is_marked: bool,
    rest: &'a str,
}

impl<'a> Number<'a> {
    fn at_start_of(line: &'a str) -> Option<Self> {
        let text = from_first_piece(line);
        let (label, from_digit) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let after_word = is_label(label).then_some(from_digit);
        let text = after_word.unwrap_or(text);
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let after_sign = rest.strip_prefix(['.', ':', ')']);
        let is_separated = after_sign.is_some() || from_first_piece(rest).len() < rest.len();
        if !is_separated {
            return None;
        }
        // A colon may follow a number that is wrapped, as in `**1**:`.
        let rest =
            after_sign.unwrap_or_else(|| from_first_piece(rest).trim_start_matches([':', '.']));
        let is_marked = after_word.is_some() || after_sign.is_some();
        Some(Self { value: digits.parse().ok()?, digits, is_marked, rest })
    }
}

/// Reads a guess and any feedback after it, from text that has been through [`bare`].
fn guess_and_feedback(text: &str, rules: Rules, order: Order) -> Result<Written, NotRow> {
    // Each gap is tried as the end of the guess, because the guess may have gaps of its own, and a
    // color's name may even spell a whole code.
    let guess_ends = text.find(':').unwrap_or(text.len());
    let gaps = text[..guess_ends].match_indices(' ').map(|(gap, _)| gap).take(*Rules::PEGS.end());
    let cuts: Vec<_> = gaps.chain([guess_ends]).map(|end| text.split_at(end)).collect();
    let mut readings = Vec::new();
    for &(guess, rest) in &cuts {
        if let Ok(guess) = rules.parse(guess) {
            readings.push(with_feedback(guess, rest, order));
        }
    }
    if let Some(row) = readings.iter().find(|reading| reading.is_ok()) {
        return row.clone();
    }
    // If feedback follows too few pegs, its first count must not be taken for the missing peg.
    let faults =
        || cuts.iter().filter_map(|&(guess, rest)| Some((rules.parse(guess).err()?, rest)));
    let is_short = |fault: &CodeError| matches!(fault, CodeError::WrongLength { found, .. } if *found < rules.pegs());
    let short = faults().find(|(fault, rest)| is_short(fault) && parse_feedback(rest).is_ok());
    if let Some((short, _)) = short {
        return Err(short.into());
    }
    if let Some(faulty_feedback) = readings.into_iter().next() {
        return faulty_feedback;
    }
    let whole = faults().next_back().expect("there is a cut, and none is a guess").0;
    // The first fault is reported. Among the names of colors, the error quotes the whole word that
    // is none, or else names the color that this board lacks.
    let is_named = matches!(whole, CodeError::NotAColor { word: Some(_), .. });
    let is_first = |fault: &CodeError| {
        matches!(fault, CodeError::OffBoard { .. }) || (!is_named && !is_short(fault))
    };
    let first = faults().map(|(fault, _)| fault).find(is_first);
    Err(first.unwrap_or(whole).into())
}

/// Reads `text` as the feedback for `guess`. If the text is empty, the guess is returned alone.
pub fn with_feedback(guess: Code, text: &str, order: Order) -> Result<Written, NotRow> {
    let text = text.trim_matches([' ', ':']);
    if text.is_empty() {
        return Ok(Written::Guess(guess));
    }
    // A dash between the guess and its feedback is only a separator, and does not mean no marks.
    let after_dash = text.strip_prefix(DASHES).filter(|rest| rest.starts_with(' '));
    let text =
        after_dash.filter(|rest| rest.contains(|c| !"+-–—* ".contains(c))).unwrap_or(text).trim();
    if WINS.contains(&text.trim_end_matches('!').to_lowercase().as_str()) {
        let row = Row::new(guess, guess.score(guess));
        return Ok(Written::Row { row, remark: None });
    }
    let error = match parse_feedback_in_order(text, order) {
        Ok(feedback) => return Ok(Written::Row { row: Row::new(guess, feedback), remark: None }),
        Err(error) => error,
    };
    // No more marks can follow a win, so any words after a win are a remark.
    for (gap, _) in text.match_indices(' ').take(LONGEST_FEEDBACK) {
        let (feedback, remark) = text.split_at(gap);
        if let Ok(feedback) = parse_feedback_in_order(feedback, order)
            && Row::new(guess, feedback).is_win()
            && parse_feedback(remark).is_err()
            && !speaks_of_marks(remark)
            && !remark.contains(char::is_numeric)
        {
            let remark = Some(remark.trim().into());
            return Ok(Written::Row { row: Row::new(guess, feedback), remark });
        }
    }
    Err(error.into())
}
