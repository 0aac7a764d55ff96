//! This module rates many guesses in one position, and shares the work between them.

use std::fmt;

use super::analyst::Analyst;
use crate::library::engine::Code;
use crate::library::solver::optimal::{IMPOSSIBLE, NO_LIMIT, Search};
use crate::library::solver::{Control, Position, SolverError};

/// A rater rates guess after guess in one position, far more quickly than [`Position::rate`]. Its
/// figures are proven up to the classic board's size, and beyond that they are what a narrow search
/// achieves.
pub struct Rater<'a> {
    position: &'a Position,
    control: &'a Control,
    search: Search<'a>,
}

impl fmt::Debug for Rater<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rater").field(self.position).finish()
    }
}

impl Position {
    /// Calls `work` with a [`Rater`] for this position, and returns its result.
    ///
    /// ```
    /// use mastermind::{Control, Position, Rules};
    ///
    /// let (start, guess) = (Position::new(Rules::CLASSIC, &[])?, Rules::CLASSIC.parse("wwrr")?);
    /// start.with_rater(&Control::new(), |rater| {
    ///     assert_eq!(rater.expected(guess, 4.5), Ok(Some(5702.0 / 1296.0)));
    ///     assert_eq!(rater.expected(guess, 4.35), Ok(None));
    /// });
    /// # Ok::<(), mastermind::SolverError>(())
    /// ```
    pub fn with_rater<T>(&self, control: &Control, work: impl FnOnce(&Rater) -> T) -> T {
        let analyst = Analyst::new(self, control);
        work(&Rater { position: self, control, search: analyst.sure_search() })
    }
}

impl Rater<'_> {
    /// Returns the average number of guesses still needed, including `guess`, or `None` if that is
    /// more than `at_most`. The lower `at_most` is, the sooner the search gives up on a poor guess.
    pub fn expected(&self, guess: Code, at_most: f64) -> Result<Option<f64>, SolverError> {
        let (guess, codes) = (self.position.playable(guess)?, self.position.remaining() as f64);
        // The small margin keeps rounding from rejecting a guess that is exactly at the limit.
        let limit = ((at_most * codes + 1e-6) as u32).saturating_add(1).min(IMPOSSIBLE);
        let node = self.position.node(NO_LIMIT);
        // Given a limit, the search rejects a guess that tells nothing, whatever its total. Such a
        // guess is therefore searched with no limit.
        let tells_nothing = self.position.split(self.position.scorer.unpack(guess))?.len() == 1;
        let sought = if tells_nothing { IMPOSSIBLE } else { limit };
        let total = self.search.total_after(node, guess, sought, self.control.share(false))?;
        Ok(if total < limit { Some(f64::from(total) / codes) } else { None })
    }
}
