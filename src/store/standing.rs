//! This module works out where one game stands among the stored games.

use std::collections::HashSet;

use jiff::ZonedDateTime;
use mastermind::{Outcome, Seed};

use super::stored_game::{Identity, seed_key};
use super::{Archive, Stats, Store, StoredGame, counting};
use crate::play::{Earlier, NextDaily, Session};

/// A standing holds what the stored games say about one game.
pub struct Standing {
    /// These are the statistics of the game's board.
    pub stats: Stats,
    pub earlier: Earlier,
    /// Another game of the same seed is unfinished, and can be resumed.
    pub can_resume_earlier: bool,
    /// For a fresh game or puzzle, these are the seeds of the others on its board.
    pub seeds_met: HashSet<Seed>,
    /// The game is over, and is one of those in `stats`.
    pub is_counted: bool,
    /// This is the daily streak that the game was won for, or that is at stake in it while it is
    /// unfinished. It is zero for a game that has no bearing on the present streak.
    pub daily_streak: usize,
    /// This daily game did not continue a streak that had this many days.
    pub ended_daily_streak: Option<usize>,
    /// This is `None` unless the game is a daily game that is over.
    pub next_daily: Option<NextDaily>,
}

impl Store {
    /// Reads the stored games, and returns where `session` stands among them.
    pub fn standing(&self, session: &Session) -> Standing {
        self.archive_for(Some(session)).standing(session, &ZonedDateTime::now())
    }
}

impl Archive {
    fn seeds_met(&self, session: &Session) -> HashSet<Seed> {
        let Some((task, rules, _)) = seed_key(session).filter(|_| session.seed_is_unchecked) else {
            return HashSet::new();
        };
        let identity = Identity::of(session);
        let others = self.entries.iter().filter(|entry| Some(entry.identity()) != identity);
        let keys = others.filter_map(|entry| seed_key(&entry.session));
        keys.filter(|key| (key.0, key.1) == (task, rules)).map(|(.., seed)| seed).collect()
    }

    fn standing(&self, session: &Session, now: &ZonedDateTime) -> Standing {
        let stats = self.stats(session.rules(), now);
        // A record that has been saved again since the session was belongs to another window.
        let version = session.saved.as_ref().map(|saved| (&saved.file, saved.revision));
        let is_own =
            |entry: &&StoredGame| Some((&entry.saved.file, entry.saved.revision)) == version;
        let identity = Identity::of(session);
        let key = seed_key(session);
        let of_seed = |entry: &&StoredGame| key.is_some() && seed_key(&entry.session) == key;
        let others = self.entries.iter().filter(of_seed).filter(|entry| !is_own(entry));
        let ended = self.entries.iter().find(is_own).filter(|own| own.session.is_over());
        let is_counted = ended.is_some_and(|own| own.counted);
        let (today, time) = (now.date(), now.timestamp());
        let day = session.day().filter(|day| day.on_time && day.continues_streak_to(today, time));
        let ended_streak = stats.daily_streak.ended;
        let ended_streak =
            ended_streak.filter(|&(_, date)| day.is_some_and(|day| day.date == date));
        let is_done = session.day().is_some() && session.is_over();
        Standing {
            earlier: match ended {
                Some(own) if own.is_allowed_to_count => Earlier::NOTHING,
                Some(_) if key.is_some() => Earlier::Played,
                _ => counting::earlier(identity.as_ref(), others.clone()),
            },
            can_resume_earlier: others
                .clone()
                .any(|entry| entry.resumable && Some(entry.identity()) != identity),
            seeds_met: self.seeds_met(session),
            is_counted,
            daily_streak: match (day, session.outcome()) {
                (Some(day), Outcome::Unfinished) => {
                    self.daily_streak(today.min(day.date), now).days
                }
                (Some(_), Outcome::Won) if is_counted => stats.daily_streak.days,
                _ => 0,
            },
            ended_daily_streak: ended_streak.map(|(days, _)| days),
            next_daily: is_done.then(|| self.next_daily(now)),
            stats,
        }
    }
}
