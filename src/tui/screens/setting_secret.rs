//! One of two players types a secret, masked.

use super::{Go, Screen, View};
use crate::play::Match;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{BoardRow, GameView, Message, Status};

pub struct SettingSecret {
    contest: Match,
    editor: Editor,
}

impl SettingSecret {
    pub fn new(contest: Match) -> Self {
        Self { editor: Editor::masked(contest.rules), contest }
    }
}

impl Screen for SettingSecret {
    fn keys(&self) -> Vec<Binding> {
        let keys = [key::PLACE, key::LEFT_RIGHT.meaning("move"), key::ENTER.meaning("hide it")];
        [&keys[..], &[key::HELP, key::MENU, key::QUIT_TWICE], &Editor::MENDING_KEYS].concat()
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        if action != Action::Enter {
            self.editor.edit(&action);
        } else if let Some(secret) = self.editor.submit(Ok) {
            return Go::play(self.contest.round(secret));
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let mut view = GameView::new(self.contest.rules, &[]);
        view.status = vec![Status::new("Player", format!("{} to set", self.contest.setter()))];
        view.board.secret = BoardRow::editing(&self.editor, context.theme());
        View::Game(Box::new(view))
    }

    fn message(&self) -> Option<Message> {
        let (setter, breaker) = (self.contest.setter(), self.contest.breaker());
        let prompt = format!("Player {setter}, type a secret. Player {breaker}, look away.");
        self.editor.error().or(Some(Message::note(prompt)))
    }
}
