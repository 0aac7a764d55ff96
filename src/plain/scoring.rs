//! This module handles the corrections and the secret that a person types when they score the rows
//! themselves.

use std::io;

use color_eyre::{
    Result,
    eyre::{bail, eyre},
};
use mastermind::{SolverError, Terms};

use super::console::Console;
use crate::play::Scoresheet;
use crate::system::lines::is_yes;
use crate::text::computer::{corrections, if_secret_is, rows_that_would_go};

pub const SCORE: &str = "Enter exact and misplaced (as 2 0): ";
const ACCEPT: &str = "Press Enter to accept that, or correct a row yourself (as 1: 2 0): ";
const CORRECT: &str = "Correct a row (as 1: 2 0), or enter your code to see what went wrong: ";

/// Returns whether nothing more is asked: the game has ended, or piped input has revealed the
/// secret. Only a person at a terminal goes on to accept the corrections.
pub fn is_done(console: &Console, sheet: &Scoresheet) -> bool {
    sheet.has_ended() || (sheet.is_revealed() && !console.typed)
}

/// Returns what to say of rows that conflict, and the prompt that follows it.
pub fn way_out(
    console: &Console,
    sheet: &Scoresheet,
    conflict: &SolverError,
) -> (String, &'static str) {
    let Some(secret) = sheet.secret().filter(|_| console.typed) else {
        return (conflict.to_string(), CORRECT);
    };
    let mut lines = Vec::new();
    if let Some(index) = sheet.typed_win() {
        let (number, pegs) = (index + 1, sheet.rules().pegs());
        lines.push(format!(
            "Row {number} wins, but conflicts with the others. If it was a slip, type it again \
             after its number, in the form {number}: {secret} {pegs} 0."
        ));
    }
    lines.push(if_secret_is(secret, "here is what went wrong:"));
    lines.extend(corrections(sheet, Terms::Words));
    (lines.join("\n"), ACCEPT)
}

/// Returns the corrected sheet, if there are corrections and a person accepts them with `entry`.
/// That is an empty line, or a yes that is not a code on this board.
pub fn accepted(sheet: &Scoresheet, entry: &str, is_person: bool) -> Option<Scoresheet> {
    let agrees = entry.is_empty() || (is_yes(entry) && sheet.rules().parse(entry).is_err());
    if is_person && agrees { sheet.corrected() } else { None }
}

/// Splits an entry such as `1: 2 0` into a row's number and its new text. Returns `None` if the
/// entry does not have that form.
pub fn correction(entry: &str) -> Option<(&str, &str)> {
    let (before, text) = entry.split_once(':')?;
    let before = before.trim();
    let has_word = before.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("row"));
    let number = if has_word { before[3..].trim() } else { before };
    let is_number =
        (1..=2).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { Some((number, text)) } else { None }
}

/// Returns the index of the row that has this number, if it can be corrected.
pub fn row_index(number: &str, sheet: &Scoresheet) -> Result<usize> {
    let rows = sheet.guesses().len();
    match number.parse::<usize>() {
        Ok(number) if (1..=rows).contains(&number) => Ok(number - 1),
        _ if rows == 0 => Err(eyre!("There is no row to correct yet.")),
        _ => Err(eyre!("Before the colon goes a row's number, from 1 to {rows}.")),
    }
}

/// Takes the secret, which the player gives after a conflict to see which rows were wrong.
pub fn reveal(sheet: &mut Scoresheet, entry: &str) -> Result<()> {
    let secret = sheet.rules().parse(entry);
    if secret.is_err() && ["n", "no"].contains(&entry.to_lowercase().as_str()) {
        bail!("Nothing is changed. To correct a row, write it as 1: 2 0.");
    }
    sheet.reveal(secret.map_err(|error| eyre!("{error} To correct a row, write it as 1: 2 0."))?);
    Ok(())
}

/// Returns whether `changed` may take the place of `sheet`. A person at a terminal is asked first
/// if rows would be lost.
pub fn may_change(
    console: &mut Console,
    sheet: &Scoresheet,
    changed: &Scoresheet,
) -> io::Result<bool> {
    match rows_that_would_go(sheet, changed) {
        Some(warning) if console.typed => console.confirm(&warning),
        _ => Ok(true),
    }
}
