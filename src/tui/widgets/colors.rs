//! This module draws the colors that the player picks from, by arrow or by click, and the counts
//! that a guess can be scored with.

use mastermind::{Color, Rules};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::board_scale::PegShape;
use super::{Grid, POINTER, Picture, Slot};
use crate::text::terms::color_label;
use crate::tui::keymap::Action;
use crate::tui::theme::{Band, Theme};

const TILE_WIDTH: u16 = 3;
/// A color's name takes this many columns, with the space before and after it.
const NAME_WIDTH: u16 = 9;
/// The distance in columns from one cell of the grid to the next must be in this range.
const GRID_PITCH: std::ops::RangeInclusive<u16> = 2..=4;

pub struct Colors<'a> {
    pub rules: Rules,
    /// The color under the editor's cursor is highlighted.
    pub marked: Option<Color>,
    pub grid: Option<&'a Grid>,
}

impl Colors<'_> {
    /// Draws a line for each color, in the order that ↑ and ↓ step through, with any grid beside
    /// them. The picture is the same size with or without a grid. Returns `None` if `width` is too
    /// small.
    pub fn column(&self, shape: PegShape, gap: u16, width: u16, theme: Theme) -> Option<Picture> {
        let peg_width = Slot::Empty.picture(shape, false, theme).width();
        let grid_x = POINTER + peg_width + NAME_WIDTH;
        let pitch = ((width - grid_x) / self.rules.pegs() as u16).min(*GRID_PITCH.end());
        if !GRID_PITCH.contains(&pitch) {
            return None;
        }
        let line = |color: Color| {
            let mut picture = self.color(color, shape, width, theme);
            if let Some(grid) = self.grid {
                picture.place(grid_x - 1, shape.letter_y(), grid.squares(color, pitch, theme));
            }
            picture
        };
        let numbers = self.grid.map(|grid| grid.numbers(pitch, theme).indented(grid_x - 1));
        let mut picture = numbers.unwrap_or_default().at_least(0, 1);
        picture.append(Picture::column(self.rules.palette().map(line), gap));
        picture.append(Picture::blank(0, gap));
        Some(picture)
    }

    fn color(&self, color: Color, shape: PegShape, width: u16, theme: Theme) -> Picture {
        let is_marked = self.marked == Some(color);
        let level_with_letter = |text: Span<'static>| {
            Picture::column([Picture::blank(0, shape.letter_y()), Picture::line(text)], 0)
        };
        // A color that is a digit needs no name beside it.
        let name = color_label(color);
        let pieces = [
            level_with_letter(if is_marked { "▸".bold() } else { " ".into() }),
            Slot::Peg(color).picture(shape, false, theme),
            level_with_letter(if is_marked { name.bold() } else { name.into() }),
        ];
        let picture = Picture::row(pieces, 1).at_least(width, 0);
        let ground = if is_marked { theme.band(Band::Active) } else { Style::new() };
        picture.on_ground(ground).clickable(vec![Action::Pick(color.letter())])
    }

    /// Draws the colors on as few lines as it takes, for a window with no room for the column.
    pub fn strip(&self, width: u16, theme: Theme) -> Picture {
        let tile = |color: Color| {
            let tile = Slot::Peg(color).chip(self.marked == Some(color), theme);
            Picture::line(tile).clickable(vec![Action::Pick(color.letter())])
        };
        tiles_across(self.rules.palette().map(tile).collect(), width)
    }
}

/// Draws the numbers that a guess can be scored with. They are faint while no count is wanted.
pub fn counts(rules: Rules, are_wanted: bool, width: u16, theme: Theme) -> Picture {
    let tile = |count: char| {
        if are_wanted {
            let tile = Span::styled(format!(" {count} "), theme.hidden_peg());
            Picture::line(tile).clickable(vec![Action::Type(count)])
        } else {
            Picture::line(Span::styled(format!(" {count} "), theme.faint()))
        }
    };
    tiles_across(('0'..).take(rules.pegs() + 1).map(tile).collect(), width)
}

/// Spreads the tiles evenly over as few lines as `width` allows.
fn tiles_across(tiles: Vec<Picture>, width: u16) -> Picture {
    let lines = tiles.len().div_ceil(((width + 1) / (TILE_WIDTH + 1)).max(1).into());
    let across = tiles.len().div_ceil(lines);
    let gap = if across as u16 * (TILE_WIDTH + 2) <= width + 1 { 2 } else { 1 };
    Picture::column(tiles.chunks(across).map(|line| Picture::row(line.to_vec(), gap)), 0)
}
