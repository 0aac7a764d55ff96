//! Wording that more than one front end uses. It is ASCII, but for the user's own text and
//! where a caller asks for marks or blocks.

pub mod board_name;
pub mod chart;
pub mod crack;

pub mod hint;
pub mod lesson;
pub mod progress;
pub mod report;
pub mod result;
pub mod review;
pub mod share;
pub mod steps;
pub mod stored;
pub mod tally;
pub mod terms;
pub mod training;

use mastermind::CodeError;

use crate::play::NotRow;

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

/// `1296`, `32,768`.
pub fn grouped(number: usize) -> String {
    let mut text = number.to_string();
    if number >= 10_000 {
        for place in (1..text.len().saturating_sub(2)).rev().step_by(3) {
            text.insert(place, ',');
        }
    }
    text
}

/// A count of pegs, as a word.
pub fn small_number(number: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"][number]
}

/// `row 2`, `rows 1, 2 and 4`, from rows counted from 0.
pub fn rows_named(rows: &[usize]) -> String {
    let numbers: Vec<_> = rows.iter().map(|row| (row + 1).to_string()).collect();
    match numbers.split_last() {
        Some((last, first)) if !first.is_empty() => format!("rows {} and {last}", first.join(", ")),
        _ => format!("row {}", numbers.concat()),
    }
}

pub fn uncapitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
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

/// With a pointer for someone who writes pegs another way. Piped games go without it.
pub fn code_error(error: &CodeError) -> String {
    let pointer = match error {
        CodeError::NotAColor { found, rules, .. }
            if found.is_ascii_digit() && !rules.digits() && rules.symbols().is_none() =>
        {
            " For digits, use --preset bulls or --symbols."
        }
        CodeError::NotAColor { found, .. } if found.is_alphabetic() && !found.is_ascii() => {
            " Check the keyboard layout."
        }
        _ => "",
    };
    format!("{error}{pointer}")
}

pub fn row_error(error: &NotRow) -> String {
    if let NotRow::Guess(error) = error { code_error(error) } else { error.to_string() }
}

/// Of printed text.
pub const WIDTH: usize = 78;

pub fn paragraph(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent),
    )
}
