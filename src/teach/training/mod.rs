//! Training is a course in the five habits and in the techniques of deduction. It comes in rounds
//! of short exercises.

mod attempt;
mod deduction;
mod drill;
mod exercise;
mod mistake;
mod progress;
mod round;
#[cfg(test)]
mod tests;
mod weighing;

pub use attempt::{Attempt, Judged, Reply};
pub use exercise::{Ask, Exercise};
pub use mistake::Mistake;
pub use progress::{Mark, Progress, Topic, Verdict};
pub use round::{Course, Round};
pub use weighing::{Pass, Weighed};
