//! A puzzle's level is set by the hardest technique that is needed to solve it.

use mastermind::{Control, Reasoning, Row, Rules, SolverError, Technique};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Named, Session};

/// The search for a puzzle of a given level may go through this many codes, summed over all the
/// puzzles that it makes.
const WORK: usize = 2_000_000;
const MOST_TRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    /// Returns the level of the puzzle with these clues. A puzzle that the techniques cannot finish
    /// is hard.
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

    /// Makes a new puzzle of this level. If none turns up on this board, it returns the puzzle that
    /// came nearest, together with a sentence that tells the player so.
    pub fn puzzle(
        self,
        rules: Rules,
        control: &Control,
    ) -> Result<(Session, Option<String>), SolverError> {
        let distance = |puzzle: &Session| {
            puzzle.level().map_or(0, |level| level.position().abs_diff(self.position()))
        };
        let fresh = || Session::fresh_puzzle(rules, control);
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
