//! Rows, as people write them down: in files, arguments, line mode and pastes.

use mastermind::{Code, CodeError, Row, Rules};

use super::header::{Columns, Header};
use super::notation::{NotFeedback, is_gap, parse_feedback, parse_feedback_in_order};

/// What spreadsheets and tables put between cells.
pub const CELL_BREAKS: [char; 5] = [';', '|', '\t', '│', ','];
/// What they and notes put around them.
const WRAPPERS: &str = "\"'“”‘’`*()[]";
const ARROWS: [&str; 4] = ["->", "=>", "→", "="];
const BULLETS: [&str; 2] = ["- ", "• "];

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
}

/// What a line turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Row(Row),
    /// With no feedback.
    Guess(Code),
    /// It names the columns of the marks, and so their order.
    Header {
        misplaced_first: bool,
    },
    /// Nothing but gaps, or the rule under a header.
    Blank,
}

/// It remembers what a header has said.
#[derive(Clone, Copy)]
pub struct RowReader {
    rules: Rules,
    misplaced_first: bool,
    columns: Option<Columns>,
}

impl RowReader {
    pub fn new(rules: Rules) -> Self {
        Self { rules, misplaced_first: false, columns: None }
    }

    /// `number` is that of the row that is due, from 1.
    pub fn read(&mut self, line: &str, number: usize) -> Result<Written, NotRow> {
        let text =
            bare(&self.columns.and_then(|columns| columns.pick(line)).unwrap_or(line.into()));
        if text.chars().all(|c| is_gap(c) || "-–—=_:+─┼".contains(c)) {
            return Ok(Written::Blank);
        }
        // As it stands first, since on a board of digits a row's number looks like a peg.
        let whole = self.split(&text);
        let read = match (&whole, numbered(&text)) {
            (Err(_), Some((found, rest))) => match self.split(rest) {
                Ok(_) if found != number => Err(NotRow::Misnumbered { found, expected: number }),
                Err(_) if found != number => whole,
                read => read,
            },
            _ => whole,
        };
        if read.is_err()
            && !ends_in_feedback(line)
            && let Some(Header { misplaced_first, columns }) = Header::of(line)
        {
            (self.misplaced_first, self.columns) = (misplaced_first, columns);
            return Ok(Written::Header { misplaced_first });
        }
        read
    }

    /// For where nothing but a whole row will do.
    pub fn row(mut self, line: &str, number: usize) -> Result<Row, NotRow> {
        match self.read(line, number)? {
            Written::Row(row) => Ok(row),
            _ => Err(NotRow::NoFeedback),
        }
    }

    fn split(&self, text: &str) -> Result<Written, NotRow> {
        let rules = self.rules;
        let scored = |guess, feedback: &str| {
            // A dash between the two is no feedback of its own.
            let after_dash =
                feedback.trim().strip_prefix(['-', '–', '—']).filter(|rest| rest.starts_with(' '));
            let feedback =
                parse_feedback_in_order(after_dash.unwrap_or(feedback), self.misplaced_first)?;
            Ok(Written::Row(Row::new(guess, feedback)))
        };
        if let Some((guess, feedback)) = text.split_once(':') {
            return scored(rules.parse(guess)?, feedback);
        }
        // The guess may have gaps of its own, and a color's name may even spell a whole code.
        let cuts = text.match_indices(is_gap).map(|(end, _)| text.split_at(end));
        let cuts: Vec<_> = cuts.take(*Rules::PEGS.end() + 1).collect();
        for &(guess, rest) in &cuts {
            if let Ok(guess) = rules.parse(guess)
                && let Ok(row) = scored(guess, rest)
            {
                return Ok(row);
            }
        }
        // It is no row. The first fault from the left is the one to name.
        for (guess, rest) in cuts {
            match rules.parse(guess) {
                Ok(guess) => return scored(guess, rest),
                Err(short @ CodeError::WrongLength { found, .. }) if found < rules.pegs() => {
                    if parse_feedback(rest).is_ok()
                        && !rest.chars().all(|c| is_gap(c) || rules.color(c).is_ok())
                        && rules.parse(text).is_err()
                    {
                        return Err(short.into());
                    }
                }
                // A word that is no color is named only beside others that are.
                Err(error) => {
                    return Err(rules
                        .parse(text)
                        .err()
                        .filter(|whole| matches!(whole, CodeError::NotAColor { word: Some(_), .. }))
                        .unwrap_or(error)
                        .into());
                }
            }
        }
        Ok(Written::Guess(rules.parse(text)?))
    }
}

/// Without what a table, a spreadsheet or a list has put around its cells.
pub fn bare(line: &str) -> String {
    let line =
        BULLETS.iter().find_map(|bullet| line.trim_start().strip_prefix(bullet)).unwrap_or(line);
    let line = ARROWS.iter().fold(line.to_owned(), |line, arrow| line.replace(arrow, " "));
    let cells = line.replace(|c| CELL_BREAKS.contains(&c) || WRAPPERS.contains(c), " ");
    // A full stop after a word ends a sentence, and is no empty hole.
    let is_word = |word: &&str| word.ends_with(char::is_alphanumeric);
    let words =
        cells.split_whitespace().map(|word| word.strip_suffix('.').filter(is_word).unwrap_or(word));
    words.collect::<Vec<_>>().join(" ")
}

/// The number that a line begins with, as in `1.`, `#1` or `Row 1:`, and the rest of it.
fn numbered(text: &str) -> Option<(usize, &str)> {
    let after_word = |word: &str| {
        text.get(..word.len())
            .filter(|start| start.eq_ignore_ascii_case(word))
            .map(|_| &text[word.len()..])
    };
    let text = ["row", "guess", "clue", "turn", "#"]
        .into_iter()
        .find_map(after_word)
        .unwrap_or(text)
        .trim_start();
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.strip_prefix(['.', ':', ' '])?.trim_start();
    if digits.len() <= 2 { Some((digits.parse().ok()?, rest)) } else { None }
}

/// Such a line is a row, however faulty, and never a title.
pub fn ends_in_feedback(line: &str) -> bool {
    let text = bare(line);
    let mut tails = text
        .match_indices(|c| is_gap(c) || c == ':')
        .map(|(start, gap)| &text[start + gap.len()..]);
    tails.any(|tail| match parse_feedback(tail) {
        Ok(feedback) => {
            feedback.exact().max(feedback.misplaced()) <= *Rules::PEGS.end()
                && (tail.contains(|c: char| c.is_ascii_digit()) || !is_header_of_signs(line))
        }
        Err(error) => error != NotFeedback::Unknown,
    })
}

/// `Guess,B,W` names two columns, though it ends as a row could.
fn is_header_of_signs(line: &str) -> bool {
    let first = bare(line).to_lowercase();
    ["guess", "row", "turn", "code", "#"].iter().any(|word| first.split(' ').next() == Some(word))
        && !line.contains(|c: char| c.is_ascii_digit())
}
