//! Feedback being typed: two digits, or any other notation.

use mastermind::{Feedback, Rules};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keymap::Action;
use super::paste::first_line;
use super::theme::Theme;
use super::widgets::counts_line;
use crate::play::{NotFeedback, could_become_feedback, parse_feedback};
use crate::text::typing;

const LONGEST: usize = 48;
/// Only so much of its end fits beside a row.
const SHOWN: usize = 7;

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

    /// Fills in both counts, as if they had been typed.
    pub fn set(&mut self, feedback: Feedback) {
        self.clear();
        self.typed = format!("{}{}", feedback.exact(), feedback.misplaced()).chars().collect();
    }

    fn is_digits(&self) -> bool {
        self.typed.iter().all(char::is_ascii_digit)
    }

    /// Says why, if it cannot take a character.
    pub fn edit(&mut self, action: &Action, rules: Rules) -> Option<String> {
        let stray = match action {
            Action::Type(typed) => self.push(*typed),
            Action::Paste(text) => first_line(text).chars().find_map(|typed| self.push(typed)),
            Action::Backspace if self.stray.take().is_none() => self.typed.pop().and(None),
            Action::Clear => {
                self.clear();
                None
            }
            _ => None,
        }?;
        Some(match parse_feedback(&stray.to_string()) {
            Err(error @ NotFeedback::CrossesAndNoughts) => typing::feedback_error(&error, rules),
            _ => typing::not_a_count(stray, rules),
        })
    }

    fn push(&mut self, typed: char) -> Option<char> {
        let is_gap = typed.is_whitespace() || typed == ',' || typed == '/';
        if is_gap && self.is_digits() {
            return None;
        }
        // A third count starts afresh.
        if self.typed.len() == LONGEST || (self.typed.len() == 2 && self.is_digits()) {
            self.clear();
        }
        let typed = if is_gap { ' ' } else { typed };
        if typed.is_ascii_digit() {
            self.stray = None;
        } else if !could_become_feedback(&String::from_iter(self.typed.iter().chain([&typed]))) {
            self.stray = self.stray.or(Some(typed));
            if !self.is_digits() {
                self.typed.clear();
            }
        }
        if self.stray.is_none() {
            self.typed.push(typed);
        }
        self.stray
    }

    pub fn feedback(&mut self, rules: Rules) -> Result<Feedback, String> {
        let text = match self.typed[..] {
            [exact, misplaced] if self.is_digits() => format!("{exact} {misplaced}"),
            _ if self.is_digits() => {
                self.stray = None;
                return Err(typing::feedback_error(&NotFeedback::Unknown, rules));
            }
            _ => String::from_iter(&self.typed),
        };
        parse_feedback(&text).map_err(|error| {
            self.clear();
            typing::feedback_error(&error, rules)
        })
    }

    pub fn line(&self, theme: Theme) -> Line<'static> {
        if self.is_digits() {
            counts_line(&self.typed, theme)
        } else {
            String::from_iter(&self.typed[self.typed.len().saturating_sub(SHOWN)..]).bold().into()
        }
    }
}
