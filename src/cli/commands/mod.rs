//! This module holds the subcommands that print and exit.

pub mod hint;
mod hint_json;
pub mod history;
pub mod manual;
pub mod puzzle;
pub mod review;
mod review_json;
pub mod stats;
pub mod strategy;
mod written;

use std::io::{self, Write};

use color_eyre::Result;
use mastermind::Row;
use serde::Serialize;

use crate::store::{Archive, Store};
pub use crate::system::failure::warn;
use crate::text::{WIDTH, paragraph};

/// Reads the stored games, and reports any that cannot be read.
pub fn archive(store: &Store) -> Archive {
    let archive = store.archive();
    archive.problems.iter().for_each(warn);
    archive
}

/// Prints the lines to standard output. Unlike `println!`, it does not panic on a closed pipe.
fn print(lines: impl IntoIterator<Item = String>) -> Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    lines.into_iter().try_for_each(|line| writeln!(output, "{line}"))?;
    Ok(output.flush()?)
}

/// Returns `value` as JSON, with each object's fields in alphabetical order.
fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_value(value)?.to_string())
}

fn print_json(value: &impl Serialize) -> Result<()> {
    print([json(value)?])
}

/// A row is printed in JSON as its guess and the two counts of its feedback.
#[derive(Serialize)]
struct RowJson {
    guess: String,
    exact: usize,
    misplaced: usize,
}

impl From<Row> for RowJson {
    fn from(row: Row) -> Self {
        let (exact, misplaced) = (row.feedback().exact(), row.feedback().misplaced());
        Self { guess: row.guess().to_string(), exact, misplaced }
    }
}
