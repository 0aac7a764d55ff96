use crate::library::engine::{CodeError, Row, Terms};
use crate::library::english::rows_named;

/// This error says why the solver has no answer. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The board has more than a million codes.
    #[error("This board is too large for the solver: it has over a million codes.")]
    TooLarge,
    /// The board does not allow one of the guesses.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// No code on the board gives one row's guess the feedback that the row has.
    #[error("{}", no_code_gives(*row, Terms::Words))]
    #[non_exhaustive]
    Impossible {
        /// The row has this index, counting from 0.
        index: usize,
        /// The row holds the guess and its impossible feedback.
        row: Row,
    },
    /// Each row could be right by itself, but they cannot all be right together.
    #[error("No code fits: {} conflict.", rows_named(rows))]
    #[non_exhaustive]
    Conflict {
        /// No code fits all of the rows with these indexes, which count from 0. A position names a
        /// smallest such set, unless finding one would take too long. Step-by-step reasoning names
        /// the rows that its steps use, less any that it can show are not needed.
        rows: Vec<usize>,
    },
    /// There are more than 64 rows.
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
    /// Returns the sentence that the error prints as, with any feedback worded in `terms`.
    pub fn in_terms(&self, terms: Terms) -> String {
        match self {
            Self::Impossible { row, .. } => no_code_gives(*row, terms),
            _ => self.to_string(),
        }
    }

    /// Builds the error for `rows` that no code fits. `at_fault` holds the indexes of the rows to
    /// blame. A single row is reported as impossible, and several as a conflict.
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

/// Returns a clause that explains why no guess at all could earn the row's feedback, or an empty
/// string if there is no such simple reason.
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
