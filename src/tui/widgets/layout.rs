//! This module arranges pictures beside and around one another, and wraps text into paragraphs.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::WordSplitter;

use super::Picture;

/// A window this narrow has no columns to spare for margins.
const TOO_NARROW_FOR_MARGINS: u16 = 42;

impl Picture {
    /// Makes a picture of one line.
    pub fn line(text: impl Into<Line<'static>>) -> Self {
        Self::from_iter([text])
    }

    /// Sets `pieces` side by side, with their tops level and `gap` columns between them.
    pub fn row(pieces: impl IntoIterator<Item = Self>, gap: u16) -> Self {
        let (mut row, mut x) = (Self::default(), 0);
        for piece in pieces {
            row.place(x, 0, piece);
            x = row.width() + gap;
        }
        row
    }

    /// Sets `pieces` one above another, with `gap` empty lines between them.
    pub fn column(pieces: impl IntoIterator<Item = Self>, gap: u16) -> Self {
        let (mut column, mut y) = (Self::default(), 0);
        for piece in pieces {
            column.place(0, y, piece);
            y = column.height() + gap;
        }
        column
    }

    /// Sets two pictures side by side if `width` holds both, and otherwise one above the other.
    pub fn row_or_column(pieces: [Self; 2], gap: u16, width: u16) -> Self {
        if pieces[0].width() + gap + pieces[1].width() <= width {
            Self::row(pieces, gap)
        } else {
            Self::column(pieces, 0)
        }
    }

    /// Sets two pictures at the two ends of a line, or one above the other if they would meet.
    pub fn spread(left: Self, right: Self, width: u16) -> Self {
        let gap = width.saturating_sub(left.width() + right.width());
        Self::row_or_column([left, right], gap.max(1), width)
    }

    /// Returns the picture on a background of this style.
    pub fn on_ground(self, style: Style) -> Self {
        let mut picture = Self::default();
        picture.fill(Size::new(self.width(), self.height()).into(), style);
        picture.place(0, 0, self);
        picture
    }

    /// Returns what is left of `room` under this picture.
    pub fn room_below(&self, room: Size) -> Size {
        Size::new(room.width, room.height.saturating_sub(self.height()))
    }

    /// Pads the picture on the right and at the bottom, until it is at least `width` by `height`.
    pub fn at_least(mut self, width: u16, height: u16) -> Self {
        self.place(0, 0, Self::blank(width, height));
        self
    }

    /// Returns the picture with this many empty lines above it, and as many below it.
    pub fn with_margins(self, lines: u16) -> Self {
        Self::column([Self::blank(0, lines), self, Self::blank(0, lines)], 0)
    }

    pub fn indented(self, columns: u16) -> Self {
        Self::row([Self::blank(columns, 0), self], 0)
    }

    pub fn right_aligned(self, width: u16) -> Self {
        let columns = width.saturating_sub(self.width());
        self.indented(columns)
    }

    pub fn centered(self, width: u16) -> Self {
        let columns = width.saturating_sub(self.width()) / 2;
        self.indented(columns).at_least(width, 0)
    }
}

/// Returns the width for a screen that fills the window, up to `widest`. A margin is left on each
/// side unless the window is very narrow.
pub fn width_within_margins(room: Size, widest: u16) -> u16 {
    let margins = if room.width > TOO_NARROW_FOR_MARGINS { 2 } else { 0 };
    (room.width - margins).min(widest)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    // A file's name or a key such as Ctrl-Y is not broken at its hyphen.
    let options =
        textwrap::Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub fn paragraph(text: &str, width: u16, style: Style) -> Picture {
    wrap(text, width).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Wraps phrases of different styles as one paragraph, with a space between each and the next.
pub fn styled_paragraph<'a>(phrases: impl IntoIterator<Item = Span<'a>>, width: u16) -> Picture {
    let (mut picture, mut line) = (Picture::default(), Line::default());
    for phrase in phrases {
        for word in phrase.content.split_whitespace() {
            let word = Span::styled(word.to_owned(), phrase.style);
            if line.width() > 0 && line.width() + 1 + word.width() > width.into() {
                picture.push(std::mem::take(&mut line));
            } else if line.width() > 0 {
                line.push_span(" ");
            }
            line.push_span(word);
        }
    }
    picture.push(line);
    picture
}
