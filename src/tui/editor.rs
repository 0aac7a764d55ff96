//! The row being made. It is interface state: the engine sees it only once it is submitted.

use mastermind::{Code, CodeError, Rules};

use super::keymap::{self as key, Action, Binding};
use super::paste;
use super::widgets::{Message, Picker, Slot};
use crate::text::{code_error, secret_error, visible};

/// How much of an overlong row is kept, to be quoted.
const LONGEST_OVERFLOW: usize = 16;

pub struct Editor {
    rules: Rules,
    slots: Vec<Option<char>>,
    /// What was typed past the last peg.
    overflow: String,
    /// A slot, or one past the last.
    cursor: usize,
    /// Why Enter refused the row as it stands.
    refusal: Option<String>,
    /// Typing straight on after a refusal starts the row afresh.
    stale: bool,
    /// For a secret: no color is shown or quoted.
    masked: bool,
}

impl Editor {
    pub const ERASING_KEYS: [Binding; 4] = [key::CLEAR, key::BACKSPACE, key::DELETE, key::ENDS];

    pub fn new(rules: Rules) -> Self {
        let slots = vec![None; rules.pegs()];
        Self {
            rules,
            slots,
            overflow: String::new(),
            cursor: 0,
            refusal: None,
            stale: false,
            masked: false,
        }
    }

    pub fn masked(rules: Rules) -> Self {
        Self { masked: true, ..Self::new(rules) }
    }

    fn clear(&mut self) {
        *self = Self { masked: self.masked, ..Self::new(self.rules) };
    }

    /// Puts a code in the row, with the cursor where typing would replace it.
    pub fn set(&mut self, code: Code) {
        self.clear();
        self.slots = code.pegs().map(|color| Some(color.letter())).collect();
    }

    pub fn edit(&mut self, action: &Action) {
        let last = self.slots.len() - 1;
        match action {
            Action::Type(c) => return self.type_char(*c),
            Action::Paste(text) => return self.paste(text),
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right => self.cursor = last.min(self.cursor + 1),
            Action::Slot(peg) => {
                self.overflow.clear();
                self.cursor = last.min(*peg);
            }
            Action::Home => self.cursor = 0,
            Action::End => self.cursor = last,
            Action::Down => self.step_color(true),
            Action::Up => self.step_color(false),
            Action::Backspace | Action::Delete if !self.overflow.is_empty() => {
                self.overflow.pop();
                self.cursor = self.slots.len();
            }
            Action::Backspace => {
                self.cursor = self.cursor.saturating_sub(1);
                self.slots[self.cursor] = None;
            }
            Action::Delete => {
                self.cursor = self.cursor.min(last);
                self.slots[self.cursor] = None;
            }
            Action::Clear => self.clear(),
            _ => return,
        }
        (self.refusal, self.stale) = (None, false);
    }

    fn type_char(&mut self, c: char) {
        if c.is_whitespace() || c == ',' {
            return;
        }
        if self.stale {
            self.clear();
        }
        self.refusal = None;
        if let Some(slot) = self.slots.get_mut(self.cursor) {
            *slot = Some(c);
            self.cursor += 1;
        } else if self.overflow.chars().count() < LONGEST_OVERFLOW {
            self.overflow.push(c);
        }
    }

    fn paste(&mut self, text: &str) {
        let line = paste::first_line(text);
        if let Some(code) = paste::first_guess(text, self.rules) {
            self.set(code);
            self.cursor = self.slots.len();
        } else if let Err(error @ CodeError::NotAColor { word: Some(_), .. }) =
            self.rules.parse(line)
            && !self.masked
        {
            self.refusal = Some(error.to_string());
        } else {
            line.chars().for_each(|c| self.type_char(c));
        }
    }

    fn step_color(&mut self, forward: bool) {
        self.cursor = self.cursor.min(self.slots.len() - 1);
        let colors = self.rules.colors();
        let current = self.slots[self.cursor].and_then(|c| self.rules.color(c).ok());
        let next = match (current, forward) {
            (Some(color), true) => (color.index() + 1) % colors,
            (Some(color), false) => (color.index() + colors - 1) % colors,
            (None, true) => 0,
            (None, false) => colors - 1,
        };
        self.slots[self.cursor] = self.rules.letters().chars().nth(next);
    }

    /// Hands a proper row to `play` and clears it, or else keeps it with the reason.
    pub fn submit<T>(&mut self, play: impl FnOnce(Code) -> Result<T, CodeError>) -> Option<T> {
        let missing = self.slots.iter().filter(|slot| slot.is_none()).count();
        if missing > 0 && self.fault().is_none() {
            // Or a peg typed past the end would stand in for the gap.
            self.overflow.clear();
            let verb = if missing == 1 { "is" } else { "are" };
            let pegs = self.slots.len();
            self.refusal = Some(format!("Place all {pegs} pegs first: {missing} {verb} missing."));
            return None;
        }
        let played =
            self.fault().map_or_else(|| self.rules.parse(&self.text()), Err).and_then(play);
        match &played {
            Ok(_) => self.clear(),
            Err(error) => {
                self.refusal = Some(if self.masked {
                    secret_error(error)
                } else {
                    format!("\"{}\": {}", visible(&self.text(), 20), code_error(error))
                });
                self.stale = true;
            }
        }
        played.ok()
    }

    fn text(&self) -> String {
        self.slots.iter().flatten().copied().chain(self.overflow.chars()).collect()
    }

    /// What is wrong already, however the row goes on.
    fn fault(&self) -> Option<CodeError> {
        let text = self.text();
        if let Some(error) = text.chars().find_map(|c| self.rules.color(c).err()) {
            return Some(error);
        }
        if text.chars().count() > self.slots.len() { self.rules.parse(&text).err() } else { None }
    }

    pub fn error(&self) -> Option<Message> {
        self.refusal.clone().or_else(|| Some(self.fault()?.to_string())).map(Message::error)
    }

    /// The row, if it is a whole and proper code.
    pub fn code(&self) -> Option<Code> {
        let whole = self.slots.iter().all(Option::is_some) && self.fault().is_none();
        if whole { self.rules.parse(&self.text()).ok() } else { None }
    }

    pub fn slots(&self) -> Vec<Slot> {
        let peg = |color| if self.masked { Slot::Hidden } else { Slot::Peg(color) };
        let slot = |c| self.rules.color(c).map_or(Slot::Wrong(c), peg);
        self.slots.iter().map(|typed| typed.map_or(Slot::Empty, slot)).collect()
    }

    pub fn picker(&self) -> Picker {
        if self.cursor == self.slots.len() && !self.stale {
            Picker::LastColor
        } else {
            Picker::Colors
        }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn overflow(&self) -> String {
        self.overflow.chars().map(|c| if self.masked { '?' } else { c }).collect()
    }
}
