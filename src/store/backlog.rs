//! This module grades the stored games that lack their rows' costs or habits, and gives a level to
//! the puzzles that lack one.

use mastermind::{Control, Rules};

use super::saver::is_worth_grading;
use super::{Archive, Store, StoredGame};
use crate::play::Task;
use crate::teach::{Analysis, RowGrade};

/// One batch grades this many classic games, which is about half a second's work.
const BATCH: usize = 15;
/// A game on a board larger than the classic one counts as this many games of a batch.
const LARGER_BOARD: usize = 8;

impl StoredGame {
    /// Returns whether the game is worth grading and still lacks its rows' costs or habits.
    pub(super) fn is_ungraded(&self) -> bool {
        is_worth_grading(&self.session) && !RowGrade::are_complete(&self.grades)
    }
}

impl Archive {
    /// Returns how many games have yet to be graded.
    pub fn count_ungraded(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_ungraded()).count()
    }
}

impl Store {
    /// Reads the archive and grades one batch of its games, which is as much as a player will wait
    /// for.
    pub fn archive_after_grading(&self, control: &Control) -> Archive {
        let (mut archive, mut work) = (self.archive(), 0);
        self.grade(&mut archive, control, |rules| {
            let has_time = work < BATCH;
            work +=
                if rules.code_count() <= Rules::CLASSIC.code_count() { 1 } else { LARGER_BOARD };
            has_time
        });
        archive
    }

    /// Gives every puzzle its level, and grades the games whose boards `is_wanted` accepts, newest
    /// first. The results go into `archive` even if the records cannot be written.
    pub fn grade(
        &self,
        archive: &mut Archive,
        control: &Control,
        mut is_wanted: impl FnMut(Rules) -> bool,
    ) {
        for entry in &mut archive.entries {
            if entry.session.task() == Task::Solve && entry.session.level().is_none() {
                entry.session = entry.session.clone().with_level();
                self.amend(&entry.open(), |_| {});
            } else if entry.is_ungraded() && is_wanted(entry.session.rules().without_symbols()) {
                let (rules, rows) = (entry.session.rules_as_played(), entry.session.rows());
                let Ok(analysis) = Analysis::new(rules, rows, control) else { return };
                entry.grade(&analysis);
                self.amend(&entry.open(), |stored| stored.grade(&analysis));
            }
        }
    }
}
