//! Saving games, safely beside other running copies.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::PoisonError;

use jiff::{Timestamp, civil::Date};
use mastermind::{Control, SolverError};

use super::stored_game::StoredGame;
use super::unknown::keeping_unknown;
use super::{Store, no_home, read_small, record, replace};
use crate::play::{SaveInfo, Session};
use crate::teach::Analysis;

impl Store {
    /// If another copy has changed the game's file since this one read it, the game forks into a
    /// file of its own.
    pub(super) fn save(&self, session: &mut Session) -> io::Result<()> {
        let (now, day) = (Timestamp::now(), session.day().map(|daily| daily.date));
        // It is named even if it cannot be written, so that a later try makes no second record.
        let mut saved = session
            .saved
            .get_or_insert_with(|| {
                let file = file_name(now, day);
                SaveInfo {
                    game: file.trim_end_matches(".json").into(),
                    file,
                    revision: 0,
                    started: now,
                    updated: now,
                    replay: false,
                }
            })
            .clone();
        let folder = self.games.as_deref().ok_or_else(no_home)?;
        fs::create_dir_all(folder)?;
        let _lock = self.lock.take(folder);
        let old = read_record(folder, &saved);
        let is_unchanged = match &old {
            Ok((stored, _)) => stored.saved.revision == saved.revision,
            Err(error) => error.kind() == ErrorKind::NotFound,
        };
        if !is_unchanged {
            saved.file = file_name(now, day);
        }
        (saved.revision, saved.updated) = (saved.revision.wrapping_add(1), now);
        let mut new = record::encode(&StoredGame::ungraded(session.clone(), saved.clone()));
        if let Ok((stored, bytes)) = old {
            new = keeping_unknown(&bytes, &record::encode(&stored), new);
        }
        replace(&folder.join(&saved.file), &new)?;
        session.saved = Some(saved);
        Ok(())
    }

    /// Reviews a game, and adds its par, its cost and each row's habit to any record of it. The latest review is kept,
    /// since the saver, the result card and the review screen all ask for the same one.
    pub fn review(&self, session: &Session, control: &Control) -> Result<Analysis, SolverError> {
        let mut latest = self.latest_review.lock().unwrap_or_else(PoisonError::into_inner);
        let game = (session.rules(), session.rows().to_vec());
        let review = match &*latest {
            Some((reviewed, review)) if *reviewed == game => review.clone(),
            _ => Analysis::new(session.rules_as_played(), session.rows(), control)?,
        };
        *latest = Some((game, review.clone()));
        if session.is_over() {
            self.amend(session, |stored| stored.grade(&review));
        }
        Ok(review)
    }

    /// Which game of a seed came first is told by their times. So where the clock has been set back
    /// past an earlier one, the record of a game that has just ended says that it is a replay.
    pub(super) fn note_replay(&self, session: &Session) {
        let Some(saved) = &session.saved else { return };
        let archive = self.archive();
        let now = Timestamp::now();
        let is_replay = archive.entries.iter().any(|other| {
            let is_other_game = other.saved.game != saved.game || other.session.is_over();
            other.has_seed_of(session) && is_other_game && other.saved.updated > now
        });
        if is_replay {
            self.amend(session, |stored| stored.saved.replay = true);
        }
    }

    /// Changes a record without counting as a save. One that is gone or has moved on is left alone.
    pub(super) fn amend(&self, session: &Session, change: impl FnOnce(&mut StoredGame)) {
        let (Some(folder), Some(saved)) = (&self.games, &session.saved) else { return };
        let _lock = self.lock.take(folder);
        let Ok((mut stored, bytes)) = read_record(folder, saved) else { return };
        let before = record::encode(&stored);
        stored.session = session.clone();
        change(&mut stored);
        let after = record::encode(&stored);
        if stored.saved.revision == saved.revision && after != before {
            let _ = replace(&folder.join(&saved.file), &keeping_unknown(&bytes, &before, after));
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

/// What the game's file says now, and its bytes.
fn read_record(folder: &Path, saved: &SaveInfo) -> io::Result<(StoredGame, Vec<u8>)> {
    let bytes = read_small(&folder.join(&saved.file))?;
    Ok((record::decode(&saved.file, &bytes).map_err(io::Error::other)?, bytes))
}
