//! A mode is the name under which a way of playing is stored and listed.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Game,
    Daily,
    Versus,
    /// A game or a daily game is played again. A puzzle that is played again stays a puzzle.
    Practice,
    Puzzle,
    Assist,
}
