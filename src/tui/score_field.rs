//! Feedback being typed: two digits, or any other notation.

use mastermind::Feedback;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::editor::first_line;
use super::keymap::Action;
use super::theme::Theme;
use super::widgets::counts_line;
use crate::play::parse_feedback;
use crate::text::terms;

/// A mark for each peg of the largest board.
const LONGEST: usize = 8;

#[derive(Default)]
pub struct ScoreField {
    typed: Vec<char>,
}

impl ScoreField {
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn clear(&mut self) {
        self.typed.clear();
    }

    fn is_digits(&self) -> bool {
        self.typed.iter().all(char::is_ascii_digit)
    }

    /// Gives a character that it could not take.
    pub fn edit(&mut self, action: &Action) -> Option<char> {
        match action {
            Action::Type(typed) => self.push(*typed),
            Action::Paste(text) => first_line(text).chars().find_map(|typed| self.push(typed)),
            Action::Backspace => self.typed.pop().and(None),
            _ => None,
        }
    }

    fn push(&mut self, typed: char) -> Option<char> {
        if typed.is_ascii_digit() || "abwABW●○·".contains(typed) {
            // A third count starts afresh.
            if self.typed.len() == LONGEST || (self.typed.len() == 2 && self.is_digits()) {
                self.clear();
            }
            self.typed.push(typed);
        } else if !typed.is_whitespace() && typed != ',' {
            return Some(typed);
        }
        None
    }

    pub fn feedback(&mut self, rules: mastermind::Rules) -> Result<Feedback, String> {
        if self.is_digits() && self.typed.len() < 2 {
            return Err(format!("Type both counts first: {}.", terms::counts_wanted(rules)));
        }
        let text: Vec<_> = self.typed.iter().map(char::to_string).collect();
        parse_feedback(&text.join(" ")).map_err(|error| {
            self.clear();
            error.to_string()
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
