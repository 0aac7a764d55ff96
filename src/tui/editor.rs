//! The editor holds the row that the player is making. The engine sees the row only once it is
//! submitted.

use mastermind::{Code, CodeError, Color, Rules};

use super::keymap::{self as key, Action, Binding, Place};
use super::paste;
use super::widgets::{Message, Slot};
use crate::text::{count_in_figures, secret_error, terms, typing};

/// No more than this many keys are kept past the last peg, or remembered as slips.
const MOST_STRAY_KEYS: usize = 64;
/// Once a row has had this many slips (keys that are not colors), the player is taken to have typed
/// a word rather than hit a wrong key.
const SLIPS_IN_A_WORD: usize = 2;

pub struct Editor {
    rules: Rules,
    /// Each peg has a slot, which may also hold a character that is not a color.
    slots: Vec<Option<char>>,
    /// Characters typed past the last peg are kept here.
    overflow: String,
    /// The cursor is the index of a slot, or one past the last slot.
    cursor: usize,
    /// These keys were not colors, and each has already been replaced by the key typed after it.
    slips: Vec<char>,
    /// The row was not simply typed (the arrows, the mouse or `set` had a part in it), so it is
    /// kept when Enter refuses it.
    is_worth_keeping: bool,
    last_action: LastAction,
    /// This says why the last Enter or paste was refused.
    refusal: Option<String>,
    /// The row is a secret, so none of its keys is shown or named in a message.
    is_masked: bool,
}

/// The editor remembers what the player last did, where that changes what the next key does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastAction {
    /// The player typed a key that is not a color, which the next key replaces.
    Slip,
    /// The player chose a color with ↑ or ↓, so Enter moves on to the next empty peg.
    Step,
    /// The rules refused a whole row, so typing straight on starts it afresh.
    RefusedGuess,
    Other,
}

impl Editor {
    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::LEFT_RIGHT.meaning("peg")];
        keys.push(if self.is_masked {
            key::UP_DOWN.meaning("not for a secret").place(Place::HelpOnly)
        } else {
            key::UP_DOWN.meaning(terms::peg_kind(self.rules))
        });
        keys.extend([key::PLACE, key::CLEAR, key::BACKSPACE, key::DELETE, key::ENDS]);
        keys
    }

    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            slots: vec![None; rules.pegs()],
            overflow: String::new(),
            cursor: 0,
            slips: Vec::new(),
            is_worth_keeping: false,
            last_action: LastAction::Other,
            refusal: None,
            is_masked: false,
        }
    }

    /// Makes an editor for a secret, which hides the pegs as they are typed.
    pub fn masked(rules: Rules) -> Self {
        Self { is_masked: true, ..Self::new(rules) }
    }

    fn clear(&mut self) {
        *self = Self { is_masked: self.is_masked, ..Self::new(self.rules) };
    }

    /// Puts a code in the row, with the cursor where typing would replace it.
    pub fn set(&mut self, code: Code) {
        self.clear();
        self.slots = code.pegs().map(|color| Some(color.letter())).collect();
        self.is_worth_keeping = true;
    }

    pub fn edit(&mut self, action: &Action) {
        let previous = std::mem::replace(&mut self.last_action, LastAction::Other);
        self.refusal = None;
        match action {
            Action::Type(key) if is_separator(*key) => self.last_action = previous,
            Action::Type(key) => self.type_key(*key, previous),
            Action::Paste(text) => self.paste(text, previous),
            Action::Backspace | Action::Delete => self.erase(*action == Action::Backspace),
            Action::Clear => self.clear(),
            _ => self.point(action),
        }
    }

    /// Handles an arrow key, Home, End or a click.
    fn point(&mut self, action: &Action) {
        let last = self.slots.len() - 1;
        match action {
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right => self.cursor = last.min(self.cursor + 1),
            Action::Home => self.cursor = 0,
            Action::End => self.cursor = last,
            Action::Down | Action::Up => self.step_color(*action == Action::Down),
            Action::Slot(peg) => {
                self.overflow.clear();
                self.cursor = last.min(*peg);
            }
            // If the cursor is past the end of the row, a click on a color replaces the last peg.
            Action::Pick(letter) => {
                self.overflow.clear();
                self.cursor = self.cursor.min(last);
                self.slots[self.cursor] = Some(*letter);
                self.cursor = self.next_gap().unwrap_or(self.cursor + 1);
            }
            _ => return,
        }
        self.is_worth_keeping = true;
    }

    fn type_key(&mut self, key: char, previous: LastAction) {
        match previous {
            LastAction::RefusedGuess => self.clear(),
            LastAction::Slip if self.slips.len() < MOST_STRAY_KEYS => {
                self.slips.extend(self.slots[self.cursor]);
            }
            _ => {}
        }
        if self.cursor < self.slots.len() && self.rules.color(key).is_err() {
            self.slots[self.cursor] = Some(key);
            self.last_action = LastAction::Slip;
        } else {
            self.push(key);
        }
    }

    /// Puts a character under the cursor and moves on, whether or not it is a color.
    fn push(&mut self, character: char) {
        if let Some(slot) = self.slots.get_mut(self.cursor) {
            *slot = Some(character);
            self.cursor += 1;
        } else if self.overflow.chars().count() < MOST_STRAY_KEYS {
            self.overflow.push(character);
        }
    }

    fn paste(&mut self, text: &str, previous: LastAction) {
        let line = paste::first_line(text);
        if let Some(code) = paste::first_guess(text, self.rules) {
            self.clear();
            code.pegs().for_each(|color| self.push(color.letter()));
        } else if let Err(
            error @ (CodeError::NotAColor { word: Some(_), .. } | CodeError::OffBoard { .. }),
        ) = self.rules.parse(line)
        {
            self.refusal = Some(self.words_for(&error));
        } else {
            if previous == LastAction::RefusedGuess {
                self.clear();
            }
            line.chars().filter(|&key| !is_separator(key)).for_each(|key| self.push(key));
        }
    }

    /// Erases the last character typed past the end, if there is one, and otherwise a peg.
    /// `is_backward` is true for Backspace and false for Delete.
    fn erase(&mut self, is_backward: bool) {
        if self.overflow.pop().is_some() {
            self.cursor = self.slots.len();
            return;
        }
        let is_on_slip = matches!(self.slots().get(self.cursor), Some(Slot::Wrong(_)));
        if is_backward && !is_on_slip {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.cursor = self.cursor.min(self.slots.len() - 1);
        self.slots[self.cursor] = None;
        if self.slots.iter().all(Option::is_none) {
            self.slips.clear();
        }
    }

    /// Changes the peg under the cursor to the next or the previous color, wrapping around.
    fn step_color(&mut self, forward: bool) {
        self.cursor = self.cursor.min(self.slots.len() - 1);
        let colors = self.rules.colors();
        let next = match (self.color_at(self.cursor), forward) {
            (Some(color), true) => (color.index() + 1) % colors,
            (Some(color), false) => (color.index() + colors - 1) % colors,
            (None, true) => 0,
            (None, false) => colors - 1,
        };
        self.slots[self.cursor] = self.rules.letters().chars().nth(next);
        self.last_action = LastAction::Step;
    }

    fn color_at(&self, peg: usize) -> Option<Color> {
        self.rules.color((*self.slots.get(peg)?)?).ok()
    }

    /// Returns the pegs that have no color yet.
    fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&peg| self.color_at(peg).is_none())
    }

    /// Returns the first peg after the cursor that has no color, or else the first such peg in the
    /// row.
    fn next_gap(&self) -> Option<usize> {
        self.gaps().find(|&peg| peg > self.cursor).or(self.gaps().next())
    }

    /// Handles Enter. A valid row is handed to `play`, and if `play` accepts it, the row is cleared
    /// and the result is returned. Any other row is refused with a reason, unless the player is
    /// still picking its colors.
    pub fn submit<T>(&mut self, play: impl FnOnce(Code) -> Result<T, CodeError>) -> Option<T> {
        let previous = std::mem::replace(&mut self.last_action, LastAction::Other);
        if let (LastAction::Step, Some(gap)) = (previous, self.next_gap()) {
            self.cursor = gap;
            return None;
        }
        if let Some(fault) = self.fault_at_enter() {
            self.set_back();
            self.refusal = Some(fault);
            return None;
        }
        let played = self.rules.parse(&self.text()).and_then(play);
        match &played {
            Ok(_) => self.clear(),
            Err(error) => {
                self.refusal = Some(self.words_for(error));
                self.last_action = LastAction::RefusedGuess;
            }
        }
        played.ok()
    }

    /// Prepares a row that Enter has refused for another try. A row that was only typed is emptied.
    fn set_back(&mut self) {
        if !self.is_worth_keeping {
            return self.clear();
        }
        self.slips.clear();
        let first_gap = self.gaps().next();
        if let Some(gap) = first_gap {
            // Anything typed past the end is dropped, or it would seem to stand in for the gap.
            self.overflow.clear();
            self.cursor = gap;
        }
    }

    fn text(&self) -> String {
        self.slots.iter().flatten().copied().chain(self.overflow.chars()).collect()
    }

    /// Returns the keys in the row that are not colors. Keys that were already replaced are left
    /// out.
    fn wrong_keys(&self) -> Vec<char> {
        self.text().chars().filter(|&key| self.rules.color(key).is_err()).collect()
    }

    /// Returns what is already wrong with the row, no matter what is typed next.
    fn fault(&self) -> Option<String> {
        let wrong_keys = self.wrong_keys();
        let is_a_word = self.slips.len() >= SLIPS_IN_A_WORD;
        if is_a_word || !wrong_keys.is_empty() {
            // One slip in a row that went on to be filled is forgiven.
            let slips = if is_a_word || self.overflow.is_empty() { &self.slips[..] } else { &[] };
            Some(self.not_colors(&[slips, &wrong_keys].concat()))
        } else if self.text().chars().count() > self.slots.len() {
            Some("That is too many pegs. Backspace takes one off.".into())
        } else {
            None
        }
    }

    /// Returns why Enter would refuse the row before the rules see it, or `None` if it would not.
    fn fault_at_enter(&self) -> Option<String> {
        let (pegs, missing) = (self.slots.len(), self.gaps().count());
        let is_short = missing > 0 && !self.is_worth_keeping;
        // A row that was only typed is about to be emptied, and the message says what to do then.
        let again =
            if self.is_worth_keeping { String::new() } else { format!(" Type all {pegs} again.") };
        if self.slips.len() >= SLIPS_IN_A_WORD || !self.wrong_keys().is_empty() {
            self.fault()
        } else if is_short && !self.slips.is_empty() {
            Some(self.not_colors(&self.slips))
        } else if missing == pegs {
            Some(format!("Place {pegs} pegs first."))
        } else if missing > 0 {
            Some(format!("That is {} short.{again}", count_in_figures(missing, "peg")))
        } else if self.is_worth_keeping || self.overflow.is_empty() {
            self.fault()
        } else {
            Some(format!("That is too many pegs.{again}"))
        }
    }

    /// Returns the message for keys that are not colors. The keys of a secret are not named.
    fn not_colors(&self, keys: &[char]) -> String {
        typing::not_colors(if self.is_masked { &[] } else { keys }, self.rules)
    }

    /// Returns the message for `error`, worded so that it gives away nothing of a secret.
    fn words_for(&self, error: &CodeError) -> String {
        match error {
            CodeError::Repeated { .. } if self.is_masked => secret_error(error),
            _ if self.is_masked => self.not_colors(&[]),
            _ => typing::code_error(error),
        }
    }

    /// Returns the message for the last refusal, or else for what is already wrong with the row.
    pub fn error(&self) -> Option<Message> {
        let error = self.refusal.clone().or_else(|| self.fault())?;
        // In a narrow window the cause is enough, since the colors are in view.
        let cause = error.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned();
        Some(Message::error(error).briefly(cause))
    }

    /// Returns the row as a code, if it is complete and valid.
    pub fn code(&self) -> Option<Code> {
        if self.fault_at_enter().is_none() { self.rules.parse(&self.text()).ok() } else { None }
    }

    pub fn slots(&self) -> Vec<Slot> {
        let slot = |key| match (self.rules.color(key), self.is_masked) {
            (Ok(color), false) => Slot::Peg(color),
            (Ok(_), true) => Slot::Hidden,
            (Err(_), false) => Slot::Wrong(key),
            (Err(_), true) => Slot::Wrong('?'),
        };
        self.slots.iter().map(|typed| typed.map_or(Slot::Empty, slot)).collect()
    }

    /// Returns the color for the Colors panel to mark. A secret has none.
    pub fn color_under_cursor(&self) -> Option<Color> {
        self.color_at(self.cursor).filter(|_| !self.is_masked)
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Returns what was typed past the last peg. In a secret, each character becomes a question
    /// mark.
    pub fn overflow(&self) -> String {
        self.overflow.chars().map(|key| if self.is_masked { '?' } else { key }).collect()
    }
}

fn is_separator(key: char) -> bool {
    key.is_whitespace() || key == ','
}
