//! How large the board is drawn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegShape {
    /// Five columns and three lines.
    Round,
    /// Five columns and two lines.
    Dome,
    /// Three columns, filled. It needs a line between rows.
    Chip,
    /// Three columns, with no fill, so that rows on neighboring lines stay apart.
    Ring,
    /// One column.
    Letter,
}

use PegShape::{Chip, Dome, Letter, Ring, Round};

impl PegShape {
    pub fn height(self) -> u16 {
        match self {
            Round => 3,
            Dome => 2,
            Chip | Ring | Letter => 1,
        }
    }

    /// Which of its lines has the letter.
    pub fn letter_y(self) -> u16 {
        self.height() / 2
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub shape: PegShape,
    /// Columns for the pointer, the row's number and its flag.
    pub gutter: u16,
    /// Columns from one peg to the next, and from one mark to the next.
    pub pitch: u16,
    pub mark_pitch: u16,
    /// The lines of the secret's band, of each row, and under the last row.
    pub secret_lines: u16,
    pub row_lines: u16,
    pub foot_lines: u16,
}

/// A shape, with the lines of the secret, of a row and of the foot. From the tallest.
const HEIGHTS: [(PegShape, u16, u16, u16); 6] = [
    (Round, 5, 4, 1),
    (Round, 3, 3, 0),
    (Dome, 3, 2, 1),
    (Chip, 1, 2, 0),
    (Ring, 1, 1, 0),
    (Letter, 1, 1, 0),
];

/// A gutter, a pitch and the marks' pitch. From the widest.
fn widths(shape: PegShape) -> &'static [(u16, u16, u16)] {
    match shape {
        Round => &[(8, 8, 3), (7, 7, 3), (6, 6, 2)],
        Dome => &[(7, 7, 3), (6, 6, 2)],
        Chip | Ring => &[(6, 5, 2), (5, 4, 2)],
        Letter => &[(5, 2, 2)],
    }
}

impl Scale {
    /// Columns for a row's grade.
    pub const GRADE: u16 = 7;

    /// From the largest to the smallest.
    pub fn all() -> impl Iterator<Item = Self> {
        HEIGHTS.into_iter().flat_map(|(shape, secret_lines, row_lines, foot_lines)| {
            widths(shape).iter().map(move |&(gutter, pitch, mark_pitch)| Self {
                shape,
                gutter,
                pitch,
                mark_pitch,
                secret_lines,
                row_lines,
                foot_lines,
            })
        })
    }

    pub fn smallest() -> Self {
        Self::all().last().expect("there are scales")
    }

    pub fn peg_x(self, peg: usize) -> u16 {
        self.gutter + peg as u16 * self.pitch
    }

    /// Where a row's marks begin.
    pub fn marks_x(self, pegs: usize) -> u16 {
        self.peg_x(pegs) + 1
    }

    /// Without the grades. A word such as `answer` stands where the marks do.
    pub fn width(self, pegs: usize) -> u16 {
        self.marks_x(pegs) + (pegs as u16 * self.mark_pitch).max(7)
    }

    pub fn height(self, rows: usize) -> u16 {
        self.secret_lines + rows as u16 * self.row_lines + self.foot_lines
    }

    /// Chips have a line under the last row too, where there is room.
    pub fn margin(self) -> u16 {
        u16::from(self.shape == Chip)
    }

    /// Whether `height` holds all the rows. At one line to a row they may scroll.
    pub fn suits(self, height: u16, rows: usize) -> bool {
        self.row_lines == 1 || self.height(rows) <= height
    }
}
