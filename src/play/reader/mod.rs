//! This module reads games as people write them down in files, arguments, line mode and pastes.
//!
//! A line is a row if every piece of it can be accounted for. Any other line may be a header or a
//! title, but only before the first row, and never if it holds a guess and counts.

mod columns;
mod game_file;
mod header;
mod notation;
mod row;
#[cfg(test)]
mod tests;
mod words;

pub use game_file::{BadLine, GameFile, MOST_SKIPPED_LINES, Notice};
pub use notation::{NotFeedback, Order, could_become_feedback, parse_feedback};
pub use row::{NotRow, Written, holds_guess_and_counts, is_meant_as_row};

use mastermind::{Row, Rules};

use columns::Reading;
use header::Header;

/// A `RowReader` reads one line after another, and remembers what a header has said.
#[derive(Clone)]
pub struct RowReader {
    rules: Rules,
    header: Option<Header>,
    has_read_a_row: bool,
}

impl RowReader {
    pub fn new(rules: Rules) -> Self {
        Self { rules, header: None, has_read_a_row: false }
    }

    /// Reads one line, which may be a row, a guess alone, a header or blank. `due` is the number of
    /// the row that comes next, counted from 1.
    pub fn read(&mut self, line: &str, due: usize) -> Result<Written, NotRow> {
        let error = match self.read_row(line, due) {
            Ok(written) => {
                self.has_read_a_row |= written != Written::Blank;
                return Ok(written);
            }
            Err(error) => error,
        };
        let Some(header) = Header::of(line, self.rules) else { return Err(error) };
        // A table may repeat its header on a new page.
        if self.has_read_a_row && self.header.as_ref() != Some(&header) {
            return Err(if header.order == Order::InDoubt { error } else { NotRow::LateHeader });
        }
        Ok(Written::Header(self.take_header(header)))
    }

    /// Remembers a header for the rows that follow, and returns the order of the counts that is now
    /// in force.
    fn take_header(&mut self, mut header: Header) -> Order {
        // A header that names neither mark keeps the order that an earlier header gave.
        if let Some(earlier) = &self.header
            && !header.names_marks
            && header.order != Order::InDoubt
        {
            header.order = earlier.order;
        }
        self.header.insert(header).order
    }

    /// Reads a line that must be a whole row, with both a guess and its feedback.
    pub fn row(&self, line: &str, due: usize) -> Result<Row, NotRow> {
        match self.read_row(line, due)? {
            Written::Row { row, .. } => Ok(row),
            _ => Err(NotRow::NoFeedback),
        }
    }

    /// Reads a line under the current header, without considering that the line may be a header
    /// itself.
    fn read_row(&self, line: &str, due: usize) -> Result<Written, NotRow> {
        if words::is_blank(line) {
            return Ok(Written::Blank);
        }
        let order = self.header.as_ref().map_or(Order::default(), |header| header.order);
        let columns = self.header.as_ref().and_then(|header| header.columns.as_ref());
        match columns.map(|columns| columns.read(line, due, self.rules, order)) {
            Some(Reading::Sure(read)) => read,
            Some(Reading::Loose(Some(error))) => {
                row::read(line, due, self.rules, order).or(Err(error))
            }
            Some(Reading::Loose(None)) | None => row::read(line, due, self.rules, order),
        }
    }

    /// Returns whether a line that was refused with this `error` may be skipped as a title.
    pub fn is_title(&self, line: &str, error: &NotRow) -> bool {
        !self.has_read_a_row
            && matches!(error, NotRow::Guess(_) | NotRow::OutOfLine)
            && !is_meant_as_row(line, self.rules)
            && !row::is_nearly_a_guess(line, self.rules)
            && parse_feedback(&words::bare(line)).is_err()
    }
}
