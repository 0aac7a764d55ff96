//! The full-screen game.
//!
//! A key or a click travels one way: crossterm event, keymap, action, the top screen's `update`, engine.
//! Drawing then reads the state and changes nothing.

mod app;
mod coach;
mod context;
mod editor;
mod focus;
mod frame;
mod keymap;
mod notes;
mod output;
mod paste;
mod reveal;
mod run;
mod score_field;
mod scorekeeper;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod worker;

pub use run::run;
