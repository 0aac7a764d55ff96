//! An unfinished game from the history.

use mastermind::Rules;
use ratatui::layout::Size;

use super::{Go, Screen};
use crate::play::Session;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Card, GameView, Picture, Scroll};

pub struct PastGame {
    session: Session,
    scroll: Scroll,
}

impl PastGame {
    pub fn new(session: Session) -> Self {
        Self { session, scroll: Scroll::default() }
    }
}

impl Screen for PastGame {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::ENTER.meaning("resume")];
        if self.session.can_be_replayed() {
            keys.push(key::AGAIN);
        }
        keys.extend([key::PAGES, key::BACK]);
        keys
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Enter => return Go::play(self.session.clone()),
            Action::Again => return self.session.again().map_or(Go::Stay, Go::play),
            _ => self.scroll.update(&action),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let mut view = GameView::of_session(&self.session, None, context.theme());
        (view.title, view.board.scroll) = ("History", Some(&self.scroll));
        let card = Card { session: &self.session, review: None, stats: None };
        view.picture(&card, room, context.theme())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.session.rules())
    }
}
