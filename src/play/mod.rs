//! The ways to play, as every front end sees them.

mod board;
mod feedback;
mod hint;
mod session;
mod source;

pub use board::{Board, Preset};
pub use feedback::parse_feedback;
pub use hint::{Hint, HintRequest, Step};
pub use session::{Mode, Session};
pub use source::Source;

use mastermind::{Rules, Seed};

/// What a front end opens on.
pub enum Start {
    Prompt(Rules),
    Session(Box<Session>),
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
