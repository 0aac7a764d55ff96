//! Training: a course in the five habits and the techniques of deduction, in rounds of short exercises.

mod attempt;
mod deduction;
mod drill;
mod exercise;
mod mistake;
mod progress;
mod round;

pub use attempt::{Attempt, Judged, Pass, Reply, Weighed};
pub use exercise::{Ask, Exercise};
pub use mistake::Mistake;
pub use progress::{Mark, Progress, TO_LEARN, Topic, Verdict};
pub use round::{Course, Round};
