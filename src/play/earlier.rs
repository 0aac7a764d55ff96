//! This module holds the rule for what counts. A game counts if, when it ends, it had no help, and
//! every other record of its seed on its board is an unfinished beginning of it that had no help.

use mastermind::{Code, Color};

use super::Session;

/// This sums up what the other records of a game's seed have told the player.
#[derive(Clone, Debug)]
pub enum Earlier {
    /// Each record is an unfinished beginning of these moves, and had no help. There are no moves
    /// if the seed is new to the player.
    Begun(Vec<Code>),
    Played,
}

/// A prospect says whether the other records of its seed let a game count.
#[derive(Debug, PartialEq, Eq)]
pub enum Prospect<'a> {
    Counts,
    /// The game counts only if it begins with these moves. It has made just some of them so far.
    MustBeginWith(&'a [Code]),
    PlayedBefore,
}

impl Earlier {
    pub const NOTHING: Self = Self::Begun(Vec::new());

    pub fn of<'a>(others: impl IntoIterator<Item = &'a Session>) -> Self {
        let mut longest = Vec::new();
        for other in others {
            let moves = other.moves();
            if other.is_over() || other.is_assisted() || !begin_alike(&moves, &longest) {
                return Self::Played;
            }
            if moves.len() > longest.len() {
                longest = moves;
            }
        }
        Self::Begun(longest)
    }

    pub fn prospect_of(&self, game: &Session) -> Prospect<'_> {
        let moves = game.moves();
        match self {
            Self::Begun(begun) if !begin_alike(begun, &moves) => Prospect::PlayedBefore,
            Self::Begun(begun) if begun.len() <= moves.len() => Prospect::Counts,
            Self::Begun(begun) if !game.is_over() => Prospect::MustBeginWith(begun),
            Self::Begun(_) | Self::Played => Prospect::PlayedBefore,
        }
    }
}

/// Returns whether the shorter list of moves is the beginning of the longer, whatever symbols each
/// was written in.
fn begin_alike(ours: &[Code], theirs: &[Code]) -> bool {
    let colors = |code: &Code| code.pegs().map(Color::index);
    ours.iter().zip(theirs).all(|(ours, theirs)| colors(ours).eq(colors(theirs)))
}
