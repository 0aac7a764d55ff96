//! The daily game is played on the classic board, with the date as its seed.

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil::Date};
use mastermind::Seed;

/// The world's time zones lie between these two offsets, which are given in hours from UTC.
const FURTHEST_WEST: Offset = Offset::constant(-12);
const FURTHEST_EAST: Offset = Offset::constant(14);

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
    /// The game was [started in time](Self::is_on_time) to count toward a streak.
    pub on_time: bool,
    /// The player's clock had this offset from UTC when the game began. Some records do not have
    /// it.
    pub offset: Option<Offset>,
}

impl Daily {
    pub fn started_now(date: Date) -> Self {
        let now = ZonedDateTime::now();
        let on_time = Self::is_on_time(date, now.timestamp(), Some(now.offset()));
        Self { date, on_time, offset: Some(now.offset()) }
    }

    /// Returns whether, at the time `started`, `date` had begun somewhere on Earth and was not over
    /// by the player's clock. A clock whose `offset` is not known is taken to be the last on Earth.
    pub fn is_on_time(date: Date, started: Timestamp, offset: Option<Offset>) -> bool {
        let here = offset.unwrap_or(FURTHEST_WEST).to_datetime(started).date();
        (here..=latest_date_on_earth(started).max(here)).contains(&date)
    }

    /// Returns whether the game's date had not begun anywhere at the time `started`.
    pub fn is_early(self, started: Timestamp) -> bool {
        self.date > latest_date_on_earth(started)
    }

    /// Returns whether the game's date has begun, by the clock that shows `now` or anywhere else.
    pub fn has_begun_somewhere(self, now: &ZonedDateTime) -> bool {
        self.date <= latest_date_on_earth(now.timestamp()).max(now.date())
    }

    /// Returns the time at which the game's date comes for the player: by the clock that shows
    /// `now`, or by the one that the game was played under if that is sooner.
    pub fn date_comes_at(self, now: &ZonedDateTime) -> Option<Timestamp> {
        let by_old_clock = self.offset.unwrap_or(FURTHEST_EAST).to_timestamp(self.date.into());
        by_old_clock.ok().min(start_of(self.date, now))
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

    /// Returns whether a streak goes on from this game to `next`, which was started at the time
    /// `started`. A game that was played ahead of its date does not stand in for the one before it.
    pub fn is_followed_by(self, next: Self, started: Timestamp) -> bool {
        let is_ahead = |offset: Offset| offset.to_datetime(started).date() < next.date;
        let offset = if next.offset.is_some_and(is_ahead) { None } else { self.offset };
        Self { offset, ..self }.continues_streak_to(next.date, started)
    }
}

fn latest_date_on_earth(time: Timestamp) -> Date {
    FURTHEST_EAST.to_datetime(time).date()
}

/// Returns the time at which `date` begins by the clock that shows `now`.
pub fn start_of(date: Date, now: &ZonedDateTime) -> Option<Timestamp> {
    now.time_zone().to_timestamp(date.into()).ok()
}

/// This says when the player can play another daily game.
#[derive(Clone, Copy)]
pub enum NextDaily {
    /// Today's game has not been finished.
    Ready,
    After(Countdown),
}

/// A countdown holds the time that is left until a date begins by the player's clock.
#[derive(Clone, Copy)]
pub struct Countdown {
    /// This many minutes are left. More than an hour is rounded up to whole hours.
    pub minutes: usize,
    /// The figure changes at this time.
    pub changes_at: Timestamp,
}

impl Countdown {
    pub fn to(date: Date, now: &ZonedDateTime) -> Option<Self> {
        let ends_at = start_of(date, now)?;
        let left = now.timestamp().duration_until(ends_at).as_secs_f64() / 60.0;
        let step = if left > 60.0 { 60 } else { 1 };
        let minutes = (left.ceil() as usize).max(1).next_multiple_of(step);
        let changes_at = ends_at - SignedDuration::from_mins((minutes - step) as i64);
        Some(Self { minutes, changes_at })
    }
}
