//! This module splits a line of a table into cells, and reads a row from them by the columns that
//! the header named.

use mastermind::Rules;

use super::notation::{NotFeedback, Order};
use super::row::{self, NotRow, Written};
use super::words::bare;

/// A table is split at the first of these delimiters that its header contains.
const DELIMITERS: [u8; 4] = *b"\t;|,";

/// Returns the delimiter that splits the line into two or more cells, if there is one.
pub fn delimiter_of(line: &str) -> Option<u8> {
    DELIMITERS.into_iter().find(|&delimiter| {
        line.replace('│', "|").contains(char::from(delimiter)) && cells(line, delimiter).len() > 1
    })
}

/// Splits a line into its cells, and keeps the empty ones.
pub fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let line = line.replace('│', "|");
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter);
    let record = reader.from_reader(line.as_bytes()).into_records().next().and_then(Result::ok);
    record.iter().flatten().map(|cell| cell.trim().into()).collect()
}

/// A `Column` says what one column of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The column holds the row's number.
    Number,
    /// The column holds the whole guess, or one peg of it.
    Guess,
    /// The column holds one of the two counts.
    Count,
    /// The column holds both counts, in any notation.
    Feedback,
    /// The column holds something else, such as a note or a total, and is ignored.
    Other,
    /// The column's heading is empty.
    Unnamed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    pub delimiter: u8,
    pub columns: Vec<Column>,
}

/// A `Reading` is the result of reading a line by a table's columns.
pub enum Reading {
    /// The columns settle what the line is, so this result is final.
    Sure(Result<Written, NotRow>),
    /// The line does not follow the columns, but it is safe to read as if there were none. If that
    /// fails too, the error held here, if there is one, is the better one to report.
    Loose(Option<NotRow>),
}

impl Columns {
    /// Reads a line by these columns as row number `due`, which is counted from 1.
    pub fn read(&self, line: &str, due: usize, rules: Rules, order: Order) -> Reading {
        let cells = cells(line, self.delimiter);
        if cells.len() < 2 {
            return Reading::Loose(None);
        }
        if self.is_unused(&cells, rules) {
            return Reading::Sure(Ok(Written::Blank));
        }
        let read = self.lines_up(&cells).then(|| self.row_in(&cells, due, rules, order));
        match read {
            Some(Ok(row)) => Reading::Sure(Ok(row)),
            _ if self.is_safe_to_read_loosely(&cells) => Reading::Loose(read.and_then(Result::err)),
            _ => Reading::Sure(read.unwrap_or(Err(NotRow::OutOfLine))),
        }
    }

    /// Returns the line's cells in the columns of one kind, without what is wrapped around them.
    fn cells_in(&self, cells: &[String], kind: Column) -> Vec<String> {
        let wanted = cells.iter().zip(&self.columns).filter(|(_, column)| **column == kind);
        wanted.map(|(cell, _)| bare(cell)).collect()
    }

    /// Returns whether the line has no guess and no feedback, or nothing but its number.
    fn is_unused(&self, cells: &[String], rules: Rules) -> bool {
        let text = bare(&cells.join(" "));
        let is_number =
            text.len() <= 2 && text.parse::<u8>().is_ok() && rules.parse(&text).is_err();
        let is_empty = |kind| self.cells_in(cells, kind).iter().all(String::is_empty);
        let has_all = cells.len() == self.columns.len();
        is_number
            || (has_all
                && [Column::Guess, Column::Count, Column::Feedback].into_iter().all(is_empty))
    }

    /// Returns the index of the last column that holds a row's number, guess or feedback.
    fn last_needed(&self) -> usize {
        let is_needed = |column: &Column| ![Column::Other, Column::Unnamed].contains(column);
        self.columns.iter().rposition(is_needed).unwrap_or(0)
    }

    /// Returns whether the line has every cell that is needed and no stray ones. Only a note at the
    /// end may spill over into extra cells.
    fn lines_up(&self, cells: &[String]) -> bool {
        let spilled = cells.get(self.columns.len()..).unwrap_or_default().concat();
        let is_note =
            self.columns.last() == Some(&Column::Other) && !spilled.contains(char::is_numeric);
        cells.len() > self.last_needed() && (spilled.is_empty() || is_note)
    }

    /// Returns whether no cell of another column, such as a total, could be taken for a count.
    fn is_safe_to_read_loosely(&self, cells: &[String]) -> bool {
        let Some(other) = self.columns.iter().position(|&column| column == Column::Other) else {
            return true;
        };
        let filled: Vec<_> = (0..cells.len()).filter(|&place| !cells[place].is_empty()).collect();
        other > self.last_needed() && filled.windows(2).all(|two| two[0] + 1 == two[1])
    }

    /// Reads a row from cells that line up with the columns, and checks its number against `due`.
    fn row_in(
        &self,
        cells: &[String],
        due: usize,
        rules: Rules,
        order: Order,
    ) -> Result<Written, NotRow> {
        let cells_in = |kind| self.cells_in(cells, kind);
        let pegs = cells_in(Column::Guess).join(" ");
        let guess = match row::read(&pegs, due, rules, order) {
            Ok(Written::Guess(guess)) => guess,
            _ => rules.parse(&pegs)?,
        };
        if let Some(number) = cells_in(Column::Number).pop().filter(|number| !number.is_empty()) {
            // The cell may say `#2` or `Row 2`.
            let digits = number.rsplit(['#', ' ']).next().unwrap_or_default();
            let found = count(digits)?;
            if usize::from(found) != due {
                return Err(NotRow::Misnumbered { found: found.into(), expected: due });
            }
        }
        let feedback = match &cells_in(Column::Count)[..] {
            // One blank count means zero, but two blank counts mean that there is no feedback.
            [first, second] if !first.is_empty() || !second.is_empty() => {
                format!("{} {}", count(first)?, count(second)?)
            }
            _ => cells_in(Column::Feedback).concat(),
        };
        row::with_feedback(guess, &feedback, order)
    }
}

/// Reads a cell that holds one whole number, which a spreadsheet may write as `2.0`. An empty cell
/// is zero.
fn count(cell: &str) -> Result<u8, NotFeedback> {
    match cell.parse::<f32>() {
        _ if cell.is_empty() => Ok(0),
        Ok(count) if count == f32::from(count as u8) => Ok(count as u8),
        _ => Err(NotFeedback::Stray(cell.into())),
    }
}
