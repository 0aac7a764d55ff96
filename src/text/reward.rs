//! This module holds the words that reward a finished game, and that invite the player back.

use jiff::ZonedDateTime;
use mastermind::Outcome;

use super::{capitalized, count_in_figures, result};
use crate::play::{Named, Session, hours_to_next_daily};
use crate::store::{Standing, Stats};
use crate::teach::Analysis;

/// Returns the cheer for a win in fewer guesses than par, if the player had no advantage. A game at
/// a real board gets none, since the coach is always at hand there.
pub fn under_par(session: &Session, analysis: &Analysis) -> Option<&'static str> {
    let is_fair = result::caveat(session).is_none() && session.sheet().is_none();
    let is_short = (session.rows().len() as f64) < analysis.review.estimated_par()?;
    (session.outcome() == Outcome::Won && is_fair && is_short).then_some("Under par!")
}

/// Names the player's rank, if this game has raised it.
pub fn new_rank(session: &Session, stats: &Stats) -> Option<String> {
    Some(format!("Your rank is now {}.", capitalized(stats.rank_reached_by(session)?.name())))
}

pub fn streak(stats: &Stats) -> String {
    format!("Streak {}, best {}.", stats.streak, stats.best_streak)
}

pub fn days_running(days: usize) -> String {
    format!("{} running", count_in_figures(days, "day"))
}

pub fn daily_streak(days: usize) -> String {
    format!("Daily streak: {}", days_running(days))
}

/// Says how long it is until the next daily game, in words such as `in 14 hours`.
pub fn wait_for_daily(now: &ZonedDateTime) -> String {
    format!("in {}", count_in_figures(hours_to_next_daily(now), "hour"))
}

/// After today's daily game, gives its streak and says when the next one comes. Any other game gets
/// no sentence.
pub fn after_daily(session: &Session, standing: &Standing, now: &ZonedDateTime) -> Vec<String> {
    let mut sentences = Vec::new();
    if standing.daily_streak > 0 {
        sentences.push(daily_streak(standing.daily_streak) + ".");
    }
    if session.is_over() && session.day().is_some_and(|daily| daily.date == now.date()) {
        sentences.push(format!("Next daily game {}.", wait_for_daily(now)));
    }
    sentences
}
