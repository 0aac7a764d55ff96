//! The colors that are still possible at each peg. Pegs run across, as on the board.

use mastermind::{Color, Rules};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Picture, Slot};
use crate::text::capitalized;
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;

/// Columns for a color's name.
const NAME: u16 = 8;

pub struct Grid {
    pub title: String,
    /// For each peg. Empty where that is not known.
    pub colors: Vec<Vec<Color>>,
    /// A peg and a color's index.
    pub cursor: Option<(usize, usize)>,
    /// Whether a click on a cell crosses it out.
    pub is_editable: bool,
}

impl Grid {
    /// A line for each color, under the numbers of the pegs.
    pub fn in_full(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let mut picture = Picture::default();
        if self.colors.is_empty() {
            return picture;
        }
        let name = if NAME + 3 * rules.pegs() as u16 <= width { NAME } else { 0 };
        let pitch = ((width - name) / rules.pegs() as u16).min(4);
        for (peg, x) in (0..rules.pegs()).zip((name..).step_by(pitch.into())) {
            picture.put(x + 1, 0, Span::styled((peg + 1).to_string(), theme.faint()));
            for (color, y) in rules.palette().zip(1..) {
                if self.colors[peg] == [color] && !self.is_editable {
                    picture.put(x, y, Slot::Peg(color).chip(false, theme));
                } else {
                    picture.put(x + 1, y, self.cell(peg, color, theme));
                }
                if self.cursor == Some((peg, color.index())) {
                    picture.put(x, y, Span::styled("[", theme.accent()));
                    picture.put(x + 2, y, Span::styled("]", theme.accent()));
                }
                self.make_clickable(Rect::new(x, y, 3, 1), peg, color, &mut picture);
            }
        }
        picture.place(0, 0, Picture::blank(name + pitch * (rules.pegs() as u16 - 1) + 3, 0));
        if name > 0 {
            for (color, y) in rules.palette().zip(1..) {
                picture.put(0, y, Span::styled(capitalized(color.name()), theme.faint()));
            }
        }
        picture
    }

    /// Each peg as its number and a run of letters, on as few lines as will hold them.
    pub fn compact(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let pitch = rules.colors() as u16 + 3;
        let lines = self.colors.len().div_ceil(((width + 1) / pitch).max(1).into());
        let across = self.colors.len().div_ceil(lines.max(1));
        let mut picture = Picture::default();
        for peg in 0..self.colors.len() {
            let (left, y) = ((peg % across) as u16 * pitch, (peg / across) as u16);
            picture.put(left, y, Span::styled(format!("{}:", peg + 1), theme.faint()));
            for (color, x) in rules.palette().zip(left + 2..) {
                let mut cell = self.cell(peg, color, theme);
                if self.cursor == Some((peg, color.index())) {
                    cell.style = cell.style.reversed();
                }
                let area = picture.put(x, y, cell);
                self.make_clickable(area, peg, color, &mut picture);
            }
        }
        picture
    }

    fn cell(&self, peg: usize, color: Color, theme: Theme) -> Span<'static> {
        if self.colors[peg].contains(&color) {
            Span::styled(color.letter().to_uppercase().to_string(), theme.letter(color))
        } else {
            Span::styled("·", theme.faint())
        }
    }

    fn make_clickable(&self, area: Rect, peg: usize, color: Color, picture: &mut Picture) {
        if self.is_editable {
            picture.target(area, vec![Action::Cell(peg, color.index()), Action::Tick]);
        }
    }
}
