//! Why a code or a row was refused.

use mastermind::CodeError;

use crate::play::NotRow;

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
