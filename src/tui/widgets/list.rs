//! This module draws lists that the player chooses from.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Picture;
use super::scroll::moved;
use crate::tui::keymap::Action;
use crate::tui::theme::{Band, Theme};

/// PgUp and PgDn move the cursor by this many items.
const PAGE: usize = 10;
/// A line of a list keeps this many columns for the pointer.
pub const POINTER: u16 = 2;

/// A cursor marks the selected item of a list.
#[derive(Default)]
pub struct Cursor {
    pub index: usize,
}

impl Cursor {
    pub fn update(&mut self, action: &Action, len: usize) {
        self.index = moved(self.index, action, len.saturating_sub(1), PAGE);
    }

    /// Returns which of `len` items to show when only `room` of them fit, keeping the selected item
    /// near the middle.
    pub fn window(&self, len: usize, room: usize) -> Range<usize> {
        let first = self.index.saturating_sub(room / 2).min(len.saturating_sub(room));
        first..len.min(first + room)
    }
}

/// Draws item `index` of a list. A click selects the item, and a second click opens it.
pub fn list_line(
    text: impl Into<Line<'static>>,
    index: usize,
    cursor: &Cursor,
    width: u16,
    theme: Theme,
) -> Picture {
    let (mut picture, area) = (Picture::blank(width, 1), Rect::new(0, 0, width, 1));
    let mut text = text.into();
    if index == cursor.index {
        // Faint text becomes plain on the selected line, since gray on gray would be hard to read.
        for span in text.spans.iter_mut().filter(|span| span.style == theme.faint()) {
            span.style = Style::new();
        }
        picture.fill(area, theme.band(Band::Active));
        picture.put(0, 0, Span::styled("▸", theme.accent()));
        picture.target(area, vec![Action::Enter]);
    } else {
        picture.target(area, vec![Action::Select(index)]);
    }
    picture.put(POINTER, 0, text);
    picture.cropped(width, 0..1)
}

pub fn yes_or_no(on: bool) -> String {
    if on { "yes" } else { "no" }.into()
}

/// Draws a list item that has a name and a value, with the value between the arrows that change it.
pub fn setting_line(
    (name, value): (&'static str, String),
    index: usize,
    cursor: &Cursor,
    width: u16,
    theme: Theme,
) -> Picture {
    const VALUE: u16 = 17;
    let mut picture = list_line(name, index, cursor, width, theme);
    let [previous, next] = [Action::Left, Action::Right].map(|a| vec![Action::Select(index), a]);
    picture.target(Rect::new(0, 0, width, 1), vec![Action::Select(index)]);
    picture.target(Rect::new(VALUE - 3, 0, 3, 1), previous);
    picture.target(Rect::new(VALUE, 0, width.saturating_sub(VALUE), 1), next);
    let end = picture.put(VALUE, 0, value.bold()).right();
    let style = if index == cursor.index { theme.accent() } else { theme.faint() };
    picture.put(VALUE - 2, 0, Span::styled("←", style));
    picture.put(end + 1, 0, Span::styled("→", style));
    picture
}
