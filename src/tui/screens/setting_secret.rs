//! One of two players types a secret, masked.

use mastermind::Rules;
use ratatui::layout::Size;

use super::{Go, Screen};
use crate::play::Match;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{
    BoardRow, BoardView, GameView, Message, Picture, Reminders, Status, Tail,
};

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
        [&keys[..], &[key::HELP, key::MENU, key::QUIT_TWICE], &Editor::ERASING_KEYS].concat()
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        if action != Action::Enter {
            self.editor.edit(&action);
        } else if let Some(secret) = self.editor.submit(Ok) {
            return Go::play(self.contest.round(secret));
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (rules, theme) = (self.contest.rules, context.theme());
        let mut board = BoardView::new(rules, &[]);
        board.secret = BoardRow::editing(&self.editor, Tail::Label("secret"), theme);
        let setter = Status::new("Player", format!("{} to set", self.contest.setter()));
        let status = vec![setter, Status::score(&self.contest)];
        let reminders = Reminders::new(self.editor.picker(), self.keys());
        GameView { rules, title: "Two players", status, board }.picture(&reminders, room, theme)
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.contest.rules)
    }

    fn message(&self) -> Option<Message> {
        let (setter, breaker) = (self.contest.setter(), self.contest.breaker());
        let prompt = format!("Player {setter}, type a secret. Player {breaker}, look away.");
        self.editor.error().or(Some(Message::note(prompt)))
    }
}
