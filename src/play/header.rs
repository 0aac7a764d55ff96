//! What the header of a table says about the rows under it.

use super::notation::names_misplaced;
use super::rows::{CELL_BREAKS, bare};

pub struct Header {
    pub misplaced_first: bool,
    /// If it has cells, and one of them names the guess.
    pub columns: Option<Columns>,
}

/// Where a row's parts are among the cells.
#[derive(Clone, Copy)]
pub struct Columns {
    count: usize,
    number: Option<usize>,
    guess: usize,
    marks: [usize; 2],
}

impl Header {
    /// A header names both kinds of mark.
    pub fn of(line: &str) -> Option<Self> {
        let has_cells = line.contains(CELL_BREAKS);
        let is_break =
            |c: char| if has_cells { CELL_BREAKS.contains(&c) } else { c.is_whitespace() };
        let cells: Vec<_> = line.split(is_break).map(|cell| bare(cell).to_lowercase()).collect();
        let mut marks = Vec::new();
        for (column, cell) in cells.iter().enumerate() {
            // A lone B is whichever mark the other column is not.
            if cell == "b" {
                marks.push((column, None));
            } else if let Some(is_misplaced) = names_misplaced(cell) {
                marks.push((column, Some(is_misplaced)));
            }
        }
        let [(first, first_kind), (second, second_kind)] = marks[..] else { return None };
        if first_kind == second_kind {
            return None;
        }
        let misplaced_first = first_kind.unwrap_or(second_kind == Some(false));
        let find = |names: &[&str]| cells.iter().position(|cell| names.contains(&cell.as_str()));
        let number = find(&["#", "no", "row", "turn"]);
        let guess = find(&["guess", "code"]).filter(|_| has_cells);
        let columns = guess.map(|guess| Columns {
            count: cells.len(),
            number,
            guess,
            marks: [first, second],
        });
        Some(Self { misplaced_first, columns })
    }
}

impl Columns {
    /// The row alone, if the line has the header's cells and its marks are counts.
    pub fn pick(self, line: &str) -> Option<String> {
        let cells: Vec<_> = line.split(CELL_BREAKS).map(bare).collect();
        if cells.len() != self.count {
            return None;
        }
        // A spreadsheet may write 2 as 2.0.
        let [first, second] = self
            .marks
            .map(|column| cells[column].parse::<f32>().ok().filter(|count| count.fract() == 0.0));
        let number = self.number.map(|column| &cells[column]).filter(|number| !number.is_empty());
        let number = number.map_or(String::new(), |number| format!("{number}: "));
        Some(format!("{number}{} {} {}", cells[self.guess], first?, second?))
    }
}
