//! This module works out what the stored daily games add up to: the streak, and the next one to
//! play.

use std::collections::HashSet;

use jiff::{Span, ZonedDateTime, civil::Date};
use mastermind::Outcome;

use super::{Archive, StoredGame};
use crate::play::{Countdown, Daily, NextDaily};

/// A daily streak is a run of daily games won, one for each date.
#[derive(Clone, Copy, Default)]
pub struct DailyStreak {
    pub days: usize,
    pub best: usize,
    /// The latest streak to end had this many days, and the game of this date was the first that
    /// did not continue it.
    pub ended: Option<(usize, Date)>,
}

impl Archive {
    /// Returns the daily games that bear on the streak at the time `now`, one for each date, oldest
    /// first. Each comes with whether it is a win that counts.
    fn games_of_streak(&self, now: &ZonedDateTime) -> Vec<(Daily, &StoredGame, bool)> {
        let mut games = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.session.is_over()) {
            let Some(day) = entry.session.day().filter(|day| day.on_time) else { continue };
            let is_win = entry.counted && entry.session.outcome() == Outcome::Won;
            let has_happened = if is_win {
                day.has_begun_somewhere(now)
            } else {
                entry.ends_streaks_at(now) <= now.timestamp()
            };
            if has_happened {
                games.push((day, entry, is_win));
            }
        }
        games.sort_by_key(|&(day, _, is_win)| (day.date, !is_win));
        games.dedup_by_key(|(day, ..)| day.date);
        games
    }

    /// Returns whether the game of the day after `last` was begun in time and is still unfinished,
    /// so that winning it would carry the streak on.
    fn can_bridge(&self, last: Daily) -> bool {
        let is_next = |day: Daily| day.on_time && day.date.yesterday().ok() == Some(last.date);
        let is_open = |entry: &&StoredGame| entry.resumable && entry.session.can_count();
        self.entries.iter().filter(is_open).any(|entry| entry.session.day().is_some_and(is_next))
    }

    /// Counts the daily games won in a row, as they stand on the date `today`. A game that was lost
    /// or does not count ends the streak at once. A date that can still be played does not, but a
    /// win that lies beyond it is not added until it is won too.
    pub fn daily_streak(&self, today: Date, now: &ZonedDateTime) -> DailyStreak {
        let is_unbroken = |last: Daily| last.continues_streak_to(today, now.timestamp());
        let (mut streak, mut last) = (DailyStreak::default(), None::<Daily>);
        for (day, entry, is_win) in self.games_of_streak(now) {
            if is_win && last.is_some_and(|last| last.is_followed_by(day, entry.saved.started)) {
                streak.days += 1;
            } else if is_win && streak.days > 0 && last.is_some_and(is_unbroken) {
                break;
            } else {
                if streak.days > 0 && !(is_win && last.is_some_and(|last| self.can_bridge(last))) {
                    streak.ended = Some((streak.days, day.date));
                }
                streak.days = usize::from(is_win);
            }
            streak.best = streak.best.max(streak.days);
            last = Some(day);
        }
        if !last.is_some_and(is_unbroken) {
            streak.days = 0;
        }
        streak
    }

    /// Says when the first daily game comes, from today's on, that has not been finished.
    pub fn next_daily(&self, now: &ZonedDateTime) -> NextDaily {
        let finished = self.entries.iter().filter(|entry| entry.session.is_over());
        let played: HashSet<_> =
            finished.filter_map(|entry| Some(entry.session.day()?.date)).collect();
        let next = now.date().series(Span::new().days(1)).find(|date| !played.contains(date));
        let later = next.filter(|&date| date > now.date());
        later.and_then(|date| Countdown::to(date, now)).map_or(NextDaily::Ready, NextDaily::After)
    }
}
