//! The context holds what every screen can see and ask for.

use jiff::civil::Date;
use mastermind::Rules;
use ratatui::layout::Size;

use super::theme::Theme;
use super::widgets::Message;
use crate::play::Session;
use crate::store::{Saver, Settings, Store};
use crate::system::environment::Abilities;
use crate::text::stored::DAILY_UNREADABLE;

/// An effect is work on the terminal itself. Screens ask for it and the event loop does it, so that
/// tests can play with no terminal.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

pub struct Context {
    /// These settings are the ones in force now, including any that were set by command-line flags.
    pub settings: Settings,
    pub abilities: Abilities,
    /// The terminal has this size for the frame being drawn.
    pub terminal: Size,
    pub store: Store,
    pub saver: Saver,
    /// The next new game is played by these rules.
    pub rules: Rules,
    /// This holds the game in play, as it was when the menu opened over it, or else the last game
    /// played.
    pub latest: Option<Session>,
    /// The text that the player last shared is kept here, to be printed on leaving.
    pub shared: Option<String>,
    /// A notice takes over the message line until the next key.
    pub notice: Option<Message>,
    pub effects: Vec<Effect>,
    /// Tests set this to fix the seed of the next round of training.
    pub round_seed: Option<u64>,
}

impl Context {
    pub fn new(settings: Settings, store: Store) -> Self {
        let (saver, rules) = (Saver::new(store.clone()), settings.board);
        Self {
            settings,
            abilities: Abilities::default(),
            terminal: Size::new(80, 24),
            store,
            saver,
            rules,
            latest: None,
            shared: None,
            notice: None,
            effects: Vec::new(),
            round_seed: None,
        }
    }

    pub fn theme(&self) -> Theme {
        Theme {
            ascii: self.settings.ascii,
            palette: self.settings.palette,
            basic: self.abilities.basic_colors,
            has_round_pegs: !self.abilities.has_seams,
            terminal: self.terminal,
        }
    }

    /// Saves the session if it has changed, and shows any complaint from the saver as a notice.
    pub fn save(&mut self, session: &mut Session) {
        if let Some(complaint) = self.saver.save(session) {
            self.notice = Some(Message::warning(complaint));
        }
    }

    /// Returns the daily game of `date`, and shows a notice if a record of it could not be read.
    pub fn daily(&mut self, date: Date) -> Session {
        let (game, problems) = self.store.daily(date);
        if !problems.is_empty() {
            self.notice = Some(Message::warning(DAILY_UNREADABLE));
        }
        game
    }

    /// Changes the settings and saves the change. It holds for this run even if it cannot be saved.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.store.change_settings(change) {
            self.notice =
                Some(Message::warning(format!("Changed for now, but not saved. {error}")));
        }
    }
}
