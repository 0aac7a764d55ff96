//! On this screen one of two players types a secret, which is masked so that the other player
//! cannot read it.

use mastermind::Rules;
use ratatui::layout::Size;

use super::{Go, Screen};
use crate::play::Match;
use crate::text::terms;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{
    BoardRow, BoardView, GameView, Message, Picker, Picture, Sidebar, Status, Tail,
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
    fn own_keys(&self) -> Vec<Binding> {
        let others = vec![key::ENTER.meaning("hide it"), key::HELP, key::MENU, key::QUIT_TWICE];
        [self.editor.keys(), others].concat()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        if matches!(action, Action::Up | Action::Down) {
            let kind = terms::peg_kind(self.contest.rules);
            let advice = format!("Arrows would show the secret. Type it, or click the {kind}s.");
            context.notice = Some(Message::note(advice));
        } else if action != Action::Enter {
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
        let status = Status::of_secret_being_set(&self.contest);
        GameView { rules, status, board }.picture(&Sidebar::new(Picker::Colors(None)), room, theme)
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
