//! The notes grid on screen: whether it shows, and where its cursor is.

use mastermind::{Color, Rules};

use super::keymap::{self as key, Action, Binding};
use super::widgets::Grid;
use crate::play::Notes;

#[derive(Default)]
pub struct NotePad {
    visible: bool,
    has_keys: bool,
    /// The cursor shows without the keys, on a cell that a hint speaks of.
    is_pointing: bool,
    peg: usize,
    color: usize,
}

impl NotePad {
    pub const KEYS: [Binding; 7] = [
        key::PLACE.meaning("cross out here"),
        key::ARROWS.meaning("move"),
        key::TICK,
        key::NOTES.meaning("hide"),
        key::PAGES,
        key::HELP,
        key::DONE,
    ];

    pub fn new(visible: bool) -> Self {
        Self { visible, ..Self::default() }
    }

    pub fn has_keys(&self) -> bool {
        self.has_keys
    }

    /// Takes the keys, or if it has them already, goes away.
    pub fn toggle(&mut self) {
        self.has_keys = !self.has_keys;
        self.visible = self.has_keys;
    }

    /// Shows the notes, with the cursor on one cell.
    pub fn point_at(&mut self, peg: usize, color: usize) {
        (self.visible, self.peg, self.color) = (true, peg, color);
    }

    pub fn point_out(&mut self, peg: usize, color: usize) {
        self.point_at(peg, color);
        self.is_pointing = true;
    }

    pub fn stop_pointing(&mut self) {
        self.is_pointing = false;
    }

    pub fn is_pointing(&self) -> bool {
        self.is_pointing
    }

    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// Gives the peg and the color to cross out or restore, if that is the action.
    pub fn update(&mut self, action: &Action, rules: Rules) -> Option<(usize, Color)> {
        let under_cursor = rules.palette().nth(self.color);
        let ticked = match action {
            Action::Tick => under_cursor,
            Action::Type(letter) => rules.color(*letter).ok(),
            _ => None,
        };
        self.color = ticked.map_or(self.color, Color::index);
        match action {
            Action::Left => self.peg = self.peg.saturating_sub(1),
            Action::Right => self.peg = (self.peg + 1).min(rules.pegs() - 1),
            Action::Up => self.color = self.color.saturating_sub(1),
            Action::Down => self.color = (self.color + 1).min(rules.colors() - 1),
            Action::Done | Action::Slot(_) => self.has_keys = false,
            _ => {}
        }
        ticked.map(|color| (self.peg, color))
    }

    pub fn grid(&self, notes: &Notes, rules: Rules) -> Grid {
        let cursor =
            if self.has_keys || self.is_pointing { Some((self.peg, self.color)) } else { None };
        Grid { title: "Your notes".into(), colors: notes.open(rules), cursor, is_editable: true }
    }
}
