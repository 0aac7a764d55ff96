//! One stored game's board.

use super::{Go, Screen, View, finished};
use crate::play::{Session, Start};
use crate::store::Entry;
use crate::text::result;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{GameView, Message, Scroll};

pub struct PastGame {
    session: Session,
    resumable: bool,
    scroll: Scroll,
}

impl PastGame {
    pub fn new(entry: &Entry) -> Self {
        Self { session: entry.open(), resumable: entry.resumable, scroll: Scroll::default() }
    }
}

impl Screen for PastGame {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = Vec::new();
        if self.resumable || !self.session.is_over() {
            keys.push(key::ENTER.meaning("resume"));
        }
        if self.session.is_over() {
            keys.extend(finished::keys(&self.session));
        } else if self.session.can_be_replayed() {
            keys.push(key::AGAIN);
        }
        keys.extend([key::PAGES, key::BACK]);
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Enter => return Go::Start(Start::resuming(self.session.clone())),
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ => return finished::update(&action, &self.session, context),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        let mut view = GameView::of_session(&self.session, None);
        (view.title, view.board.scroll) = ("History", Some(&self.scroll));
        View::Game(Box::new(view))
    }

    fn message(&self) -> Option<Message> {
        Some(Message::note(result::verdict(&self.session)))
    }
}
