//! The player breaks a code.

use mastermind::Outcome;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::review::Reviewing;
use super::{Go, Screen};
use crate::play::{Session, fresh_seed};
use crate::text::result;
use crate::tui::coach::Coach;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{BoardRow, BoardView, Message, Scroll, Slot, Table};
use crate::tui::worker::{Answer, Question};

pub struct Playing {
    session: Session,
    editor: Editor,
    coach: Coach,
    /// The row has been touched since the last hint was asked for, so a late one leaves it alone.
    edited: bool,
    /// Counted back from the newest row.
    scroll: Scroll,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        let (editor, coach) = (Editor::new(session.rules()), Coach::default());
        Self { session, editor, coach, edited: false, scroll: Scroll::default() }
    }

    fn table(&self, theme: Theme) -> Table<'_> {
        let (rules, rows) = (self.session.rules(), self.session.rows());
        let mut board = BoardView { scroll: Some(&self.scroll), ..BoardView::new(rules, rows) };
        if self.session.is_over() {
            board.secret.slots = Slot::row(self.session.secret());
        } else {
            board.rows.push(BoardRow::editing(rows.len() + 1, &self.editor, theme));
        }
        let progress = ("Guess", format!("{} of {}", board.rows.len(), rules.guesses()));
        let mut status = vec![result::source(&self.session), progress];
        status.extend(result::standing(&self.session).map(|standing| ("Game", standing.into())));
        let grids =
            self.coach.grid(rules).filter(|_| !self.session.is_over()).into_iter().collect();
        Table { rules, title: "Mastermind", status, board, grids, keys: self.keys() }
    }

    fn edit(&mut self, action: &Action) {
        (self.scroll, self.edited) = (Scroll::default(), true);
        match (action, self.session.rows().last()) {
            (Action::Recall, Some(last)) => self.editor.set(last.guess()),
            (Action::Enter, _) => {
                if self.editor.submit(|guess| self.session.submit(guess)).is_some() {
                    self.coach.row_played();
                }
            }
            _ => self.editor.edit(action),
        }
    }

    /// What to say of a whole row before it is submitted.
    fn remark(&self) -> Option<Message> {
        let (code, rows) = (self.editor.code()?, self.session.rows());
        let repeated = rows.iter().position(|row| row.guess() == code);
        let note =
            |row| Message::note(format!("Same as row {}. It would still use a guess.", row + 1));
        self.coach.warning(code, rows).or(repeated.map(note))
    }
}

impl Screen for Playing {
    fn keys(&self) -> Vec<Binding> {
        if self.session.is_over() {
            return vec![
                key::REVIEW,
                key::NEW_GAME,
                key::AGAIN,
                key::PAGES,
                key::QUIT,
                key::HELP,
                key::MENU,
            ];
        }
        vec![
            key::PLACE,
            key::ARROWS,
            key::ENTER.meaning("guess"),
            key::HINT,
            key::COACH,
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
            Action::Review => return Go::open(Reviewing::new(self.session.clone())),
            Action::Again => return Go::play(self.session.again()),
            Action::PageUp => self.scroll.update(&Action::PageDown),
            Action::PageDown => self.scroll.update(&Action::PageUp),
            _ if self.session.is_over() => {}
            Action::Hint => {
                self.edited = false;
                self.coach.ask(&mut self.session);
            }
            Action::Coach => {
                self.coach.panel_open = !self.coach.panel_open;
                self.session.assisted = true;
                self.edited = true;
            }
            _ => self.edit(&action),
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
            Outcome::Unfinished => match self.edited {
                true => self.editor.error().or_else(|| self.remark()).or_else(|| self.coach.hint()),
                false => {
                    self.coach.hint().or_else(|| self.editor.error()).or_else(|| self.remark())
                }
            },
        }
    }

    fn question(&self) -> Option<Question> {
        self.coach.question(&self.session).filter(|_| !self.session.is_over())
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) -> Go {
        if let Some(guess) = self.coach.answer(answer).filter(|_| !self.edited) {
            self.editor.set(guess);
        }
        Go::Stay
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
