use crate::library::engine::{CodeError, Row, Terms};
use crate::library::english::rows_named;

/// Why the solver has no answer. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The board has more than a million codes.
    #[error("This board is too large for the solver: it has over a million codes.")]
    TooLarge,
    /// A guess that the board does not allow.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// No code on the board gives this guess this feedback.
    #[error("{}", no_code_gives(*row, Terms::Words))]
    #[non_exhaustive]
    Impossible {
        /// Which row, from 0.
        index: usize,
        /// The row.
        row: Row,
    },
    /// Each row could be right, but not all of them.
    #[error("No code fits: {} conflict.", rows_named(rows))]
    #[non_exhaustive]
    Conflict {
        /// A smallest set that no code fits, counted from 0.
        rows: Vec<usize>,
    },
    /// More than 64 rows.
    #[error("The solver takes at most {} rows.", super::evidence::Evidence::MOST_ROWS)]
    TooManyRows,
    /// Every strategy leaves some code unfound when the guesses run out.
    #[error("No strategy can always win within the guesses allowed.")]
    TooFewGuesses,
    /// [`Control::cancel`](crate::Control::cancel) was called.
    #[error("The search was cancelled.")]
    Cancelled,
}

impl SolverError {
    /// The sentence that it prints as, with any feedback in these terms.
    pub fn in_terms(&self, terms: Terms) -> String {
        match self {
            Self::Impossible { row, .. } => no_code_gives(*row, terms),
            _ => self.to_string(),
        }
    }

    /// `at_fault` are those of `rows` that no code fits.
    pub(crate) fn no_code_fits(rows: &[Row], at_fault: Vec<usize>) -> Self {
        match at_fault[..] {
            [index] => Self::Impossible { index, row: rows[index] },
            _ => Self::Conflict { rows: at_fault },
        }
    }
}

fn no_code_gives(row: Row, terms: Terms) -> String {
    format!(
        "No code gives {} the feedback {}{}.",
        row.guess(),
        terms.feedback(row.feedback()),
        why_not(row)
    )
}

fn why_not(row: Row) -> String {
    let (pegs, exact) = (row.guess().pegs().len(), row.feedback().exact());
    match exact + row.feedback().misplaced() {
        marks if marks > pegs => format!(": that is {marks} marks for {pegs} pegs"),
        marks if marks == pegs && exact + 1 == pegs => {
            ": the one peg left has no other place to be".into()
        }
        _ => String::new(),
    }
}
