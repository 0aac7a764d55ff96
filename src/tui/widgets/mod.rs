//! The pieces that screens are drawn from. Each gives a [`Picture`].

mod bars;
mod board;
mod board_scale;
mod card;
mod comparison;

mod explanation;
mod game_view;
mod grid;
mod groups;
pub mod introduction;
mod keys;
mod lesson;
mod list;
mod message;
mod panel;
mod pegs;
mod picture;
pub mod progress;
mod reminders;
mod review_table;
mod scroll;
mod stack;
pub mod status;
mod today;

pub use bars::wins_chart;
pub use board::{BoardRow, BoardView, Tail, small_board};
pub use card::Card;
pub use comparison::{Column, comparison_picture, hint_picture};

pub use explanation::Explanation;
pub use game_view::{GameView, Side, Surroundings};
pub use grid::Grid;
pub use keys::{key_label, key_lines};
pub use lesson::{lesson_picture, under_words};
pub use list::{Cursor, list_line, setting_line, yes_or_no};
pub use message::Message;
pub use panel::Panel;
pub use pegs::{Slot, chips, counts_line, legend, letters, marks};
pub use picture::{Picture, Targets};
pub use reminders::{Picker, Reminders};
pub use review_table::review_table;
pub use scroll::Scroll;
pub use stack::Stack;
pub use status::Status;
pub use today::Today;

use ratatui::style::Style;
use ratatui::text::Line;

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(String::from).collect()
}

pub fn paragraph(text: &str, width: u16, style: Style) -> Picture {
    wrap(text, width).into_iter().map(|line| Line::styled(line, style)).collect()
}
