//! This module tracks whether the grid of notes is on screen, and where its cursor is.

use std::collections::BTreeMap;

use mastermind::{Color, Rules};

use super::focus::Focus;
use super::keymap::{self as key, Action, Binding, Place};
use super::widgets::{Grid, Message};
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
    /// Each color's letter has last crossed it out at these pegs, so that it can put them back.
    crossed_by_letter: BTreeMap<Color, Vec<usize>>,
}

impl NotePad {
    pub const KEYS: [Binding; 8] = [
        key::PLACE.meaning("cross out a color"),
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
        if self.is_visible() { Focus::Notes } else { Focus::Answer }
    }

    /// Shows the notes, and moves their cursor to one cell.
    pub fn move_to(&mut self, peg: usize, color: usize) {
        (self.showing, self.peg, self.color) = (Showing::Grid, peg, color);
    }

    /// Shows the notes, with their cursor in view on one cell until the next key.
    pub fn point_out(&mut self, peg: usize, color: usize) {
        (self.showing, self.peg, self.color) = (Showing::Pointer, peg, color);
    }

    pub fn stop_pointing(&mut self) {
        self.show(self.is_visible());
    }

    pub fn is_visible(&self) -> bool {
        self.showing != Showing::Nothing
    }

    /// Returns the message that shows while the notes have the keys. A hint stays in view above it.
    pub fn message(hint: Option<Message>) -> Message {
        let brief = "In the notes. Esc goes back to the row.";
        match hint {
            Some(hint) => hint.with_line(brief),
            None => Message::note(
                "In the notes, a letter crosses out its color. Esc goes back to the row.",
            )
            .briefly(brief.into()),
        }
    }

    /// Moves the cursor as `action` says, and returns the peg and the color of each cell that the
    /// action crosses out or restores.
    pub fn update(&mut self, action: &Action, notes: &Notes, rules: Rules) -> Vec<(usize, Color)> {
        match action {
            Action::Left => self.peg = self.peg.saturating_sub(1),
            Action::Right => self.peg = (self.peg + 1).min(rules.pegs() - 1),
            Action::Up => self.color = self.color.saturating_sub(1),
            Action::Down => self.color = (self.color + 1).min(rules.colors() - 1),
            Action::CrossOut => {
                return Vec::from_iter(
                    rules.palette().nth(self.color).map(|color| (self.peg, color)),
                );
            }
            Action::Type(letter) | Action::Pick(letter) => {
                if let Ok(color) = rules.color(*letter) {
                    self.color = color.index();
                    let pegs = self.pegs_for_letter(color, notes, rules);
                    return pegs.into_iter().map(|peg| (peg, color)).collect();
                }
            }
            _ => {}
        }
        Vec::new()
    }

    /// Returns the pegs at which a color's letter changes the notes. It crosses the color out
    /// wherever it is still open. If it is open nowhere, the letter puts the line back as it was.
    fn pegs_for_letter(&mut self, color: Color, notes: &Notes, rules: Rules) -> Vec<usize> {
        let (every_peg, open) = (0..rules.pegs(), notes.open(rules));
        let pegs: Vec<_> = every_peg.clone().filter(|&peg| open[peg].contains(&color)).collect();
        if pegs.is_empty() {
            return self.crossed_by_letter.remove(&color).unwrap_or_else(|| every_peg.collect());
        }
        self.crossed_by_letter.insert(color, pegs.clone());
        pegs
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
