//! Moving through what is too long to show.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Size;

use super::{Panel, Picture};
use crate::tui::keymap::Action;

/// Short enough that the smallest window skips no line.
const PAGE: usize = 3;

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
        self.update_by_pages(action, PAGE);
    }

    /// As [`update`](Self::update), but PgUp and PgDn move by `page` lines.
    pub fn update_by_pages(&mut self, action: &Action, page: usize) {
        let (drawn, furthest) = self.drawn.get();
        let from = self.chosen.unwrap_or(drawn).min(furthest);
        self.chosen = Some(moved(from, action, furthest, page));
    }

    pub fn offset(&self, resting: usize, furthest: usize) -> usize {
        let offset = self.chosen.unwrap_or(resting).min(furthest);
        self.drawn.set((offset, furthest));
        offset
    }

    /// Returns whether the last frame showed less than the whole.
    pub fn has_more(&self) -> bool {
        self.drawn.get().1 > 0
    }

    /// Returns which of so many `lines` show in a window of this `height`.
    pub fn window(&self, lines: usize, height: u16) -> Range<usize> {
        let first = self.offset(0, lines.saturating_sub(height.into()));
        first..lines.min(first + usize::from(height))
    }

    /// As [`panel`](Self::panel), but it takes all of `room`.
    pub fn tall_panel(&self, panel: Panel, inside: Picture, room: Size, more: &str) -> Picture {
        self.panel(panel, inside.at_least(0, Panel::inside(room).height), room, more)
    }

    /// As much of `inside` as `room` has height for, in a panel that says when there is `more`.
    pub fn panel(&self, mut panel: Panel, inside: Picture, room: Size, more: &str) -> Picture {
        let shown = self.window(inside.height().into(), Panel::inside(room).height);
        if shown.end < inside.height().into() {
            panel = panel.footnote(more);
        }
        panel.around(inside.cropped(room.width, shown.start as u16..shown.end as u16), room.width)
    }
}
