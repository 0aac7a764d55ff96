//! Perfect play. `docs/solver.md` explains the method.

mod control;
mod greedy;
mod guesses;
mod kernel;
mod measure;
mod optimal;
mod packed;
mod position;
mod space;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

pub use control::Control;
pub use position::Position;
pub use strategy::{Evaluation, Strategy};

use crate::engine::CodeError;

/// Why the solver has no answer. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The board has more than [`Position::MOST_CODES`] codes.
    #[error("This board is too large for the solver: {codes} codes, over a million.")]
    #[non_exhaustive]
    TooLarge {
        /// How many it has.
        codes: usize,
    },
    /// A guess that the board does not allow.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// Every strategy leaves some code unfound when the guesses run out.
    #[error("No strategy can always win within the guesses allowed.")]
    TooFewGuesses,
    /// [`Control::cancel`] was called.
    #[error("The search was cancelled.")]
    Cancelled,
}
