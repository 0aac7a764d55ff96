//! A session carries this information about its own record, and about the other records of its
//! seed.

use jiff::Timestamp;
use mastermind::Code;

#[derive(Clone, Debug)]
pub struct SaveInfo {
    /// The game is stored in the file with this name.
    pub file: String,
    /// This identifier is shared by all forks of one game.
    pub game: String,
    /// The revision goes up with each save, so that one running copy of the program can tell when
    /// another has saved the same game.
    pub revision: u32,
    pub started: Timestamp,
    /// The game was last saved at this time. For a finished game, this is when it ended.
    pub updated: Timestamp,
    /// The game's seed had been played before, although the stored times say otherwise because a
    /// clock was wrong.
    pub replay: bool,
    /// This was settled when the game ended: whether its seed was new to the player. If it is
    /// `None`, the records' moves and times have to tell.
    pub first_of_seed: Option<bool>,
}

/// This says whether the player has met a session's seed in another game. It is worked out from the
/// records, and is not stored in one.
#[derive(Clone, Debug)]
pub enum Earlier {
    Nothing,
    /// An unfinished game of the seed has these moves. A game that begins with the same moves has
    /// learned nothing from that one, and so still counts.
    Begun(Vec<Code>),
    Played,
}
