//! The training's file, and the rounds made from it and from the records.

use std::io;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Archive, Store, is_missing, no_home, read_small, replace};
use crate::system::printable::visible;
use crate::teach::training::{Mark, Mistake, Progress, Round};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    #[serde(flatten)]
    progress: Progress,
}

impl Archive {
    /// The latest game's first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let games = self.entries.iter().filter(|entry| !entry.session.is_practice());
        let of_game = |entry: &super::StoredGame| {
            Mistake::all_of(
                &entry.session,
                &entry.saved.game,
                entry.grades.iter().map(|row| row.cost),
            )
        };
        games.flat_map(of_game).collect()
    }
}

impl Store {
    /// With it, something to tell the player if their progress could not be read.
    pub fn training_round(&self, archive: &Archive, today: Date) -> (Round, Option<String>) {
        let (progress, problem) = match self.progress() {
            Ok(progress) => (progress, None),
            Err(error) => {
                let why = visible(&error.to_string(), 100);
                (
                    Progress::default(),
                    Some(format!("training.json cannot be read ({why}), and is left as it is.")),
                )
            }
        };
        let is_new = !archive.entries.iter().any(|entry| entry.session.can_be_reviewed());
        (Round::new(&archive.mistakes(), is_new, progress, today, rand::random()), problem)
    }

    fn progress(&self) -> io::Result<Progress> {
        let Some(path) = &self.training else { return Ok(Progress::default()) };
        let bytes = match read_small(path) {
            Err(error) if is_missing(&error) => {
                return Ok(Progress::default());
            }
            other => other?,
        };
        let file: File = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?;
        if file.format != FORMAT {
            return Err(io::Error::other("it is from a newer version"));
        }
        Ok(file.progress)
    }

    /// It is added to what the file holds now, so that two copies lose nothing.
    pub(super) fn save_mark(&self, mark: &Mark, today: Date) -> io::Result<()> {
        let (path, games) = self.training.as_ref().zip(self.games.as_ref()).ok_or_else(no_home)?;
        std::fs::create_dir_all(games)?;
        let _lock = self.lock.take(games);
        let mut progress = self.progress()?;
        progress.note(mark, today);
        replace(path, &serde_json::to_vec(&File { format: FORMAT, progress })?)
    }
}
