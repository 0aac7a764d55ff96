//! A person scores each guess: the computer's, or beside a real board their own.

use std::collections::VecDeque;

use mastermind::Rules;
use ratatui::layout::Size;

use super::review::Reviewing;
use super::share::Share;
use super::why::Why;
use super::{Go, Screen};
use crate::play::{Crack, Stage, Start};
use crate::text::terms::{self, Terms};
use crate::text::{count, crack::ending, grouped, share};
use crate::tui::assistant::Assistant;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::score_field::ScoreField;
use crate::tui::widgets::{
    BoardRow, BoardView, Cursor, GameView, Message, Picker, Picture, Reminders, Scroll, Slot,
    Status, Tail,
};
use crate::tui::worker::{Answer, Question};

/// More keys than it takes to score the longest game.
const MOST_TYPED_AHEAD: usize = 256;

pub struct Cracking {
    crack: Crack,
    /// The row being scored. After a conflict there is none until the player picks one.
    cursor: Option<Cursor>,
    counts: ScoreField,
    /// Only when the guesses are the player's.
    assistant: Option<Assistant>,
    refusal: Option<Message>,
    /// The row for the player's code, while it is being revealed.
    reveal: Option<Editor>,
    scroll: Scroll,
    /// What was typed while the computer was thinking.
    typed_ahead: VecDeque<Action>,
}

impl Cracking {
    pub fn new(crack: Crack, context: &Context) -> Self {
        let (cursor, counts, scroll, typed_ahead) = Default::default();
        let assistant = if crack.player_guesses() {
            Some(Assistant::new(&crack, context.settings.coach))
        } else {
            None
        };
        Self { crack, cursor, counts, assistant, refusal: None, reveal: None, scroll, typed_ahead }
    }

    /// The assistant, while a guess is being typed.
    fn typing(&self) -> Option<&Assistant> {
        self.assistant.as_ref().filter(|assistant| assistant.row.is_some())
    }

    /// Whether keys go to the rows, and need not wait for the computer.
    fn is_scoring(&self) -> bool {
        let waits = matches!(
            self.crack.stage(),
            Stage::Choosing { .. } | Stage::Guessing { .. } | Stage::Stuck(_)
        );
        waits && self.reveal.is_none() && !self.crack.is_watched()
    }

    fn act(&mut self, action: Action) {
        self.refusal = None;
        let last = self.crack.guesses().len().checked_sub(1);
        let Some(assistant) = &mut self.assistant else { return self.score(action) };
        match (action, assistant.row, &self.cursor) {
            (Action::Correct, Some(_), _) if last.is_none() => {
                self.refusal = Some(Message::note("There is no row to correct yet."));
            }
            (Action::Correct, Some(_), _) => {
                (assistant.row, self.cursor) = (None, last.map(|index| Cursor { index }))
            }
            (Action::Select(index), Some(_), _) => {
                (assistant.row, self.cursor) = (None, Some(Cursor { index }))
            }
            (Action::Correct, None, Some(cursor)) => assistant.open(cursor.index, &self.crack),
            (Action::Done, ..) => self.rest(),
            (action, Some(_), _) => {
                assistant.update(&action, &mut self.crack);
                if assistant.row.is_none() {
                    self.rest();
                }
            }
            (action, None, _) => self.score(action),
        }
    }

    /// Puts the cursor where the game goes on.
    fn rest(&mut self) {
        let newest = self.crack.guesses().len().saturating_sub(1);
        let awaits_score = matches!(self.crack.stage(), Stage::Guessing { .. });
        self.cursor = if awaits_score { Some(Cursor { index: newest }) } else { None };
        self.counts.clear();
        if let Some(assistant) = &mut self.assistant {
            assistant.row = None;
            if matches!(self.crack.stage(), Stage::Choosing { .. }) {
                assistant.open(self.crack.rows().len(), &self.crack);
            }
        }
    }

    /// Whether the player has gone back from the newest row, beside a real board.
    fn is_correcting(&self) -> bool {
        let row = self
            .typing()
            .map_or(self.cursor.as_ref().map(|cursor| cursor.index), |typing| typing.row);
        self.assistant.is_some()
            && self.is_scoring()
            && row.is_some_and(|row| row < self.crack.rows().len())
    }

    fn score(&mut self, action: Action) {
        let Some(cursor) = &mut self.cursor else { return self.pick_row(action) };
        let rules = self.crack.rules();
        match action {
            Action::Type(_) | Action::Paste(_) | Action::Backspace => {
                let refused = self.counts.edit(&action);
                self.refusal = refused.map(|typed| {
                    Message::error(format!("{typed:?} is not a count. Type 0 to {}.", rules.pegs()))
                });
            }
            Action::Reveal => self.reveal = Some(Editor::new(rules)),
            Action::Enter => {
                let scored = self.counts.feedback(rules).and_then(|feedback| {
                    self.counts.clear();
                    self.crack
                        .score(cursor.index, feedback)
                        .map_err(|error| Terms::Of(rules).error(&error))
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
        let row = match action {
            Action::Select(row) => Some(row),
            Action::Down => suspects.first().copied(),
            Action::Up => suspects.last().copied(),
            Action::Reveal => {
                self.reveal = Some(Editor::new(self.crack.rules()));
                None
            }
            _ => {
                self.refusal = Some(Message::error("First pick the row to correct, with ↑ or ↓."));
                None
            }
        };
        self.cursor = row.map(|index| Cursor { index });
    }

    fn terms(&self) -> Terms {
        Terms::Of(self.crack.rules())
    }

    fn ending(&self) -> Vec<String> {
        ending(&self.crack, self.terms())
    }

    fn prompt(&self) -> Message {
        let row = self.cursor.as_ref().map_or(0, |cursor| cursor.index);
        let wanted = terms::counts_wanted(self.crack.rules());
        match self.crack.stage() {
            _ if self.reveal.is_some() => Message::note("Type the code that you had in mind."),
            Stage::Guessing { .. } if self.crack.is_watched() => {
                Message::note("The computer scores itself.")
            }
            Stage::Thinking => Message::note("Thinking..."),
            Stage::Stuck(conflict) if self.cursor.is_none() => {
                Message::warning(format!("{conflict} Correct a row, or reveal your code."))
            }
            Stage::Choosing { .. } | Stage::Guessing { .. } | Stage::Stuck(_) => {
                Message::note(match self.crack.rows().get(row) {
                    Some(scored) => {
                        format!(
                            "Row {} has {}. Type its new counts.",
                            row + 1,
                            self.terms().feedback(scored.feedback())
                        )
                    }
                    None if self.assistant.is_some() => format!("What did it get? Type {wanted}."),
                    None if row == 0 => {
                        format!("Think of a code, and score this guess: {wanted}.")
                    }
                    None => format!("Score this guess: {wanted}."),
                })
            }
            Stage::Cracked | Stage::OutOfGuesses => Message::note(self.ending().join(" ")),
            Stage::Revealed(_) if self.crack.suspects().len() > 2 => Message::note(
                "The marked rows were scored wrongly. They now show what they should have been.",
            ),
            Stage::Revealed(_) => Message::note(self.ending().join(" ")),
        }
    }
}

impl Screen for Cracking {
    fn keys(&self) -> Vec<Binding> {
        if self.reveal.is_some() {
            let keys = [key::PLACE, key::ARROWS, key::ENTER.meaning("reveal"), key::CANCEL];
            return [&keys[..], &Editor::ERASING_KEYS].concat();
        }
        if self.crack.is_over() {
            let more = match &self.assistant {
                None => Some(key::SHARE),
                Some(assistant) => assistant.game.as_ref().map(|_| key::REVIEW),
            };
            let rest = [key::PAGES, key::QUIT, key::HELP, key::MENU];
            return [key::NEW_GAME].into_iter().chain(more).chain(rest).collect();
        }
        let mut keys = Vec::new();
        if let Some(assistant) = self.typing() {
            keys = assistant.keys();
        } else if !self.crack.is_watched() {
            keys.extend([key::DIGITS.meaning("counts"), key::ENTER.meaning("score")]);
            keys.extend([key::UP_DOWN.meaning("row"), key::BACKSPACE]);
            if self.assistant.is_some() {
                keys.push(key::CORRECT.meaning("change its pegs"));
            }
        }
        if matches!(self.crack.stage(), Stage::Stuck(_)) && self.typing().is_none() {
            keys.push(key::REVEAL);
        }
        let escape = if self.is_correcting() { key::CANCEL } else { key::MENU };
        [keys, vec![key::HELP, escape, key::QUIT_TWICE]].concat()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let is_scoring = self.is_scoring();
        match (action, &mut self.reveal) {
            (Action::Done, Some(_)) => self.reveal = None,
            (Action::Review, _) => {
                let game = self.assistant.as_ref().and_then(|assistant| assistant.game.clone());
                return game.map_or(Go::Stay, |game| Go::open(Reviewing::new(game, None)));
            }
            (Action::Why, _) => {
                let insight =
                    self.assistant.as_ref().and_then(|assistant| assistant.coach.insight.as_ref());
                return insight.map_or(Go::Stay, |insight| {
                    Go::open(Why::of_insight(insight, self.crack.rules(), self.crack.rows()))
                });
            }
            (Action::Enter, Some(editor)) => {
                if let Some(code) = editor.submit(Ok) {
                    self.crack.reveal(code);
                    self.reveal = None;
                }
            }
            (action, Some(editor)) => editor.edit(&action),
            (Action::NewGame, _) => {
                return self.crack.next_game().map_or(Go::Stay, |c| Go::Start(Start::Crack(c)));
            }
            (Action::Share, _) => {
                return Go::open(Share::new(
                    share::crack(&self.crack, context.theme().ascii),
                    context,
                ));
            }
            (action @ (Action::PageUp | Action::PageDown), _) => self.scroll.update(&action),
            (action, _) if is_scoring => self.act(action),
            (action, _)
                if !self.crack.is_watched() && self.typed_ahead.len() < MOST_TYPED_AHEAD =>
            {
                self.typed_ahead.push_back(action)
            }
            _ => {}
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (crack, rules, theme) = (&self.crack, self.crack.rules(), context.theme());
        let mut board = BoardView::new(rules, crack.rows());
        board.scroll = Some(&self.scroll);
        let mut status = Vec::new();
        if let Stage::Guessing { guess, .. } = crack.stage() {
            board.rows.push(BoardRow::new(Slot::row(*guess), Tail::None));
        }
        if let Stage::Guessing { remaining, .. } | Stage::Choosing { remaining } = crack.stage() {
            let left = Status::new("Codes", format!("{} left", grouped(*remaining)));
            status.push(left.briefly(count(*remaining, "code") + " left"));
        }
        let number =
            board.rows.len() + usize::from(matches!(crack.stage(), Stage::Choosing { .. }));
        let progress = format!("{} of {}", number.max(1), rules.guesses());
        status.insert(0, Status::new("Guess", progress));
        for index in crack.suspects() {
            board.rows[index].flagged = true;
            if let Some(code) = crack.secret() {
                board.rows[index].tail = Tail::Marks(code.score(crack.rows()[index].guess()));
            }
        }
        let mut picker = Picker::None;
        if self.is_scoring() {
            picker = Picker::Counts;
            for (index, row) in board.rows.iter_mut().enumerate() {
                row.click = Some(Action::Select(index));
                row.active = self.typing().is_none()
                    && self.cursor.as_ref().is_some_and(|cursor| cursor.index == index);
                if row.active && (!self.counts.is_empty() || matches!(row.tail, Tail::None)) {
                    row.tail = Tail::Text(self.counts.line(theme));
                }
            }
        }
        if let Some(Assistant { row: Some(row), editor, .. }) = &self.assistant {
            let tail = crack.rows().get(*row).map_or(Tail::None, |row| Tail::Marks(row.feedback()));
            let typed = BoardRow::editing(editor, tail, theme);
            match board.rows.get_mut(*row) {
                Some(earlier) => *earlier = typed,
                None => board.rows.push(typed),
            }
            picker = editor.picker();
        }
        if let Some(editor) = &self.reveal {
            board.secret = BoardRow::editing(editor, Tail::Label("secret"), theme);
            picker = editor.picker();
        } else if let Some(secret) = crack.secret() {
            board.secret.slots = Slot::row(secret);
        }
        let mut reminders = Reminders::new(picker, self.keys());
        let coached = self.assistant.as_ref().filter(|assistant| assistant.game.is_some());
        reminders.grids.extend(coached.and_then(|assistant| assistant.coach.grid(rules)));
        let title = if crack.player_guesses() { "At a real board" } else { "Computer guesses" };
        GameView { rules, title, status, board }.picture(&reminders, room, theme)
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.crack.rules())
    }

    fn message(&self) -> Option<Message> {
        let error = self.reveal.as_ref().and_then(Editor::error).or_else(|| self.refusal.clone());
        error.or_else(|| self.typing()?.message(self.crack.rules())).or_else(|| Some(self.prompt()))
    }

    fn about(&self) -> Option<&'static str> {
        if self.crack.player_guesses() {
            return Some(
                "Type each guess that you play on your board, and then how many of each mark it got, in \
                 the order below. Ctrl-E goes back to correct a row's marks, and again to change its pegs. \
                 Hints and the review are as in any game.",
            );
        }
        Some(
            "Think of a code. For each of the computer's guesses, type how many of each mark \
             it earns, in the order below. To correct a row, go up to it and score it again. If no code \
             fits your rows, you can reveal yours to see which were wrong.",
        )
    }

    fn question(&self) -> Option<Question> {
        let thinks = *self.crack.stage() == Stage::Thinking || self.crack.own_score().is_some();
        if thinks {
            Some(Question::Crack(self.crack.clone()))
        } else {
            self.assistant.as_ref()?.question()
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        let Answer::Crack(crack) = answer else {
            return self.assistant.as_mut().map_or((), |assistant| assistant.answer(answer));
        };
        self.crack = crack;
        if let Some(assistant) = &mut self.assistant {
            assistant.rows_changed(&self.crack);
        }
        self.rest();
        // Scores typed ahead were meant for guesses, so a conflict or a refusal drops the rest.
        while *self.crack.stage() != Stage::Thinking
            && let Some(action) = self.typed_ahead.pop_front()
        {
            if matches!(self.crack.stage(), Stage::Choosing { .. } | Stage::Guessing { .. })
                && self.refusal.is_none()
            {
                self.act(action);
            }
        }
    }

    fn farewell(&self) -> Option<String> {
        if self.crack.is_over() { Some(self.ending().join("\n") + "\n") } else { None }
    }
}
