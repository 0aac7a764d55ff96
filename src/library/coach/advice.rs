//! This module finds a best guess and rates other guesses. The answer is proven if the search stays
//! within its budget, and is otherwise an estimate.

use super::analyst::Analyst;
use super::rating::{Advice, Rating};
use crate::library::engine::Code;
use crate::library::solver::{Control, Position, SolverError};

impl Position {
    /// Finds a best guess. When only one guess is left, it chooses a code that could be the secret.
    ///
    /// ```
    /// use mastermind::{Control, Position, Rules};
    ///
    /// let best = Position::new(Rules::CLASSIC, &[])?.advise(&Control::new())?.best;
    /// assert_eq!(best.guess.to_string(), "wwrg");
    /// assert_eq!(best.expected, Some(5625.0 / 1296.0));
    /// # Ok::<(), mastermind::SolverError>(())
    /// ```
    pub fn advise(&self, control: &Control) -> Result<Advice, SolverError> {
        let advice = Analyst::new(self, control).assess(None, None, None)?.verdict.advice;
        let best = if self.guesses_left() == 1 { advice.best_fitting } else { advice.best };
        Ok(Advice { best, ..advice })
    }

    /// Rates how good `guess` is in this position. It fails if the rules do not allow the guess.
    pub fn rate(&self, guess: Code, control: &Control) -> Result<Rating, SolverError> {
        let guess = self.playable(guess)?;
        let assessment = Analyst::new(self, control).assess(Some(guess), None, None)?;
        Ok(assessment.played.expect("a guess was given"))
    }
}
