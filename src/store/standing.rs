//! This module works out where one game stands among the stored games.

use jiff::ZonedDateTime;

use super::{Archive, Stats, StoredGame, counting};
use crate::play::{Earlier, Session};

/// A standing holds what the stored games say about one game.
pub struct Standing {
    /// These are the statistics of the game's board.
    pub stats: Stats,
    pub earlier: Earlier,
    /// Another game of the same seed is unfinished, and can be resumed.
    pub can_resume_earlier: bool,
    /// The game is over, and is one of those in `stats`.
    pub is_counted: bool,
    /// If this is today's daily game and it counts, this many have been won in a row. Otherwise the
    /// number is zero.
    pub daily_streak: usize,
}

impl Archive {
    pub fn standing(&self, session: &Session, now: &ZonedDateTime) -> Standing {
        let stats = self.stats(session.rules(), now);
        let file = session.saved.as_ref().map(|saved| &saved.file);
        let is_own = |entry: &&StoredGame| Some(&entry.saved.file) == file;
        let of_seed: Vec<_> =
            self.entries.iter().filter(|entry| entry.has_seed_of(session)).collect();
        let ended = of_seed.iter().copied().find(is_own).filter(|own| own.session.is_over());
        let is_counted = ended.is_some_and(|own| own.counted);
        let is_todays = session.day().is_some_and(|daily| daily.date == now.date());
        Standing {
            earlier: match ended {
                Some(own) if own.is_first_of_seed => Earlier::Nothing,
                Some(_) => Earlier::Played,
                None => counting::earlier(session, &of_seed),
            },
            can_resume_earlier: of_seed.iter().any(|entry| entry.resumable && !is_own(entry)),
            is_counted,
            daily_streak: if is_counted && is_todays { stats.daily_streak } else { 0 },
            stats,
        }
    }
}
