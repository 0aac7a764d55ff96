use crate::library::engine::{CodeError, Row};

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
    #[error("No code gives {} the feedback {}{}.", row.guess(), row.feedback(), why_not(*row))]
    #[non_exhaustive]
    Impossible {
        /// Which row, from 0.
        index: usize,
        /// The row.
        row: Row,
    },
    /// Each row could be right, but not all of them.
    #[error("No code fits: {} conflict.", name_rows(rows))]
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
    /// `at_fault` are those of `rows` that no code fits.
    pub(crate) fn no_code_fits(rows: &[Row], at_fault: Vec<usize>) -> Self {
        match at_fault[..] {
            [index] => Self::Impossible { index, row: rows[index] },
            _ => Self::Conflict { rows: at_fault },
        }
    }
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

/// `row 2`, `rows 1 and 3`, `rows 1, 2 and 4`.
pub(crate) fn name_rows(rows: &[usize]) -> String {
    let numbers: Vec<_> = rows.iter().map(|row| (row + 1).to_string()).collect();
    match numbers.split_last() {
        Some((last, first)) if !first.is_empty() => format!("rows {} and {last}", first.join(", ")),
        _ => format!("row {}", numbers.concat()),
    }
}
