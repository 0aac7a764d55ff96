//! This module words the full screen's errors for typing mistakes. Each error about typed keys fits
//! one line of 80 columns, and has no quotes, flags or ranges in it.

use mastermind::{CodeError, Row, Rules, SeedError, SolverError, Terms};

use super::{capitalized, cut, list, terms, visible};
use crate::play::{NotFeedback, NotRow};

/// An error names at most this many keys.
const MOST_NAMED: usize = 4;
/// An error repeats at most this many characters of a word that the user typed.
const LONGEST_WORD: usize = 14;

/// Returns a key as it is printed on the keyboard, unless it cannot be shown.
fn key_name(key: char) -> Option<String> {
    let name = key.to_ascii_uppercase().to_string();
    if visible(&name, 1) == name && !key.is_whitespace() { Some(name) } else { None }
}

/// Says that `keys` stand for no color of the board, and which keys do. Pass no keys while a secret
/// is being typed, so that the error does not name what was pressed.
pub fn not_colors(keys: &[char], rules: Rules) -> String {
    let mut names = Vec::new();
    for name in keys.iter().filter_map(|&key| key_name(key)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED - 2.., ["others".into()]);
    }
    let is_digit = |key: &char| rules.digits() && key.is_ascii_digit();
    let kind = terms::peg_kind(rules);
    let complaint = match names.len() {
        0 => format!("That key is not a {kind} here"),
        1 if keys.iter().any(is_digit) => format!("{} is not on this board", names[0]),
        1 => format!("{} is not a {kind}", names[0]),
        _ if keys.iter().any(is_digit) => format!("{} are not on this board", list(names, "and")),
        _ => format!("{} are not {kind}s", list(names, "and")),
    };
    if keys.iter().any(|key| key.is_alphabetic() && !key.is_ascii()) {
        return format!("{complaint}. Check the keyboard layout.");
    }
    format!("{complaint}. {}", keys_to_type(rules))
}

fn keys_to_type(rules: Rules) -> String {
    let letters = rules.palette().map(|color| color.letter().to_ascii_uppercase().to_string());
    format!("Type {}.", list(letters, "or"))
}

pub fn code_error(error: &CodeError) -> String {
    let not_here = |name: &str, rules: Rules| {
        format!("{} is not a {} here. {}", word(name), terms::peg_kind(rules), keys_to_type(rules))
    };
    match error {
        CodeError::NotAColor { word: Some(name), rules, .. } => not_here(name, *rules),
        CodeError::NotAColor { found, rules, .. } => not_colors(&[*found], *rules),
        CodeError::OffBoard { color, rules, .. } => not_here(color.name(), *rules),
        CodeError::WrongLength { found, rules, .. } => {
            format!("A guess has {} pegs, not {found}.", rules.pegs())
        }
        other => other.to_string(),
    }
}

pub fn seed_error(error: SeedError) -> &'static str {
    match error {
        SeedError::OutOfRange => "That seed is too long. Try a shorter one.",
        _ => "A seed is a whole number, such as 580.",
    }
}

/// Says what to type in place of text that could not be read as feedback.
pub fn feedback_error(error: &NotFeedback, rules: Rules) -> String {
    let wanted = terms::counts_wanted(rules);
    match error {
        NotFeedback::Ambiguous(_) | NotFeedback::TwoSenses(_) => {
            format!("{} Type {wanted}.", no_feedback(error))
        }
        _ => format!("Type two numbers: {wanted}."),
    }
}

/// Says why some text could not be read as feedback.
fn no_feedback(error: &NotFeedback) -> String {
    match error {
        NotFeedback::Unknown => "Feedback is two counts, such as 2 0.".into(),
        NotFeedback::Stray(piece) => format!("{} is not a count or a mark.", word(piece)),
        NotFeedback::InDoubt => error.to_string(),
        NotFeedback::Ambiguous(_) => "B can mean either mark.".into(),
        NotFeedback::TwoSenses(what) => format!("{what} can mean different things."),
    }
}

/// Returns the user's word, safe to print and short enough to begin a sentence.
fn word(text: &str) -> String {
    capitalized(&cut(&visible(text, 2 * LONGEST_WORD), LONGEST_WORD))
}

pub fn not_a_count(key: char, rules: Rules) -> String {
    let name = key_name(key).unwrap_or("That key".into());
    format!("{name} is not a count. Type {}.", terms::counts_wanted(rules))
}

/// Says why a row of a real board was refused.
pub fn row_error(error: &SolverError, rules: Rules) -> String {
    match error {
        SolverError::Code(error) => code_error(error),
        SolverError::Impossible { row, .. } => impossible(*row, Terms::of(rules)),
        other => other.to_string(),
    }
}

/// Says why no secret could give the feedback of `row`.
fn impossible(row: Row, terms: Terms) -> String {
    let (pegs, feedback) = (row.guess().pegs().len(), row.feedback());
    let marks = feedback.exact() + feedback.misplaced();
    let (exact, misplaced) = (terms.exact(feedback.exact()), terms.misplaced(feedback.misplaced()));
    if marks > pegs {
        format!("That is {marks} marks for {pegs} pegs.")
    } else if marks == pegs && feedback.misplaced() == 1 {
        format!("With {exact}, the one peg left has no other place to be.")
    } else {
        format!("No secret could give this guess {exact} and {misplaced}.")
    }
}

/// Says what is wrong with line `number` of a paste.
pub fn pasted_line_error(error: &NotRow, number: usize) -> String {
    let cause = match error {
        NotRow::Guess(error) => code_error(error),
        NotRow::Feedback(error) => no_feedback(error),
        NotRow::Misnumbered { found, expected } => {
            format!("It is numbered {found}, but is row {expected}.")
        }
        _ => error.to_string(),
    };
    format!("Line {number}: {cause}")
}
