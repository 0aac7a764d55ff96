//! A best guess: proven where the search fits its budget, and otherwise estimated.

use super::estimate::best_split;
use crate::engine::Code;
use crate::solver::greedy;
use crate::solver::optimal::{Choice, Halt, IMPOSSIBLE, Search};
use crate::solver::packed::Packed;
use crate::solver::space::Space;
use crate::solver::{Control, Position, SolverError};

/// The work that one position may take. Work, not time, so that every machine proves the same.
const BUDGET: u64 = 1 << 30;
/// A larger set would only use the budget up.
const MOST_CODES: usize = 1500;
/// Advice ignores the guess limit, and no best strategy comes near this many guesses.
const NO_LIMIT: u32 = 1000;

/// How good a guess is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The guess.
    pub guess: Code,
    /// The average number of guesses still needed, this one included, with perfect play after it.
    /// `None` where that is not proven.
    pub expected: Option<f64>,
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
        let analyst = Analyst { position: self, space: &space, control };
        let advice = match analyst.prove(|search| analyst.proven_advice(search))? {
            Some(advice) => advice,
            None => analyst.estimated_advice()?,
        };
        let best = if self.guesses_left() == 1 { advice.best_fitting } else { advice.best };
        Ok(Advice { best, ..advice })
    }

    /// How good `guess` is here, if the rules allow it.
    pub fn rate(&self, guess: Code, control: &Control) -> Result<Rating, SolverError> {
        let guess = self.playable(guess)?;
        let space = Space::new(self.rules());
        let analyst = Analyst { position: self, space: &space, control };
        let proven = analyst.prove(|search| analyst.proven_rating(search, guess))?;
        Ok(proven.unwrap_or_else(|| analyst.rate(guess, None)))
    }
}

/// Works on one position.
pub(super) struct Analyst<'a> {
    pub position: &'a Position,
    pub space: &'a Space,
    pub control: &'a Control,
}

impl Analyst<'_> {
    /// Runs `work` with a search of its own. `None` if the budget did not suffice.
    pub fn prove<T>(
        &self,
        work: impl FnOnce(&Search) -> Result<T, Halt>,
    ) -> Result<Option<T>, SolverError> {
        let (rules, codes) = (self.position.rules(), self.position.remaining());
        if codes > MOST_CODES {
            return Ok(None);
        }
        // Up to the classic board every search is short, and proof is promised.
        let budget = if rules.pegs() > 4 || rules.colors() > 6 { Some(BUDGET) } else { None };
        match work(&Search::new(self.space, self.control, codes, budget)) {
            Ok(proven) => Ok(Some(proven)),
            Err(Halt::OverBudget) => Ok(None),
            Err(Halt::Cancelled) => Err(SolverError::Cancelled),
        }
    }

    pub fn proven_best(&self, search: &Search, choice: Choice) -> Result<Rating, Halt> {
        let best = search.best(self.position.node(NO_LIMIT), choice, self.control.share(false))?;
        let (guess, total) = best.expect("with no limit every set can be solved");
        Ok(self.rate(guess, Some(total)))
    }

    pub fn proven_rating(&self, search: &Search, guess: Packed) -> Result<Rating, Halt> {
        let node = self.position.node(NO_LIMIT);
        let total = search.total_after(node, guess, IMPOSSIBLE, self.control.share(false))?;
        Ok(self.rate(guess, Some(total)))
    }

    pub fn proven_advice(&self, search: &Search) -> Result<Advice, Halt> {
        let best = self.proven_best(search, Choice::Tidy)?;
        let best_fitting =
            if self.fits(best.guess) { best } else { self.proven_best(search, Choice::Fitting)? };
        Ok(Advice { best, best_fitting, sampled: false })
    }

    pub fn estimated_advice(&self) -> Result<Advice, SolverError> {
        let Position { set, symmetry, .. } = self.position;
        self.control.check()?;
        let any = best_split(self.space, set, &greedy::candidates(self.space, set, symmetry));
        let best = self.rate(any.guess, None);
        if self.fits(best.guess) {
            return Ok(Advice { best, best_fitting: best, sampled: any.sampled });
        }
        self.control.check()?;
        let own = best_split(self.space, set, &self.space.own_guesses(set, symmetry));
        let best_fitting = self.rate(own.guess, None);
        // A split that is barely better is not worth giving up the chance to win.
        let best =
            if best_fitting.codes_left <= 1.02 * best.codes_left { best_fitting } else { best };
        Ok(Advice { best, best_fitting, sampled: any.sampled })
    }

    fn fits(&self, guess: Code) -> bool {
        guess.ruled_out_by(&self.position.rows).is_none()
    }

    pub fn rate(&self, guess: Packed, total: Option<u32>) -> Rating {
        let codes = self.position.remaining() as f64;
        let split = self.space.split(&self.position.set, guess);
        let squares: f64 = split.sizes().iter().map(|&size| f64::from(size).powi(2)).sum();
        Rating {
            guess: self.space.scorer.unpack(guess),
            expected: total.map(|total| f64::from(total) / codes),
            codes_left: squares / codes,
        }
    }
}
