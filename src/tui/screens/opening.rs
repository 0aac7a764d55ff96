//! The empty board with the seed prompt.

use mastermind::Seed;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Go, Screen, View};
use crate::play::{Session, fresh_seed};
use crate::text::visible;
use crate::tui::context::Context;
use crate::tui::editor::first_line;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Panel, Table};

/// Longer than any seed, so that an overlong one is refused and not cut to a valid one.
const LONGEST_ENTRY: usize = 64;

#[derive(Default)]
pub struct Opening {
    entry: String,
    /// Why Enter refused the entry. Typing straight on starts afresh.
    refusal: Option<Message>,
}

impl Opening {
    fn append(&mut self, text: &str, afresh: bool) {
        if afresh {
            self.entry.clear();
        }
        let room = LONGEST_ENTRY - self.entry.chars().count();
        self.entry.extend(text.chars().take(room));
    }

    fn prompt(&self, context: &Context) -> Panel {
        let shown: Vec<char> = visible(&self.entry, usize::MAX).chars().collect();
        let tail = String::from_iter(&shown[shown.len().saturating_sub(23)..]);
        let lines = vec![
            Line::default(),
            Line::from_iter(["Seed: ".into(), tail.bold(), " ".reversed()]),
            Line::default(),
            Line::styled("Type a number to replay a game", context.theme.faint()),
            Line::styled("or just Enter for a fresh one.", context.theme.faint()),
        ];
        Panel::new("New game", lines)
    }
}

impl Screen for Opening {
    fn keys(&self) -> Vec<Binding> {
        vec![
            key::DIGITS.meaning("seed"),
            key::ENTER.meaning("play"),
            key::BACKSPACE,
            key::CLEAR,
            key::HELP,
            key::MENU,
            key::QUIT_TWICE,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let refused = self.refusal.take().is_some();
        match action {
            Action::Type(c) => self.append(&c.to_string(), refused),
            Action::Paste(text) => self.append(first_line(&text), refused),
            Action::Backspace => drop(self.entry.pop()),
            Action::Clear => self.entry.clear(),
            Action::Enter => {
                let entry = self.entry.trim();
                match if entry.is_empty() { Ok(fresh_seed()) } else { entry.parse::<Seed>() } {
                    Ok(seed) => return Go::play(Session::seeded(context.rules, seed)),
                    Err(error) => {
                        let text = format!("\"{}\": {error}", visible(entry, 24));
                        self.refusal = Some(Message::error(text));
                    }
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let mut table = Table::new(context.rules, &[]);
        table.status = vec![("Guesses", context.rules.guesses().to_string())];
        table.prompt = Some(self.prompt(context));
        View::Table(Box::new(table))
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone()
    }
}
