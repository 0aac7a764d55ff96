//! How a game ended, and how to play it again.

use mastermind::Outcome;

use super::count;
use crate::play::{Board, Mode, Session};

/// Which game this is, as a name and a value.
pub fn source(session: &Session) -> (&'static str, String) {
    match session.seed {
        Some(seed) => ("Seed", seed.to_string()),
        None => ("Secret", "set by hand".into()),
    }
}

/// `Seed 580`.
pub fn name(session: &Session) -> String {
    let (name, value) = source(session);
    format!("{name} {value}")
}

/// What sets the game apart from one played unaided from the start.
pub fn standing(session: &Session) -> Option<&'static str> {
    match (session.mode == Mode::Practice, session.assisted) {
        (true, true) => Some("practice, assisted"),
        (true, false) => Some("practice"),
        (false, true) => Some("assisted"),
        (false, false) => None,
    }
}

/// `won in 4`, `lost`.
pub fn score(session: &Session) -> String {
    match session.outcome() {
        Outcome::Won => format!("won in {}", session.rows().len()),
        Outcome::Lost => "lost".into(),
        Outcome::Unfinished => "unfinished".into(),
    }
}

/// One sentence or two. An unfinished game keeps its secret.
pub fn verdict(session: &Session) -> String {
    let guesses = count(session.rows().len(), "guess");
    let standing = standing(session).map(|words| format!(" ({words})")).unwrap_or_default();
    match session.outcome() {
        Outcome::Won => format!("Solved in {guesses}{standing}."),
        Outcome::Lost => format!("Out of guesses. The secret was {}.", session.secret()),
        Outcome::Unfinished => format!("Unfinished after {guesses}."),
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
