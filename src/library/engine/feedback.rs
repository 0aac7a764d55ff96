use std::fmt;

use super::Code;

/// The answer to a guess. It prints as `2 exact, 1 misplaced`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    exact: u8,
    misplaced: u8,
}

impl Feedback {
    /// Any two counts, whether or not a guess could earn them.
    pub const fn new(exact: u8, misplaced: u8) -> Self {
        Self { exact, misplaced }
    }

    /// Pegs of the right color in the right place.
    pub fn exact(self) -> usize {
        self.exact.into()
    }

    /// Pegs of the right color in the wrong place.
    pub fn misplaced(self) -> usize {
        self.misplaced.into()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} exact, {} misplaced", self.exact, self.misplaced)
    }
}

/// A guess with its feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    guess: Code,
    feedback: Feedback,
}

impl Row {
    /// A row as it was scored, rightly or not.
    pub fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// The code that was played.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// What it scored.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Whether every peg was exact.
    pub fn is_win(self) -> bool {
        self.feedback.exact() == self.guess.pegs().len()
    }

    /// Whether `code` could be the secret, going by this row alone.
    pub fn fits(self, code: Code) -> bool {
        code.score(self.guess) == self.feedback
    }
}

impl Code {
    /// The first of `rows`, from 0, which shows that this code is not the secret.
    pub fn ruled_out_by(self, rows: &[Row]) -> Option<usize> {
        rows.iter().position(|row| !row.fits(self))
    }
}
