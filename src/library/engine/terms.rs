use super::{Feedback, Rules};
use crate::library::english::{count_in_words, number};

/// The terms decide what a sentence calls the two kinds of mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terms {
    /// The marks are written as `●` and `○`.
    Signs,
    /// The marks are called exact and misplaced, in ASCII that can be read aloud.
    Words,
    /// The marks are called bulls and cows.
    BullsAndCows,
}

impl Terms {
    /// Returns a board's own terms: bulls and cows on a board of digits, and signs on any other.
    pub fn of(rules: Rules) -> Self {
        if rules.digits() { Self::BullsAndCows } else { Self::Signs }
    }

    /// Returns the plural names of the exact marks and the misplaced marks, in that order.
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::Signs => ["●", "○"],
            Self::Words => ["exact marks", "misplaced marks"],
            Self::BullsAndCows => ["bulls", "cows"],
        }
    }

    /// Writes a count of exact marks, as in `two ●`, `one exact mark` or `no bull`.
    pub fn exact(self, count: usize) -> String {
        match self {
            Self::Signs => format!("{} ●", number(count)),
            Self::Words => count_in_words(count, "exact mark"),
            Self::BullsAndCows => count_in_words(count, "bull"),
        }
    }

    /// Writes a count of misplaced marks, as in `two ○`, `one misplaced mark` or `no cow`.
    pub fn misplaced(self, count: usize) -> String {
        match self {
            Self::Signs => format!("{} ○", number(count)),
            Self::Words => count_in_words(count, "misplaced mark"),
            Self::BullsAndCows => count_in_words(count, "cow"),
        }
    }

    /// Writes both counts of the feedback in figures, as in `2 bulls and 1 cow`.
    pub fn feedback(self, feedback: Feedback) -> String {
        let (exact, misplaced) = (feedback.exact(), feedback.misplaced());
        let plural = |count| if count == 1 { "" } else { "s" };
        match self {
            Self::Signs => format!("{exact} in the right place, {misplaced} in the wrong place"),
            Self::Words => feedback.to_string(),
            Self::BullsAndCows => {
                format!("{exact} bull{} and {misplaced} cow{}", plural(exact), plural(misplaced))
            }
        }
    }
}
