//! Where a game came from, and all that follows from that. No match here has a catch-all arm, so
//! a new origin does not compile until each question is answered for it.

use mastermind::{Code, Row, Seed};

use super::{Daily, Level};

/// It holds what is particular to one way of playing. Nothing outside `play` sees it.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Seed(Seed),
    Daily(Daily),
    SetByHand,
    /// On a real board, or in another program. Only the rows are known.
    Elsewhere,
    /// The other player set the secret. With the score of each round before this one.
    Friend {
        earlier_rounds: Vec<usize>,
    },
    Puzzle {
        seed: Seed,
        clues: Vec<Row>,
        /// `None` in a record that has yet to be graded.
        level: Option<Level>,
        tries: Vec<Code>,
    },
}

/// What the player is asked to do. Front ends choose their words and their layout by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// Find the secret by guesses, each of which gets feedback.
    Break,
    /// Name the one code that fits some clues.
    Solve,
}

/// How a game is known.
pub struct Label {
    /// `Seed 580`, `Two players`.
    pub name: String,
    /// The same as a heading and a value, for a panel.
    pub field: (&'static str, String),
    /// The arguments that play it again, less the rule flags. A set secret has none, since they
    /// would show it.
    pub arguments: Option<String>,
}

impl Origin {
    /// The `mode` of records and JSON.
    pub fn mode(&self, practice: bool) -> &'static str {
        match self {
            Self::Seed(_) | Self::Daily(_) | Self::SetByHand | Self::Friend { .. } if practice => {
                "practice"
            }
            Self::Seed(_) | Self::SetByHand => "game",
            Self::Elsewhere => "assist",
            Self::Daily(_) => "daily",
            Self::Friend { .. } => "versus",
            Self::Puzzle { .. } => "puzzle",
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

    /// Whether its games can be in the statistics.
    pub fn counts(&self) -> bool {
        match self {
            Self::Seed(_) | Self::Daily(_) => true,
            Self::SetByHand | Self::Elsewhere | Self::Friend { .. } | Self::Puzzle { .. } => false,
        }
    }

    /// Whether it can be started over. That would drop a match, or give a friend's secret away.
    pub fn replays(&self) -> bool {
        match self {
            Self::Seed(_) | Self::Daily(_) | Self::SetByHand | Self::Puzzle { .. } => true,
            Self::Friend { .. } | Self::Elsewhere => false,
        }
    }

    /// Whether the player chose its board, and so wants the next game on it too.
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

    /// The same secret, with nothing played.
    pub fn unplayed(&self) -> Self {
        match self {
            Self::Seed(_) | Self::Daily(_) | Self::SetByHand => self.clone(),
            // Practice on a round is no part of its match.
            Self::Friend { .. } | Self::Elsewhere => Self::SetByHand,
            Self::Puzzle { seed, clues, level, .. } => {
                Self::Puzzle { seed: *seed, clues: clues.clone(), level: *level, tries: Vec::new() }
            }
        }
    }

    pub fn label(&self) -> Label {
        let numbered = |kind, value: String, arguments: &str| Label {
            name: format!("{kind} {value}"),
            arguments: Some(format!("{arguments} {value}")),
            field: (kind, value),
        };
        let hidden = |name: &str, value: &str| Label {
            name: name.into(),
            field: ("Secret", value.into()),
            arguments: None,
        };
        match self {
            Self::Seed(seed) => numbered("Seed", seed.to_string(), "--seed"),
            Self::Daily(daily) => numbered("Daily", daily.date.to_string(), "daily --date"),
            Self::Puzzle { seed, .. } => numbered("Puzzle", seed.to_string(), "puzzle --seed"),
            Self::SetByHand => hidden("Set secret", "set by hand"),
            Self::Elsewhere => Label {
                name: "Played elsewhere".into(),
                field: ("Played", "elsewhere".into()),
                arguments: None,
            },
            Self::Friend { .. } => hidden("Two players", "from a friend"),
        }
    }
}
