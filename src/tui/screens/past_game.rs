//! One stored game's board.

use super::playing::{finished_action, finished_keys};
use super::{Go, Screen, View};
use crate::play::Session;
use crate::text::result;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Scroll, Table};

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
        let keys = match self.session.is_over() {
            true => finished_keys(&self.session),
            false => vec![key::ENTER.meaning("go on"), key::AGAIN, key::PAGES],
        };
        [keys, vec![key::BACK]].concat()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Enter => return Go::play(self.session.clone()),
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ => return finished_action(&action, &self.session, context),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        let mut table = Table::of_session(&self.session, None);
        (table.title, table.board.scroll) = ("History", Some(&self.scroll));
        View::Table(Box::new(table))
    }

    fn message(&self) -> Option<Message> {
        Some(Message::note(result::verdict(&self.session)))
    }
}
