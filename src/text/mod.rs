//! This module holds the wording that more than one front end uses. The wording is ASCII, except
//! for the user's own text and where a caller asks for marks or blocks.

pub mod board_name;
pub mod chart;
pub mod comparison;
pub mod computer;
#[path = "../library/english.rs"]
mod english;
pub mod errors;
pub mod exercise;
pub mod exercise_hint;
pub mod game_sum;
pub mod habit;
pub mod hint;
pub mod lesson;
pub mod progress;
pub mod report;
pub mod result;
pub mod review;
pub mod reward;
pub mod rules;
pub mod share;
pub mod steps;
pub mod stored;
pub mod terms;
pub mod training;
pub mod typing;
mod words;

pub use crate::system::printable::visible;
pub use english::{capitalized, count_in_words, list, number, rows_named};
pub use errors::{code_error, row_error, secret_error};
pub use words::{WIDTH, count_in_figures, cut, grouped, paragraph, uncapitalized};
