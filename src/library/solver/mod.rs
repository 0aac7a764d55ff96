//! This module is the solver. It scores codes in bulk, plays strategies and searches for perfect
//! play. `docs/solver.md` explains the method.

pub mod conflict;
mod control;
pub mod error;
pub mod evidence;
pub mod greedy;
pub mod guesses;
mod kernel;
pub mod measure;
pub mod optimal;
pub mod packed;
pub mod position;
mod puzzle;

pub mod space;
mod strategy;
mod symmetry;
mod terms;
#[cfg(test)]
mod tests;

pub use control::Control;
pub use error::SolverError;
pub use position::{Part, Position};
pub use puzzle::Puzzle;

pub use strategy::{Evaluation, Strategy};
