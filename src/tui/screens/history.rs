//! The stored games, newest first.

use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::past_game::PastGame;
use super::{Go, Page, Screen, View};
use crate::store::{Archive, Entry};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::widgets::{Cursor, Message, Panel, option_line, paragraph};
use crate::tui::worker::{Answer, Question};

/// Narrower than this, a game's line is brief.
const FULL_WIDTH: u16 = 70;

#[derive(Default)]
pub struct History {
    archive: Option<Archive>,
    cursor: Cursor,
}

impl History {
    fn entries(&self) -> &[Entry] {
        self.archive.as_ref().map_or(&[], |archive| &archive.entries)
    }
}

/// What to say of files that could not be read.
pub fn problems(archive: &Archive) -> Option<Message> {
    let files = crate::text::count(archive.problems.len(), "saved game");
    let text = format!(
        "{files} could not be read, and nothing was changed. \"mastermind history\" says why."
    );
    (!archive.problems.is_empty()).then(|| Message::warning(text))
}

impl Screen for History {
    fn keys(&self) -> Vec<Binding> {
        if self.entries().is_empty() {
            return vec![key::BACK];
        }
        let pages = key::PAGES.place(if self.entries().len() > 20 {
            Place::Footer
        } else {
            Place::HelpOnly
        });
        vec![key::UP_DOWN, key::ENTER.meaning("open"), pages, key::ENDS, key::BACK]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match self.entries().get(self.cursor.index) {
            Some(entry) if action == Action::Enter => return Go::open(PastGame::new(entry)),
            _ => self.cursor.update(&action, self.entries().len()),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        self.archive.as_ref().map_or(Some(Message::note("Reading...")), problems)
    }

    fn question(&self) -> Option<Question> {
        self.archive.is_none().then_some(Question::Archive)
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Archive(archive) = answer {
            self.archive = Some(archive);
        }
    }
}

impl Page for History {
    fn size(&self, room: Size, _: &Context) -> Size {
        Size::new(room.width.min(96), self.entries().len().clamp(2, 40) as u16 + 2)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let (entries, theme) = (self.entries(), context.theme());
        if entries.is_empty() {
            let text = if self.archive.is_some() {
                "No games yet. Each one that you play is kept here."
            } else {
                ""
            };
            return Panel::new("History", paragraph(text, area.width - Panel::SIDES))
                .draw(area, theme, buffer);
        }
        let zone = TimeZone::system();
        let line = |index: usize| {
            let summary =
                crate::text::stored::summary(&entries[index], &zone, area.width < FULL_WIDTH);
            let summary = crate::text::cut(&summary, usize::from(area.width - Panel::SIDES - 2));
            option_line(&summary, None, index == self.cursor.index, theme)
        };
        let shown = self.cursor.window(entries.len(), area.height.saturating_sub(2).into());
        let title = format!("History: {} of {}", self.cursor.index + 1, entries.len());
        Panel::new(title, shown.map(line).collect()).draw(area, theme, buffer);
    }
}
