//! This module holds the words that reward a finished game, and that invite the player back.

use jiff::civil::Date;
use mastermind::Outcome;

use super::review::name_of_best_play;
use super::{capitalized, count_in_figures, result};
use crate::play::{Countdown, Named, NextDaily, Session, Task, today};
use crate::store::{Standing, Stats};
use crate::teach::Analysis;

/// Returns a word or two for a win. They speak of its length only if the player had no advantage,
/// which rules out a real board, where the coach is always at hand. They speak of skill only if the
/// review finds fault with no guess.
pub fn cheer(session: &Session, analysis: Option<&Analysis>) -> Option<&'static str> {
    if session.outcome() != Outcome::Won || session.task() != Task::Break {
        return None;
    }
    let is_fair = result::caveat(session).is_none() && session.sheet().is_none();
    Some(match (session.rows().len(), analysis) {
        (1, _) if is_fair => "Hole in one!",
        (_, Some(analysis)) if is_fair && analysis.is_under_par() => "Under par!",
        (guesses, _) if guesses == session.rules().guesses() => "Phew!",
        (_, Some(analysis)) if analysis.is_perfect() => "Perfect play!",
        (_, Some(analysis)) if analysis.lessons.iter().all(|row| !row.is_fault) => "Well played!",
        _ => "Cracked it!",
    })
}

/// Says what par is, for a win to be set beside.
pub fn par(analysis: &Analysis) -> Option<String> {
    let par = analysis.review.estimated_par().filter(|_| analysis.is_won())?;
    Some(format!("{} averages {par:.1}.", name_of_best_play(analysis.review.par().is_some())))
}

/// Names the player's rank, if this game has raised it.
pub fn new_rank(session: &Session, stats: &Stats) -> Option<String> {
    Some(format!("Your rank is now {}.", capitalized(stats.rank_reached_by(session)?.name())))
}

pub fn streak(stats: &Stats) -> String {
    format!("Win streak {}, best {}.", stats.streak, stats.best_streak)
}

pub fn daily_streak(days: usize) -> String {
    format!("Daily streak: {} running", count_in_figures(days, "day"))
}

/// Warns that a game or a puzzle will not count on some `condition`, such as `With help`.
pub fn will_not_count(condition: &str, task: Task, daily_streak: usize) -> String {
    let noun = match task {
        Task::Break => "game",
        Task::Solve => "puzzle",
    };
    with_end_of_streak(&format!("{condition}, this {noun} will not count"), daily_streak)
}

/// Finishes a sentence about what a step costs, with the daily streak that it ends if there is one.
pub fn with_end_of_streak(cost: &str, daily_streak: usize) -> String {
    match daily_streak {
        0 => format!("{cost}."),
        days => {
            format!("{cost}, and your daily streak of {} will end.", count_in_figures(days, "day"))
        }
    }
}

/// Says how long it is until the next daily game, in words such as `in 14 hours`.
pub fn wait_for_daily(Countdown { minutes, .. }: Countdown) -> String {
    let (count, unit) = if minutes > 60 { (minutes / 60, "hour") } else { (minutes, "minute") };
    format!("in {}", count_in_figures(count, unit))
}

/// After a daily game, gives its streak and says when the next one comes. A streak that has ended
/// is named if it was longer than the one that is running. Any other game gets no sentence.
pub fn after_daily(session: &Session, standing: &Standing) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(days) = standing.ended_daily_streak.filter(|&days| days > standing.daily_streak) {
        let last = if standing.daily_streak > 0 { "last " } else { "" };
        let days = count_in_figures(days, "day");
        sentences.push(format!("Your {last}daily streak ended at {days}."));
    }
    let is_ahead = session.day().is_some_and(|day| day.on_time && day.date > today());
    if session.is_over() && standing.daily_streak > 0 {
        sentences.insert(0, daily_streak(standing.daily_streak) + ".");
    } else if session.is_over() && is_ahead && standing.stats.daily_streak.days > 0 {
        sentences.push("Your daily streak will end on that day.".into());
    }
    sentences.extend(standing.next_daily.map(|next| match next {
        NextDaily::Ready => "Today's daily game is ready.".into(),
        NextDaily::After(countdown) => format!("Next daily game {}.", wait_for_daily(countdown)),
    }));
    sentences
}

/// Returns the date of a daily game that is about to be begun at a time when it cannot count toward
/// the streak.
fn date_out_of_time(session: &Session) -> Option<Date> {
    let day = session.day().filter(|_| session.moves().is_empty() && !session.is_over())?;
    (!day.on_time).then_some(day.date)
}

pub fn too_early(session: &Session) -> Option<&'static str> {
    (date_out_of_time(session)? > today()).then_some(
        "That date has not begun anywhere yet. A guess now uses up its game, and your daily streak \
         will end on that day.",
    )
}

pub fn too_late(session: &Session) -> Option<&'static str> {
    (date_out_of_time(session)? < today())
        .then_some("That day is over, so this game is too late for the daily streak.")
}
