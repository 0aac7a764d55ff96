//! This module works around disk errors that need not make a save fail.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

/// These Windows error codes mean access denied, a sharing violation and a lock violation.
const BUSY_ON_WINDOWS: [i32; 3] = [5, 32, 33];
/// These macOS error codes are `ENOTTY`, `ENOTSUP` and `EOPNOTSUPP`.
const UNSUPPORTED_ON_MACOS: [i32; 3] = [25, 45, 102];
const PAUSES_MS: [u64; 5] = [5, 10, 20, 40, 80];

fn is_one_of(error: &io::Error, codes: [i32; 3]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Runs `attempt`, and on Windows tries it again after short pauses while the file is busy. A virus
/// scanner or an indexer there may hold a new file for a moment.
pub fn retry_while_busy(os: &str, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if os == "windows" && is_one_of(&error, BUSY_ON_WINDOWS) => {
                thread::sleep(Duration::from_millis(pause));
            }
            done => return done,
        }
    }
    attempt()
}

/// Passes on the result of a sync, but counts it as a success if the file system does not support
/// syncing. A Mac's home folder on an SMB share has no full sync, and a save without one is better
/// than no save.
pub fn unless_unsupported(os: &str, sync: io::Result<()>) -> io::Result<()> {
    match sync {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
            Ok(())
        }
        Err(error) if os == "macos" && is_one_of(&error, UNSUPPORTED_ON_MACOS) => Ok(()),
        other => other,
    }
}
