//! Grading the stored games that lack their rows' costs or habits, and the puzzles that lack a level.

use mastermind::Control;

use super::saver::is_worth_grading;
use super::{Archive, Store, StoredGame};
use crate::play::Task;
use crate::teach::RowGrade;

/// About half a second's work, in classic games. A game on a larger board counts for several.
const BATCH: usize = 15;
const LARGER_BOARD: usize = 8;

impl StoredGame {
    fn is_ungraded(&self) -> bool {
        match self.session.task() {
            Task::Break => is_worth_grading(&self.session) && !RowGrade::are_whole(&self.grades),
            Task::Solve => self.session.level().is_none(),
        }
    }
}

impl Archive {
    pub fn ungraded(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_ungraded()).count()
    }
}

impl Store {
    /// Grades some of them, the newest first, and gives the archive as it then is.
    pub fn archive_after_grading(&self, control: &Control) -> Archive {
        let (archive, mut work) = (self.archive(), 0);
        for entry in archive.entries.iter().filter(|entry| entry.is_ungraded()) {
            let session = entry.open();
            match session.task() {
                Task::Break if self.review(&session, control).is_err() => break,
                Task::Break => {}
                Task::Solve => self.amend(&session, |_| {}),
            }
            work += if session.rules().code_count() <= 1296 { 1 } else { LARGER_BOARD };
            if work >= BATCH {
                break;
            }
        }
        if work == 0 { archive } else { self.archive() }
    }
}
