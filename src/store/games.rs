//! This module saves games, and does so safely while other copies of the program are running.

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
    /// Writes the game to its file. If another running copy has changed that file since this copy
    /// read it, the game forks into a file of its own.
    pub(super) fn save(&self, session: &mut Session) -> io::Result<()> {
        let (now, day) = (Timestamp::now(), session.day().map(|daily| daily.date));
        // The game gets its file name even if the write fails, so that a later try does not make a
        // second record.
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
                    first_of_seed: None,
                    unsettled: false,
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
        saved.unsettled = session.is_over() && session.seed().is_some();
        let mut new = record::encode(&StoredGame::ungraded(session.clone(), saved.clone()));
        if let Ok((stored, bytes)) = old {
            new = keeping_unknown(&bytes, &record::encode(&stored), new, record::WORKED_OUT);
        }
        replace(&folder.join(&saved.file), &new)?;
        session.saved = Some(saved);
        Ok(())
    }

    /// Reviews a game. If the game is over and has a record, its par, its cost and each row's grade
    /// are added to that record. The latest review is cached, since the saver, the result card and
    /// the review screen all ask for the same one.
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

    /// Writes the verdict that was worked out for a game in its record, so that nothing played
    /// later can change it.
    pub(super) fn settle(&self, game: &Session) {
        let verdict = game.saved.as_ref().and_then(|saved| saved.first_of_seed);
        self.amend(game, |stored| {
            stored.saved.first_of_seed = stored.saved.first_of_seed.or(verdict);
            stored.saved.unsettled = false;
        });
    }

    /// Applies `change` to a game's record, without counting that as a save. A record that is gone,
    /// or that has been saved again since `session` was, is left alone.
    pub(super) fn amend(&self, session: &Session, change: impl FnOnce(&mut StoredGame)) {
        let (Some(folder), Some(saved)) = (&self.games, &session.saved) else { return };
        let _lock = self.lock.take(folder);
        let Ok((mut stored, bytes)) = read_record(folder, saved) else { return };
        let before = record::encode(&stored);
        stored.session = session.clone();
        change(&mut stored);
        let after = record::encode(&stored);
        if stored.saved.revision == saved.revision && after != before {
            let new = keeping_unknown(&bytes, &before, after, record::WORKED_OUT);
            let _ = replace(&folder.join(&saved.file), &new);
        }
    }
}

/// Makes a unique name for a new record. A daily game has its date in the name, so that it can be
/// found without reading the other records.
fn file_name(now: Timestamp, daily: Option<Date>) -> String {
    let ending = daily.map_or(".json".into(), daily_ending);
    format!("{}-{:016x}{ending}", now.strftime("%Y%m%dT%H%M%SZ"), rand::random::<u64>())
}

/// Returns the text that ends the file name of every daily game for `date`.
pub fn daily_ending(date: Date) -> String {
    format!("-daily-{date}.json")
}

/// Returns the game that is in the file now, along with the file's bytes.
fn read_record(folder: &Path, saved: &SaveInfo) -> io::Result<(StoredGame, Vec<u8>)> {
    let bytes = read_small(&folder.join(&saved.file))?;
    Ok((record::decode(&saved.file, &bytes).map_err(io::Error::other)?, bytes))
}
