//! Saving games, safely beside other running copies.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use mastermind::Review;

use super::{Store, no_home, read_small, record, replace};
use crate::play::{Filing, Session, Skill};

impl Store {
    /// Saves a game that has anything in it. If another copy has changed its file since this one
    /// read it, the game forks into a file of its own.
    pub(super) fn save(&self, session: &mut Session) -> io::Result<()> {
        if !session.is_worth_saving() {
            return Ok(());
        }
        let folder = self.games.as_deref().ok_or_else(no_home)?;
        fs::create_dir_all(folder)?;
        let lock = Lock::take(folder)?;
        let now = Timestamp::now();
        let fresh = || file_name(now, session.mode.date());
        let filing = match session.filing.clone() {
            Some(filing) => {
                let is_ours = lock.is_some() && is_unchanged(folder, &filing);
                let file = if is_ours { filing.file } else { fresh() };
                Filing { file, revision: filing.revision.wrapping_add(1), updated: now, ..filing }
            }
            None => {
                let file = fresh();
                let game = file.trim_end_matches(".json").into();
                Filing { file, game, revision: 1, started: now, updated: now, skill: None }
            }
        };
        replace(&folder.join(&filing.file), &record::encode(session, &filing))?;
        session.filing = Some(filing);
        Ok(())
    }

    /// Adds a finished game's par and cost to its record. Failing costs only a point on a plot.
    pub fn note_review(&self, session: &Session, review: &Review) {
        let skill = review.par().zip(review.cost()).map(|(par, cost)| Skill { par, cost });
        if let (Some(folder), Some(filing), Some(_)) = (&self.games, &session.filing, skill)
            && filing.skill.is_none()
            && let Ok(Some(_lock)) = Lock::take(folder)
            && let Ok(stored) = stored_filing(folder, filing)
            && stored.revision == filing.revision
            && stored.skill.is_none()
        {
            let graded = record::encode(session, &Filing { skill, ..filing.clone() });
            let _ = replace(&folder.join(&filing.file), &graded);
        }
    }
}

/// A daily game has its date in the name, so that it can be found without reading the others.
fn file_name(now: Timestamp, daily: Option<Date>) -> String {
    let ending = daily.map_or(".json".into(), daily_ending);
    format!("{}-{:016x}{ending}", now.strftime("%Y%m%dT%H%M%SZ"), rand::random::<u64>())
}

pub fn daily_ending(date: Date) -> String {
    format!("-daily-{date}.json")
}

/// What the game's file says now.
fn stored_filing(folder: &Path, filing: &Filing) -> io::Result<Filing> {
    let bytes = read_small(&folder.join(&filing.file))?;
    record::decode(&filing.file, &bytes).map(|(_, stored)| stored).map_err(io::Error::other)
}

fn is_unchanged(folder: &Path, filing: &Filing) -> bool {
    match stored_filing(folder, filing) {
        Ok(stored) => stored.revision == filing.revision,
        Err(error) => error.kind() == ErrorKind::NotFound,
    }
}

/// Held from checking a file until replacing it. The system lets go of it when a process dies.
struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another copy keeps hold of it, as a stopped one might.
    fn take(folder: &Path) -> io::Result<Option<Self>> {
        let file = File::options().create(true).append(true).open(folder.join(".lock"))?;
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                // Where the file system has no locks, the revision check has to do alone.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Self { _file: file })),
            }
        }
        Ok(None)
    }
}
