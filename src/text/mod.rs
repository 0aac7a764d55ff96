//! Wording that more than one front end uses. It is ASCII, but for the user's own text and
//! where a caller asks for marks or blocks.

pub mod board_name;
pub mod chart;
pub mod crack;

pub mod hint;
pub mod result;
pub mod review;
pub mod share;
pub mod stored;
pub mod tally;
pub mod terms;

use mastermind::CodeError;

pub use crate::printable::visible;

/// `1 guess`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "try") => format!("{number} tries"),
        (_, "guess") => format!("{number} guesses"),
        _ => format!("{number} {noun}s"),
    }
}

/// At most `most` characters of a line of ours, ending in dots if it was longer.
pub fn cut(line: &str, most: usize) -> String {
    if line.chars().count() <= most {
        return line.into();
    }
    line.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Why a secret was refused, without naming any of its colors.
pub fn secret_error(error: &CodeError) -> String {
    match error {
        CodeError::Repeated { .. } => "This board allows no repeats.".into(),
        other => other.to_string(),
    }
}
