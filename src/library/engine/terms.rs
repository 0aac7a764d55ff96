use super::{Feedback, Rules};
use crate::library::english::{counted, number};

/// What a sentence calls the two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terms {
    /// `●` and `○`.
    Signs,
    /// Exact and misplaced, in ASCII that can be read aloud.
    Words,
    /// Bulls and cows.
    BullsAndCows,
}

impl Terms {
    /// Bulls and cows on a board of digits, and otherwise signs.
    pub fn of(rules: Rules) -> Self {
        if rules.digits() { Self::BullsAndCows } else { Self::Signs }
    }

    /// The two kinds of mark, in the plural.
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::Signs => ["●", "○"],
            Self::Words => ["exact marks", "misplaced marks"],
            Self::BullsAndCows => ["bulls", "cows"],
        }
    }

    /// `two ●`, `one exact mark`, `no bull`.
    pub fn exact(self, count: usize) -> String {
        match self {
            Self::Signs => format!("{} ●", number(count)),
            Self::Words => counted(count, "exact mark"),
            Self::BullsAndCows => counted(count, "bull"),
        }
    }

    /// `two ○`, `one misplaced mark`, `no cow`.
    pub fn misplaced(self, count: usize) -> String {
        match self {
            Self::Signs => format!("{} ○", number(count)),
            Self::Words => counted(count, "misplaced mark"),
            Self::BullsAndCows => counted(count, "cow"),
        }
    }

    /// Both counts, in figures.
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
