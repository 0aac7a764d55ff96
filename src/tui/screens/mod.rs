//! One file for each screen. The first holds a game, and the others open over it.

mod chooser;
mod cracking;
mod finished;
mod help;
mod history;
mod menu;
mod opening;
mod past_game;
mod playing;
mod review;
mod setting_secret;
mod settings;
mod share;
mod statistics;

pub use help::Help;
pub use menu::Menu;
pub use playing::Playing;

use mastermind::Rules;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::context::{Context, Effect};
use super::keymap::{self as key, Action, Binding};
use super::widgets::{GameView, Message};
use super::worker::{Answer, Question};
use crate::play::{Session, Start};

pub trait Screen {
    /// The keys that work now.
    fn keys(&self) -> Vec<Binding>;

    fn update(&mut self, action: Action, context: &mut Context) -> Go;

    fn view(&self, context: &Context) -> View<'_>;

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

    /// What to print on leaving, for a game that has no session.
    fn farewell(&self) -> Option<String> {
        None
    }

    /// The game that is being played on it. The app saves it whenever it has changed.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }
}

pub enum View<'a> {
    Game(Box<GameView<'a>>),
    Page(&'a dyn Page),
}

impl View<'_> {
    /// The board on show, which in a game from the history may not be the one in play.
    pub fn rules(&self, context: &Context) -> Rules {
        if let Self::Game(view) = self { view.rules } else { context.rules }
    }
}

/// A screen that draws itself.
pub trait Page {
    /// How much of `room` it would like.
    fn size(&self, room: Size, context: &Context) -> Size;

    /// `area` is what `size` asked for, less any lines that a long message has taken.
    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer);
}

/// Where an action leads.
pub enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// Opens a game over this screen, so that Esc comes back here.
    Practice(Box<Session>),
    /// Closes every screen, and starts anew.
    Start(Start),
    Do(Effect),
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn play(session: Session) -> Self {
        Self::Start(session.into())
    }
}

pub fn first(start: Start, context: &mut Context) -> Box<dyn Screen> {
    context.rules = start.chosen_board().unwrap_or(context.rules);
    match start {
        Start::Prompt(_) => Box::new(opening::Opening::new(key::MENU)),
        Start::Session(session) => Box::new(playing::Playing::new(*session, context)),
        Start::Versus(contest) => Box::new(setting_secret::SettingSecret::new(contest)),
        Start::Crack(crack) => Box::new(cracking::Cracking::new(crack)),
    }
}
