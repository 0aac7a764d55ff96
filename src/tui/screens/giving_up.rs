//! This screen asks the player to confirm, once, before a game is given up.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Go, Screen};
use crate::play::Task;
use crate::text::result;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Panel, Picture, paragraph};

const WIDTH: u16 = 40;

pub struct GivingUp(pub Task);

impl Screen for GivingUp {
    /// Returns the keys for yes and no. Enter is not one of them, because the player has just
    /// pressed it to get here.
    fn own_keys(&self) -> Vec<Binding> {
        vec![key::YES.meaning("yes, give up"), key::BACK.meaning("no")]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Yes => Go::ToGame(Action::GiveUp),
            Action::Type('n' | 'N') => Go::Back,
            _ => Go::Stay,
        }
    }

    fn picture(&self, _: Size, context: &Context) -> Picture {
        let would_count = context.latest.clone().is_some_and(|mut game| {
            game.give_up();
            result::caveat(&game).is_none()
        });
        let text = match self.0 {
            Task::Break if !would_count => "You will see the secret. This game does not count.",
            Task::Break => "You will see the secret, and the game will be a loss.",
            Task::Solve => "You will see the answer, and the puzzle will stay unsolved.",
        };
        let theme = context.theme();
        let inside = paragraph(text, WIDTH - Panel::SIDES, Style::new());
        Panel::new("Give up?", theme).lit(theme.warning()).around(inside, WIDTH)
    }
}
