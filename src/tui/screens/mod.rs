//! One file for each screen. A table screen holds a game; the others open over it.

mod chooser;
mod help;
mod menu;
mod opening;
mod playing;
mod review;

pub use help::Help;
pub use menu::Menu;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::context::{Context, Effect};
use super::keymap::{Action, Binding};
use super::widgets::Message;
use super::worker::{Answer, Question};
use crate::play::{Session, Start};

pub trait Screen {
    /// The keys that work now.
    fn keys(&self) -> Vec<Binding>;

    fn update(&mut self, action: Action, context: &mut Context) -> Go;

    /// How much of `room` it would like.
    fn size(&self, room: Size, context: &Context) -> Size;

    /// `area` is what `size` asked for, less any lines that a long message has taken.
    fn draw(&self, area: Rect, room: Size, context: &Context, buffer: &mut Buffer);

    fn message(&self) -> Option<Message> {
        None
    }

    /// What it is waiting to know.
    fn question(&self) -> Option<Question> {
        None
    }

    fn answer(&mut self, _answer: Answer, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// The game that is being played on it.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }
}

/// Where an action leads.
pub enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// Closes every screen, and lays a new table.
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

pub fn table(start: Start, context: &mut Context) -> Box<dyn Screen> {
    match start {
        Start::Prompt(rules) => {
            context.rules = rules;
            Box::new(opening::Opening::default())
        }
        Start::Session(session) => {
            context.rules = session.rules();
            Box::new(playing::Playing::new(*session))
        }
    }
}
