//! Every stored game, read back, and which of them count.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rayon::prelude::*;

use super::games::daily_ending;
use super::{Store, read_small, record};
use crate::play::{Filing, Session};
use crate::text::visible;

/// With fewer files, starting threads costs more than it saves.
const WORTH_THREADS: usize = 500;

#[derive(Default)]
pub struct Archive {
    /// The latest to be started first.
    pub entries: Vec<Entry>,
    /// A sentence for each file that could not be read.
    pub problems: Vec<String>,
}

pub struct Entry {
    /// It has no filing of its own. [`open`](Self::open) gives one that can be saved again.
    pub session: Session,
    pub filing: Filing,
    /// Whether it is in the statistics.
    pub counted: bool,
}

impl Entry {
    pub fn open(&self) -> Session {
        self.session.clone().filed(self.filing.clone())
    }
}

impl Store {
    pub fn archive(&self) -> Archive {
        self.read(".json")
    }

    /// A day's game: as it first ended, or where it was left, or new.
    pub fn daily(&self, date: Date) -> Session {
        let archive = self.read(&daily_ending(date));
        let finished = archive.entries.iter().filter(|entry| entry.session.is_over());
        let entry = finished.min_by_key(|entry| entry.filing.updated).or(archive.latest(|_| true));
        entry.map_or_else(|| Session::daily(date), Entry::open)
    }

    fn read(&self, ending: &str) -> Archive {
        let mut archive = Archive::default();
        let Some(folder) = &self.games else { return archive };
        let paths: Vec<PathBuf> = match fs::read_dir(folder) {
            Ok(listing) => {
                let paths = listing.flatten().map(|entry| entry.path());
                paths
                    .filter(|path| path.as_os_str().as_encoded_bytes().ends_with(ending.as_bytes()))
                    .collect()
            }
            Err(error) => {
                let is_empty =
                    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
                archive.problems.extend(
                    (!is_empty).then(|| problem(folder, format!("cannot be read ({error})"))),
                );
                return archive;
            }
        };
        let loaded: Vec<_> = match paths.len() < WORTH_THREADS {
            true => paths.iter().map(|path| load(path)).collect(),
            false => paths.par_iter().map(|path| load(path)).collect(),
        };
        for result in loaded {
            match result {
                Ok(entry) => archive.entries.push(entry),
                Err(problem) => archive.problems.push(problem),
            }
        }
        archive.problems.sort();
        archive.entries.sort_by_cached_key(|e| Reverse((e.filing.started, e.filing.updated)));
        archive.mark_counted();
        archive
    }
}

fn load(path: &Path) -> Result<Entry, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let bytes =
        read_small(path).map_err(|error| problem(path, format!("cannot be read ({error})")))?;
    let (session, filing) =
        record::decode(&name, &bytes).map_err(|why| problem(path, why.to_string()))?;
    Ok(Entry { session, filing, counted: false })
}

fn problem(path: &Path, what: String) -> String {
    format!(
        "{} {}, and is left as it is.",
        visible(&path.to_string_lossy(), 500),
        visible(&what, 160)
    )
}

impl Archive {
    /// The one played most recently, of those wanted.
    pub fn latest(&self, wanted: impl Fn(&Session) -> bool) -> Option<&Entry> {
        self.entries
            .iter()
            .filter(|entry| wanted(&entry.session))
            .max_by_key(|entry| entry.filing.updated)
    }

    pub fn latest_unfinished(&self) -> Option<&Entry> {
        self.latest(|session| !session.is_over())
    }

    /// Of all the games of one seed on one board, at most one counts: the first to finish, if it
    /// is fair and is the first that was started, or a fork of that.
    fn mark_counted(&mut self) {
        let mut firsts = HashMap::new();
        for (index, Entry { session, filing, .. }) in self.entries.iter().enumerate().rev() {
            if let Some(seed) = session.seed.filter(|_| !session.is_puzzle()) {
                let (_, finished) = firsts.entry((session.rules(), seed)).or_insert((index, None));
                if session.is_over() && finished.is_none_or(|(time, _)| filing.updated < time) {
                    *finished = Some((filing.updated, index));
                }
            }
        }
        for (started, finished) in firsts.into_values() {
            let Some((_, finished)) = finished else { continue };
            let same_game = self.entries[started].filing.game == self.entries[finished].filing.game;
            self.entries[finished].counted = same_game && self.entries[finished].session.is_fair();
        }
    }
}
