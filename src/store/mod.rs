//! This module reads and writes what is kept between runs: a file for each game, the settings, and
//! the player's progress in training. `docs/promises.md` describes the files.

mod archive;
mod backlog;
mod counting;
mod daily;
mod games;
mod lock;
mod old_verdicts;
mod record;
mod saver;
mod settings;
mod settings_edit;
mod standing;
mod stats;
mod stored_game;
mod training;
mod trend;
mod unknown;

pub use archive::Archive;
pub use saver::{MOST_CODES_TO_GRADE, Saver};
pub use settings::{Palette, Settings};
pub use standing::Standing;
pub use stats::Stats;
pub use stored_game::StoredGame;
pub use trend::{Direction, Trend};

use std::env::consts::OS;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{env, fs};

use etcetera::BaseStrategy;
use mastermind::{Row, Rules};

use crate::system::disk;
use crate::teach::Analysis;

/// A store knows where the player's files are. It creates nothing until there is something to keep.
#[derive(Clone, Default)]
pub struct Store {
    /// Each game has a file in this folder. This path and the next two are `None` when the player
    /// has no home directory.
    games: Option<PathBuf>,
    settings: Option<PathBuf>,
    training: Option<PathBuf>,
    lock: lock::Lock,
    latest_review: Arc<Mutex<Option<Reviewed>>>,
}

/// A cached review is paired with the board and the rows of the game that it was made for.
type Reviewed = ((Rules, Vec<Row>), Analysis);

impl Store {
    /// Returns the store in `MASTERMIND_HOME` if that is set, and otherwise the one in the system's
    /// usual folders.
    pub fn locate() -> Self {
        if let Some(home) = env::var_os("MASTERMIND_HOME").filter(|home| !home.is_empty()) {
            return Self::under(home.as_ref());
        }
        let Ok(usual) = etcetera::base_strategy::choose_native_strategy() else {
            return Self::default();
        };
        Self {
            games: Some(usual.data_dir().join("mastermind").join("games")),
            training: Some(usual.data_dir().join("mastermind").join("training.json")),
            settings: Some(usual.config_dir().join("mastermind").join("settings.toml")),
            ..Self::default()
        }
    }

    /// Returns a store that keeps all of its files inside the folder `home`.
    pub fn under(home: &Path) -> Self {
        Self {
            games: Some(home.join("games")),
            training: Some(home.join("training.json")),
            settings: Some(home.join("settings.toml")),
            ..Self::default()
        }
    }
}

fn no_home() -> io::Error {
    io::Error::other("there is no home directory; set MASTERMIND_HOME")
}

/// Returns whether the error says that the file, or a folder on the way to it, does not exist.
fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Replaces a file atomically. Whatever happens, the file holds either its old contents or all of
/// `contents`, and it keeps its permissions.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or_else(no_home)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(path) {
        // A failure is ignored, because some file systems have no permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    disk::unless_unsupported(OS, file.as_file().sync_data())?;
    // A rename that fails hands the temporary file back, so the next try can use it again.
    let mut unnamed = Some(file);
    disk::retry_while_busy(OS, || match unnamed.take().map(|file| file.persist(path)) {
        Some(Err(failure)) => {
            unnamed = Some(failure.file);
            Err(failure.error)
        }
        _ => Ok(()),
    })
}

/// Replaces a file that the player may keep elsewhere. If `path` is a symbolic link, the file that
/// it points to is written, so that the player's own file stays in use.
fn replace_through_link(path: &Path, contents: &[u8]) -> io::Result<()> {
    match fs::canonicalize(path) {
        Ok(target) => replace(&target, contents),
        Err(_) if path.is_symlink() => fs::write(path, contents),
        Err(_) => replace(path, contents),
    }
}

fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| about.permissions().readonly())
}

/// Reads a file that should be small, without waiting on a pipe or filling the memory.
fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    let about = fs::metadata(path)?;
    if !about.is_file() || about.len() > 4 << 20 {
        return Err(io::Error::other("it is not a small, ordinary file"));
    }
    fs::read(path)
}
