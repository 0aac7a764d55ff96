//! This module words the ending of a game that a person has scored, and corrections to its rows.

use mastermind::{Outcome, Terms};

use super::count_in_figures;
use crate::play::Scoresheet;

/// Says how a game ended in which the computer guessed. There are no sentences while the game is
/// still going on.
pub fn ending(sheet: &Scoresheet, terms: Terms) -> Vec<String> {
    let guesses = count_in_figures(sheet.rows().len(), "guess");
    match (sheet.outcome(), sheet.secret()) {
        (Outcome::Won, Some(code)) => vec![format!("The computer cracked {code} in {guesses}.")],
        (Outcome::Lost, _) => vec![format!("You win: the computer did not find it in {guesses}.")],
        _ => corrections(sheet, terms),
    }
}

/// Returns a sentence for each row that was scored wrongly, or none until the secret is revealed.
pub fn corrections(sheet: &Scoresheet, terms: Terms) -> Vec<String> {
    let Some(secret) = sheet.revealed() else { return Vec::new() };
    let correction = |index: usize| {
        let row = sheet.rows()[index];
        let (right, given) = (terms.feedback(secret.score(row.guess())), row.feedback());
        let given = format!("{} and {}", given.exact(), given.misplaced());
        format!("Row {} should have been {right}, not {given}.", index + 1)
    };
    sheet.suspects().into_iter().map(correction).collect()
}

/// Warns of the rows that a correction would delete, if it makes an earlier row the win.
pub fn rows_that_would_go(sheet: &Scoresheet, corrected: &Scoresheet) -> Option<String> {
    let (win, last) = (corrected.rows().len(), sheet.rows().len());
    let rows = match last.checked_sub(win)? {
        0 => return None,
        1 => format!("row {last}"),
        2 => format!("rows {} and {last}", win + 1),
        _ => format!("rows {} through {last}", win + 1),
    };
    Some(format!("That makes row {win} the win, and deletes {rows}."))
}
