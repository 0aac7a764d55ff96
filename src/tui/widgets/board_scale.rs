//! A scale decides how large the board is drawn.

use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegShape {
    /// A round peg takes five columns and three lines.
    Round,
    /// A tile takes three columns, which are filled with the peg's color.
    Tile,
    /// A bare letter takes one column, and is used only where there is no room for a tile.
    Letter,
}

use PegShape::{Letter, Round, Tile};

/// Tiles are drawn a line apart if this many rows fit that way, even in a game that may run longer.
const USUAL_ROWS: usize = 10;
/// A mark that is drawn as a small peg takes this many columns.
const MARK_PEG_WIDTH: u16 = 4;

impl PegShape {
    pub fn height(self) -> u16 {
        match self {
            Round => 3,
            Tile | Letter => 1,
        }
    }

    /// Returns which line of a peg holds its letter, counted from 0.
    pub fn letter_y(self) -> u16 {
        self.height() / 2
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub shape: PegShape,
    /// The pointer, the row's number and its flag take this many columns.
    pub gutter: u16,
    /// Each peg starts this many columns after the one before.
    pub pitch: u16,
    /// Each mark starts this many columns after the one before.
    pub mark_pitch: u16,
    /// The secret's band takes this many lines.
    pub secret_lines: u16,
    /// Each row takes this many lines.
    pub row_lines: u16,
    /// The board goes on for this many lines under its last row.
    pub foot_lines: u16,
}

/// Each entry holds a shape with its `secret_lines`, `row_lines` and `foot_lines`. The tallest
/// comes first.
const HEIGHTS: [(PegShape, u16, u16, u16); 5] =
    [(Round, 5, 4, 1), (Round, 3, 3, 0), (Tile, 1, 2, 0), (Tile, 1, 1, 0), (Letter, 1, 1, 0)];

/// Returns each combination of `gutter`, `pitch` and `mark_pitch` that a shape can have. The most
/// wanted comes first, so marks are pegs wherever there is room for that.
fn widths(shape: PegShape) -> &'static [(u16, u16, u16)] {
    match shape {
        Round => &[(8, 8, 5), (7, 7, 4), (6, 6, 4), (8, 8, 3), (7, 7, 3), (6, 6, 2)],
        Tile => &[(6, 5, 2), (5, 4, 2)],
        Letter => &[(5, 2, 2)],
    }
}

impl Scale {
    /// The board keeps at least this many columns after the feedback, for a marker that points at a
    /// row.
    pub const MARKER: u16 = 2;

    /// Returns the scales that the terminal can draw, from the largest to the smallest.
    pub fn drawable(theme: Theme) -> impl Iterator<Item = Self> {
        Self::all()
            .filter(move |scale| scale.shape != Round || theme.has_round_pegs)
            .filter(move |scale| !(scale.marks_are_pegs() && theme.ascii))
    }

    /// Returns whether the feedback is drawn as small pegs rather than as characters.
    pub fn marks_are_pegs(self) -> bool {
        self.mark_pitch >= MARK_PEG_WIDTH
    }

    fn all() -> impl Iterator<Item = Self> {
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

    /// Returns the column where a row's feedback begins.
    pub fn marks_x(self, pegs: usize) -> u16 {
        self.peg_x(pegs) + 1
    }

    /// Returns the width up to the end of the feedback, or of a word such as `answer` in its place.
    pub fn width(self, pegs: usize) -> u16 {
        self.marks_x(pegs) + (pegs as u16 * self.mark_pitch).max(7)
    }

    pub fn height(self, rows: usize) -> u16 {
        self.secret_lines + rows as u16 * self.row_lines + self.foot_lines
    }

    /// Returns how many extra lines go under the last row, where there is room. Only tiles that are
    /// drawn a line apart get one.
    pub fn margin(self) -> u16 {
        u16::from(self.shape == Tile && self.row_lines > 1)
    }

    /// Returns whether a board with this many `rows` can be drawn at this scale in `height` lines.
    /// A scale with one line per row always suits, since the rows then scroll.
    pub fn suits(self, height: u16, rows: usize) -> bool {
        let needed = if self.shape == Tile { rows.min(USUAL_ROWS) } else { rows };
        self.row_lines == 1 || self.height(needed) <= height
    }

    /// Returns the scale for a game that has come to row `reached`. If that row would not be in
    /// view, the rows close up.
    pub fn for_row(self, reached: usize, height: u16) -> Self {
        if self.height(reached) <= height { self } else { Self { row_lines: 1, ..self } }
    }
}
