//! The words for pegs and marks. On screen there is one pair for each kind of board.

use mastermind::{Feedback, Rules, SolverError};

use super::count;

/// How feedback is put into words.
#[derive(Clone, Copy)]
pub enum Terms {
    /// `2 exact, 1 misplaced`. Programs read line mode, so this never changes.
    Fixed,
    /// As the screen says it on this board.
    Of(Rules),
}

impl Terms {
    pub fn feedback(self, feedback: Feedback) -> String {
        let (exact, misplaced) = (feedback.exact(), feedback.misplaced());
        match self {
            Self::Fixed => feedback.to_string(),
            Self::Of(rules) if rules.digits() => {
                format!("{} and {}", count(exact, "bull"), count(misplaced, "cow"))
            }
            Self::Of(_) => format!("{exact} in the right place, {misplaced} in the wrong place"),
        }
    }

    /// The solver's own sentence, with any feedback in it put in these terms.
    pub fn error(self, error: &SolverError) -> String {
        let sentence = error.to_string();
        let SolverError::Impossible { row, .. } = error else { return sentence };
        sentence.replace(&row.feedback().to_string(), &self.feedback(row.feedback()))
    }
}

/// `color` or `digit`.
pub fn peg_kind(rules: Rules) -> &'static str {
    if rules.digits() { "digit" } else { "color" }
}

pub fn mark_names(rules: Rules) -> [&'static str; 2] {
    if rules.digits() { ["bull", "cow"] } else { ["right place", "wrong place"] }
}

pub fn mark_meanings(rules: Rules) -> [&'static str; 2] {
    if rules.digits() {
        ["bull: digit in right place", "cow: digit in wrong place"]
    } else {
        ["right color, right place", "right color, wrong place"]
    }
}

/// What to type to score a guess.
pub fn counts_wanted(rules: Rules) -> &'static str {
    if rules.digits() {
        "how many bulls, then how many cows"
    } else {
        "how many ●, then how many ○"
    }
}
