//! Feedback being typed: two digits, or any other notation.

use mastermind::Feedback;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::editor::first_line;
use super::keymap::Action;
use super::theme::Theme;
use super::widgets::counts_line;
use crate::play::{NotFeedback, parse_feedback};
use crate::text::terms;

/// A mark for each peg of the largest board.
const LONGEST: usize = 8;

#[derive(Default)]
pub struct ScoreField {
    typed: Vec<char>,
    /// It is no mark, so the letters around it were a guess, and are not taken for marks.
    stray: Option<char>,
}

impl ScoreField {
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn is_digits(&self) -> bool {
        self.typed.iter().all(char::is_ascii_digit)
    }

    /// Gives a character that it could not take.
    pub fn edit(&mut self, action: &Action) -> Option<char> {
        match action {
            Action::Type(typed) => self.push(*typed),
            Action::Paste(text) => first_line(text).chars().find_map(|typed| self.push(typed)),
            Action::Backspace if self.stray.is_none() => self.typed.pop().and(None),
            Action::Backspace => {
                self.stray = None;
                None
            }
            Action::Clear => {
                self.clear();
                None
            }
            _ => None,
        }
    }

    fn push(&mut self, typed: char) -> Option<char> {
        if typed.is_whitespace() || typed == ',' {
            return None;
        }
        if typed.is_ascii_digit() {
            self.stray = None;
        } else if !"abwABW●○·".contains(typed) {
            self.stray = self.stray.or(Some(typed));
            if !self.is_digits() {
                self.typed.clear();
            }
        }
        if self.stray.is_none() {
            // A third count starts afresh.
            if self.typed.len() == LONGEST || (self.typed.len() == 2 && self.is_digits()) {
                self.clear();
            }
            self.typed.push(typed);
        }
        self.stray
    }

    pub fn feedback(&mut self, rules: mastermind::Rules) -> Result<Feedback, String> {
        let wanted = || format!("Type two numbers: {}.", terms::counts_wanted(rules));
        if self.is_digits() && self.typed.len() < 2 {
            self.stray = None;
            return Err(wanted());
        }
        let text: Vec<_> = self.typed.iter().map(char::to_string).collect();
        parse_feedback(&text.join(" ")).map_err(|error| {
            self.clear();
            if error == NotFeedback::Unknown { wanted() } else { error.to_string() }
        })
    }

    pub fn line(&self, theme: Theme) -> Line<'static> {
        if self.is_digits() {
            counts_line(&self.typed, theme)
        } else {
            String::from_iter(&self.typed).bold().into()
        }
    }
}
