//! This module scrolls through content that is too long to show at once.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Size;

use super::{Panel, Picture};
use crate::tui::keymap::Action;

/// PgUp and PgDn move by this many lines, which is few enough that the smallest window skips no
/// line.
const PAGE: usize = 3;

/// Returns the index after `action` moves from `from`. The result is never past `last`, and PgUp
/// and PgDn move by `page`.
pub(super) fn moved(from: usize, action: &Action, last: usize, page: usize) -> usize {
    let to = match action {
        Action::Up => from.saturating_sub(1),
        Action::Down => from + 1,
        Action::PageUp => from.saturating_sub(page),
        Action::PageDown => from + page,
        Action::Home => 0,
        Action::End => last,
        Action::Select(index) => *index,
        _ => from,
    };
    to.min(last)
}

/// A scroll remembers how far a page is scrolled.
#[derive(Default)]
pub struct Scroll {
    /// The player has scrolled to this offset. It is `None` until they scroll.
    chosen: Option<usize>,
    /// This holds the offset that was last drawn, and the largest possible offset. Drawing sets
    /// both, since only drawing knows how much fits.
    drawn: Cell<(usize, usize)>,
}

impl Scroll {
    pub fn update(&mut self, action: &Action) {
        self.update_by_pages(action, PAGE);
    }

    /// Scrolls like [`update`](Self::update), except that PgUp and PgDn move by `page` lines.
    pub fn update_by_pages(&mut self, action: &Action, page: usize) {
        let (drawn, furthest) = self.drawn.get();
        let from = self.chosen.unwrap_or(drawn).min(furthest);
        self.chosen = Some(moved(from, action, furthest, page));
    }

    /// Returns the offset to draw at, and remembers it for the next key. The offset is `resting`
    /// until the player scrolls, and is never more than `furthest`.
    pub fn offset(&self, resting: usize, furthest: usize) -> usize {
        let offset = self.chosen.unwrap_or(resting).min(furthest);
        self.drawn.set((offset, furthest));
        offset
    }

    /// Returns whether the last frame showed only part of the content.
    pub fn is_scrollable(&self) -> bool {
        self.drawn.get().1 > 0
    }

    /// Returns the range of lines that show in a window of this `height`, out of `lines` in all.
    pub fn window(&self, lines: usize, height: u16) -> Range<usize> {
        let first = self.offset(0, lines.saturating_sub(height.into()));
        first..lines.min(first + usize::from(height))
    }

    /// Draws a panel like [`panel`](Self::panel), but one that takes all of `room`.
    pub fn tall_panel(&self, panel: Panel, inside: Picture, room: Size, more: &str) -> Picture {
        self.panel(panel, inside.at_least(0, Panel::inside(room).height), room, more)
    }

    /// Draws as much of `inside` as fits in `room`, in a panel. While there are more lines below,
    /// the panel has `more` as its footnote.
    pub fn panel(&self, mut panel: Panel, inside: Picture, room: Size, more: &str) -> Picture {
        let shown = self.window(inside.height().into(), Panel::inside(room).height);
        if shown.end < inside.height().into() {
            panel = panel.footnote(more);
        }
        panel.around(inside.cropped(room.width, shown.start as u16..shown.end as u16), room.width)
    }
}
