//! A game's origin says where the game came from, and this module decides everything that follows
//! from that. No `match` here has a catch-all arm, so a new origin does not compile until each
//! question is answered for it.

use mastermind::{Code, Row, Seed};

use super::{Daily, Level, Mode};

/// An origin holds the data that is particular to one way of playing. Nothing outside `play` sees
/// this type.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Seed(Seed),
    Daily(Daily),
    SetByHand,
    /// The game is played on a real board or in another program, so only its rows are known.
    Elsewhere,
    /// The other player in a match set the secret. `earlier_rounds` holds the score of each round
    /// before this one.
    Friend {
        earlier_rounds: Vec<usize>,
    },
    Puzzle {
        seed: Seed,
        clues: Vec<Row>,
        /// The level is `None` if the puzzle comes from a record that has not been graded yet.
        level: Option<Level>,
        /// The player has tried these answers, oldest first.
        tries: Vec<Code>,
    },
}

/// A task is what the player is asked to do. Front ends choose their words and their layout by the
/// task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// The player finds the secret by making guesses, each of which gets feedback.
    Break,
    /// The player names the one code that fits some clues.
    Solve,
}

/// A label identifies a game to the player.
pub struct Label {
    /// The name is a short title, such as `Seed 580` or `Two players`.
    pub name: String,
    /// These arguments, together with the rule flags, play the game again. A game whose secret a
    /// person set has none, since they would show the secret.
    pub arguments: Option<String>,
}

impl Origin {
    /// Returns the `mode` that records and JSON output give for a game of this origin.
    pub fn mode(&self, practice: bool) -> Mode {
        match self {
            Self::Seed(_) | Self::Daily(_) | Self::SetByHand | Self::Friend { .. } if practice => {
                Mode::Practice
            }
            Self::Seed(_) | Self::SetByHand => Mode::Game,
            Self::Elsewhere => Mode::Assist,
            Self::Daily(_) => Mode::Daily,
            Self::Friend { .. } => Mode::Versus,
            Self::Puzzle { .. } => Mode::Puzzle,
        }
    }

    pub fn task(&self) -> Task {
        match self {
            Self::Seed(_)
            | Self::Daily(_)
            | Self::SetByHand
            | Self::Elsewhere
            | Self::Friend { .. } => Task::Break,
            Self::Puzzle { .. } => Task::Solve,
        }
    }

    pub fn seed(&self) -> Option<Seed> {
        match self {
            Self::Seed(seed) | Self::Puzzle { seed, .. } => Some(*seed),
            Self::Daily(daily) => Some(daily.seed()),
            Self::SetByHand | Self::Elsewhere | Self::Friend { .. } => None,
        }
    }

    /// Returns whether games of this origin can count in the statistics.
    pub fn counts(&self) -> bool {
        match self {
            Self::Seed(_) | Self::Daily(_) => true,
            Self::SetByHand | Self::Elsewhere | Self::Friend { .. } | Self::Puzzle { .. } => false,
        }
    }

    /// Returns whether a game of this origin can be started over. That is not allowed where it
    /// would drop a match or give a friend's secret away.
    pub fn can_be_replayed(&self) -> bool {
        match self {
            Self::Seed(_) | Self::Daily(_) | Self::SetByHand | Self::Puzzle { .. } => true,
            Self::Friend { .. } | Self::Elsewhere => false,
        }
    }

    /// Returns whether the player chose the game's board, and so wants the next game on that board
    /// too.
    pub fn board_was_chosen(&self) -> bool {
        match self {
            Self::Seed(_)
            | Self::SetByHand
            | Self::Elsewhere
            | Self::Friend { .. }
            | Self::Puzzle { .. } => true,
            Self::Daily(_) => false,
        }
    }

    /// Returns the origin for a new game on the same secret, with nothing played yet.
    pub fn unplayed(&self) -> Self {
        match self {
            Self::Seed(_) | Self::Daily(_) | Self::SetByHand => self.clone(),
            // Playing a round again for practice is not part of the round's match.
            Self::Friend { .. } | Self::Elsewhere => Self::SetByHand,
            Self::Puzzle { seed, clues, level, .. } => {
                Self::Puzzle { seed: *seed, clues: clues.clone(), level: *level, tries: Vec::new() }
            }
        }
    }

    pub fn label(&self) -> Label {
        let numbered = |kind: &str, value: String, arguments: &str| Label {
            name: format!("{kind} {value}"),
            arguments: Some(format!("{arguments} {value}")),
        };
        let hidden = |name: &str| Label { name: name.into(), arguments: None };
        match self {
            Self::Seed(seed) => numbered("Seed", seed.to_string(), "--seed"),
            Self::Daily(daily) => numbered("Daily", daily.date.to_string(), "daily --date"),
            Self::Puzzle { seed, .. } => numbered("Puzzle", seed.to_string(), "puzzle --seed"),
            Self::SetByHand => hidden("Set secret"),
            Self::Elsewhere => hidden("At a real board"),
            Self::Friend { .. } => hidden("Two players"),
        }
    }
}
