//! The ways to play, as every front end sees them.

mod computer;
mod daily;
mod level;
mod named;
mod notes;
mod origin;
mod preset;
mod reader;
mod saved;
mod scoresheet;
mod session;
mod snapshot;
#[cfg(test)]
mod tests;
mod versus;

pub use computer::ComputerGame;
pub use daily::Daily;
pub use level::Level;
pub use named::Named;
pub use notes::Notes;
pub use origin::{Label, Task};
pub use preset::{BoardSpec, Preset};
pub use reader::{
    BadLine, GameFile, MOST_SKIPPED_LINES, NotFeedback, NotRow, Notice, Order, RowReader, Written,
    could_become_feedback, holds_guess_and_counts, is_meant_as_row, parse_feedback,
};
pub use saved::SaveInfo;
pub use scoresheet::Scoresheet;
pub use session::Session;
pub use snapshot::{RulesRecord, Snapshot, is_false};
pub use versus::Match;

use jiff::{ZonedDateTime, civil::Date};
use mastermind::{Rules, Seed};

/// What a front end opens on.
pub enum Start {
    Prompt(Rules),
    Session(Box<Session>),
    Versus(Match),
    Computer(ComputerGame),
    /// With the board whose symbols the player knows.
    Training(Rules),
}

impl Start {
    /// The board for new games from here on, if this names one.
    pub fn chosen_board(&self) -> Option<Rules> {
        match self {
            Self::Prompt(rules) => Some(*rules),
            Self::Session(session) => session.chosen_board(),
            Self::Versus(contest) => Some(contest.rules),
            Self::Computer(game) => Some(game.sheet.rules()),
            Self::Training(_) => None,
        }
    }

    /// Where a stored game goes on: on its board, or between two rounds with the next secret.
    pub fn resuming(session: Session) -> Self {
        match Match::awaiting_swap(&session) {
            Some(contest) => Self::Versus(contest),
            None => session.into(),
        }
    }
}

impl From<Session> for Start {
    fn from(session: Session) -> Self {
        Self::Session(Box::new(session))
    }
}

/// At most six digits, so that it can be told to a friend.
pub fn fresh_seed() -> Seed {
    Seed::new(rand::random_range(0..1_000_000))
}

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}
