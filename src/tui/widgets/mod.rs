//! The pieces that screens are drawn from.

mod board;
mod game_view;
mod grid;
mod keys;
mod list;
mod message;
mod panel;
mod pegs;
mod review_columns;
mod status;

pub use board::{BoardRow, BoardView, Tail};
pub use game_view::GameView;
pub use grid::Grid;
pub use keys::{key_label, key_lines};
pub use list::{Cursor, Scroll, option_line, yes_or_no};
pub use message::Message;
pub use panel::Panel;
pub use pegs::{Slot, chips, legend, marks};
pub use review_columns::Columns;
pub use status::Status;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

/// Draws lines from the top of `area`, and drops what does not fit.
pub fn put<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (line, row) in lines.into_iter().zip(area.intersection(buffer.area).rows()) {
        line.render(row, buffer);
    }
}

pub fn centered(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(String::from).collect()
}

pub fn paragraph(text: &str, width: u16) -> Vec<Line<'static>> {
    wrap(text, width).into_iter().map(Line::from).collect()
}
