//! A best guess: proven where the search fits its budget, and otherwise estimated.

use super::analyst::Analyst;
use crate::library::engine::Code;
use crate::library::solver::space::Space;
use crate::library::solver::{Control, Position, SolverError};

/// How good a guess is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The guess.
    pub guess: Code,
    /// The average number of guesses still needed, this one included, with perfect play after it.
    /// `None` where that is not proven.
    pub expected: Option<f64>,
    /// The same where it is proven, and otherwise what a narrow search achieves. It can be `None`
    /// on a board of over 50,000 codes, and for the best fitting guess in a very large position.
    pub estimate: Option<f64>,
    /// How many codes fit after it, on average.
    pub codes_left: f64,
}

/// What to play next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// A best guess: of equals, one that fits, and then the lowest.
    pub best: Rating,
    /// The best of the guesses that could be the secret. Often that is `best`.
    pub best_fitting: Rating,
    /// Whether the guesses were judged on a sample of the codes.
    pub sampled: bool,
}

impl Position {
    /// A best guess. With one guess left, it is a code that can win.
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
        let space = Space::new(self.rules());
        let advice = Analyst::new(self, &space, control).assess(None, None, None)?.verdict.advice;
        let best = if self.guesses_left() == 1 { advice.best_fitting } else { advice.best };
        Ok(Advice { best, ..advice })
    }

    /// How good `guess` is here, if the rules allow it.
    pub fn rate(&self, guess: Code, control: &Control) -> Result<Rating, SolverError> {
        let guess = self.playable(guess)?;
        let space = Space::new(self.rules());
        let assessment = Analyst::new(self, &space, control).assess(Some(guess), None, None)?;
        Ok(assessment.played.expect("a guess was given"))
    }
}
