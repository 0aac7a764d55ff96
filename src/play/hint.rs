//! Hints, a little more at each asking. They are worked out from the rows alone.

use mastermind::{Advice, Control, Fact, Position, Row, Rules, SolverError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub level: HintLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Count,
    Fact,
    Guess,
    /// A puzzle's nth fact, from the shortest deduction.
    PuzzleFact(usize),
}

pub enum Hint {
    Count(usize),
    Fact(Option<Fact>),
    Guess(Advice),
}

impl HintRequest {
    pub fn answer(&self, control: &Control) -> Result<Hint, SolverError> {
        let position = Position::new(self.rules, &self.rows)?;
        Ok(match self.level {
            HintLevel::Count => Hint::Count(position.remaining()),
            HintLevel::Fact => Hint::Fact(position.facts(control)?.into_iter().next()),
            HintLevel::PuzzleFact(number) => {
                let mut facts = position.facts(control)?;
                // What one row proves can be read off the board, so that comes last.
                facts.sort_by_key(|fact| (fact.rows().len() == 1, fact.rows().len()));
                Hint::Fact(facts.iter().cycle().nth(number).cloned())
            }
            HintLevel::Guess => Hint::Guess(position.advise(control)?),
        })
    }
}
