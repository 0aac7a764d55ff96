//! The computer guesses, and a person scores.

use std::collections::VecDeque;

use mastermind::{Feedback, Rules};
use ratatui::layout::Size;

use super::share::Share;
use super::{Go, Screen};
use crate::play::{Crack, Stage, Start};
use crate::text::terms::{self, Terms};
use crate::text::{count, crack::ending, grouped, share};
use crate::tui::context::Context;
use crate::tui::editor::{Editor, first_line};
use crate::tui::keymap::{self as key, Action, Binding};

use crate::tui::widgets::{
    BoardRow, BoardView, Cursor, GameView, Message, Picker, Picture, Reminders, Scroll, Slot,
    Status, Tail, counts_line,
};
use crate::tui::worker::{Answer, Question};

/// More keys than it takes to score the longest game.
const MOST_TYPED_AHEAD: usize = 256;

pub struct Cracking {
    crack: Crack,
    /// The row being scored. After a conflict there is none until the player picks one.
    cursor: Option<Cursor>,
    /// Exact, then misplaced, as far as they are typed.
    counts: Vec<char>,
    refusal: Option<Message>,
    /// The row for the player's code, while it is being revealed.
    reveal: Option<Editor>,
    scroll: Scroll,
    /// What was typed while the computer was thinking.
    typed_ahead: VecDeque<Action>,
}

impl Cracking {
    pub fn new(crack: Crack) -> Self {
        let (cursor, scroll, typed_ahead) = Default::default();
        Self { crack, cursor, counts: Vec::new(), refusal: None, reveal: None, scroll, typed_ahead }
    }

    fn is_scoring(&self) -> bool {
        let waits = matches!(self.crack.stage(), Stage::Guessing { .. } | Stage::Stuck(_));
        waits && self.reveal.is_none() && !self.crack.is_watched()
    }

    fn type_count(&mut self, typed: char) {
        if typed.is_ascii_digit() {
            if self.counts.len() == 2 {
                self.counts.clear();
            }
            self.counts.push(typed);
        } else if !typed.is_whitespace() && typed != ',' {
            let pegs = self.crack.rules().pegs();
            self.refusal =
                Some(Message::error(format!("{typed:?} is not a count. Type 0 to {pegs}.")));
        }
    }

    fn score(&mut self, action: Action) {
        self.refusal = None;
        let Some(cursor) = &mut self.cursor else { return self.pick_row(action) };
        match (action, &self.counts[..]) {
            (Action::Type(typed), _) => self.type_count(typed),
            (Action::Paste(text), _) => first_line(&text).chars().for_each(|c| self.type_count(c)),
            (Action::Backspace, _) => drop(self.counts.pop()),
            (Action::Reveal, _) => self.reveal = Some(Editor::new(self.crack.rules())),
            (Action::Enter, &[exact, misplaced]) => {
                let scored = self
                    .crack
                    .score(cursor.index, Feedback::new(exact as u8 - b'0', misplaced as u8 - b'0'));
                self.refusal = scored.err().map(|error| Message::error(self.terms().error(&error)));
                self.counts.clear();
            }
            (Action::Enter, _) => {
                let wanted = terms::counts_wanted(self.crack.rules());
                self.refusal = Some(Message::error(format!("Type both counts first: {wanted}.")));
            }
            (action, _) => {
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
            Stage::Guessing { .. } | Stage::Stuck(_) => {
                Message::note(match self.crack.rows().get(row) {
                    Some(scored) => {
                        format!(
                            "Row {} has {}. Type its new counts.",
                            row + 1,
                            self.terms().feedback(scored.feedback())
                        )
                    }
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
            return vec![key::NEW_GAME, key::SHARE, key::PAGES, key::QUIT, key::HELP, key::MENU];
        }
        let mut keys = Vec::new();
        if !self.crack.is_watched() {
            keys.extend([key::DIGITS.meaning("counts"), key::ENTER.meaning("score")]);
            keys.extend([key::UP_DOWN.meaning("row"), key::BACKSPACE]);
        }
        if matches!(self.crack.stage(), Stage::Stuck(_)) {
            keys.push(key::REVEAL);
        }
        [keys, vec![key::HELP, key::MENU, key::QUIT_TWICE]].concat()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let is_scoring = self.is_scoring();
        match (action, &mut self.reveal) {
            (Action::Done, _) => self.reveal = None,
            (Action::Enter, Some(editor)) => {
                if let Some(code) = editor.submit(Ok) {
                    self.crack.reveal(code);
                    self.reveal = None;
                }
            }
            (action, Some(editor)) => editor.edit(&action),
            (Action::NewGame, _) => {
                return Crack::new(self.crack.rules(), None)
                    .map_or(Go::Stay, |c| Go::Start(Start::Crack(c)));
            }
            (Action::Share, _) => {
                return Go::open(Share::new(
                    share::crack(&self.crack, context.theme().ascii),
                    context,
                ));
            }
            (action @ (Action::PageUp | Action::PageDown), _) => self.scroll.update(&action),
            (action, _) if is_scoring => self.score(action),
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
        if let Stage::Guessing { guess, remaining } = crack.stage() {
            board.rows.push(BoardRow::new(Slot::row(*guess), Tail::None));
            let left = Status::new("Codes", format!("{} left", grouped(*remaining)));
            status.push(left.briefly(count(*remaining, "code") + " left"));
        }
        let progress = format!("{} of {}", board.rows.len().max(1), rules.guesses());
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
                row.active = self.cursor.as_ref().is_some_and(|cursor| cursor.index == index);
                if row.active && (!self.counts.is_empty() || matches!(row.tail, Tail::None)) {
                    row.tail = Tail::Text(counts_line(&self.counts, theme));
                }
            }
        }
        if let Some(editor) = &self.reveal {
            board.secret = BoardRow::editing(editor, Tail::Label("secret"), theme);
            picker = editor.picker();
        } else if let Some(secret) = crack.secret() {
            board.secret.slots = Slot::row(secret);
        }
        let view = GameView { rules, title: "Computer guesses", status, board };
        view.picture(&Reminders::new(picker, self.keys()), room, theme)
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.crack.rules())
    }

    fn message(&self) -> Option<Message> {
        let error = self.reveal.as_ref().and_then(Editor::error).or_else(|| self.refusal.clone());
        error.or_else(|| Some(self.prompt()))
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Think of a code. For each of the computer's guesses, type how many of each mark \
             it earns, in the order below. To correct a row, go up to it and score it again. If no code \
             fits your rows, you can reveal yours to see which were wrong.",
        )
    }

    fn question(&self) -> Option<Question> {
        let thinks = *self.crack.stage() == Stage::Thinking || self.crack.own_score().is_some();
        if thinks { Some(Question::Crack(self.crack.clone())) } else { None }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        let Answer::Crack(crack) = answer else { return };
        self.crack = crack;
        let newest = self.crack.guesses().len().saturating_sub(1);
        let is_stuck = matches!(self.crack.stage(), Stage::Stuck(_));
        self.cursor = if is_stuck { None } else { Some(Cursor { index: newest }) };
        // Scores typed ahead were meant for guesses, so a conflict or a refusal drops the rest.
        while *self.crack.stage() != Stage::Thinking
            && let Some(action) = self.typed_ahead.pop_front()
        {
            if matches!(self.crack.stage(), Stage::Guessing { .. }) && self.refusal.is_none() {
                self.score(action);
            }
        }
    }

    fn farewell(&self) -> Option<String> {
        if self.crack.is_over() { Some(self.ending().join("\n") + "\n") } else { None }
    }
}
