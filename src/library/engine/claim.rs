use super::{Code, Color};

/// A claim is a statement about the secret, in a form that a program can inspect and check.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// A peg has one of the listed colors.
    #[non_exhaustive]
    Peg {
        /// The claim is about the peg at this index, counted from 0.
        peg: usize,
        /// The peg can have any of these colors, which are listed in palette order.
        colors: Vec<Color>,
    },
    /// The number of pegs that have a certain color lies in a range.
    #[non_exhaustive]
    Count {
        /// The claim counts the pegs of this color.
        color: Color,
        /// At least this many pegs have the color.
        least: usize,
        /// At most this many pegs have the color.
        most: usize,
    },
}

impl Claim {
    /// Makes the claim that from `least` to `most` pegs, inclusive, have this color.
    pub fn count(color: Color, least: usize, most: usize) -> Self {
        Self::Count { color, least, most }
    }

    /// Returns whether the claim is true of `code`.
    pub fn holds(&self, code: Code) -> bool {
        match self {
            Self::Peg { peg, colors } => {
                code.pegs().nth(*peg).is_some_and(|color| colors.contains(&color))
            }
            Self::Count { color, least, most } => {
                (*least..=*most).contains(&code.pegs().filter(|peg| peg == color).count())
            }
        }
    }
}
