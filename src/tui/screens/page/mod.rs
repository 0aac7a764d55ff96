//! A page is a screen that can only be scrolled and closed. Each submodule draws one kind of
//! content that a page can show.

mod codes;
mod help;
mod hinted_guess;
mod share;

pub use codes::Codes;
pub use help::Help;
pub use share::Share;

use ratatui::layout::Size;

use super::{Go, Screen};
use crate::teach::Suggestion;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::widgets::{Message, Picture, Scroll};
use crate::tui::worker::{Answer, Question};

/// Paging moves by the terminal's height less this many lines. The number allows for the panel's
/// frame, the message and the keys, and for one line that stays in view from the page before.
const LINES_NOT_TURNED: u16 = 6;

pub enum Content {
    Help(Help),
    HintedGuess(Box<Suggestion>),
    Codes(Codes),
    Share(Box<Share>),
}

pub struct Page {
    content: Content,
    scroll: Scroll,
}

impl Page {
    pub fn open(content: Content) -> Go {
        Go::open(Self { content, scroll: Scroll::default() })
    }
}

impl Screen for Page {
    fn own_keys(&self) -> Vec<Binding> {
        let sideways = key::LEFT_RIGHT.place(Place::HelpOnly);
        let place = if self.scroll.is_scrollable() { Place::Footer } else { Place::HelpOnly };
        vec![
            key::UP_DOWN.meaning("scroll").place(place),
            sideways,
            key::PAGES,
            key::ENDS,
            key::CLOSE_PAGE,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let action = match action {
            Action::Left => Action::PageUp,
            Action::Right => Action::PageDown,
            other => other,
        };
        self.scroll.update_by_pages(&action, (context.terminal.height - LINES_NOT_TURNED).into());
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (scroll, theme) = (&self.scroll, context.theme());
        let within = |widest: u16| Size::new(room.width.min(widest), room.height);
        let (panel, inside, room) = match &self.content {
            // There can be a million codes, so only the ones in view are laid out.
            Content::Codes(codes) => return codes.picture(within(codes::WIDEST), scroll, theme),
            Content::Help(help) => {
                let room = within(help::WIDEST);
                (help.panel(theme), help.inside(room, theme), room)
            }
            Content::HintedGuess(hint) => {
                let room = within(hinted_guess::WIDEST);
                (hinted_guess::panel(hint, theme), hinted_guess::inside(hint, room, theme), room)
            }
            Content::Share(share) => {
                let room = within(share::WIDEST);
                (share::panel(theme), share.inside(room), room)
            }
        };
        scroll.panel(panel, inside, room, "↓ more")
    }

    fn wants_mouse(&self) -> bool {
        !matches!(self.content, Content::Share(_))
    }

    fn message(&self) -> Option<Message> {
        let Content::Share(_) = self.content else { return None };
        Some(Message::note(share::ADVICE))
    }

    fn waiting_for(&self) -> Option<Question> {
        match &self.content {
            Content::Codes(codes) => codes.waiting_for(),
            Content::Share(share) => share.waiting_for(),
            Content::Help(_) | Content::HintedGuess(_) => None,
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        match &mut self.content {
            Content::Codes(codes) => codes.answer(answer),
            Content::Share(share) => share.answer(answer, context),
            Content::Help(_) | Content::HintedGuess(_) => {}
        }
    }
}
