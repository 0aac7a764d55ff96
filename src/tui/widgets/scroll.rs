//! Moving through what is too long to show.

use std::cell::Cell;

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
        let (drawn, furthest) = self.drawn.get();
        let from = self.chosen.unwrap_or(drawn).min(furthest);
        self.chosen = Some(moved(from, action, furthest, PAGE));
    }

    pub fn offset(&self, resting: usize, furthest: usize) -> usize {
        let offset = self.chosen.unwrap_or(resting).min(furthest);
        self.drawn.set((offset, furthest));
        offset
    }

    /// As [`panel`](Self::panel), but it takes all of `room`.
    pub fn tall_panel(&self, panel: Panel, mut inside: Picture, room: Size, more: &str) -> Picture {
        inside.place(0, 0, Picture::blank(0, room.height.saturating_sub(Panel::ENDS)));
        self.panel(panel, inside, room, more)
    }

    /// As much of `inside` as `room` has height for, in a panel that says when there is `more`.
    pub fn panel(&self, mut panel: Panel, inside: Picture, room: Size, more: &str) -> Picture {
        let height = room.height.saturating_sub(Panel::ENDS);
        let furthest = inside.height().saturating_sub(height);
        let first = self.offset(0, furthest.into()) as u16;
        if first < furthest {
            panel = panel.footnote(more);
        }
        panel.around(inside.cropped(room.width, first..first + height), room.width)
    }
}
