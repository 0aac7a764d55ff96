//! This module reads and writes the training file, and builds the player's course from that file
//! and the game records.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::civil::Date;
use mastermind::Rules;
use serde::{Deserialize, Serialize};

use super::stats::played_games;
use super::unknown::keeping_unknown;
use super::{
    Archive, Store, is_missing, is_read_only, no_home, read_small, replace, replace_through_link,
};
use crate::system::printable::visible;
use crate::teach::training::{Course, ExerciseResult, Mistake, Progress};

/// The training file is written in this format. Format 1 has no habits, and is read in the same
/// way.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    #[serde(flatten)]
    progress: Progress,
}

impl Archive {
    pub fn course(&self, today: Date) -> Course {
        let mut progress = self.progress.clone();
        progress.bring_back_to(today);
        let own = self.entries.iter().filter(|entry| !entry.session.is_practice());
        let mistakes = own
            .clone()
            .flat_map(|entry| Mistake::all_of(&entry.session, &entry.saved.game, &entry.grades));
        // The course goes by the same games as the statistics, if the player has any that count.
        let latest = self.entries.iter().find(|entry| entry.counted && !entry.grades.is_empty());
        let board = latest.map(|entry| entry.session.rules().without_symbols());
        let showing = own.filter(|entry| {
            board.is_none_or(|board| {
                entry.counted && entry.session.rules().without_symbols() == board
            })
        });
        Course {
            progress,
            mistakes: mistakes.collect(),
            games: played_games(showing),
            is_new: !self.entries.iter().any(|entry| entry.session.can_be_reviewed()),
        }
    }

    /// Returns the board whose symbols the player knows. That is `usual` if it has symbols of its
    /// own or no game is stored, and otherwise the board of the latest game.
    pub fn familiar_board(&self, usual: Rules) -> Rules {
        let latest = self.entries.first().map(|entry| entry.session.rules());
        latest.filter(|_| usual.symbols().is_none()).unwrap_or(usual)
    }
}

/// Reading the training file finds either progress or damage.
enum Found {
    /// The progress comes with the file's bytes, which are empty if there is no file.
    Progress(Progress, Vec<u8>),
    /// The file could not be parsed. The variant holds the reason and the file's bytes.
    Damaged(String, Vec<u8>),
}

fn read(path: &Path) -> io::Result<Found> {
    let bytes = match read_small(path) {
        Err(error) if is_missing(&error) => {
            return Ok(Found::Progress(Progress::default(), Vec::new()));
        }
        other => other?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    // A newer format may have any other fields, so its number is read first.
    let format = serde_json::from_str::<serde_json::Value>(&text)
        .ok()
        .and_then(|file| file["format"].as_u64());
    if format.is_some_and(|format| format > FORMAT.into()) {
        return Err(io::Error::other("it is from a newer version"));
    }
    Ok(match serde_json::from_str::<File>(&text) {
        Ok(file) => Found::Progress(file.progress, bytes.clone()),
        Err(error) => Found::Damaged(error.to_string(), bytes.clone()),
    })
}

/// Returns the first unused path of the form `training.damaged-N.json`, where a copy of a damaged
/// file can be kept.
fn place_aside(path: &Path) -> PathBuf {
    (1..)
        .map(|number| path.with_file_name(format!("training.damaged-{number}.json")))
        .find(|name| name.symlink_metadata().is_err())
        .expect("there is no end of numbers")
}

fn encode(progress: &Progress) -> Vec<u8> {
    serde_json::to_vec(&File { format: FORMAT, progress: progress.clone() })
        .expect("progress is plain data")
}

impl Store {
    /// Reads the progress in training. If the file cannot be read, it returns fresh progress and a
    /// message for the player.
    pub(super) fn progress(&self) -> (Progress, Option<String>) {
        let Some(path) = &self.training else { return (Progress::default(), None) };
        let (why, remedy) = match read(path) {
            Ok(Found::Progress(progress, _)) => return (progress, None),
            Ok(Found::Damaged(why, _)) => {
                let aside = place_aside(path);
                let name = aside.file_name().unwrap_or_default().display();
                (why, format!("Training starts afresh, and keeps a copy as {name}."))
            }
            Err(error) => (error.to_string(), "Move it away, or no progress can be saved.".into()),
        };
        let (path, why) = (visible(&path.to_string_lossy(), 500), visible(&why, 60));
        (Progress::default(), Some(format!("{path} cannot be read ({why}). {remedy}")))
    }

    pub(super) fn save_result(&self, result: &ExerciseResult) -> io::Result<()> {
        self.change_progress(|progress| {
            progress.bring_back_to(result.day);
            progress.note(result);
        })
    }

    /// Corrects the training file if the progress in `archive` has dates that were left by a clock
    /// that ran ahead. If the write fails, the next exercise tries again and reports the failure.
    pub fn mend_dates(&self, archive: &Archive, today: Date) {
        let mut mended = archive.progress.clone();
        mended.bring_back_to(today);
        if mended != archive.progress {
            let _ = self.change_progress(|progress| progress.bring_back_to(today));
        }
    }

    /// Reads the training file afresh, applies `change` and writes it back, so that two running
    /// copies lose none of each other's progress.
    fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> io::Result<()> {
        let (path, games) = self.training.as_ref().zip(self.games.as_ref()).ok_or_else(no_home)?;
        if is_read_only(path) {
            return Err(io::Error::other(format!("{} is read-only", path.display())));
        }
        fs::create_dir_all(games)?;
        let _lock = self.lock.take(games);
        let (mut progress, old) = match read(path)? {
            Found::Progress(progress, bytes) => (progress, bytes),
            Found::Damaged(_, bytes) => {
                replace(&place_aside(path), &bytes)?;
                (Progress::default(), Vec::new())
            }
        };
        let understood = encode(&progress);
        change(&mut progress);
        replace_through_link(path, &keeping_unknown(&old, &understood, encode(&progress), &[]))
    }
}
