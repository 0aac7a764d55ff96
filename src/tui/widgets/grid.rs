//! The grid shows the colors that are still possible at each peg. Pegs run across, as on the board.

use mastermind::{Color, Rules};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Picture, Slot};
use crate::text::capitalized;
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;

/// A color's name takes this many columns.
const NAME: u16 = 8;

#[derive(Default)]
pub struct Grid {
    /// The caption says how many codes fit, if the coach's panel is open.
    pub caption: Option<String>,
    /// Each peg has a list of the colors that are possible there.
    pub colors: Vec<Vec<Color>>,
    /// The player's notes have crossed out these colors at these pegs.
    pub crossed_out: Vec<(usize, Color)>,
    /// The coach has worked out `colors`, so a note that crosses out one of them is wrong.
    pub is_surveyed: bool,
    /// The cursor, if it shows, is at this peg and this color index.
    pub cursor: Option<(usize, usize)>,
    /// A click on a cell crosses it out or restores it.
    pub is_editable: bool,
}

impl Grid {
    /// Makes a grid in which every color is possible at every peg.
    pub fn full(rules: Rules) -> Self {
        Self { colors: vec![rules.palette().collect(); rules.pegs()], ..Self::default() }
    }

    /// Returns each color that the player has crossed out at a peg where it is still possible.
    pub fn wrong_notes(&self) -> impl Iterator<Item = (usize, Color)> {
        let notes = self.crossed_out.iter().copied();
        notes.filter(|(peg, color)| self.is_surveyed && self.colors[*peg].contains(color))
    }

    fn is_wrong_note(&self, peg: usize, color: Color) -> bool {
        self.wrong_notes().any(|note| note == (peg, color))
    }

    /// Draws the numbers of the pegs, `pitch` columns apart.
    pub fn numbers(&self, pitch: u16, theme: Theme) -> Picture {
        let number = |peg: usize| {
            Picture::line(Span::styled(peg.to_string(), theme.faint())).at_least(pitch, 0)
        };
        Picture::row((1..=self.colors.len()).map(number), 0).indented(1)
    }

    /// Draws one color's cells as squares, to go under [`numbers`](Self::numbers).
    pub fn squares(&self, color: Color, pitch: u16, theme: Theme) -> Picture {
        self.cells(color, '■', pitch, theme)
    }

    fn cells(&self, color: Color, face: char, pitch: u16, theme: Theme) -> Picture {
        let mut picture = Picture::default();
        for (peg, x) in (0..self.colors.len()).zip((0..).step_by(pitch.into())) {
            if self.colors[peg] == [color] && !self.is_editable && pitch >= 3 {
                picture.put(x, 0, Slot::Peg(color).chip(false, theme));
            } else {
                picture.put(x + 1, 0, self.cell(peg, color, face, theme));
            }
            if self.is_wrong_note(peg, color) {
                picture.put(x + 2, 0, Span::styled("!", theme.bad()));
            }
            if self.cursor == Some((peg, color.index())) {
                picture.put(x, 0, Span::styled("[", theme.accent()));
                picture.put(x + 2, 0, Span::styled("]", theme.accent()));
            }
            self.make_clickable(Rect::new(x, 0, 3, 1), peg, color, &mut picture);
        }
        picture.at_least(pitch * (self.colors.len() as u16 - 1) + 3, 0)
    }

    /// Draws the grid with a line for each color, under the numbers of the pegs.
    pub fn in_full(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let name_width = if NAME + 3 * rules.pegs() as u16 <= width { NAME } else { 0 };
        let pitch = ((width - name_width) / rules.pegs() as u16).min(4);
        let mut picture = self
            .numbers(pitch, theme)
            .cropped(pitch * (rules.pegs() as u16 - 1) + 3, 0..1)
            .indented(name_width);
        for color in rules.palette() {
            let name = Picture::line(Span::styled(capitalized(color.name()), theme.faint()));
            let name = name.at_least(name_width, 0).cropped(name_width, 0..1);
            picture.append(Picture::row([name, self.cells(color, letter(color), pitch, theme)], 0));
        }
        picture
    }

    /// Draws each peg as its number and a run of letters, on as few lines as will hold them.
    pub fn compact(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let pitch = rules.colors() as u16 + 3;
        let lines = self.colors.len().div_ceil(((width + 1) / pitch).max(1).into());
        let across = self.colors.len().div_ceil(lines.max(1));
        let mut picture = Picture::default();
        for peg in 0..self.colors.len() {
            let (left, y) = ((peg % across) as u16 * pitch, (peg / across) as u16);
            picture.put(left, y, Span::styled(format!("{}:", peg + 1), theme.faint()));
            for (color, x) in rules.palette().zip(left + 2..) {
                let mut cell = self.cell(peg, color, letter(color), theme);
                if self.cursor == Some((peg, color.index())) {
                    cell.style = cell.style.reversed();
                }
                let area = picture.put(x, y, cell);
                self.make_clickable(area, peg, color, &mut picture);
            }
        }
        picture
    }

    /// Draws one cell as `face` if the color is possible, as a cross if the player has crossed it
    /// out, and otherwise as a dot. A cross that is known to be wrong gives way to a marked face.
    fn cell(&self, peg: usize, color: Color, face: char, theme: Theme) -> Span<'static> {
        if self.is_wrong_note(peg, color) {
            Span::styled(face.to_string(), theme.letter(color).underlined())
        } else if self.crossed_out.contains(&(peg, color)) {
            "×".into()
        } else if self.colors[peg].contains(&color) {
            Span::styled(face.to_string(), theme.letter(color))
        } else {
            Span::styled("·", theme.faint())
        }
    }

    fn make_clickable(&self, area: Rect, peg: usize, color: Color, picture: &mut Picture) {
        if self.is_editable {
            picture.target(area, vec![Action::Cell(peg, color.index()), Action::CrossOut]);
        }
    }
}

fn letter(color: Color) -> char {
    color.letter().to_ascii_uppercase()
}
