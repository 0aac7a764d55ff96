//! The player's side of a game on a real board: the guess being typed, and the coach.

use mastermind::Rules;

use super::coach::Coach;
use super::editor::Editor;
use super::keymap::{self as key, Action, Binding};
use super::widgets::Message;
use super::worker::{Answer, Question};
use crate::play::{Crack, Session};

pub struct Assistant {
    /// The row whose guess is being typed, if one is.
    pub row: Option<usize>,
    pub editor: Editor,
    pub coach: Coach,
    /// The rows as the coach sees them. `None` while they conflict.
    pub game: Option<Session>,
    /// Since the last hint was asked for, so that a late one leaves the row alone.
    edited: bool,
    refusal: Option<Message>,
}

impl Assistant {
    pub fn new(crack: &Crack, panel_open: bool) -> Self {
        let mut coach = Coach::default();
        coach.panel_open = panel_open;
        Self {
            row: Some(0),
            editor: Editor::new(crack.rules()),
            coach,
            game: crack.as_game(),
            edited: false,
            refusal: None,
        }
    }

    pub fn rows_changed(&mut self, crack: &Crack) {
        self.game = crack.as_game();
        self.coach.row_played();
    }

    /// Opens a row for typing, with the guess that it has.
    pub fn open(&mut self, row: usize, crack: &Crack) {
        (self.row, self.editor) = (Some(row), Editor::new(crack.rules()));
        if let Some(&guess) = crack.guesses().get(row) {
            self.editor.set(guess);
        }
    }

    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::PLACE, key::ARROWS, key::ENTER.meaning("guess")];
        if self.game.is_some() {
            keys.extend([key::HINT, key::COACH, key::COACH_TOO]);
        }
        if self.coach.insight.is_some() {
            keys.push(key::WHY_IN_ROW);
        }
        [&keys[..], &[key::CORRECT], &Editor::ERASING_KEYS].concat()
    }

    pub fn update(&mut self, action: &Action, crack: &mut Crack) {
        (self.refusal, self.edited) = (None, *action != Action::Hint);
        match (action, self.row, &mut self.game) {
            (Action::Hint, _, Some(game)) => self.coach.ask(game),
            (Action::Coach, ..) => self.coach.panel_open = !self.coach.panel_open,
            (Action::Enter, Some(row), _) => {
                let Some(guess) = self.editor.submit(Ok) else { return };
                match crack.choose(row, guess) {
                    Ok(()) => self.row = None,
                    Err(error) => {
                        self.editor.set(guess);
                        self.refusal = Some(Message::error(error));
                    }
                }
            }
            _ => self.editor.edit(action),
        }
    }

    pub fn message(&self, rules: Rules) -> Option<Message> {
        let row = self.row?;
        let warning = || self.coach.warning(self.editor.code()?, self.game.as_ref()?);
        let about_row = self.refusal.clone().or_else(|| self.editor.error()).or_else(warning);
        let pressing = if self.edited {
            about_row.or(self.coach.hint())
        } else {
            self.coach.hint().or(about_row)
        };
        let wanted = || {
            Message::note(format!(
                "Type the {} pegs of guess {}, then press Enter.",
                rules.pegs(),
                row + 1
            ))
        };
        Some(pressing.unwrap_or_else(wanted))
    }

    pub fn question(&self) -> Option<Question> {
        self.coach.question(self.game.as_ref()?)
    }

    pub fn answer(&mut self, answer: Answer) {
        if let Some(game) = &mut self.game
            && let Some(guess) = self.coach.answer(answer, game)
            && !self.edited
        {
            self.editor.set(guess);
        }
    }
}
