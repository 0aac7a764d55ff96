//! This module reads all the stored games back from their files.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rayon::prelude::*;

use super::games::daily_ending;
use super::stored_game::StoredGame;
use super::{Store, counting, is_missing, read_small, record};
use crate::play::{Earlier, Level, Session};
use crate::system::printable::visible;
use crate::teach::training::Progress;

/// Files are read in parallel once there are this many. With fewer, starting threads costs more
/// than it saves.
const WORTH_THREADS: usize = 500;

/// An archive holds the stored games and the progress in training, as they were read from disk.
#[derive(Default)]
pub struct Archive {
    /// The games are sorted by when they were started, newest first.
    pub entries: Vec<StoredGame>,
    /// Each file that could not be read has a sentence here for the player.
    pub problems: Vec<String>,
    pub progress: Progress,
    /// This message tells the player that the training file could not be read, if that happened.
    pub progress_problem: Option<String>,
}

impl Store {
    /// Reads every stored game and the progress in training.
    pub fn archive(&self) -> Archive {
        self.archive_for(None)
    }

    /// Stores the verdict of every game that has just ended, which takes reading all the records.
    pub(super) fn store_verdicts(&self) {
        self.archive();
    }

    /// Reads the archive, and stores each verdict that playing on could change. `about_to_play` is
    /// the game that the player has opened, if any.
    pub(super) fn archive_for(&self, about_to_play: Option<&Session>) -> Archive {
        let (progress, progress_problem) = self.progress();
        let mut archive = Archive { progress, progress_problem, ..self.read(".json") };
        for game in counting::mark(&mut archive.entries, about_to_play) {
            self.settle(&game);
        }
        archive
    }

    /// Returns whether the games folder exists, which it does once anything has been played here.
    /// No record is read.
    pub fn has_games_folder(&self) -> bool {
        self.games.as_ref().is_some_and(|folder| folder.is_dir())
    }

    /// Returns the daily game for `date`: as it first ended if it was finished, as it was left if
    /// it was begun, and otherwise new. The list has a sentence for each record of that day that
    /// could not be read.
    pub fn daily(&self, date: Date) -> (Session, Vec<String>) {
        let archive = self.read(&daily_ending(date));
        let finished = archive.entries.iter().filter(|entry| entry.session.is_over());
        let first_finished = finished.min_by_key(|StoredGame { saved, .. }| {
            (saved.first_of_seed != Some(true), saved.replay, saved.updated)
        });
        let entry = first_finished.or(archive.latest(|_| true));
        let mut game = entry.map_or_else(|| Session::daily(date), StoredGame::open);
        if entry.is_some_and(|entry| entry.saved.first_of_seed == Some(false)) {
            game.earlier = Earlier::Played;
        }
        (game, archive.problems)
    }

    /// Reads the games whose file names end with `ending`.
    fn read(&self, ending: &str) -> Archive {
        let mut archive = Archive::default();
        let Some(folder) = &self.games else { return archive };
        let paths = match list(folder, ending) {
            Ok(paths) => paths,
            Err(error) => {
                if !is_missing(&error) {
                    archive.problems.push(problem(folder, format!("cannot be read ({error})")));
                }
                return archive;
            }
        };
        for result in load_all(&paths) {
            match result {
                Ok(entry) => archive.entries.push(entry),
                Err(problem) => archive.problems.push(problem),
            }
        }
        archive.problems.sort();
        archive.entries.sort_by_cached_key(|e| Reverse((e.saved.started, e.saved.updated)));
        archive
    }
}

fn list(folder: &Path, ending: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name();
        let name = name.as_encoded_bytes();
        // On file systems other than its own, macOS keeps a file's attributes in a second file
        // whose name starts with "._". Such a file is not a record.
        if name.ends_with(ending.as_bytes()) && !name.starts_with(b"._") {
            paths.push(entry.path());
        }
    }
    Ok(paths)
}

fn load_all(paths: &[PathBuf]) -> Vec<Result<StoredGame, String>> {
    // We build our own pool, because rayon's global pool aborts if no thread can be started.
    if paths.len() >= WORTH_THREADS
        && let Ok(pool) = rayon::ThreadPoolBuilder::new().build()
    {
        return pool.install(|| paths.par_iter().map(|path| load(path)).collect());
    }
    paths.iter().map(|path| load(path)).collect()
}

/// Reads one game's file. The error is a sentence for the player.
fn load(path: &Path) -> Result<StoredGame, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let bytes =
        read_small(path).map_err(|error| problem(path, format!("cannot be read ({error})")))?;
    record::decode(&name, &bytes).map_err(|why| problem(path, why.to_string()))
}

fn problem(path: &Path, what: String) -> String {
    format!(
        "{} {}, and is left as it is.",
        visible(&path.to_string_lossy(), 500),
        visible(&what, 160)
    )
}

impl Archive {
    /// Returns the most recently saved game among those that `wanted` accepts.
    pub fn latest(&self, wanted: impl Fn(&StoredGame) -> bool) -> Option<&StoredGame> {
        self.entries.iter().filter(|entry| wanted(entry)).max_by_key(|entry| entry.saved.updated)
    }

    /// Returns the level of the puzzle that was started last, or easy for a player who has no
    /// puzzles yet.
    pub fn puzzle_level(&self) -> Level {
        self.entries.iter().find_map(|entry| entry.session.level()).unwrap_or(Level::Easy)
    }

    /// Returns the game to offer as Resume. An unfinished retry of a row from a review is never
    /// offered.
    pub fn latest_unfinished(&self) -> Option<&StoredGame> {
        self.latest(|entry| entry.resumable && !entry.session.is_retry())
    }
}
