//! The ways to play, as every front end sees them.

mod board;
mod crack;
mod feedback;
mod filing;
mod hint;
mod notes;
mod session;
mod source;
mod versus;

pub use board::{Board, Preset};
pub use crack::{Crack, Stage};
pub use feedback::parse_feedback;
pub use filing::{Filing, Skill};
pub use hint::{Hint, HintRequest, Step};
pub use notes::Notes;
pub use session::{Mode, Session};
pub use source::{Source, parse_secret};
pub use versus::Match;

use jiff::{ZonedDateTime, civil::Date};
use mastermind::{Rules, Seed};

/// What a front end opens on.
pub enum Start {
    Prompt(Rules),
    Session(Box<Session>),
    Versus(Match),
    Crack(Crack),
}

impl Start {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Prompt(rules) => *rules,
            Self::Session(session) => session.rules(),
            Self::Versus(contest) => contest.rules,
            Self::Crack(crack) => crack.rules(),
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
