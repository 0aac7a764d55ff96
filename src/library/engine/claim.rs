use super::{Code, Color};

/// A statement about the secret, as a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// A peg is one of some colors.
    #[non_exhaustive]
    Peg {
        /// Which peg, from 0.
        peg: usize,
        /// What it can be, in palette order.
        colors: Vec<Color>,
    },
    /// The number of pegs of a color lies in a range.
    #[non_exhaustive]
    Count {
        /// The color.
        color: Color,
        /// The fewest pegs that can have it.
        least: usize,
        /// The most.
        most: usize,
    },
}

impl Claim {
    /// That from `least` to `most` pegs have this color.
    pub fn count(color: Color, least: usize, most: usize) -> Self {
        Self::Count { color, least, most }
    }

    /// Whether it is true of `code`.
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
