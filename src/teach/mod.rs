//! This module decides what to tell the player: hints, habits, lessons and exercises. The `text`
//! module puts them into words.

mod better;
mod comparison;
mod grade;
pub mod habit;
mod hint;
mod insight;
mod lesson;
mod open_colors;
mod player_knowledge;
pub mod strength;
#[cfg(test)]
mod tests;
pub mod training;

pub use comparison::{Advantage, Comparison, Grouping};
pub use grade::RowGrade;
pub use habit::Habit;
pub use hint::{Hint, HintLevel, HintRequest, Hints, Suggestion};
pub use insight::{Insight, fact_against};
pub use lesson::{Analysis, Lesson};
pub use open_colors::OpenColors;
pub use player_knowledge::PlayerKnowledge;
pub use strength::{GameCosts, Rank, to_work_on};
