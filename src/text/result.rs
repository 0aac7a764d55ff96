//! Which game it was, how it ended, and how to play it again.

use std::cmp::Ordering;

use mastermind::Outcome;

use super::{board, count};
use crate::play::{Match, Mode, Session};

pub const RESUME: &str = "Go on with it: mastermind resume";

/// Which game this is, as a name and a value.
pub fn source(session: &Session) -> (&'static str, String) {
    match (session.mode, session.seed) {
        (Mode::Daily(date), _) => ("Daily", date.to_string()),
        (Mode::Puzzle, Some(seed)) => ("Puzzle", seed.to_string()),
        (_, Some(seed)) => ("Seed", seed.to_string()),
        (Mode::Versus, None) => ("Secret", "from a friend".into()),
        (_, None) => ("Secret", "set by hand".into()),
    }
}

/// `Seed 580`.
pub fn name(session: &Session) -> String {
    match (source(session), session.seed) {
        ((name, value), Some(_)) => format!("{name} {value}"),
        _ if session.mode == Mode::Versus => "Two players".into(),
        _ => "Set secret".into(),
    }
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

/// `4 guesses`, or in a puzzle `2 tries`.
pub fn moves(session: &Session) -> String {
    count(session.moves().len(), if session.is_puzzle() { "try" } else { "guess" })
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
    match_score(session).into_iter().fold(ending, |ending, score| ending + " " + &score)
}

/// In a puzzle, why the last answer was wrong.
pub fn broken_clue(session: &Session) -> Option<String> {
    let (answer, clue) = session.broken_clue()?;
    let would_be = answer.score(session.rows()[clue].guess());
    Some(format!("Not {answer}: it breaks clue {}, which would have scored {would_be}.", clue + 1))
}

/// Who leads, if this round leaves two players with equally many turns.
pub fn match_score(round: &Session) -> Option<String> {
    let contest = Match::of(round).filter(|_| round.is_over())?;
    let [first, second] = contest.totals()?;
    let lead = match first.cmp(&second) {
        Ordering::Less => format!("Player 1 wins, {first} to {second}"),
        Ordering::Greater => format!("Player 2 wins, {second} to {first}"),
        Ordering::Equal => format!("A draw, {first} to {second}"),
    };
    let loss =
        contest.has_a_loss().then(|| format!(", with a loss as {}", contest.rules.guesses() + 1));
    Some(format!("{lead} in guesses{}.", loss.unwrap_or_default()))
}

/// The command that plays the same game. A secret set by hand has none, since it would show it.
pub fn command(session: &Session) -> Option<String> {
    let (seed, board) = (session.seed?, board::flags(session.rules()));
    Some(match session.mode {
        Mode::Daily(date) => format!("mastermind daily --date {date}"),
        Mode::Puzzle => format!("mastermind puzzle --seed {seed}{board}"),
        _ => format!("mastermind --seed {seed}{board}"),
    })
}

/// What stays in the terminal after the full-screen game.
pub fn farewell(session: &Session, can_resume: bool) -> String {
    let resume = if can_resume { format!("{RESUME}\n") } else { String::new() };
    let replay = command(session).map(|command| format!("Play it again: {command}\n"));
    format!("{}\n{resume}{}", verdict(session), replay.unwrap_or_default())
}
