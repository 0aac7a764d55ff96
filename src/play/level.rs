//! A puzzle's level: the hardest technique that it needs.

use mastermind::{Control, Reasoning, Row, Rules, SolverError, Technique};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::{Session, fresh_seed};
use crate::play::Named;

/// The codes that the search for a level may go through, over all the puzzles that it makes.
const WORK: usize = 2_000_000;
const MOST_TRIES: usize = 200;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub fn of(rules: Rules, clues: &[Row], control: &Control) -> Result<Self, SolverError> {
        let reasoning = Reasoning::new(rules, clues, control)?;
        if reasoning.possible().iter().any(|colors| colors.len() > 1) {
            return Ok(Self::Hard);
        }
        Ok(match reasoning.steps().iter().map(|step| step.technique).max() {
            Some(Technique::Suppose) => Self::Hard,
            Some(Technique::Both | Technique::Compare) => Self::Medium,
            _ => Self::Easy,
        })
    }

    /// A fresh puzzle of this level. If the board yields none, the nearest, with a sentence saying so.
    pub fn puzzle(
        self,
        rules: Rules,
        control: &Control,
    ) -> Result<(Session, Option<String>), SolverError> {
        let distance = |puzzle: &Session| {
            puzzle.level().map_or(0, |level| level.position().abs_diff(self.position()))
        };
        let fresh = || Session::puzzle_unless_cancelled(rules, fresh_seed(), control);
        let mut nearest = fresh()?;
        for _ in 0..(WORK / rules.code_count()).min(MOST_TRIES) {
            if distance(&nearest) == 0 {
                break;
            }
            let other = fresh()?;
            if distance(&other) < distance(&nearest) {
                nearest = other;
            }
        }
        let found = nearest.level().filter(|&found| found != self);
        let apology = |found: Self| {
            format!(
                "No {} puzzle turned up on this board, so this one is {}.",
                self.name(),
                found.name()
            )
        };
        Ok((nearest, found.map(apology)))
    }
}
