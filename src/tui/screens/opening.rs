//! The empty board with the seed prompt.

use mastermind::Seed;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Go, Screen};
use crate::play::{Session, fresh_seed};
use crate::text::visible;
use crate::tui::context::Context;
use crate::tui::editor::first_line;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::widgets::{BoardView, Message, Panel, Table, centered};

/// Longer than any seed, so that an overlong one is refused and not cut to a valid one.
const LONGEST_ENTRY: usize = 64;
const PROMPT_WIDTH: u16 = 34;

#[derive(Default)]
pub struct Opening {
    entry: String,
    /// Why Enter refused the entry. Typing straight on starts afresh.
    refusal: Option<Message>,
}

impl Opening {
    fn table(&self, context: &Context) -> Table<'_> {
        let rules = context.rules;
        let status = vec![("Guesses", rules.guesses().to_string())];
        Table {
            rules,
            title: "Mastermind",
            status,
            board: BoardView::new(rules, &[]),
            grids: vec![],
            keys: vec![],
        }
    }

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
            key::CLEAR.place(Place::HelpOnly),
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

    fn size(&self, room: Size, context: &Context) -> Size {
        self.table(context).size(room, context.theme)
    }

    fn draw(&self, area: Rect, room: Size, context: &Context, buffer: &mut Buffer) {
        let board = self.table(context).draw(area, room, context.theme, buffer);
        let prompt = self.prompt(context);
        // On a board too small to hold the prompt, it takes the middle of the whole table.
        let fits = board.width >= PROMPT_WIDTH && board.height >= prompt.height();
        let size = Size::new(PROMPT_WIDTH, prompt.height());
        prompt.draw(centered(if fits { board } else { area }, size), context.theme, buffer);
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone()
    }
}
