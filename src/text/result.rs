//! This module says how a game ended, and how to play it again.

use std::cmp::Ordering;

use mastermind::{Code, Color, Outcome, Terms};

use super::comparison::misfit;
use super::{board_name, count_in_figures};
use crate::play::{Match, Prospect, Session, Task};

pub const RESUME: &str = "Resume it: mastermind resume";

/// Returns the words that set the game apart from one played unaided from the start, if any do.
pub fn caveat(session: &Session) -> Option<&'static str> {
    match (session.is_practice(), session.is_assisted()) {
        (true, true) => Some("practice, assisted"),
        (true, false) => Some("practice"),
        (false, true) => Some("assisted"),
        (false, false) if session.was_played_before() => Some("played before"),
        (false, false) => None,
    }
}

/// Says why a game or a puzzle that has a seed cannot count, in words that follow `since`.
pub fn why_not_counted(session: &Session) -> Option<&'static str> {
    session.seed()?;
    if session.is_practice() {
        Some("it is practice")
    } else if !session.counts_if_allowed() {
        Some("you have had help")
    } else {
        session.was_played_before().then_some("you have played its seed before")
    }
}

/// Says why a game that is still open will not count, if that is certain.
pub fn will_not_count(session: &Session) -> Option<String> {
    Some(format!("This will not count, since {}.", why_not_counted(session)?))
}

/// Says what keeps a game of a seed that was met before from counting, or what it must do to count.
pub fn prospect(session: &Session) -> Option<String> {
    if !session.counts_if_allowed() {
        return None;
    }
    match session.prospect() {
        Prospect::Counts => None,
        Prospect::MustBeginWith(moves) => {
            // The earlier game may have been written in other symbols.
            let letters = Vec::from_iter(session.rules().palette().map(Color::letter));
            let written = |code: &Code| code.pegs().map(|peg| letters[peg.index()]).collect();
            let moves: Vec<String> = moves.iter().map(written).collect();
            Some(format!(
                "This counts only if it begins as you began this seed before: {}. Any other start \
                 keeps both games from counting.",
                moves.join(", ")
            ))
        }
        Prospect::PlayedBefore => will_not_count(session),
    }
}

pub fn move_noun(session: &Session) -> &'static str {
    match session.task() {
        Task::Break => "guess",
        Task::Solve => "try",
    }
}

/// Counts the player's moves in words such as `4 guesses`, or `2 tries` in a puzzle.
pub fn moves(session: &Session) -> String {
    count_in_figures(session.moves().len(), move_noun(session))
}

/// Returns the outcome in a form that suits a list, such as `won in 4` or `lost`.
pub fn score(session: &Session) -> String {
    match session.outcome() {
        Outcome::Won => format!("won in {}", session.moves().len()),
        Outcome::Lost if session.was_given_up() => "gave up".into(),
        Outcome::Lost => "lost".into(),
        Outcome::Unfinished => "unfinished".into(),
    }
}

/// Says how a day's game has gone, such as `won in 4` or `not played`.
pub fn of_day(daily: &Session) -> String {
    match daily.outcome() {
        Outcome::Won => score(daily),
        Outcome::Lost => "lost".into(),
        Outcome::Unfinished if daily.saved.is_some() => "begun".into(),
        Outcome::Unfinished => "not played".into(),
    }
}

/// Says why the win of a stored daily game added nothing to the streak, if it did not.
pub fn why_not_in_streak(daily: &Session) -> Option<&'static str> {
    let day = daily.day().filter(|_| daily.outcome() == Outcome::Won)?;
    if day.on_time {
        return caveat(daily);
    }
    Some(if day.is_early(daily.saved.as_ref()?.started) { "early" } else { "late" })
}

/// Says how the game ended in a few words, as a heading.
pub fn headline(session: &Session) -> String {
    match session.outcome() {
        Outcome::Won => format!("Solved in {}", moves(session)),
        Outcome::Lost if session.was_given_up() => "You gave up".into(),
        Outcome::Lost => "Out of guesses".into(),
        Outcome::Unfinished => format!("Unfinished after {}", moves(session)),
    }
}

/// Returns a sentence that reveals the secret of a lost game. A winner already knows the secret,
/// and an unfinished game keeps it hidden.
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

/// Says how the game ended in full sentences, with the secret and the match's score where they
/// apply.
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

/// Says why the latest answer to a puzzle was wrong, if it was.
pub fn broken_clue(session: &Session, terms: Terms) -> Option<String> {
    let (answer, clue) = session.broken_clue()?;
    if terms != Terms::Words {
        return misfit(&answer.to_string(), answer, session.rows(), terms);
    }
    let would_be = terms.feedback(answer.score(session.rows()[clue].guess()));
    Some(format!("Not {answer}: it breaks clue {}, which would have scored {would_be}.", clue + 1))
}

/// Says who leads a two-player match, if `round` is over and leaves both players with equally many
/// turns.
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

/// Returns the command that plays the same game again, if the game comes from a seed or a date. A
/// secret that was set by hand has none, since the command would show it.
pub fn command(session: &Session) -> Option<String> {
    Some(format!("mastermind {}{}", session.label().arguments?, board_name::flags(session.rules())))
}

/// Returns the text that stays in the terminal after the full-screen game closes.
pub fn farewell(session: &Session, can_resume: bool) -> String {
    let resume = if can_resume { format!("{RESUME}\n") } else { String::new() };
    // A date's command opens its game as it was left, where a seed's starts afresh.
    let effect = match session.day() {
        Some(_) if session.is_over() => "See this result again",
        _ if session.has_a_date() => "Open that daily game",
        _ => "Play it again",
    };
    let replay = command(session).map(|command| format!("{effect}: {command}\n"));
    format!("{}\n{resume}{}", verdict(session), replay.unwrap_or_default())
}
