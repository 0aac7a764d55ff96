//! The text that was just copied, for terminals that do not copy.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Go, Screen};
use crate::play::Session;
use crate::teach::Analysis;
use crate::text::share;
use crate::tui::context::{Context, Effect};
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Panel, Picture, Scroll, paragraph};
use crate::tui::worker::{Answer, Question};

pub struct Share {
    text: String,
    /// The game, while its skill and luck are still to come.
    unreviewed: Option<Session>,
    scroll: Scroll,
}

impl Share {
    pub fn new(text: String, context: &mut Context) -> Self {
        context.effects.push(Effect::Copy(text.clone()));
        context.shared = Some(text.clone());
        Self { text, unreviewed: None, scroll: Scroll::default() }
    }

    /// Copies what there is at once, and again when the review is ready.
    pub fn game(session: &Session, review: Option<&Analysis>, context: &mut Context) -> Self {
        let mut share = Self::new(share::game(session, review, context.theme().ascii), context);
        if review.is_none() && session.can_be_reviewed() {
            share.unreviewed = Some(session.clone());
        }
        share
    }
}

impl Screen for Share {
    fn keys(&self) -> Vec<Binding> {
        vec![
            key::UP_DOWN.meaning("scroll").place(key::Place::HelpOnly),
            key::PAGES,
            key::QUIT,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        self.scroll.update(&action);
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let width = room.width.min(72);
        let inside = paragraph(&self.text, width - Panel::SIDES, Style::new());
        self.scroll.panel(
            Panel::new("Share", context.theme()),
            inside,
            Size { width, ..room },
            "↓ more",
        )
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    fn message(&self) -> Option<Message> {
        Some(Message::note(
            "Try pasting it. If that fails, select it here. It is also printed when you quit.",
        ))
    }

    fn question(&self) -> Option<Question> {
        self.unreviewed.as_ref().map(Question::review)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let (Some(session), Answer::Review(Ok(review))) = (self.unreviewed.take(), answer) {
            *self = Self::game(&session, Some(&review), context);
        }
    }
}
