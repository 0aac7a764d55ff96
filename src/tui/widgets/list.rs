//! Moving through lists and long pages.

use std::cell::Cell;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Panel;
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;

const LIST_PAGE: usize = 10;
/// Short enough that the smallest window skips no line.
const SCROLL_PAGE: usize = 3;

fn moved(from: usize, action: &Action, last: usize, page: usize) -> usize {
    let to = match action {
        Action::Up => from.saturating_sub(1),
        Action::Down => from + 1,
        Action::PageUp => from.saturating_sub(page),
        Action::PageDown => from + page,
        Action::Home => 0,
        Action::End => last,
        _ => from,
    };
    to.min(last)
}

/// The selected item of a list.
#[derive(Default)]
pub struct Cursor {
    pub index: usize,
}

impl Cursor {
    pub fn update(&mut self, action: &Action, len: usize) {
        self.index = moved(self.index, action, len.saturating_sub(1), LIST_PAGE);
    }

    /// The items to show, with the selected one near the middle.
    pub fn window(&self, len: usize, room: usize) -> Range<usize> {
        let first = self.index.saturating_sub(room / 2).min(len.saturating_sub(room));
        first..len.min(first + room)
    }
}

/// How far a page is scrolled.
#[derive(Default)]
pub struct Scroll {
    /// `None` until the player scrolls.
    chosen: Option<usize>,
    /// The offset last drawn, and the largest there is. Only drawing knows how much fits.
    drawn: Cell<(usize, usize)>,
}

impl Scroll {
    pub fn update(&mut self, action: &Action) {
        let (drawn, furthest) = self.drawn.get();
        let from = self.chosen.unwrap_or(drawn).min(furthest);
        self.chosen = Some(moved(from, action, furthest, SCROLL_PAGE));
    }

    pub fn draw_panel(
        &self,
        title: &str,
        lines: Vec<Line<'static>>,
        area: Rect,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        let page = self.page(lines, area.height.saturating_sub(2), "↓ more", theme);
        Panel::new(title, page).draw(area, theme, buffer);
    }

    pub fn offset(&self, resting: usize, furthest: usize) -> usize {
        let offset = self.chosen.unwrap_or(resting).min(furthest);
        self.drawn.set((offset, furthest));
        offset
    }

    /// The part of `lines` to show. When more follows, its last line is `more`.
    pub fn page<'a>(
        &self,
        mut lines: Vec<Line<'a>>,
        room: u16,
        more: &'a str,
        theme: Theme,
    ) -> Vec<Line<'a>> {
        let room = usize::from(room);
        lines.drain(..self.offset(0, lines.len().saturating_sub(room)));
        if lines.len() > room {
            lines.truncate(room.saturating_sub(1));
            lines.push(Line::styled(more, theme.faint()));
        }
        lines
    }
}

pub fn yes_or_no(on: bool) -> String {
    if on { "yes" } else { "no" }.into()
}

/// A line of a menu. With a value, the arrows that change it show while it is selected.
pub fn option_line(name: &str, value: Option<&str>, selected: bool, theme: Theme) -> Line<'static> {
    let text = match (value, selected) {
        (Some(value), true) => format!("▸ {name:<12} ← {value} →"),
        (Some(value), false) => format!("  {name:<12}   {value}"),
        (None, true) => format!("▸ {name}"),
        (None, false) => format!("  {name}"),
    };
    Line::styled(text, if selected { theme.selected() } else { Style::new() })
}
