//! This module tracks whether the grid of notes is on screen, and where its cursor is.

use mastermind::{Color, Rules};

use super::focus::Focus;
use super::keymap::{self as key, Action, Binding, Place};
use super::widgets::Grid;
use crate::play::Notes;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Showing {
    #[default]
    Nothing,
    Grid,
    /// The grid shows with its cursor on the cell that a hint is about.
    Pointer,
}

#[derive(Default)]
pub struct NotePad {
    showing: Showing,
    peg: usize,
    color: usize,
}

impl NotePad {
    pub const KEYS: [Binding; 8] = [
        key::PLACE.meaning("cross out a color").place(Place::HelpOnly),
        key::ARROWS.meaning("move"),
        key::CROSS_OUT,
        key::NOTES.meaning("hide").place(Place::Footer),
        key::PAGES,
        key::HELP,
        key::DONE,
        key::QUIT_TWICE,
    ];

    pub fn new(is_visible: bool) -> Self {
        let mut pad = Self::default();
        pad.show(is_visible);
        pad
    }

    fn show(&mut self, is_visible: bool) {
        self.showing = if is_visible { Showing::Grid } else { Showing::Nothing };
    }

    /// Shows the notes and gives them the focus, or hides them if they have it already. Returns the
    /// new focus.
    pub fn toggle(&mut self, focus: Focus) -> Focus {
        self.show(focus != Focus::Notes);
        focus.toggled()
    }

    /// Shows the notes, and moves their cursor to one cell.
    pub fn move_to(&mut self, peg: usize, color: usize) {
        *self = Self { showing: Showing::Grid, peg, color };
    }

    /// Shows the notes, with their cursor in view on one cell until the next key.
    pub fn point_out(&mut self, peg: usize, color: usize) {
        *self = Self { showing: Showing::Pointer, peg, color };
    }

    pub fn stop_pointing(&mut self) {
        self.show(self.is_visible());
    }

    pub fn is_visible(&self) -> bool {
        self.showing != Showing::Nothing
    }

    /// Moves the cursor as `action` says. Returns a peg and a color if the action crosses out or
    /// restores that cell.
    pub fn update(&mut self, action: &Action, rules: Rules) -> Option<(usize, Color)> {
        let under_cursor = rules.palette().nth(self.color);
        let ticked = match action {
            Action::CrossOut => under_cursor,
            Action::Type(letter) | Action::Pick(letter) => rules.color(*letter).ok(),
            _ => None,
        };
        self.color = ticked.map_or(self.color, Color::index);
        match action {
            Action::Left => self.peg = self.peg.saturating_sub(1),
            Action::Right => self.peg = (self.peg + 1).min(rules.pegs() - 1),
            Action::Up => self.color = self.color.saturating_sub(1),
            Action::Down => self.color = (self.color + 1).min(rules.colors() - 1),
            _ => {}
        }
        ticked.map(|color| (self.peg, color))
    }

    /// Returns the grid with the player's notes on it, laid over the coach's grid if there is one.
    /// While the notes are hidden, `coach` is returned unchanged.
    pub fn grid(
        &self,
        coach: Option<Grid>,
        notes: &Notes,
        focus: Focus,
        rules: Rules,
    ) -> Option<Grid> {
        if !self.is_visible() {
            return coach;
        }
        let has_cursor = focus == Focus::Notes || self.showing == Showing::Pointer;
        Some(Grid {
            crossed_out: notes.crossed_out().collect(),
            cursor: if has_cursor { Some((self.peg, self.color)) } else { None },
            is_editable: true,
            ..coach.unwrap_or_else(|| Grid::full(rules))
        })
    }
}
