//! The daily game is played on the classic board, with the date as its seed.

use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime, civil::Date};
use mastermind::Seed;

/// The world's time zones lie between these two offsets, which are given in hours from UTC.
const FURTHEST_WEST: Offset = Offset::constant(-12);
const FURTHEST_EAST: Offset = Offset::constant(14);

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
    /// The game was started on its own date. Only such games count toward a streak.
    pub on_time: bool,
    /// The player's clock had this offset from UTC when the game began. Some records do not have
    /// it.
    pub offset: Option<Offset>,
}

impl Daily {
    pub fn started_now(date: Date) -> Self {
        let now = ZonedDateTime::now();
        Self { date, on_time: now.date() == date, offset: Some(now.offset()) }
    }

    /// Returns whether it was `date` anywhere on Earth at the time `started`. This stands in for
    /// `on_time` when a record does not have that field.
    pub fn could_be_on_time(date: Date, started: Timestamp) -> bool {
        let [earliest, latest] =
            [FURTHEST_WEST, FURTHEST_EAST].map(|offset| offset.to_datetime(started).date());
        (earliest..=latest).contains(&date)
    }

    /// Returns the date written as a number, such as 20261225 for December 25, 2026.
    pub fn seed(self) -> Seed {
        let [year, month, day] =
            [self.date.year(), self.date.month().into(), self.date.day().into()].map(i64::from);
        Seed::new((year * 10_000 + month * 100 + day).cast_unsigned())
    }

    /// Returns whether a streak that ends with this game is still unbroken at `time`, when the
    /// player's calendar shows `date`. Travel can skip a date, so the streak also holds if it is
    /// unbroken in the time zone where the game was played.
    pub fn continues_streak_to(self, date: Date, time: Timestamp) -> bool {
        let next_day = self.date.tomorrow().unwrap_or(self.date);
        let by_old_clock = self.offset.map_or(date, |offset| offset.to_datetime(time).date());
        date.min(by_old_clock) <= next_day
    }
}

/// Returns the hours until the player's next midnight, with a part of an hour counted as a whole.
pub fn hours_to_next_daily(now: &ZonedDateTime) -> usize {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    let seconds = midnight.map_or(0, |midnight| now.duration_until(&midnight).as_secs());
    (seconds as usize).div_ceil(3600).max(1)
}
