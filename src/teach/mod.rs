//! What to tell the player: hints, lessons and exercises. `text` puts it into words.

mod habit;
mod hint;
mod insight;
mod lesson;
pub mod training;

pub use habit::{Habit, RowGrade};
pub use hint::{Hint, HintLevel, HintRequest, Hints};
pub use insight::{Insight, steps_in_words};
pub use lesson::{Analysis, Lesson, Point};
