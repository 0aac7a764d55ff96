//! Statistics, a board at a time.

use mastermind::Rules;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::history::problems;
use super::{Go, Page, Screen, View};
use crate::store::Stats;
use crate::text::{board_name, stored};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Panel, Scroll, paragraph};
use crate::tui::worker::{Answer, Question};

const WIDTH: u16 = 76;
/// Of the figures, when the chart of wins stands beside them.
const FIGURES_WIDTH: usize = 36;

#[derive(Default)]
pub struct Statistics {
    /// The board in play first. Empty until the records are read.
    boards: Vec<Stats>,
    shown: usize,
    problems: Option<Message>,
    scroll: Scroll,
}

impl Statistics {
    fn lines(&self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let Some(stats) = self.boards.get(self.shown) else { return Vec::new() };
        let (width, ascii) = (width - Panel::SIDES, context.settings.ascii);
        let columns = usize::from(width);
        let mut parts = Vec::new();
        if let Some(beside @ 20..) = columns.checked_sub(FIGURES_WIDTH) {
            let (left, right) = (stored::figures(stats), stored::lengths(stats, beside, ascii));
            let cell = |column: &[String], row| column.get(row).cloned().unwrap_or_default();
            let joined = |row| format!("{:<FIGURES_WIDTH$}{}", cell(&left, row), cell(&right, row));
            parts.push((0..left.len().max(right.len())).map(joined).collect());
        } else {
            parts.extend([stored::figures(stats), stored::lengths(stats, columns, ascii)]);
        }
        parts.push(stored::skill(stats, columns, ascii));

        let mut lines: Vec<_> =
            paragraph(&board_name::name(stats.rules), width).into_iter().map(Line::bold).collect();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            lines.push(Line::default());
            lines.extend(part.into_iter().map(Line::from));
        }
        lines
    }
}

impl Screen for Statistics {
    fn keys(&self) -> Vec<Binding> {
        let boards = (self.boards.len() > 1).then_some(key::LEFT_RIGHT.meaning("board"));
        boards
            .into_iter()
            .chain([key::UP_DOWN.meaning("scroll"), key::PAGES, key::ENDS, key::BACK])
            .collect()
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Left => self.shown = (self.shown + self.boards.len() - 1) % self.boards.len(),
            Action::Right => self.shown = (self.shown + 1) % self.boards.len(),
            _ => self.scroll.update(&action),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        let Some(stats) = self.boards.get(self.shown) else {
            return Some(Message::note("Reading..."));
        };
        let rule = || Message::note("Replays and assisted games do not count.");
        self.problems.clone().or((stats.uncounted > 0).then(rule))
    }

    fn question(&self) -> Option<Question> {
        self.boards.is_empty().then_some(Question::Archive)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        let Answer::Archive(archive) = answer else { return };
        let others = archive.boards().into_iter().filter(|&rules| rules != context.rules);
        let boards: Vec<Rules> = [context.rules].into_iter().chain(others).collect();
        let now = jiff::ZonedDateTime::now();
        self.boards = boards.into_iter().map(|rules| archive.stats(rules, &now)).collect();
        self.problems = problems(&archive);
    }
}

impl Page for Statistics {
    fn size(&self, room: Size, context: &Context) -> Size {
        let width = room.width.min(WIDTH);
        Size::new(width, self.lines(width, context).len() as u16 + 2)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let title = match self.boards.len() {
            0 | 1 => "Statistics".into(),
            boards => format!("Statistics: board {} of {boards}", self.shown + 1),
        };
        self.scroll.draw_panel(
            &title,
            self.lines(area.width, context),
            area,
            context.theme(),
            buffer,
        );
    }
}
