//! Failures that are the user's to fix: one plain message and an exit code, with no report.

use std::fmt::Display;
use std::io::{self, Write};

use mastermind::{RulesError, SolverError};

/// For what the user should know, though all goes on.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub code: u8,
    message: String,
}

impl Failure {
    /// The request was proper, and has no answer.
    pub fn no_answer(message: impl Display) -> Self {
        Self { code: 1, message: message.to_string() }
    }

    /// The arguments are bad or impossible.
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
