//! Each screen of the full-screen game has its own module here. Screens form a stack: the first one
//! holds the game, and the others open over it.

mod chooser;
mod computer;
mod confirming;
mod exercise;
mod finished;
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
use playing::Playing;

use jiff::Timestamp;
use mastermind::Rules;
use ratatui::layout::Size;

use super::context::{Context, Effect};
use super::enter_guard::Guarded;
use super::keymap::{self as key, Action, Binding};
use super::reveal::Reveal;
use super::widgets::{Message, Picture};
use super::worker::{Answer, Question};
use crate::play::{Session, Start};

/// A screen draws one view of the program and responds to the player's actions. Only the screen on
/// top of the stack is drawn.
pub trait Screen {
    /// Returns the keys that work on this screen now. A screen on which `q` could be typed by a
    /// slip includes `qq`, so that quitting takes two presses.
    fn own_keys(&self) -> Vec<Binding>;

    /// Returns the screen's own keys, with the key for help, and with the key that quits last. That
    /// key is `q`, unless the screen names another.
    fn keys(&self) -> Vec<Binding> {
        let (quit, mut keys): (Vec<_>, Vec<_>) =
            self.own_keys().into_iter().partition(Binding::quits);
        if keys.iter().all(|binding| binding.label != key::HELP.label) {
            keys.push(key::HELP);
        }
        keys.push(quit.first().copied().unwrap_or(key::QUIT));
        keys
    }

    /// Carries out an action of the player's, and returns where the app should go next.
    fn update(&mut self, action: Action, context: &mut Context) -> Go;

    /// Draws the screen, using as much of `room` as it needs.
    fn picture(&self, room: Size, context: &Context) -> Picture;

    /// Returns the rules of the board that the screen shows, if it shows one. For a game from the
    /// history, they may differ from the rules in play.
    fn rules(&self) -> Option<Rules> {
        None
    }

    /// Returns the actions for turning the mouse wheel up and for turning it down, in that order.
    fn wheel(&self) -> [Action; 2] {
        // On a board the arrow keys change a peg, so the wheel scrolls by pages instead.
        if self.rules().is_some() {
            [Action::PageUp, Action::PageDown]
        } else {
            [Action::Up, Action::Down]
        }
    }

    /// Returns whether the screen captures the mouse. If it does not, the player can select text in
    /// the terminal as usual.
    fn wants_mouse(&self) -> bool {
        true
    }

    /// Returns the message to show above the keys, if the screen has one.
    fn message(&self) -> Option<Message> {
        None
    }

    /// Returns the text that the help page shows for this screen, or `None` if the ordinary rules
    /// of the game will do.
    fn about(&self) -> Option<&'static str> {
        None
    }

    /// Returns the slow work that the screen is waiting for the worker to do, if there is any.
    fn waiting_for(&self) -> Option<Question> {
        None
    }

    /// Receives the worker's answer to what the screen was [`waiting_for`](Self::waiting_for).
    fn answer(&mut self, _answer: Answer, _context: &mut Context) {}

    /// Returns where the app should go now that the screen has received an answer.
    fn next(&mut self) -> Go {
        Go::Stay
    }

    /// Returns what the screen shows that an Enter too many must not act on, if anything.
    fn guarded(&self) -> Option<Guarded> {
        None
    }

    /// Returns the screen's animation, if one is running.
    fn animation(&mut self) -> Option<&mut Reveal> {
        None
    }

    /// Returns when what the screen says goes out of date. The time is in the past if it is out of
    /// date already.
    fn next_look(&self) -> Option<Timestamp> {
        None
    }

    /// Tells the screen that it is out of date, so that it asks its question again.
    fn expire(&mut self) {}

    /// Returns the text to print when the program exits, for a screen whose game has no session.
    fn farewell(&self) -> Option<String> {
        None
    }

    /// Returns the game that is being played on this screen, if there is one. The app saves the
    /// game whenever it has changed.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }
}

/// A `Go` tells the app what to do after a screen has handled an action or an answer.
pub enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// The app closes every screen over the game, and hands this action to the game's screen.
    ToGame(Action),
    /// The app closes every screen and starts something new.
    Start(Start),
    Do(Effect),
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Starts a game on this board with a fresh random seed.
    pub fn new_game(rules: Rules) -> Self {
        Self::play(Session::fresh(rules))
    }

    pub fn play(session: Session) -> Self {
        Self::Start(session.into())
    }
}

/// Returns the screen at the bottom of the stack for `start`. If `start` chooses a board, that
/// board becomes the one for new games.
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
