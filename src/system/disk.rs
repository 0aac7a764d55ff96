//! Failures of a disk that need not cost a save.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

/// Access denied, a sharing violation and a lock violation.
const BUSY_ON_WINDOWS: [i32; 3] = [5, 32, 33];
/// `ENOTTY`, `ENOTSUP` and `EOPNOTSUPP`.
const UNSUPPORTED_ON_MACOS: [i32; 3] = [25, 45, 102];
const PAUSES_MS: [u64; 5] = [5, 10, 20, 40, 80];

fn is_one_of(error: &io::Error, codes: [i32; 3]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// On Windows a virus scanner or an indexer may hold a new file for a moment.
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

/// A Mac's home on SMB has no full sync. A save without one is better than none.
pub fn unless_unsupported(os: &str, sync: io::Result<()>) -> io::Result<()> {
    match sync {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
            Ok(())
        }
        Err(error) if os == "macos" && is_one_of(&error, UNSUPPORTED_ON_MACOS) => Ok(()),
        other => other,
    }
}
