//! This module is the full-screen game.
//!
//! A key or a click travels one way: the keymap turns a crossterm event into an action, the top
//! screen's `update` takes the action, and the screen calls the engine. Drawing then reads the
//! state. It changes one thing: a `Scroll` remembers how far it can go, since only drawing knows
//! how much fits.

mod app;
mod coach;
mod context;
mod editor;
mod enter_guard;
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
