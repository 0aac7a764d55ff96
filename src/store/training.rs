//! The training's file, and the course that is drawn from it and from the records.

use std::io;

use mastermind::Rules;
use serde::{Deserialize, Serialize};

use super::stats::played_games;
use super::{Archive, Store, is_missing, no_home, read_small, replace};
use crate::system::printable::visible;
use crate::teach::training::{Course, Mark, Mistake, Progress};

/// Format 1 has no habits. It reads as this one does.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    #[serde(flatten)]
    progress: Progress,
}

impl Archive {
    pub fn course(&self) -> Course {
        let own = self.entries.iter().filter(|entry| !entry.session.is_practice());
        let mistakes = own
            .clone()
            .flat_map(|entry| Mistake::all_of(&entry.session, &entry.saved.game, &entry.grades));
        // The same games as the statistics go by, where the player has any that count.
        let latest = self.entries.iter().find(|entry| entry.counted && !entry.grades.is_empty());
        let board = latest.map(|entry| entry.session.rules().without_symbols());
        let showing = own.filter(|entry| {
            board.is_none_or(|board| {
                entry.counted && entry.session.rules().without_symbols() == board
            })
        });
        Course {
            progress: self.progress.clone(),
            mistakes: mistakes.collect(),
            games: played_games(showing),
            is_new: !self.entries.iter().any(|entry| entry.session.can_be_reviewed()),
        }
    }

    /// The board whose symbols the player knows: the usual one, unless only the latest game has any.
    pub fn familiar_board(&self, usual: Rules) -> Rules {
        let latest = self.entries.first().map(|entry| entry.session.rules());
        latest.filter(|_| usual.symbols().is_none()).unwrap_or(usual)
    }
}

impl Store {
    /// With it, something to tell the player if it could not be read.
    pub(super) fn progress_or_none(&self) -> (Progress, Option<String>) {
        match self.progress() {
            Ok(progress) => (progress, None),
            Err(error) => {
                let why = visible(&error.to_string(), 100);
                (
                    Progress::default(),
                    Some(format!("training.json cannot be read ({why}), and is left as it is.")),
                )
            }
        }
    }

    fn progress(&self) -> io::Result<Progress> {
        let Some(path) = &self.training else { return Ok(Progress::default()) };
        let bytes = match read_small(path) {
            Err(error) if is_missing(&error) => return Ok(Progress::default()),
            other => other?,
        };
        let file: File = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?;
        if file.format > FORMAT {
            return Err(io::Error::other("it is from a newer version"));
        }
        Ok(file.progress)
    }

    /// It is added to what the file holds now, so that two copies lose nothing.
    pub(super) fn save_mark(&self, mark: &Mark) -> io::Result<()> {
        let (path, games) = self.training.as_ref().zip(self.games.as_ref()).ok_or_else(no_home)?;
        std::fs::create_dir_all(games)?;
        let _lock = self.lock.take(games);
        let mut progress = self.progress()?;
        progress.note(mark);
        replace(path, &serde_json::to_vec(&File { format: FORMAT, progress })?)
    }
}
