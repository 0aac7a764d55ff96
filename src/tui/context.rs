//! What every screen can see and ask for.

use mastermind::Rules;

use super::theme::Theme;
use crate::play::Session;

/// Work that touches the world. Screens ask for it and the event loop does it, so that tests can
/// play with no terminal.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

pub struct Context {
    pub theme: Theme,
    /// The board of the next new game.
    pub rules: Rules,
    /// The game on the table, as it was when the menu opened over it, or else the last one played.
    pub latest: Option<Session>,
    /// The text last shared, to be printed on leaving.
    pub shared: Option<String>,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(ascii: bool, no_color: bool) -> Self {
        let theme = Theme { ascii, monochrome: no_color };
        Self { theme, rules: Rules::CLASSIC, latest: None, shared: None, effects: Vec::new() }
    }
}
