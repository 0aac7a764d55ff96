//! This module words the ending of a game that a person has scored, and corrections to its rows.

use mastermind::{Code, Feedback, Outcome, Terms};

use super::{count_in_figures, uncapitalized};
use crate::play::Scoresheet;

/// Says how a game ended in which the computer guessed. Before that, the only sentences are those
/// of any corrections.
pub fn ending(sheet: &Scoresheet, terms: Terms) -> Vec<String> {
    let guesses = count_in_figures(sheet.rows().len(), "guess");
    match (sheet.outcome(), sheet.secret()) {
        (Outcome::Won, Some(code)) => vec![format!("The computer cracked {code} in {guesses}.")],
        (Outcome::Lost, _) => vec![format!("You win: the computer did not find it in {guesses}.")],
        _ => corrections(sheet, terms),
    }
}

/// Returns a sentence for each row that was scored wrongly, or none until the secret is known.
pub fn corrections(sheet: &Scoresheet, terms: Terms) -> Vec<String> {
    let correction = |(index, right): (usize, Feedback)| {
        let given = sheet.rows()[index].feedback();
        let given = format!("{} and {}", given.exact(), given.misplaced());
        format!("Row {} should have been {}, not {given}.", index + 1, terms.feedback(right))
    };
    sheet.corrections().into_iter().map(correction).collect()
}

/// Gives all the corrections in one short sentence, with the marks as signs.
pub fn corrections_in_brief(sheet: &Scoresheet) -> String {
    let mut parts = Vec::new();
    for (index, right) in sheet.corrections() {
        let marks = "●".repeat(right.exact()) + &"○".repeat(right.misplaced());
        let marks = if marks.is_empty() { "no marks" } else { &marks };
        let (row, verb) = if parts.is_empty() { ("Row", " should have had") } else { ("row", "") };
        parts.push(format!("{row} {}{verb} {marks}", index + 1));
    }
    parts.join(", ") + "."
}

/// Puts a condition before `text`, since corrections hold only if the secret was typed without a
/// slip.
pub fn if_secret_is(secret: Code, text: &str) -> String {
    format!("If {secret} is the secret, {}", uncapitalized(text))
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
