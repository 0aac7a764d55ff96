//! This module holds the state of each way to play, which every front end shares.

mod computer;
mod daily;
mod earlier;
mod fresh;
mod level;
mod mode;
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
pub use daily::{Countdown, Daily, NextDaily, start_of};
pub use earlier::{Earlier, Prospect};
pub use level::Level;
pub use mode::Mode;
pub use named::Named;
pub use notes::Notes;
pub use origin::{Label, Task};
pub use preset::{BoardSpec, Preset};
pub use reader::{
    GameFile, NotFeedback, NotRow, Notice, Order, Refusal, RowReader, Written, check_row,
    could_become_feedback, is_meant_as_row, parse_feedback,
};
pub use saved::SaveInfo;
pub use scoresheet::Scoresheet;
pub use session::Session;
pub use snapshot::{RulesRecord, Snapshot, is_false};
pub use versus::Match;

use jiff::{ZonedDateTime, civil::Date};
use mastermind::Rules;

/// A `Start` tells a front end what to show first.
pub enum Start {
    /// The arguments gave this board, but did not say which game to play on it.
    Prompt(Rules),
    Session(Box<Session>),
    Versus(Match),
    Computer(ComputerGame),
    /// Training begins. The rules are those of the board whose symbols the player knows.
    Training(Rules),
}

impl Start {
    /// Returns the board that later new games should use, or `None` if this start does not choose
    /// one.
    pub fn chosen_board(&self) -> Option<Rules> {
        match self {
            Self::Prompt(rules) => Some(*rules),
            Self::Session(session) => session.chosen_board(),
            Self::Versus(contest) => Some(contest.rules),
            Self::Computer(game) => Some(game.sheet.rules()),
            Self::Training(_) => None,
        }
    }

    /// Returns the start that resumes a stored game. Usually that is the game itself, but a match
    /// that stopped between two rounds goes on by asking for the next secret.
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

/// Returns today's date in the local time zone.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}
