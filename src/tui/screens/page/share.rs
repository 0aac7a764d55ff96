//! This page shows the text that was just copied for sharing, so that the player can select it by
//! hand if the terminal does not support copying.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::play::Session;
use crate::teach::Analysis;
use crate::text::share;
use crate::tui::context::{Context, Effect};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, paragraph};
use crate::tui::worker::{Answer, Question};

pub const WIDEST: u16 = 72;
pub const ADVICE: &str =
    "Try pasting it. If that fails, select it here. It is also printed when you quit.";

pub struct Share {
    text: String,
    /// The game is kept here while its skill and luck are still being worked out.
    unreviewed: Option<Session>,
}

pub fn panel(theme: Theme) -> Panel {
    Panel::new("Share", theme)
}

impl Share {
    /// Copies `text` to the clipboard, and keeps it to be printed when the program exits.
    pub fn new(text: String, context: &mut Context) -> Self {
        context.effects.push(Effect::Copy(text.clone()));
        context.shared = Some(text.clone());
        Self { text, unreviewed: None }
    }

    /// Copies the game's result to the clipboard at once. If the review is still to come, the
    /// result is copied again, with the review's figures, when it arrives.
    pub fn game(session: &Session, review: Option<&Analysis>, context: &mut Context) -> Self {
        let mut share = Self::new(share::game(session, review, context.theme().ascii), context);
        if review.is_none() && session.can_be_reviewed() {
            share.unreviewed = Some(session.clone());
        }
        share
    }

    pub(super) fn inside(&self, room: Size) -> Picture {
        paragraph(&self.text, Panel::inside(room).width, Style::new())
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.unreviewed.as_ref().map(Question::review)
    }

    pub(super) fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let (Some(session), Answer::Review(Ok(review))) = (self.unreviewed.take(), answer) {
            *self = Self::game(&session, Some(&review), context);
        }
    }
}
