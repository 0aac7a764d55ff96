//! The menu.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::chooser::Chooser;
use super::{Go, Screen};
use crate::play::Start;
use crate::tui::context::{Context, Effect};
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, option_line};

struct Item {
    name: &'static str,
    about: &'static str,
    choose: fn(&Context) -> Go,
}

const AGAIN: &str = "Same seed again";

const ITEMS: &[Item] = &[
    Item {
        name: "New game",
        about: "Break a new code on this board.",
        choose: |context| Go::Start(Start::Prompt(context.rules)),
    },
    Item {
        name: AGAIN,
        about: "Start over with the same secret.",
        choose: |context| context.latest.as_ref().map_or(Go::Stay, |game| Go::play(game.again())),
    },
    Item {
        name: "Choose a board",
        about: "Other pegs, colors or rules.",
        choose: |context| Go::open(Chooser::new(context.rules)),
    },
    Item { name: "Quit", about: "Leave Mastermind.", choose: |_| Go::Do(Effect::Quit) },
];

pub struct Menu {
    items: Vec<&'static Item>,
    cursor: Cursor,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let offered = |item: &&Item| item.name != AGAIN || context.latest.is_some();
        Self { items: ITEMS.iter().filter(offered).collect(), cursor: Cursor::default() }
    }
}

impl Screen for Menu {
    fn keys(&self) -> Vec<Binding> {
        vec![key::UP_DOWN, key::ENTER.meaning("open"), key::ENDS, key::BACK]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let last = self.items.len() - 1;
        match action {
            Action::Enter => return (self.items[self.cursor.index].choose)(context),
            Action::Up if self.cursor.index == 0 => self.cursor.index = last,
            Action::Down if self.cursor.index == last => self.cursor.index = 0,
            _ => self.cursor.update(&action, self.items.len()),
        }
        Go::Stay
    }

    fn size(&self, _: Size, _: &Context) -> Size {
        Size::new(40, self.items.len() as u16 + 2)
    }

    fn draw(&self, area: Rect, _: Size, context: &Context, buffer: &mut Buffer) {
        let line = |index: usize| {
            option_line(self.items[index].name, None, index == self.cursor.index, context.theme)
        };
        let shown = self.cursor.window(self.items.len(), area.height.saturating_sub(2).into());
        Panel::new("Menu", shown.map(line).collect()).draw(area, context.theme, buffer);
    }

    fn message(&self) -> Option<Message> {
        Some(Message::note(self.items[self.cursor.index].about))
    }
}
