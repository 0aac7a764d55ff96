//! This page shows the text that was just copied for sharing, so that the player can select it by
//! hand if the terminal does not support copying.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::play::Session;
use crate::store::Standing;
use crate::text::share;
use crate::tui::context::{Context, Effect};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, paragraph};
use crate::tui::worker::{Answer, Question};

pub const WIDEST: u16 = 72;
pub const ADVICE: &str = "Try pasting it, or select it here. It is also printed when you quit.";

pub struct Share {
    text: String,
    /// A daily game is kept here while its streak is still being read.
    waiting: Option<Session>,
}

pub fn panel(theme: Theme) -> Panel {
    Panel::new("Share", theme)
}

impl Share {
    /// Copies `text` to the clipboard, and keeps it to be printed when the program exits.
    pub fn new(text: String, context: &mut Context) -> Self {
        context.effects.push(Effect::Copy(text.clone()));
        context.shared = Some(text.clone());
        Self { text, waiting: None }
    }

    /// Copies the game's result to the clipboard at once. If a daily game's standing is still to
    /// come, the result is copied again, with the streak, when it arrives.
    pub fn game(session: &Session, standing: Option<&Standing>, context: &mut Context) -> Self {
        let streak = standing.map_or(0, |standing| standing.daily_streak);
        let mut share = Self::new(share::game(session, streak, context.theme().ascii), context);
        if standing.is_none() && session.day().is_some() {
            share.waiting = Some(session.clone());
        }
        share
    }

    pub(super) fn inside(&self, room: Size) -> Picture {
        paragraph(&self.text, Panel::inside(room).width, Style::new())
    }

    pub(super) fn waiting_for(&self) -> Option<Question> {
        self.waiting.as_ref().map(Question::standing)
    }

    pub(super) fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let (Some(session), Answer::Standing(standing)) = (self.waiting.take(), answer) {
            *self = Self::game(&session, Some(&standing), context);
        }
    }
}
