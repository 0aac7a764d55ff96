//! Screens are drawn from the widgets in this module. Each widget produces a [`Picture`].

mod bars;
mod board;
mod board_scale;
mod card;
mod colors;
mod comparison;
mod explanation;
mod figures;
mod game_view;
mod grid;
mod groups;
mod guess_column;
pub mod introduction;
mod keys;
mod layout;
mod lesson;
mod list;
mod message;
mod panel;
mod pegs;
mod picture;
pub mod progress;
mod review_table;
mod scroll;
mod sidebar;
mod stack;
mod status;
mod table;
mod today;

pub use bars::{Wins, wins_chart};
pub use board::{BoardRow, BoardView, Tail, small_board, small_board_width};
pub use card::Card;
pub use colors::{Colors, counts};
pub use comparison::{comparison_picture, hint_picture};
pub use explanation::Explanation;
pub use figures::all_figures;
pub use game_view::{GameView, Side, Surroundings};
pub use grid::Grid;
pub use guess_column::GuessColumn;
pub use keys::{footer, key_line};
pub use layout::{paragraph, styled_paragraph, width_within_margins, wrap};
pub use lesson::lesson_picture;
pub use list::{Cursor, POINTER, list_line, setting_line, yes_or_no};
pub use message::Message;
pub use panel::Panel;
pub use pegs::{
    Slot, chips, counts_line, legend, letters, mark_pegs, marks, peg_legend, tiles_or_letters,
};
pub use picture::{Picture, Targets};
pub use review_table::review_table;
pub use scroll::Scroll;
pub use sidebar::{Picker, Sidebar};
pub use stack::Stack;
pub use status::Status;
pub use table::Table;
pub use today::{Offer, Today};
