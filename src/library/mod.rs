//! This module holds everything that `lib.rs` makes public. Its parts are layered in the order
//! `engine`, `solver`, `reasoning`, `coach`, and each part uses only the parts before it.

pub mod coach;
pub mod engine;
mod english;
pub mod reasoning;
pub mod solver;
