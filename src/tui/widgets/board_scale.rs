//! How large the board is drawn.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PegShape {
    /// Five columns and three lines.
    Round,
    /// Three columns.
    Chip,
    /// One column.
    Letter,
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub shape: PegShape,
    /// Columns for the pointer, the row's number and its flag.
    pub gutter: u16,
    /// Columns from one peg to the next.
    pub pitch: u16,
    /// Whether marks are drawn as tiles of three columns.
    pub tiles: bool,
}

use PegShape::{Chip, Letter, Round};

impl Scale {
    /// From the largest to the smallest.
    pub const ALL: [Self; 7] = [
        Self { shape: Round, gutter: 9, pitch: 9, tiles: true },
        Self { shape: Round, gutter: 7, pitch: 7, tiles: true },
        Self { shape: Round, gutter: 6, pitch: 6, tiles: false },
        Self { shape: Chip, gutter: 7, pitch: 6, tiles: true },
        Self { shape: Chip, gutter: 6, pitch: 5, tiles: false },
        Self { shape: Chip, gutter: 5, pitch: 4, tiles: false },
        Self { shape: Letter, gutter: 5, pitch: 2, tiles: false },
    ];

    /// Columns for a row's grade.
    pub const GRADE: u16 = 7;

    /// Round pegs are kept for games of this many rows, so that they seldom shrink in mid-game.
    const USUAL_ROWS: usize = 8;

    pub fn peg_x(self, peg: usize) -> u16 {
        self.gutter + peg as u16 * self.pitch
    }

    /// Where a row's marks begin.
    pub fn marks_x(self, pegs: usize) -> u16 {
        self.peg_x(pegs) + 1
    }

    /// Without the grades. A word such as `answer` stands where the marks do.
    pub fn width(self, pegs: usize) -> u16 {
        let marks = pegs as u16 * if self.tiles { 4 } else { 2 };
        self.marks_x(pegs) + marks.max(7) + u16::from(self.tiles)
    }

    /// Whether there is height for `used` of `capacity` rows. The smaller shapes scroll.
    pub fn suits(self, height: u16, used: usize, capacity: usize) -> bool {
        let rows = used.max(capacity.min(Self::USUAL_ROWS));
        self.shape != Round || 3 * (rows as u16 + 1) <= height
    }

    /// The lines of the secret, and of each row in use. Rows still empty give theirs up first.
    pub fn lines(self, height: u16, used: usize, capacity: usize) -> (u16, u16) {
        match self.shape {
            Round if 4 * capacity as u16 + 6 <= height => (5, 4),
            Round => (3, 3),
            Chip | Letter if 2 * used as u16 <= height => (1, 2),
            Chip | Letter => (1, 1),
        }
    }
}
