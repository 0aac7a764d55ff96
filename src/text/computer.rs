//! What the computer says when it is the one guessing.

use super::count;
use super::terms::Terms;
use crate::play::{ComputerGame, Stage};

/// How it ended, in sentences. Empty while it goes on.
pub fn ending(crack: &ComputerGame, terms: Terms) -> Vec<String> {
    let guesses = count(crack.rows().len(), "guess");
    match (crack.stage(), crack.secret()) {
        (Stage::Cracked, _) if crack.player_guesses() => vec![format!("Solved in {guesses}.")],
        (Stage::OutOfGuesses, _) if crack.player_guesses() => {
            vec![format!("Not found in {guesses}.")]
        }
        (Stage::Cracked, Some(code)) => vec![format!("The computer cracked {code} in {guesses}.")],
        (Stage::OutOfGuesses, _) => {
            vec![format!("You win: the computer did not find it in {guesses}.")]
        }
        (Stage::Revealed(code), _) => {
            let correction = |index: usize| {
                let row = crack.rows()[index];
                let (right, given) = (terms.feedback(code.score(row.guess())), row.feedback());
                let given = format!("{} and {}", given.exact(), given.misplaced());
                format!("Row {} should have been {right}, not {given}.", index + 1)
            };
            crack.suspects().into_iter().map(correction).collect()
        }
        _ => Vec::new(),
    }
}
