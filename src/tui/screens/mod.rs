//! One file for each screen. The first holds a game, and the others open over it.

mod chooser;
mod computer;
mod exercise;
mod finished;
mod giving_up;
mod history;
mod home;
mod making_puzzle;
mod menu;
mod page;
mod playing;
mod review;
mod setting_secret;
mod settings;
mod statistics;
mod training;
mod why;

pub use menu::Menu;
pub use page::{Content, Help, Page};
pub use playing::Playing;

use mastermind::Rules;
use ratatui::layout::Size;

use super::context::{Context, Effect};
use super::keymap::{self as key, Action, Binding};
use super::reveal::Reveal;
use super::widgets::{Message, Picture};
use super::worker::{Answer, Question};
use crate::play::{Session, Start, fresh_seed};

pub trait Screen {
    /// Returns the keys that work now. Where `q` could be typed by a slip, they include `qq`.
    fn own_keys(&self) -> Vec<Binding>;

    /// Returns its own keys, and last of all the one that quits.
    fn keys(&self) -> Vec<Binding> {
        let (quit, mut keys): (Vec<_>, Vec<_>) =
            self.own_keys().into_iter().partition(Binding::quits);
        keys.push(quit.first().copied().unwrap_or(key::QUIT));
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go;

    /// As much of `room` as it has use for.
    fn picture(&self, room: Size, context: &Context) -> Picture;

    /// The board on show, which in a game from the history may not be the one in play.
    fn rules(&self) -> Option<Rules> {
        None
    }

    /// What the mouse's wheel does, up and then down.
    fn wheel(&self) -> [Action; 2] {
        // On a board the arrows change a peg.
        if self.rules().is_some() {
            [Action::PageUp, Action::PageDown]
        } else {
            [Action::Up, Action::Down]
        }
    }

    /// Without it, the terminal's own selecting of text works.
    fn wants_mouse(&self) -> bool {
        true
    }

    fn message(&self) -> Option<Message> {
        None
    }

    /// What the help screen says of it, if that is not the ordinary game.
    fn about(&self) -> Option<&'static str> {
        None
    }

    /// What it is waiting to know.
    fn question(&self) -> Option<Question> {
        None
    }

    fn answer(&mut self, _answer: Answer, _context: &mut Context) {}

    /// Where the answer has led.
    fn next(&mut self) -> Go {
        Go::Stay
    }

    /// While it moves by itself.
    fn reveal(&mut self) -> Option<&mut Reveal> {
        None
    }

    /// What to print on leaving, for a game that has no session.
    fn farewell(&self) -> Option<String> {
        None
    }

    /// The game that is being played on it. The app saves it whenever it has changed.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }
}

/// Where an action leads.
pub enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Closes every screen over the game, and hands it this.
    ToGame(Action),

    /// Puts the board of a game that has ended in place of this screen, to correct its last row.
    Reopen(Box<Session>, Binding),
    /// Closes every screen, and starts anew.
    Start(Start),
    Do(Effect),
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn new_game(rules: Rules) -> Self {
        Self::play(Session::seeded(rules, fresh_seed()))
    }

    pub fn play(session: Session) -> Self {
        Self::Start(session.into())
    }
}

pub fn first(start: Start, context: &mut Context) -> Box<dyn Screen> {
    context.rules = start.chosen_board().unwrap_or(context.rules);
    match start {
        Start::Prompt(_) => Box::new(home::Home::new(key::MENU, context)),
        Start::Session(session) if session.is_over() => {
            Box::new(finished::Finished::new(*session, key::MENU))
        }
        Start::Session(session) => Box::new(Playing::new(*session, key::MENU, context)),
        Start::Versus(contest) => Box::new(setting_secret::SettingSecret::new(contest)),
        Start::Training(usual) => Box::new(training::Training::new(usual)),

        Start::Computer(game) => Box::new(computer::ComputerGuessing::new(game)),
    }
}
