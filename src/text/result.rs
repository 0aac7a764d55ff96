//! How a game ended, and how to play it again.

use std::cmp::Ordering;

use mastermind::{Outcome, Terms};

use super::comparison::broken_row;
use super::{board_name, count};
use crate::play::{Match, Session, Task};

pub const RESUME: &str = "Resume it: mastermind resume";

/// What sets the game apart from one played unaided from the start.
pub fn caveat(session: &Session) -> Option<&'static str> {
    match (session.is_practice(), session.is_assisted()) {
        (true, true) => Some("practice, assisted"),
        (true, false) => Some("practice"),
        (false, true) => Some("assisted"),
        (false, false) => None,
    }
}

pub fn move_noun(session: &Session) -> &'static str {
    match session.task() {
        Task::Break => "guess",
        Task::Solve => "try",
    }
}

/// `4 guesses`, or in a puzzle `2 tries`.
pub fn moves(session: &Session) -> String {
    count(session.moves().len(), move_noun(session))
}

/// `won in 4`, `lost`.
pub fn score(session: &Session) -> String {
    match session.outcome() {
        Outcome::Won => format!("won in {}", session.moves().len()),
        Outcome::Lost if session.was_given_up() => "gave up".into(),
        Outcome::Lost => "lost".into(),
        Outcome::Unfinished => "unfinished".into(),
    }
}

/// How it ended, in a few words.
pub fn headline(session: &Session) -> String {
    match session.outcome() {
        Outcome::Won => format!("Solved in {}", moves(session)),
        Outcome::Lost if session.was_given_up() => "You gave up".into(),
        Outcome::Lost => "Out of guesses".into(),
        Outcome::Unfinished => format!("Unfinished after {}", moves(session)),
    }
}

/// Only a lost game needs to be told its secret, and an unfinished one keeps it.
pub fn secret_shown(session: &Session) -> Option<String> {
    let noun = match session.task() {
        Task::Break => "secret",
        Task::Solve => "answer",
    };
    if session.outcome() != Outcome::Lost {
        return None;
    }
    Some(format!("The {noun} was {}.", session.secret()?))
}

/// How it ended, in sentences.
pub fn verdict(session: &Session) -> String {
    let mut sentences = vec![match caveat(session) {
        Some(words) if session.outcome() == Outcome::Won => {
            format!("{} ({words}).", headline(session))
        }
        _ => headline(session) + ".",
    }];
    sentences.extend(secret_shown(session));
    sentences.extend(match_score(session));
    sentences.join(" ")
}

/// In a puzzle, why the last answer was wrong.
pub fn broken_clue(session: &Session, terms: Terms) -> Option<String> {
    let (answer, clue) = session.broken_clue()?;
    if terms != Terms::Words {
        return Some(format!("Not {answer}: {}.", broken_row(answer, session.rows(), terms)?));
    }
    let would_be = terms.feedback(answer.score(session.rows()[clue].guess()));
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
