//! A session carries this information about its record once it has been saved.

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
    /// clock was wrong.
    pub replay: bool,
}
