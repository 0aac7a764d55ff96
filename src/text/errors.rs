//! This module explains why a code or a row was refused.

use mastermind::{CodeError, Rules};

use super::visible;
use crate::play::{GameFile, NotRow, Notice, Order};

/// The user's own text is quoted up to this many characters.
pub const LONGEST_QUOTE: usize = 40;

/// Says why a secret was refused, without naming any of its colors.
pub fn secret_error(error: &CodeError) -> String {
    match error {
        CodeError::Repeated { .. } => "This board allows no repeats.".into(),
        other => other.to_string(),
    }
}

/// Says why a code was refused, and adds advice for someone who seems to write pegs another way.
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
        CodeError::OffBoard { .. } => " For other colors, use --colors or --symbols.",
        _ => "",
    };
    format!("{error}{pointer}")
}

pub fn row_error(error: &NotRow) -> String {
    if let NotRow::Guess(error) = error { code_error(error) } else { error.to_string() }
}

/// Says why a command refused a code, and names the flag that changes the rule that was broken.
pub fn with_flag(error: &CodeError) -> String {
    let on_larger_board = |letter| {
        Rules::SUPER.adjust().colors(*Rules::COLORS.end()).build().ok()?.color(letter).ok()
    };
    let flag = match *error {
        CodeError::Repeated { .. } => " To allow that, use --repeats.".into(),
        CodeError::WrongLength { found, .. } if Rules::PEGS.contains(&found) => {
            format!(" For a board of {found}, use --pegs {found}.")
        }
        CodeError::RuledOut { .. } => " To allow that, leave out --hard.".into(),
        CodeError::NotAColor { found, word: None, .. } if on_larger_board(found).is_some() => {
            " For more colors, use --colors.".into()
        }
        _ => String::new(),
    };
    code_error(error) + &flag
}

pub fn row_error_with_flag(error: &NotRow) -> String {
    if let NotRow::Guess(error) = error { with_flag(error) } else { error.to_string() }
}

/// Words a notice about a line of `game`, which has been read to its end. A title might have been
/// meant as a header, so its notice says which count was taken to come first.
pub fn notice_in(game: &GameFile, about_line: &Notice) -> String {
    match about_line {
        Notice::Title(_) if game.has_assumed_order() => {
            "is skipped as a title. The exact count is taken to come first.".into()
        }
        _ => notice(about_line),
    }
}

/// Says how a line was read or why it was skipped, in words that follow the name of the line.
pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Title(_) => "is skipped as a title.".into(),
        Notice::Header(Order::ExactFirst) => "is a header: the exact marks come first.".into(),
        Notice::Header(Order::MisplacedFirst) => {
            "is a header: the misplaced marks come first.".into()
        }
        Notice::Header(Order::InDoubt) => {
            "is a header, but does not say which count is which.".into()
        }
        Notice::Remark(_) => "is skipped as a remark.".into(),
        Notice::EndsInRemark(remark) => {
            format!("ends in the remark \"{}\", which is skipped.", visible(remark, LONGEST_QUOTE))
        }
        Notice::Improper(error) if error.is_unknown() => "is skipped: it is not a guess.".into(),
        Notice::Improper(error) => format!("is skipped: {}", row_error_with_flag(error)),
        Notice::Hint => "is skipped: it asks for a hint.".into(),
        Notice::Rest => "and any after it are skipped: the game is over.".into(),
    }
}
