//! The lock that keeps two copies from saving one game at the same moment.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(2);
const TRIES: usize = 50;

/// Saving never depends on it: where it cannot be had, the check of the revision has to do alone.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    /// Another process keeps hold of it, as a stopped one might, so it is not waited for again.
    is_stuck: Arc<AtomicBool>,
}

impl Lock {
    /// It is held until the file is dropped. The system lets go of it when a process dies.
    pub fn take(&self, folder: &Path) -> Option<File> {
        let path = folder.join(".lock");
        // Opening a named pipe would wait for its other end.
        if path.exists() && !path.is_file() {
            return None;
        }
        // Windows cannot lock a file that is open only to append.
        let file = File::options().create(true).read(true).append(true).open(path).ok()?;
        for _ in 0..TRIES {
            match file.try_lock() {
                Ok(()) => {
                    self.is_stuck.store(false, Relaxed);
                    return Some(file);
                }
                Err(TryLockError::WouldBlock) if !self.is_stuck.load(Relaxed) => {
                    thread::sleep(PAUSE);
                }
                Err(_) => return None,
            }
        }
        self.is_stuck.store(true, Relaxed);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_is_kept_is_waited_for_only_until_it_is_known_to_be_stuck() {
        let (folder, lock) = (tempfile::tempdir().unwrap(), Lock::default());
        let held = Lock::default().take(folder.path()).unwrap();
        assert!(lock.take(folder.path()).is_none() && lock.is_stuck.load(Relaxed));
        held.unlock().unwrap();
        assert!(lock.take(folder.path()).is_some() && !lock.is_stuck.load(Relaxed));
    }
}
