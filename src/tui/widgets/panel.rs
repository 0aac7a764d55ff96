//! A panel is a titled frame around a picture. Every frame in the game is drawn as a panel.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::Picture;
use crate::tui::theme::Theme;

pub struct Panel {
    title: String,
    title_style: Style,
    border_style: Style,
    /// The footnote is drawn on the border, in the lower right corner.
    footnote: Picture,
    footnote_style: Style,
}

impl Panel {
    /// The border and its padding take this many columns, counting both sides.
    pub const SIDES: u16 = 4;
    /// The border takes this many lines, counting the top and the bottom.
    pub const ENDS: u16 = 2;

    /// Returns the room that is left inside a panel of this size.
    pub fn inside(size: Size) -> Size {
        Size::new(size.width.saturating_sub(Self::SIDES), size.height.saturating_sub(Self::ENDS))
    }

    pub fn new(title: impl Into<String>, theme: Theme) -> Self {
        Self {
            title: title.into(),
            title_style: theme.accent(),
            border_style: theme.faint(),
            footnote: Picture::default(),
            footnote_style: theme.faint(),
        }
    }

    /// Highlights the title and the border in `style`. This is meant for the one panel that has the
    /// player's attention.
    pub fn lit(self, style: Style) -> Self {
        Self { title_style: style, border_style: style.not_bold(), ..self }
    }

    pub fn footnote(self, footnote: impl Into<String>) -> Self {
        let footnote = Span::styled(footnote.into(), self.footnote_style);
        self.keys(Picture::line(footnote))
    }

    /// Puts key hints where the footnote goes.
    pub fn keys(self, keys: Picture) -> Self {
        Self { footnote: keys, ..self }
    }

    /// Draws the panel around `inside`, just high enough to hold it.
    pub fn around(self, inside: Picture, width: u16) -> Picture {
        let height = inside.height();
        self.sized(inside, width, height + Self::ENDS)
    }

    /// Draws the panel at exactly this size, and crops `inside` to fit.
    pub fn sized(self, inside: Picture, width: u16, height: u16) -> Picture {
        let title = Span::styled(format!(" {} ", self.title), self.title_style.not_dim());
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.border_style)
            .title(Line::from_iter(["─".into(), title]));
        let mut picture = Picture::default();
        picture.widget(Rect::new(0, 0, width, height), block);
        let room = Self::inside(Size::new(width, height));
        picture.place(Self::SIDES / 2, 1, inside.cropped(room.width, 0..room.height));
        if self.footnote.width() > 0 && height > 0 {
            let footnote = self.footnote.cropped(room.width.saturating_sub(2), 0..1);
            let x = width.saturating_sub(footnote.width() + Self::SIDES);
            let gap = " ".repeat(usize::from(footnote.width()) + 2);
            picture.put(x, height - 1, Span::styled(gap, Style::reset()));
            picture.place(x + 1, height - 1, footnote);
        }
        picture
    }
}
