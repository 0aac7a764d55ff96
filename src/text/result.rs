//! How a game ended, and how to play it again.

use mastermind::Outcome;

use super::count;
use crate::play::{Board, Session};

/// One sentence or two. An unfinished game keeps its secret.
pub fn verdict(session: &Session) -> String {
    let guesses = count(session.rows().len(), "guess");
    match session.outcome() {
        Outcome::Won => format!("Solved in {guesses}."),
        Outcome::Lost => format!("Out of guesses. The secret was {}.", session.secret()),
        Outcome::Unfinished => format!("Left after {guesses}."),
    }
}

/// The command that plays the same game. A secret set by hand has none, since it would show it.
pub fn command(session: &Session) -> Option<String> {
    Some(format!("mastermind --seed {}{}", session.seed?, Board::from(session.rules())))
}

/// What stays in the terminal after the full-screen game.
pub fn farewell(session: &Session) -> String {
    let replay = command(session).map(|command| format!("Play it again: {command}\n"));
    format!("{}\n{}", verdict(session), replay.unwrap_or_default())
}
