//! Rows that a person scores: typing the counts, correcting a row, and revealing the code when no
//! code fits. The guesses may be the computer's or the player's own.

use std::collections::VecDeque;

use super::editor::Editor;
use super::keymap::{self as key, Action, Binding};
use super::score_field::ScoreField;
use super::screens::Go;
use super::theme::Theme;
use super::widgets::{
    BoardRow, BoardView, Cursor, GameView, Message, Picker, Scroll, Slot, Status, Tail,
};
use super::worker::Question;
use crate::play::{ComputerGame, Stage, Start};
use crate::text::terms::{self, Terms};
use crate::text::{computer::ending, count, grouped};

/// More keys than it takes to score the longest game.
const MOST_TYPED_AHEAD: usize = 256;

pub struct Scoring {
    pub crack: ComputerGame,
    /// The row being scored. After a conflict there is none until the player picks one.
    cursor: Option<Cursor>,
    counts: ScoreField,
    pub refusal: Option<Message>,
    /// The row for the player's code, while it is being revealed.
    reveal: Option<Editor>,
    scroll: Scroll,
    /// What was typed while the computer was thinking.
    typed_ahead: VecDeque<Action>,
}

impl Scoring {
    pub fn new(crack: ComputerGame) -> Self {
        let (cursor, counts, scroll, typed_ahead) = Default::default();
        Self { crack, cursor, counts, refusal: None, reveal: None, scroll, typed_ahead }
    }

    /// The row being scored.
    pub fn row(&self) -> Option<usize> {
        self.cursor.as_ref().map(|cursor| cursor.index)
    }

    pub fn point_at(&mut self, row: Option<usize>) {
        self.cursor = row.map(|index| Cursor { index });
        self.counts.clear();
    }

    /// Points at the guess that waits for its score, if one does.
    pub fn rest(&mut self) {
        let awaits_score = matches!(self.crack.stage(), Stage::Guessing { .. });
        self.point_at(if awaits_score { Some(self.crack.rows().len()) } else { None });
    }

    /// Whether keys go to the rows, and need not wait for the computer.
    pub fn takes_keys(&self) -> bool {
        let waits = match self.crack.stage() {
            Stage::Thinking => false,
            Stage::Choosing { .. } | Stage::Guessing { .. } | Stage::Stuck(_) => true,
            // A slip can end a game on a real board, so its rows stay open.
            _ => self.crack.player_guesses(),
        };
        waits && self.reveal.is_none() && !self.crack.is_watched()
    }

    /// The keys while the code is being revealed.
    pub fn revealing_keys(&self) -> Option<Vec<Binding>> {
        self.reveal.as_ref()?;
        let keys = [key::PLACE, key::ARROWS, key::ENTER.meaning("reveal"), key::CANCEL];
        Some([&keys[..], &Editor::ERASING_KEYS].concat())
    }

    /// The keys for scoring a row.
    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = Vec::new();
        let is_stuck = matches!(self.crack.stage(), Stage::Stuck(_));
        if is_stuck && self.cursor.is_none() {
            keys.push(key::UP_DOWN.meaning("pick a row"));
        } else if !self.crack.is_watched() {
            keys.extend([key::DIGITS.meaning("how many"), key::ENTER.meaning("score")]);
            keys.extend([key::UP_DOWN.meaning("row"), key::BACKSPACE, key::CLEAR]);
        }
        if is_stuck {
            keys.push(key::REVEAL);
        }
        keys
    }

    pub fn new_game(&self) -> Go {
        self.crack.next_game().map_or(Go::Stay, |crack| Go::Start(Start::Computer(crack)))
    }

    /// Gives the action back if it is for the rows, and they can take it now.
    pub fn filter(&mut self, action: Action) -> Option<Action> {
        let takes_keys = self.takes_keys();
        match (action, &mut self.reveal) {
            (Action::Done, Some(_)) => self.reveal = None,
            (Action::Enter, Some(editor)) => {
                if let Some(code) = editor.submit(Ok) {
                    self.crack.reveal(code);
                    self.reveal = None;
                }
            }
            (action, Some(editor)) => editor.edit(&action),
            (action @ (Action::PageUp | Action::PageDown), _) => self.scroll.update(&action),
            (action, _) if takes_keys => {
                self.refusal = None;
                return Some(action);
            }
            (action, _) => {
                if !self.crack.is_watched() && self.typed_ahead.len() < MOST_TYPED_AHEAD {
                    self.typed_ahead.push_back(action);
                }
            }
        }
        None
    }

    /// The next key that was typed ahead, once the rows can take it.
    pub fn next_typed_ahead(&mut self) -> Option<Action> {
        match self.crack.stage() {
            Stage::Thinking => return None,
            Stage::Choosing { .. } | Stage::Guessing { .. } if self.refusal.is_none() => {}
            // They were meant for guesses, so a conflict or a refusal drops the rest.
            _ => self.typed_ahead.clear(),
        }
        self.typed_ahead.pop_front()
    }

    pub fn score(&mut self, action: Action) {
        let rules = self.crack.rules();
        if action == Action::Reveal {
            self.reveal = Some(Editor::new(rules));
            return;
        }
        let Some(cursor) = &mut self.cursor else { return self.pick_row(action) };
        match action {
            Action::Type(_) | Action::Paste(_) | Action::Backspace | Action::Clear => {
                let refused = self.counts.edit(&action);
                self.refusal = refused.map(|typed| {
                    Message::error(format!("{typed:?} is not a count. Type 0 to {}.", rules.pegs()))
                });
            }
            Action::Enter => {
                let scored = self.counts.feedback(rules).and_then(|feedback| {
                    self.counts.clear();
                    let scored = self.crack.score(cursor.index, feedback);
                    scored.map_err(|error| Terms::Of(rules).error(&error))
                });
                self.refusal = scored.err().map(Message::error);
            }
            action => {
                cursor.update(&action, self.crack.guesses().len());
                self.counts.clear();
            }
        }
    }

    fn pick_row(&mut self, action: Action) {
        let suspects = self.crack.suspects();
        match action {
            Action::Select(row) => self.point_at(Some(row)),
            Action::Down => self.point_at(suspects.first().copied()),
            Action::Up => self.point_at(suspects.last().copied()),
            _ => self.refusal = Some(Message::error("First pick the row to correct, with ↑ or ↓.")),
        }
    }

    pub fn question(&self) -> Option<Question> {
        let thinks = *self.crack.stage() == Stage::Thinking || self.crack.own_score().is_some();
        if thinks { Some(Question::Computer(self.crack.clone())) } else { None }
    }

    fn ending(&self) -> Vec<String> {
        ending(&self.crack, Terms::Of(self.crack.rules()))
    }

    pub fn farewell(&self) -> Option<String> {
        if self.crack.is_over() { Some(self.ending().join("\n") + "\n") } else { None }
    }

    /// `ask` is how to ask for a new guess's score.
    pub fn message(&self, ask: &str) -> Message {
        if let Some(error) = self.reveal.as_ref().and_then(Editor::error).or(self.refusal.clone()) {
            return error;
        }
        let rules = self.crack.rules();
        match (self.crack.stage(), self.row()) {
            _ if self.reveal.is_some() => Message::note("Type the secret."),
            (Stage::Thinking, _) => Message::note("Thinking..."),
            (_, Some(row)) if row < self.crack.rows().len() && !self.crack.is_watched() => {
                let feedback = Terms::Of(rules).feedback(self.crack.rows()[row].feedback());
                Message::note(format!("Row {} has {feedback}. Type its new numbers.", row + 1))
            }
            (Stage::Revealed(_), _) if self.crack.suspects().len() > 2 => Message::note(
                "The marked rows were scored wrongly. They now show what they should have been.",
            ),
            _ if self.crack.is_over() => Message::note(self.ending().join(" ")),
            _ if self.crack.is_watched() => Message::note("The computer scores itself."),
            (Stage::Stuck(conflict), None) => {
                Message::warning(format!("{conflict} Correct a row, or reveal the secret."))
            }
            _ => Message::note(format!("{ask} {}.", terms::counts_wanted(rules))),
        }
    }

    /// The board, and what the player picks from.
    pub fn view(&self, title: &'static str, theme: Theme) -> (GameView<'_>, Picker) {
        let (crack, rules) = (&self.crack, self.crack.rules());
        let mut board = BoardView::new(rules, crack.rows());
        board.scroll = Some(&self.scroll);
        if let Stage::Guessing { guess, .. } = crack.stage() {
            board.rows.push(BoardRow::new(Slot::row(*guess), Tail::None));
        }
        for index in crack.suspects() {
            board.rows[index].flagged = true;
            if let Some(code) = crack.secret() {
                board.rows[index].tail = Tail::Marks(code.score(crack.rows()[index].guess()));
            }
        }
        let mut picker = Picker::None;
        if self.takes_keys() {
            if self.cursor.is_some() || !crack.is_over() {
                picker = Picker::Counts;
            }
            for (index, row) in board.rows.iter_mut().enumerate() {
                row.click = Some(Action::Select(index));
                row.active = self.row() == Some(index);
                if row.active && (!self.counts.is_empty() || matches!(row.tail, Tail::None)) {
                    row.tail = Tail::Text(self.counts.line(theme));
                }
            }
        }
        if let Some(editor) = &self.reveal {
            board.secret = BoardRow::editing(editor, Tail::Label("secret"), theme);
            picker = editor.picker();
        } else if let Some(secret) = crack.secret() {
            board.secret.slots = Slot::row(secret);
        }
        (GameView { rules, title, status: self.status(), board }, picker)
    }

    fn status(&self) -> Vec<Status> {
        let (rows, limit) = (self.crack.rows().len(), self.crack.rules().guesses());
        let progress = |number: usize| Status::new("Guess", format!("{number} of {limit}"));
        match *self.crack.stage() {
            Stage::Guessing { remaining, .. } | Stage::Choosing { remaining } => {
                let left = Status::new("Codes", format!("{} left", grouped(remaining)));
                vec![progress(rows + 1), left.briefly(count(remaining, "code") + " left")]
            }
            _ => vec![progress(rows.max(1))],
        }
    }
}
