//! The scorekeeper handles rows that a person scores: typing the counts, correcting a row, and
//! when no code fits, revealing the secret and accepting the corrections that it shows. The guesses
//! may be the computer's or the player's own.

use mastermind::Terms;

use super::editor::Editor;
use super::keymap::{self as key, Action, Binding};
use super::paste;
use super::score_field::ScoreField;
use super::theme::Theme;
use super::widgets::{BoardRow, BoardView, Cursor, Message, Picker, Tail};
use crate::play::Scoresheet;
use crate::text::{
    computer::{corrections, corrections_in_brief, if_secret_is, rows_that_would_go},
    terms, typing,
};

#[derive(Default)]
pub struct Scorekeeper {
    /// The player has moved to this row, instead of scoring the guess that waits for feedback.
    picked: Option<usize>,
    counts: ScoreField,
    refusal: Option<Message>,
    /// While pegs are being typed, this holds the index of their row and their editor. An index of
    /// `None` means that the pegs are the secret's.
    typing: Option<(Option<usize>, Editor)>,
    /// A correction that would delete rows leaves its sheet here until the player agrees to it.
    unconfirmed: Option<Scoresheet>,
}

impl Scorekeeper {
    /// Returns the index of the row being scored. After a conflict there is none until the player
    /// picks one.
    pub fn row(&self, sheet: &Scoresheet) -> Option<usize> {
        self.picked.or(sheet.waiting().map(|_| sheet.rows().len()))
    }

    /// Returns whether the scorekeeper is waiting for input: pegs, a row's counts, or a way out of
    /// a conflict.
    pub fn is_busy(&self, sheet: &Scoresheet) -> bool {
        self.typing.is_some() || self.row(sheet).is_some() || sheet.remaining().is_err()
    }

    /// Returns whether the player is typing pegs, or has gone back to a row that is already scored.
    pub fn is_correcting(&self, sheet: &Scoresheet) -> bool {
        self.typing.is_some() || self.picked.is_some_and(|row| row < sheet.rows().len())
    }

    pub fn has_refused(&self) -> bool {
        self.refusal.is_some()
    }

    /// Returns whether Esc cancels something here instead of leaving the screen.
    pub fn takes_escape(&self) -> bool {
        self.typing.is_some() || self.unconfirmed.is_some()
    }

    /// Returns the key that cancels a question or a correction, while there is one to cancel.
    pub fn escape(&self, sheet: &Scoresheet) -> Option<Binding> {
        if self.unconfirmed.is_some() {
            return Some(key::CANCEL.meaning("no"));
        }
        self.is_correcting(sheet).then_some(key::CANCEL)
    }

    /// Returns whether Enter would now accept the corrections that the secret shows.
    pub fn offers_corrections(&self, sheet: &Scoresheet) -> bool {
        !self.takes_escape() && self.row(sheet).is_none() && !sheet.corrections().is_empty()
    }

    pub fn keys(&self, sheet: &Scoresheet) -> Vec<Binding> {
        if self.unconfirmed.is_some() {
            return vec![key::YES.meaning("yes, delete")];
        }
        if let Some((row, editor)) = &self.typing {
            let enter = key::ENTER.meaning(if row.is_some() { "keep" } else { "reveal" });
            return [editor.keys(), vec![enter]].concat();
        }
        let mut keys = match self.row(sheet) {
            None if self.offers_corrections(sheet) => {
                vec![key::ENTER.meaning("accept"), key::UP_DOWN.meaning("pick a row")]
            }
            None if sheet.remaining().is_err() => vec![key::UP_DOWN.meaning("pick a row")],
            _ => vec![
                key::DIGITS.meaning("how many"),
                key::ENTER.meaning("score"),
                key::UP_DOWN.meaning("row"),
                key::BACKSPACE,
                key::CLEAR,
            ],
        };
        if sheet.remaining().is_err() {
            keys.push(key::TELL_SECRET);
        }
        keys
    }

    pub fn update(&mut self, action: Action, sheet: &mut Scoresheet) {
        self.refusal = None;
        // Any key but yes leaves the rows as they are.
        if let Some(corrected) = self.unconfirmed.take() {
            if action == Action::Yes {
                *sheet = corrected;
                self.pick(None);
            }
            return;
        }
        match (action, self.row(sheet)) {
            (Action::Done, _) => *self = Self::default(),
            (Action::Select(row), _) => self.pick(Some(row)),
            (action, _) if self.typing.is_some() => self.type_pegs(&action, sheet),
            (Action::TellSecret, _) => self.typing = Some((None, Editor::new(sheet.rules()))),
            (Action::Correct, Some(row)) => {
                let mut editor = Editor::new(sheet.rules());
                editor.set(sheet.guesses()[row]);
                self.typing = Some((Some(row), editor));
            }
            (Action::Correct, None) if sheet.rows().is_empty() => {
                self.refusal = Some(Message::note("There is no row to correct yet."));
            }
            (Action::Correct, None) => self.pick(Some(sheet.rows().len() - 1)),
            (Action::Down, None) => self.pick(sheet.suspects().first().copied()),
            (Action::Up, None) => self.pick(sheet.suspects().last().copied()),
            (Action::Enter, None) => {
                sheet.corrected().into_iter().for_each(|corrected| self.change(sheet, corrected));
            }
            (_, None) => {
                self.refusal = Some(Message::error("First pick the row to correct, with ↑ or ↓."));
            }
            (action, Some(row)) => self.type_counts(&action, row, sheet),
        }
    }

    /// Adds the whole rows in a paste to the sheet. Returns whether the paste held any, even if
    /// they were refused.
    pub fn paste_rows(&mut self, text: &str, sheet: &mut Scoresheet) -> bool {
        let Some(outcome) = paste::rows_into(sheet, text) else { return false };
        self.pick(None);
        self.refusal = outcome
            .map_or_else(|error| Some(Message::error(error)), |notices| notices.map(Message::note));
        true
    }

    /// Moves to `row`, and drops anything that was half typed. With `None`, no row is picked.
    fn pick(&mut self, row: Option<usize>) {
        *self = Self { picked: row, ..Self::default() };
    }

    /// Replaces the sheet, but asks first if rows would be lost.
    fn change(&mut self, sheet: &mut Scoresheet, changed: Scoresheet) {
        if changed.rows().len() < sheet.rows().len() {
            self.unconfirmed = Some(changed);
        } else {
            *sheet = changed;
            self.pick(None);
        }
    }

    fn type_counts(&mut self, action: &Action, index: usize, sheet: &mut Scoresheet) {
        let rules = sheet.rules();
        match action {
            Action::Type(_) | Action::Paste(_) | Action::Backspace | Action::Clear => {
                self.refusal = self.counts.edit(action, rules).map(Message::error);
            }
            Action::Enter => {
                let mut changed = sheet.clone();
                let scored = self.counts.feedback(rules).and_then(|feedback| {
                    self.counts.clear();
                    changed.score(index, feedback).map_err(|error| typing::row_error(&error, rules))
                });
                match scored {
                    Ok(()) => self.change(sheet, changed),
                    Err(refusal) => self.refusal = Some(Message::error(refusal)),
                }
            }
            Action::Pick(_) => {}
            _ => {
                let mut cursor = Cursor { index };
                cursor.update(action, sheet.guesses().len());
                self.pick(Some(cursor.index));
            }
        }
    }

    fn type_pegs(&mut self, action: &Action, sheet: &mut Scoresheet) {
        let Some((row, editor)) = &mut self.typing else { return };
        if *action != Action::Enter {
            return editor.edit(action);
        }
        let Some(code) = editor.submit(Ok) else { return };
        match *row {
            None => sheet.reveal(code),
            Some(row) => {
                if let Err(error) = sheet.change_guess(row, code) {
                    editor.set(code);
                    self.refusal = Some(Message::error(typing::row_error(&error, sheet.rules())));
                    return;
                }
            }
        }
        self.pick(None);
    }

    /// Returns the prompt, warning or error for the message line. `ask` is the sentence that asks
    /// for the score of a new guess.
    pub fn message(&self, sheet: &Scoresheet, ask: &str) -> Option<Message> {
        let (rules, terms) = (sheet.rules(), Terms::of(sheet.rules()));
        if let Some(corrected) = &self.unconfirmed {
            return rows_that_would_go(sheet, corrected)
                .map(|warning| Message::warning(warning + " Go on?"));
        }
        let typo = self.typing.as_ref().and_then(|(_, editor)| editor.error());
        if let Some(error) = typo.or(self.refusal.clone()) {
            return Some(error);
        }
        Some(Message::note(match (&self.typing, self.row(sheet)) {
            (Some((None, _)), _) => "Type the secret.".into(),
            (Some((Some(row), _)), _) => {
                format!("Type the pegs of guess {}, then press Enter.", row + 1)
            }
            (_, Some(row)) if row < sheet.rows().len() => {
                let feedback = terms.feedback(sheet.rows()[row].feedback());
                format!("Row {} has {feedback}. Type its new numbers.", row + 1)
            }
            (_, Some(_)) => format!("{ask} {}.", terms::counts_wanted(rules)),
            _ => return way_out(sheet),
        }))
    }

    /// Shows on `board` what is being typed, and returns what the player can pick from now.
    pub fn draw_on(&self, board: &mut BoardView, sheet: &Scoresheet, theme: Theme) -> Picker {
        for (index, row) in board.rows.iter_mut().enumerate().take(sheet.guesses().len()) {
            row.click = Some(Action::Select(index));
            row.active = self.typing.is_none() && self.row(sheet) == Some(index);
            if row.active && (!self.counts.is_empty() || matches!(row.tail, Tail::None)) {
                row.tail = Tail::Text(self.counts.line(theme));
            }
        }
        let Some((row, editor)) = &self.typing else {
            // After a conflict, a row must be picked first.
            return if self.row(sheet).is_none() && sheet.remaining().is_err() {
                Picker::None
            } else {
                Picker::Counts
            };
        };
        match *row {
            None => board.secret = BoardRow::editing(editor, Tail::Label("secret"), theme),
            Some(row) => {
                let marks = sheet.rows().get(row).map(|row| Tail::Marks(row.feedback()));
                board.rows[row] = BoardRow::editing(editor, marks.unwrap_or(Tail::None), theme);
            }
        }
        Picker::Colors(editor.color_under_cursor())
    }
}

/// Says how rows that conflict can be mended. Returns `None` if they do not conflict.
fn way_out(sheet: &Scoresheet) -> Option<Message> {
    let conflict = sheet.remaining().err()?;
    let Some(secret) = sheet.secret() else {
        return Some(Message::warning(format!("{conflict} Correct a row, or reveal the secret.")));
    };
    let in_full = corrections(sheet, Terms::of(sheet.rules())).join(" ");
    let corrections = Message::note(if_secret_is(secret, &in_full))
        .briefly(if_secret_is(secret, &corrections_in_brief(sheet)));
    Some(match sheet.typed_win() {
        Some(index) => corrections.with_line(&format!(
            "If not, press Ctrl-E to correct row {}, or twice for its pegs.",
            index + 1
        )),
        None => corrections,
    })
}
