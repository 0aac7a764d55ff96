//! This module deals with what comes from outside the game: signals, the environment, lines of
//! input and the user's text.

pub mod clipboard;
pub mod disk;
pub mod environment;
pub mod failure;
pub mod lines;
pub mod platform;
pub mod printable;
#[cfg(test)]
mod tests;
