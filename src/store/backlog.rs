//! Grading the stored games that lack their rows' costs or habits, and the puzzles that lack a level.

use mastermind::{Control, Rules};

use super::saver::is_worth_grading;
use super::{Archive, Store, StoredGame};
use crate::play::Task;
use crate::teach::{Analysis, RowGrade};

/// About half a second's work, in classic games. A game on a larger board counts for several.
const BATCH: usize = 15;
const LARGER_BOARD: usize = 8;

impl StoredGame {
    pub(super) fn is_ungraded(&self) -> bool {
        is_worth_grading(&self.session) && !RowGrade::are_whole(&self.grades)
    }
}

impl Archive {
    pub fn ungraded(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_ungraded()).count()
    }
}

impl Store {
    /// The archive, after as much grading as a player will wait for.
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

    /// Gives every puzzle its level, and grades the games whose boards `is_wanted` takes, the
    /// newest first. `archive` has the results even where the records cannot be written.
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
