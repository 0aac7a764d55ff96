//! Wording that more than one front end uses. All of it is ASCII, but for what the user typed.

pub mod chart;
pub mod crack;
pub mod encoding;
pub mod hint;
pub mod result;
pub mod review;
pub mod share;

use mastermind::{CodeError, Rules};

/// `1 guess`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "try") => format!("{number} tries"),
        (_, "guess") => format!("{number} guesses"),
        _ => format!("{number} {noun}s"),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `4 pegs, 6 colors`.
pub fn board_size(rules: Rules) -> String {
    let kind = if rules.digits() { "digits" } else { "colors" };
    format!("{} pegs, {} {kind}", rules.pegs(), rules.colors())
}

/// `4 pegs, 6 colors`, and whatever else differs from the classic board.
pub fn board_name(rules: Rules) -> String {
    let extras = [
        (rules.guesses() != Rules::CLASSIC.guesses()).then(|| count(rules.guesses(), "guess")),
        (!rules.repeats() && !rules.digits()).then(|| "no repeats".into()),
        rules.hard().then(|| "hard".into()),
    ];
    extras.into_iter().flatten().fold(board_size(rules), |name, extra| name + ", " + &extra)
}

/// Why a secret was refused, without naming any of its colors.
pub fn secret_error(error: &CodeError) -> String {
    match error {
        CodeError::Repeated { .. } => "This board allows no repeats.".into(),
        other => other.to_string(),
    }
}

/// The user's text made safe to print: what a terminal would obey or hide is spelled out, and
/// more than `most` characters are cut.
pub fn visible(text: &str, most: usize) -> String {
    let spell = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let mut shown = String::new();
    for spelled in text.chars().map(spell) {
        if shown.chars().count() + spelled.chars().count() > most {
            return shown + "...";
        }
        shown += &spelled;
    }
    shown
}
