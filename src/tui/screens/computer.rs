//! On this screen the computer guesses, and the player scores each guess. If the computer was given
//! the secret, it scores itself while the player watches.

use std::collections::VecDeque;

use mastermind::{Rules, Terms};
use ratatui::layout::Size;

use super::page::{Content, Page, Share};
use super::{Go, Screen};
use crate::play::{ComputerGame, Start};
use crate::text::{computer::ending, share};
use crate::tui::context::Context;
use crate::tui::enter_guard::Guarded;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::scorekeeper::Scorekeeper;
use crate::tui::widgets::{
    BoardView, GameView, Message, Picker, Picture, Scroll, Sidebar, Slot, Status,
};
use crate::tui::worker::{Answer, Question};

/// At most this many keys are queued while the computer thinks, which is more than it takes to
/// score the longest game.
const MOST_TYPED_AHEAD: usize = 256;

pub struct ComputerGuessing {
    game: ComputerGame,
    keeper: Scorekeeper,
    scroll: Scroll,
    /// Keys that are typed while the computer is thinking wait here for its next guess.
    typed_ahead: VecDeque<Action>,
}

impl ComputerGuessing {
    pub fn new(game: ComputerGame) -> Self {
        Self {
            game,
            keeper: Scorekeeper::default(),
            scroll: Scroll::default(),
            typed_ahead: VecDeque::new(),
        }
    }

    fn is_scored_by_player(&self) -> bool {
        self.game.watched.is_none() && !self.game.sheet.has_ended()
    }

    /// Returns the sentences that say how the game ended.
    fn ending(&self) -> Vec<String> {
        ending(&self.game.sheet, Terms::of(self.game.sheet.rules()))
    }
}

impl Screen for ComputerGuessing {
    fn own_keys(&self) -> Vec<Binding> {
        let sheet = &self.game.sheet;
        if sheet.has_ended() {
            let next = key::ENTER.meaning("new game");
            return vec![next, key::NEW_GAME, key::SHARE, key::PAGES, key::HELP, key::MENU];
        }
        let mut keys =
            if self.is_scored_by_player() { self.keeper.keys(sheet) } else { Vec::new() };
        let escape = self.keeper.escape(sheet).unwrap_or(key::MENU);
        keys.extend([key::PAGES, key::HELP, escape, key::QUIT_TWICE]);
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::NewGame | Action::Enter if self.game.sheet.has_ended() => {
                let next = ComputerGame::new(self.game.sheet.rules(), None);
                return next.map_or(Go::Stay, |game| Go::Start(Start::Computer(game)));
            }
            Action::Share => {
                let text = share::computer(&self.game.sheet, context.theme().ascii);
                return Page::open(Content::Share(Box::new(Share::new(text, context))));
            }
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ if !self.is_scored_by_player() => {}
            _ if !self.game.is_thinking() => self.keeper.update(action, &mut self.game.sheet),
            _ if self.typed_ahead.len() < MOST_TYPED_AHEAD => self.typed_ahead.push_back(action),
            _ => {}
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (sheet, theme) = (&self.game.sheet, context.theme());
        let (mut board, mut picker) = (BoardView::of_sheet(sheet), Picker::None);
        board.scroll = Some(&self.scroll);
        if self.is_scored_by_player() {
            picker = self.keeper.draw_on(&mut board, sheet, theme);
        } else if let Some(secret) = self.game.watched {
            board.secret.slots = Slot::row(secret);
        }
        let status = Status::of_sheet(sheet, "Computer guesses");
        let sidebar = Sidebar { has_counts: self.game.watched.is_none(), ..Sidebar::new(picker) };
        GameView { rules: sheet.rules(), status, board }.picture(&sidebar, room, theme)
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.game.sheet.rules())
    }

    fn guarded(&self) -> Option<Guarded> {
        if self.game.sheet.has_ended() {
            return Some(Guarded::Result);
        }
        self.keeper.offers_corrections(&self.game.sheet).then_some(Guarded::Corrections)
    }

    fn message(&self) -> Option<Message> {
        let sheet = &self.game.sheet;
        if self.game.is_thinking() {
            Some(Message::note("Thinking..."))
        } else if sheet.has_ended() {
            Some(Message::note(self.ending().join(" ")))
        } else if self.game.watched.is_some() {
            Some(Message::note("The computer scores itself."))
        } else if sheet.rows().is_empty() {
            self.keeper.message(sheet, "Think of a code, and score this guess. Type")
        } else {
            self.keeper.message(sheet, "Score this guess. Type")
        }
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Think of a code. For each of the computer's guesses, type how many of each mark \
             it earns, in the order below. To correct a row, go up to it and score it again. If no code \
             fits your rows, you can reveal yours to see which were wrong, and Enter then corrects them.",
        )
    }

    fn waiting_for(&self) -> Option<Question> {
        let has_the_turn = self.game.is_thinking() || self.game.own_score().is_some();
        if has_the_turn { Some(Question::Computer(self.game.clone())) } else { None }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        let Answer::Computer(game) = answer else { return };
        self.game = game;
        while self.game.sheet.waiting().is_some()
            && !self.keeper.has_refused()
            && let Some(action) = self.typed_ahead.pop_front()
        {
            self.keeper.update(action, &mut self.game.sheet);
        }
        // The queued keys were meant to score new guesses, so after a conflict or a refusal the
        // rest are dropped.
        if !self.game.is_thinking() {
            self.typed_ahead.clear();
        }
    }

    fn farewell(&self) -> Option<String> {
        let ending = self.ending();
        if ending.is_empty() { None } else { Some(ending.join("\n") + "\n") }
    }
}
