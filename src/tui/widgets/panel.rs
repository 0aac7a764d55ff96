//! A titled box of lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::put;
use crate::tui::theme::Theme;

pub struct Panel {
    pub title: String,
    pub lines: Vec<Line<'static>>,
}

impl Panel {
    /// The columns that the border and its padding take.
    pub const SIDES: u16 = 4;

    pub fn new(title: impl Into<String>, lines: Vec<Line<'static>>) -> Self {
        Self { title: title.into(), lines }
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + 2
    }

    pub fn draw(self, area: Rect, theme: Theme, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        Clear.render(area, buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.faint())
            .title(Line::from_iter([
                "─".into(),
                ratatui::text::Span::styled(format!(" {} ", self.title), Style::reset()).bold(),
            ]))
            .render(area, buffer);
        put(buffer, area.inner(ratatui::layout::Margin::new(Self::SIDES / 2, 1)), self.lines);
    }
}
