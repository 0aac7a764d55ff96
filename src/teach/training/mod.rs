//! Training: rounds of short exercises, from the player's own mistakes and from the techniques.

mod deduction;
mod exercise;
mod progress;
mod round;

pub use exercise::{Ask, Exercise, Mistake};
pub use progress::{Mark, Progress, Topic};
pub use round::Round;
