//! What the coach finds of a guess.

use crate::library::engine::Code;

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
