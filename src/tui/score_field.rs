//! The score field holds feedback as it is typed, whether as two digits or in any other notation.

use mastermind::{Feedback, Rules};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keymap::Action;
use super::paste::first_line;
use super::theme::Theme;
use super::widgets::counts_line;
use crate::play::{NotFeedback, could_become_feedback, parse_feedback};
use crate::text::typing;

/// The field starts afresh after this many characters.
const LONGEST: usize = 48;
/// Only this many characters, from the end of the text, fit beside a row.
const SHOWN: usize = 7;

#[derive(Default)]
pub struct ScoreField {
    typed: Vec<char>,
    /// This character was typed but is not a mark. The letters around it were probably a guess, so
    /// they are not taken for marks.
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

    /// Applies a key or a paste to the field. Returns the reason if a character is refused.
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
            Err(error @ NotFeedback::TwoSenses(_)) => typing::feedback_error(&error, rules),
            _ => typing::not_a_count(stray, rules),
        })
    }

    /// Adds a character to the field. If it is refused, returns the stray character that is to
    /// blame.
    fn push(&mut self, typed: char) -> Option<char> {
        let is_gap = typed.is_whitespace() || typed == ',' || typed == '/';
        if is_gap && self.is_digits() {
            return None;
        }
        // Typing a third count, or typing into a full field, starts the field afresh.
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

    /// Returns the feedback that was typed, or a message that says why it cannot be read.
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
