//! This module works out what the stored daily games add up to: the streak, and the next one to
//! play.

use std::collections::HashSet;

use jiff::{Span, Timestamp, civil::Date};
use mastermind::Outcome;

use super::Archive;
use crate::play::Daily;

impl Archive {
    /// Counts the daily games won in a row, at a `time` when the player's calendar shows `today`. A
    /// game that was lost or had help ends the streak at once. A date that can still be played does
    /// not, but a win that lies beyond it is not added until it is won too.
    pub fn daily_streak(&self, today: Date, time: Timestamp) -> usize {
        let mut games = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.is_first_of_seed) {
            games.extend(entry.session.day().filter(|day| day.on_time).map(|day| (day, entry)));
        }
        games.sort_by_key(|(day, _)| day.date);
        let is_unbroken = |last: Daily| last.continues_streak_to(today, time);
        let (mut streak, mut last) = (0, None::<Daily>);
        for (day, entry) in games {
            if !entry.counted || entry.session.outcome() != Outcome::Won {
                streak = 0;
            } else if last.is_some_and(|last| last.is_followed_by(day, entry.saved.started)) {
                streak += 1;
            } else if streak > 0 && last.is_some_and(is_unbroken) {
                break;
            } else {
                streak = 1;
            }
            last = Some(day);
        }
        if last.is_some_and(is_unbroken) { streak } else { 0 }
    }

    /// Returns the first date, from `today` on, whose daily game has not been finished.
    pub fn next_daily(&self, today: Date) -> Date {
        let finished = self.entries.iter().filter(|entry| entry.session.is_over());
        let played: HashSet<_> =
            finished.filter_map(|entry| Some(entry.session.day()?.date)).collect();
        today.series(Span::new().days(1)).find(|date| !played.contains(date)).unwrap_or(today)
    }
}
