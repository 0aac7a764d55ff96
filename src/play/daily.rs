//! The daily game: the classic board, with the date as its seed.

use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime, civil::Date};
use mastermind::Seed;

/// The clocks of the world, in hours from UTC.
const FURTHEST_WEST: Offset = Offset::constant(-12);
const FURTHEST_EAST: Offset = Offset::constant(14);

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
    /// Whether it was started on its own date. Only such games make a streak.
    pub on_time: bool,
    /// The player's clock then, where the record has it.
    pub offset: Option<Offset>,
}

impl Daily {
    pub fn started_now(date: Date) -> Self {
        let now = ZonedDateTime::now();
        Self { date, on_time: now.date() == date, offset: Some(now.offset()) }
    }

    /// For a record that does not say: whether it was `date` anywhere on Earth at that time.
    pub fn could_be_on_time(date: Date, started: Timestamp) -> bool {
        let [earliest, latest] =
            [FURTHEST_WEST, FURTHEST_EAST].map(|offset| offset.to_datetime(started).date());
        (earliest..=latest).contains(&date)
    }

    /// Such as 20261225.
    pub fn seed(self) -> Seed {
        let [year, month, day] =
            [self.date.year(), self.date.month().into(), self.date.day().into()].map(i64::from);
        Seed::new((year * 10_000 + month * 100 + day).cast_unsigned())
    }

    /// Whether a streak that ends with this game is unbroken at `time`, when the player's calendar
    /// shows `date`. The clock that it was played by has a say too, since travel can skip a date.
    pub fn reaches(self, date: Date, time: Timestamp) -> bool {
        let next_day = self.date.tomorrow().unwrap_or(self.date);
        let by_old_clock = self.offset.map_or(date, |offset| offset.to_datetime(time).date());
        date.min(by_old_clock) <= next_day
    }
}
