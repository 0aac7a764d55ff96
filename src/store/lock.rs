//! A file lock keeps two running copies of the program from saving one game at the same moment.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(2);
const TRIES: usize = 50;

/// Saving never depends on this lock. If the lock cannot be taken, the check of a record's revision
/// is the only guard against another running copy.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    /// Another process kept the lock through a whole wait, as a stopped process might. While this
    /// is set, the lock is tried but not waited for.
    is_stuck: Arc<AtomicBool>,
}

impl Lock {
    /// Locks `folder`, or returns `None` if that cannot be done after a short wait. The lock is
    /// held until the returned file is dropped, and the system releases it if the process dies.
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
