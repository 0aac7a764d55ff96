//! A failure is an error that the user can fix. It is shown as one plain message and sets the exit
//! code, with no error report.

use std::fmt::Display;
use std::io::{self, Write};

use mastermind::{RulesError, SolverError};

/// Prints a warning on standard error about something that does not stop the program.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    /// The program exits with this code.
    pub code: u8,
    message: String,
}

impl Failure {
    /// Makes a failure, with exit code 1, for a request that was valid but has no answer.
    pub fn no_answer(message: impl Display) -> Self {
        Self { code: 1, message: message.to_string() }
    }

    /// Makes a failure, with exit code 2, for arguments that are bad or ask for the impossible.
    pub fn usage(message: impl Display) -> Self {
        Self { code: 2, message: message.to_string() }
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Self {
        Self::usage(error)
    }
}

impl From<SolverError> for Failure {
    fn from(error: SolverError) -> Self {
        match error {
            SolverError::Conflict { .. } => Self::no_answer(error),
            SolverError::Impossible { index, .. } => {
                Self::usage(format!("Row {}: {error}", index + 1))
            }
            _ => Self::usage(error),
        }
    }
}
