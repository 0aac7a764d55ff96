//! Hints, a little more at each asking. They are worked out from the rows alone.

use mastermind::{Advice, Claim, Control, Position, Reasoning, Row, Rules, SolverError};

use super::insight::{self, Insight};
use crate::play::Notes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub level: HintLevel,
    /// The facts given earlier in the game.
    pub told: Vec<Claim>,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Count,
    Fact,
    Guess,
    /// One fact after another, where the board is too large for anything else.
    OnlyFacts,
    /// The next fact on the way to a puzzle's answer.
    Path,
}

pub enum Hint {
    Count(usize),
    Fact(Option<Insight>),
    Guess(Advice),
}

impl HintRequest {
    pub fn answer(&self, control: &Control) -> Result<Hint, SolverError> {
        let position = || Position::new(self.rules, &self.rows);
        let reasoning = || Reasoning::new(self.rules, &self.rows, control);
        Ok(match self.level {
            HintLevel::Count => Hint::Count(position()?.remaining()),
            HintLevel::Guess => Hint::Guess(position()?.advise(control)?),
            HintLevel::Fact | HintLevel::OnlyFacts => {
                Hint::Fact(insight::best(self, &reasoning()?, control)?)
            }
            HintLevel::Path => {
                let reasoning = reasoning()?;
                match insight::next_on_path(self, &reasoning) {
                    Some(next) => Hint::Fact(Some(next)),
                    None => Hint::Fact(insight::best(self, &reasoning, control)?),
                }
            }
        })
    }
}
