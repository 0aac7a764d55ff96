//! This module defines the ratings and the advice that the coach returns.

use crate::library::engine::Code;

/// A rating says how good a guess is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The rating is for this guess.
    pub guess: Code,
    /// With perfect play after this guess, the game needs this many more guesses on average,
    /// including this one. It is `None` if the figure is not proven.
    pub expected: Option<f64>,
    /// The estimate equals `expected` if that is proven, and is otherwise what a narrow search
    /// achieves. It can be `None` on a board of over 50,000 codes, and for the best fitting guess
    /// in a very large position.
    pub estimate: Option<f64>,
    /// On average, this many codes still fit after the guess.
    pub codes_left: f64,
}

/// Advice says what to play next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// This guess is a best one. Ties go to a guess that could be the secret, and then to the
    /// lowest code.
    pub best: Rating,
    /// This guess is the best of those that could be the secret. It is often the same as `best`.
    pub best_fitting: Rating,
    /// The guesses were judged on a sample of the codes, and not on all of them.
    pub sampled: bool,
}
