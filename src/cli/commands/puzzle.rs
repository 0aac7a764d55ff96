//! `mastermind puzzle --json`: a puzzle with its solution, for other programs.

use color_eyre::Result;
use mastermind::{Row, Seed};
use serde_json::{Value, json};

use super::print_json;
use crate::play::Named;
use crate::play::Session;

pub fn print(puzzle: &Session) -> Result<()> {
    print_json(&json!({
        "seed": puzzle.seed().map(Seed::number),
        "clues": puzzle.rows().iter().map(|&clue| clue_json(clue)).collect::<Vec<Value>>(),
        "level": puzzle.level().map(Named::name),
        "solution": puzzle.secret().to_string(),
    }))
}

fn clue_json(row: Row) -> Value {
    let (exact, misplaced) = (row.feedback().exact(), row.feedback().misplaced());
    json!({ "guess": row.guess().to_string(), "exact": exact, "misplaced": misplaced })
}
