//! What a session carries once it has been saved.

use jiff::Timestamp;

#[derive(Clone, Debug)]
pub struct SaveInfo {
    /// The name of its file.
    pub file: String,
    /// Shared by all forks of one game.
    pub game: String,
    /// Goes up with each save, so that a copy can tell when another has been there.
    pub revision: u32,
    pub started: Timestamp,
    /// The last save. For a finished game, its end.
    pub updated: Timestamp,
    /// Its seed had been played before, although the times say otherwise: a clock was wrong.
    pub replay: bool,
}
