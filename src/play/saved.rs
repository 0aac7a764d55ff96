//! A session carries this information about its own record.

use jiff::Timestamp;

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
    /// clock was wrong. Only earlier releases set this.
    pub replay: bool,
    /// This verdict was settled when the game ended: whether the other records of its seed let it
    /// count.
    pub first_of_seed: Option<bool>,
    /// The game has ended, and its verdict has yet to be stored. That takes reading every record,
    /// which the last guess does not wait for.
    pub unsettled: bool,
}
