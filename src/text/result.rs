//! How a game ended, and how to play it again.

use std::cmp::Ordering;

use mastermind::Outcome;

use super::{board_name, count};
use crate::play::{Match, Session, Task};

pub const RESUME: &str = "Go on with it: mastermind resume";

/// What sets the game apart from one played unaided from the start.
pub fn standing(session: &Session) -> Option<&'static str> {
    match (session.is_practice(), session.is_assisted()) {
        (true, true) => Some("practice, assisted"),
        (true, false) => Some("practice"),
        (false, true) => Some("assisted"),
        (false, false) => None,
    }
}

/// `4 guesses`, or in a puzzle `2 tries`.
pub fn moves(session: &Session) -> String {
    let noun = match session.task() {
        Task::Break => "guess",
        Task::Solve => "try",
    };
    count(session.moves().len(), noun)
}

/// `won in 4`, `lost`.
pub fn score(session: &Session) -> String {
    match session.outcome() {
        Outcome::Won => format!("won in {}", session.moves().len()),
        Outcome::Lost => "lost".into(),
        Outcome::Unfinished => "unfinished".into(),
    }
}

/// How it ended. An unfinished game keeps its secret.
pub fn verdict(session: &Session) -> String {
    let standing = standing(session).map(|words| format!(" ({words})")).unwrap_or_default();
    let ending = match session.outcome() {
        Outcome::Won => format!("Solved in {}{standing}.", moves(session)),
        Outcome::Lost => format!("Out of guesses. The secret was {}.", session.secret()),
        Outcome::Unfinished => format!("Unfinished after {}.", moves(session)),
    };
    match match_score(session) {
        Some(score) => format!("{ending} {score}"),
        None => ending,
    }
}

/// In a puzzle, why the last answer was wrong.
pub fn broken_clue(session: &Session) -> Option<String> {
    let (answer, clue) = session.broken_clue()?;
    let would_be = answer.score(session.rows()[clue].guess());
    Some(format!("Not {answer}: it breaks clue {}, which would have scored {would_be}.", clue + 1))
}

/// Who leads, if this round leaves two players with equally many turns.
pub fn match_score(round: &Session) -> Option<String> {
    if !round.is_over() {
        return None;
    }
    let contest = Match::of(round)?;
    let [first, second] = contest.totals()?;
    let lead = match first.cmp(&second) {
        Ordering::Less => format!("Player 1 wins, {first} to {second}"),
        Ordering::Greater => format!("Player 2 wins, {second} to {first}"),
        Ordering::Equal => format!("A draw, {first} to {second}"),
    };
    if contest.has_a_loss() {
        return Some(format!("{lead} in guesses, with a loss as {}.", contest.rules.guesses() + 1));
    }
    Some(format!("{lead} in guesses."))
}

/// The command that plays the same game. A secret set by hand has none, since it would show it.
pub fn command(session: &Session) -> Option<String> {
    Some(format!("mastermind {}{}", session.label().arguments?, board_name::flags(session.rules())))
}

/// What stays in the terminal after the full-screen game.
pub fn farewell(session: &Session, can_resume: bool) -> String {
    let resume = if can_resume { format!("{RESUME}\n") } else { String::new() };
    let replay = command(session).map(|command| format!("Play it again: {command}\n"));
    format!("{}\n{resume}{}", verdict(session), replay.unwrap_or_default())
}
