//! The player breaks a code.

use mastermind::Outcome;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{Go, Screen};
use crate::play::{Session, fresh_seed};
use crate::text::result;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{BoardRow, BoardView, Message, Scroll, Slot, Table};

pub struct Playing {
    session: Session,
    editor: Editor,
    /// Counted back from the newest row.
    scroll: Scroll,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        Self { editor: Editor::new(session.rules()), session, scroll: Scroll::default() }
    }

    fn table(&self, theme: Theme) -> Table<'_> {
        let (rules, rows) = (self.session.rules(), self.session.rows());
        let mut board = BoardView { scroll: Some(&self.scroll), ..BoardView::new(rules, rows) };
        if self.session.is_over() {
            board.secret.slots = Slot::row(self.session.secret());
        } else {
            board.rows.push(BoardRow::editing(rows.len() + 1, &self.editor, theme));
        }
        let source = match self.session.seed {
            Some(seed) => ("Seed", seed.to_string()),
            None => ("Secret", "set by hand".into()),
        };
        let progress = ("Guess", format!("{} of {}", board.rows.len(), rules.guesses()));
        Table {
            rules,
            title: "Mastermind",
            status: vec![source, progress],
            board,
            keys: self.keys(),
        }
    }

    fn repeat_note(&self) -> Option<Message> {
        let code = self.editor.code()?;
        let row = self.session.rows().iter().position(|row| row.guess() == code)?;
        Some(Message::note(format!("Same as row {}. It would still use a guess.", row + 1)))
    }
}

impl Screen for Playing {
    fn keys(&self) -> Vec<Binding> {
        if self.session.is_over() {
            return vec![key::NEW_GAME, key::AGAIN, key::PAGES, key::QUIT, key::HELP, key::MENU];
        }
        vec![
            key::PLACE,
            key::ARROWS,
            key::ENTER.meaning("guess"),
            key::RECALL,
            key::CLEAR,
            key::BACKSPACE,
            key::DELETE,
            key::ENDS,
            key::PAGES,
            key::HELP,
            key::MENU,
            key::QUIT_TWICE,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::NewGame => {
                return Go::play(Session::seeded(self.session.rules(), fresh_seed()));
            }
            Action::Again => return Go::play(self.session.again()),
            Action::PageUp => self.scroll.update(&Action::PageDown),
            Action::PageDown => self.scroll.update(&Action::PageUp),
            _ if self.session.is_over() => {}
            Action::Enter => {
                self.scroll = Scroll::default();
                self.editor.submit(|guess| self.session.submit(guess));
            }
            Action::Recall => {
                if let Some(row) = self.session.rows().last() {
                    self.editor.set(row.guess());
                }
            }
            _ => {
                self.scroll = Scroll::default();
                self.editor.edit(&action);
            }
        }
        Go::Stay
    }

    fn size(&self, room: Size, context: &Context) -> Size {
        self.table(context.theme).size(room, context.theme)
    }

    fn draw(&self, area: Rect, room: Size, context: &Context, buffer: &mut Buffer) {
        self.table(context.theme).draw(area, room, context.theme, buffer);
    }

    fn message(&self) -> Option<Message> {
        match self.session.outcome() {
            Outcome::Won => Some(Message::success(result::verdict(&self.session))),
            Outcome::Lost => Some(Message::note(result::verdict(&self.session))),
            Outcome::Unfinished => self.editor.error().or_else(|| self.repeat_note()),
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
