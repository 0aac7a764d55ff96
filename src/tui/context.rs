//! What every screen can see and ask for.

use mastermind::Rules;
use ratatui::layout::Size;

use super::theme::Theme;
use super::widgets::Message;
use crate::play::{Session, today};
use crate::store::{Saver, Settings, Store};
use crate::system::environment::Abilities;
use crate::text::stored::DAILY_UNREADABLE;

/// Work on the terminal itself. Screens ask for it and the event loop does it, so that tests can
/// play with no terminal.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

pub struct Context {
    /// As they apply now, flags included.
    pub settings: Settings,
    pub abilities: Abilities,
    /// As of the frame being drawn.
    pub terminal: Size,
    pub store: Store,
    pub saver: Saver,
    /// The board of the next new game.
    pub rules: Rules,
    /// The game in play, as it was when the menu opened over it, or else the last one played.
    pub latest: Option<Session>,
    /// The text last shared, to be printed on leaving.
    pub shared: Option<String>,
    /// Takes the message line until the next key.
    pub notice: Option<Message>,
    pub effects: Vec<Effect>,
    /// That of the next round of training. Tests set it.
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

    pub fn save(&mut self, session: &mut Session) {
        if let Some(complaint) = self.saver.save(session) {
            self.notice = Some(Message::warning(complaint));
        }
    }

    /// Today's, with a notice if a record of it could not be read.
    pub fn daily(&mut self) -> Session {
        let (game, problems) = self.store.daily(today());
        if !problems.is_empty() {
            self.notice = Some(Message::warning(DAILY_UNREADABLE));
        }
        game
    }

    /// The change holds for this run even if it cannot be kept.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.store.change_settings(change) {
            self.notice =
                Some(Message::warning(format!("Changed for now, but not saved. {error}")));
        }
    }
}
