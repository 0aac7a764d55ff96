//! All that `lib.rs` makes public. Each part uses only those before it: engine, solver, reasoning, coach.

pub mod coach;
pub mod engine;
mod english;
pub mod reasoning;
pub mod solver;
