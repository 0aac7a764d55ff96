//! This module reads one row from left to right: its number if it has one, its guess, and then its
//! feedback. Every other character must be a separator.

use mastermind::{Code, CodeError, Color, Row, Rules};

use super::notation::{
    NotFeedback, Order, names_misplaced, parse_feedback, parse_feedback_in_order,
};
use super::words::{bare, from_first_piece, words};

/// One of these prefixes may stand before a row's number.
const BEFORE_A_NUMBER: [&str; 5] = ["row", "guess", "clue", "turn", "#"];
/// No feedback takes more words than this.
const LONGEST_FEEDBACK: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotRow {
    #[error(transparent)]
    Guess(#[from] CodeError),
    #[error(transparent)]
    Feedback(#[from] NotFeedback),
    #[error("The guess needs its feedback after it, such as 2 0.")]
    NoFeedback,
    #[error(
        "It is numbered {found}, but is row {expected}. Rows go oldest first, with none left out."
    )]
    Misnumbered { found: usize, expected: usize },
    #[error("A header has to stand before the first row.")]
    LateHeader,
    #[error("Its cells do not line up with the columns of the header.")]
    OutOfLine,
}

/// `Written` says what a line turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// The line is a guess with its feedback. Only a winning row may have a remark after it.
    Row { row: Row, remark: Option<String> },
    /// The line is a guess with no feedback beside it.
    Guess(Code),
    /// The line names the columns, and so says which count comes first.
    Header(Order),
    /// The line is empty, is drawn under a header, or is a table's row that was never filled in.
    Blank,
}

/// Reads a line as row number `due`, which is counted from 1.
pub fn read(line: &str, due: usize, rules: Rules, order: Order) -> Result<Written, NotRow> {
    let whole = || after_number(&bare(line), rules, order);
    let Some(number) = Number::at_start_of(line) else { return whole() };
    let rest = bare(number.rest);
    let numbered = after_number(&rest, rules, order).and_then(|row| match number.value {
        found if found == due => Ok(row),
        found => Err(NotRow::Misnumbered { found, expected: due }),
    });
    // On a board of digits, a row's number looks like a peg.
    let is_a_guess = rules.parse(number.digits).is_ok();
    let first_group = rest.split([' ', ':']).next().unwrap_or_default();
    let is_set_apart = number.is_marked
        || (first_group.len() > number.digits.len()
            && first_group.chars().all(|peg| rules.color(peg).is_ok()));
    match whole() {
        Ok(guess @ Written::Guess(_)) if !number.is_marked && number.value != due => Ok(guess),
        Ok(row) if is_a_guess || !is_set_apart => Ok(row),
        Err(error) if number.value != due && !is_set_apart && !is_misnumbered(&numbered) => {
            Err(error)
        }
        _ => numbered,
    }
}

fn is_misnumbered(read: &Result<Written, NotRow>) -> bool {
    matches!(read, Err(NotRow::Misnumbered { .. }))
}

/// A `Number` is one or two digits at the start of a line, which may be the row's number.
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
        let after_word = BEFORE_A_NUMBER.into_iter().find_map(|word| {
            let (start, rest) = text.split_at_checked(word.len())?;
            if start.eq_ignore_ascii_case(word) { Some(from_first_piece(rest)) } else { None }
        });
        let text = after_word.unwrap_or(text);
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let after_sign = rest.strip_prefix(['.', ':', ')']);
        let is_separated = after_sign.is_some() || from_first_piece(rest).len() < rest.len();
        if digits.len() > 2 || !is_separated {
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
fn after_number(text: &str, rules: Rules, order: Order) -> Result<Written, NotRow> {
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
    // The error quotes a whole word as not being a color only if it stands beside words that are
    // colors. Otherwise the first fault is reported.
    let is_named = matches!(whole, CodeError::NotAColor { word: Some(_), .. });
    let first = faults().map(|(fault, _)| fault).find(|fault| !is_named && !is_short(fault));
    Err(first.unwrap_or(whole).into())
}

/// Reads `text` as the feedback for `guess`. If the text is empty, the guess is returned alone.
pub fn with_feedback(guess: Code, text: &str, order: Order) -> Result<Written, NotRow> {
    let text = text.trim_matches([' ', ':']);
    if text.is_empty() {
        return Ok(Written::Guess(guess));
    }
    // A dash between the guess and its feedback is only a separator, and does not mean no marks.
    let after_dash = text.strip_prefix(['-', '–', '—']).filter(|rest| rest.starts_with(' '));
    let text = after_dash.unwrap_or(text);
    let error = match parse_feedback_in_order(text, order) {
        Ok(feedback) => return Ok(Written::Row { row: Row::new(guess, feedback), remark: None }),
        Err(error) => error,
    };
    // No more marks can follow a win, so any words after a win are a remark.
    for (gap, _) in text.match_indices(' ').take(LONGEST_FEEDBACK) {
        let (feedback, remark) = text.split_at(gap);
        if let Ok(feedback) = parse_feedback_in_order(feedback, order)
            && Row::new(guess, feedback).is_win()
            && matches!(parse_feedback(remark), Err(NotFeedback::Stray(_)))
            && !remark.contains(char::is_numeric)
        {
            let remark = Some(remark.trim().into());
            return Ok(Written::Row { row: Row::new(guess, feedback), remark });
        }
    }
    Err(error.into())
}

/// Returns whether a word begins with a count, which is a single digit in any script.
fn is_count(word: &str) -> bool {
    word.chars().take_while(|c| c.is_numeric()).count() == 1
}

/// Returns whether the line has a guess of this board, and a count somewhere after it.
pub fn holds_guess_and_counts(line: &str, rules: Rules) -> bool {
    let words = words(line);
    let before_count = &words[..words.iter().rposition(|word| is_count(word)).unwrap_or(0)];
    let is_guess = |run: &[String]| rules.parse(&run.join(" ")).is_ok();
    (1..=rules.pegs()).any(|length| before_count.windows(length).any(is_guess))
}

/// Returns whether the line has feedback with counts in it, whatever stands before that.
pub fn has_counts(line: &str) -> bool {
    let words = words(line);
    let is_counted_mark = |two: &[String]| {
        two.iter().any(|word| is_count(word))
            && two.iter().any(|word| names_misplaced(word).is_some())
    };
    let counts = words.iter().filter(|word| is_count(word)).count();
    let names_counts = counts > 1 && words.windows(2).any(is_counted_mark);
    names_counts || feedback_at_end(&words).any(|tail| tail.contains(char::is_numeric))
}

/// Returns each ending of a line's words that is feedback, or is meant to be.
fn feedback_at_end(words: &[String]) -> impl Iterator<Item = String> {
    let starts = words.len().saturating_sub(LONGEST_FEEDBACK).max(1)..words.len();
    starts.map(|start| words[start..].join(" ")).filter(|tail| match parse_feedback(tail) {
        Ok(feedback) => feedback.exact().max(feedback.misplaced()) <= *Rules::PEGS.end(),
        Err(error) => matches!(error, NotFeedback::Ambiguous(_) | NotFeedback::CrossesAndNoughts),
    })
}

/// Returns whether the line is meant as a row with feedback, however faulty it is. Such a line is
/// never skipped.
pub fn is_meant_as_row(line: &str, rules: Rules) -> bool {
    holds_guess_and_counts(line, rules)
        || runs_into_feedback(line, rules)
        || has_counts(line)
        || feedback_at_end(&words(line)).next().is_some()
}

/// Returns whether a guess runs straight into its feedback, as in `gbyb2 0` or `gbyb●●`. One of the
/// first three words must begin with a guess, and a count or a sign must come later.
fn runs_into_feedback(line: &str, rules: Rules) -> bool {
    let text = words(line).join(" ");
    let mut starts = text.match_indices(' ').map(|(gap, _)| gap + 1).take(2).chain([0]);
    starts.any(|start| {
        let Some((guess, rest)) = text[start..].split_at_checked(rules.pegs()) else {
            return false;
        };
        let has_count = rest.split(|c: char| !c.is_numeric()).any(is_count);
        rules.parse(guess).is_ok() && (has_count || rest.contains(['●', '○', '·']))
    })
}

/// Returns whether the line looks like a guess that is written peg by peg, with a slip in it.
pub fn is_nearly_a_guess(line: &str, rules: Rules) -> bool {
    let is_peg = |word: &&String| {
        let is_named = |color: Color| {
            color.name().eq_ignore_ascii_case(word)
                || color.letter().to_string().eq_ignore_ascii_case(word)
        };
        rules.palette().any(is_named)
    };
    let words = words(line);
    let pegs_at_start = words.iter().take(rules.pegs()).filter(is_peg).count();
    // A list of all the colors is longer than a guess, and has no counts.
    let may_be_row = words.len() <= rules.pegs() || line.contains(char::is_numeric);
    pegs_at_start + 1 >= rules.pegs().max(3) && may_be_row
}
