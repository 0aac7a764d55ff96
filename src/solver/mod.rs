//! Perfect play. `docs/solver.md` explains the method.

mod coach;
mod control;
mod error;
mod greedy;
mod guesses;
mod kernel;
mod measure;
mod optimal;
mod packed;
mod position;
mod puzzle;
mod reasoning;
mod space;
mod strategy;
mod symmetry;
mod terms;
#[cfg(test)]
mod tests;

pub use coach::{Advice, Fact, Grade, Rating, Review, RowReview};
pub use control::Control;
pub use error::SolverError;
pub use position::{Part, Position};
pub use puzzle::Puzzle;
pub use reasoning::{Deduction, Reasoning, Step, Supposition, Technique};
pub use strategy::{Evaluation, Strategy};
