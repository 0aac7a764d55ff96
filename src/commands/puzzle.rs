//! `mastermind puzzle --json`: a puzzle with its solution, for other programs.

use color_eyre::Result;
use mastermind::Seed;
use serde_json::Value;

use super::{print_json, row_json};
use crate::play::Session;

pub fn print(puzzle: &Session) -> Result<()> {
    print_json(&serde_json::json!({
        "seed": puzzle.seed.map(Seed::number),
        "clues": puzzle.rows().iter().map(|&clue| row_json(clue)).collect::<Vec<Value>>(),
        "solution": puzzle.secret().to_string(),
    }))
}
