//! Training is a course in the five habits and in the techniques of deduction. It comes in rounds
//! of short exercises.

mod attempt;
mod deduction;
mod drill;
mod exercise;
mod listing;
mod mistake;
mod progress;
mod rating;
mod round;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, JudgedReply, Reply};
pub use exercise::{Ask, Exercise};
pub use mistake::Mistake;
pub use progress::{ExerciseResult, Progress, Topic, Verdict};
pub use rating::{Pass, RatedGuess};
pub use round::{Course, Round};
