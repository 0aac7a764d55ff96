//! `mastermind puzzle --json` prints a puzzle with its solution, for other programs to read.

use color_eyre::Result;
use mastermind::Seed;
use serde::Serialize;

use super::{RowJson, print_json};
use crate::play::{Named, Session};

#[derive(Serialize)]
struct PuzzleJson {
    seed: Option<u64>,
    clues: Vec<RowJson>,
    level: Option<&'static str>,
    solution: Option<String>,
}

pub fn print(puzzle: &Session) -> Result<()> {
    print_json(&PuzzleJson {
        seed: puzzle.seed().map(Seed::number),
        clues: puzzle.rows().iter().map(|&clue| clue.into()).collect(),
        level: puzzle.level().map(Named::name),
        solution: puzzle.secret().map(|code| code.to_string()),
    })
}
