//! Hints, a little more at each asking. They are worked out from the rows alone.

use mastermind::{Advice, Claim, Control, Position, Reasoning, Row, Rules, SolverError, Terms};

use super::insight::{self, Insight};
use crate::play::{Notes, Session, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub level: HintLevel,
    /// The facts given earlier in the game.
    pub told: Vec<Claim>,
    pub notes: Notes,
    pub terms: Terms,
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

/// What the hints of one game have told.
#[derive(Default)]
pub struct Hints {
    /// Since the rows last changed.
    asked: usize,
    last_fact: Option<Insight>,
    /// In the whole game, so that no fact is given twice.
    told: Vec<Claim>,
}

impl Hints {
    /// Marks the game assisted if the hint will tell anything.
    pub fn next(&mut self, session: &mut Session, terms: Terms) -> HintRequest {
        if self.next_tells(session) {
            session.mark_assisted();
        }
        let level = self.next_level(session);
        self.asked += 1;
        HintRequest {
            rules: session.rules(),
            rows: session.rows().to_vec(),
            level,
            told: self.told.clone(),
            notes: session.notes().clone(),
            terms,
        }
    }

    fn next_level(&self, session: &Session) -> HintLevel {
        match (session.task(), self.asked) {
            (Task::Solve, _) => HintLevel::Path,
            (Task::Break, _) if Position::check_size(session.rules()).is_err() => {
                HintLevel::OnlyFacts
            }
            (Task::Break, 0) => HintLevel::Count,
            (Task::Break, 1) => HintLevel::Fact,
            (Task::Break, _) => HintLevel::Guess,
        }
    }

    /// With no rows, the count is the size of the board and there are no facts.
    pub fn next_tells(&self, session: &Session) -> bool {
        self.next_level(session) == HintLevel::Guess || !session.rows().is_empty()
    }

    pub fn remember(&mut self, hint: &Hint) {
        if let Hint::Fact(fact) = hint {
            self.told.extend(fact.as_ref().map(Insight::claim));
            self.last_fact.clone_from(fact);
        }
    }

    /// Since the rows last changed.
    pub fn last_fact(&self) -> Option<&Insight> {
        self.last_fact.as_ref()
    }

    pub fn rows_changed(&mut self) {
        (self.asked, self.last_fact) = (0, None);
    }
}

impl HintRequest {
    pub fn answer(&self, control: &Control) -> Result<Hint, SolverError> {
        let position = || Position::new(self.rules, &self.rows);
        let reasoning = || {
            Reasoning::new(self.rules, &self.rows, control).map(|found| found.in_terms(self.terms))
        };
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
