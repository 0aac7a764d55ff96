use std::fmt;

use super::Code;

/// Feedback is the answer to a guess. It prints as `2 exact, 1 misplaced`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    exact: u8,
    misplaced: u8,
}

impl Feedback {
    /// Makes feedback from any two counts, whether or not a guess could earn them.
    pub const fn new(exact: u8, misplaced: u8) -> Self {
        Self { exact, misplaced }
    }

    /// Returns how many pegs have the right color in the right place.
    pub fn exact(self) -> usize {
        self.exact.into()
    }

    /// Returns how many pegs have the right color in the wrong place.
    pub fn misplaced(self) -> usize {
        self.misplaced.into()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} exact, {} misplaced", self.exact, self.misplaced)
    }
}

/// A row pairs a guess with its feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    guess: Code,
    feedback: Feedback,
}

impl Row {
    /// Makes a row from a guess and the feedback that it was given, which may be right or wrong.
    pub fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// Returns the code that was played.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// Returns the feedback that the guess was given.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Returns whether every peg of the guess was exact.
    pub fn is_win(self) -> bool {
        self.feedback.exact() == self.guess.pegs().len()
    }

    /// Returns whether `code` could be the secret, going by this row alone.
    pub fn fits(self, code: Code) -> bool {
        code.score(self.guess) == self.feedback
    }
}

impl Code {
    /// Returns the index of the first row which shows that this code is not the secret, or `None`
    /// if the code fits all of `rows`.
    pub fn ruled_out_by(self, rows: &[Row]) -> Option<usize> {
        rows.iter().position(|row| !row.fits(self))
    }
}
