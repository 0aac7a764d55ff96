//! The text that was just copied, for terminals that do not copy.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::{Go, Page, Screen, View};
use crate::tui::context::{Context, Effect};
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Panel, Scroll, paragraph};

pub struct Share {
    text: String,
    scroll: Scroll,
}

impl Share {
    pub fn new(text: String, context: &mut Context) -> Self {
        context.effects.push(Effect::Copy(text.clone()));
        context.shared = Some(text.clone());
        Self { text, scroll: Scroll::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        paragraph(&self.text, width - Panel::SIDES)
    }
}

impl Screen for Share {
    fn keys(&self) -> Vec<Binding> {
        vec![key::UP_DOWN.meaning("scroll"), key::PAGES, key::QUIT, key::BACK]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        self.scroll.update(&action);
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        Some(Message::note("Copied, if your terminal allows it. It is also printed when you quit."))
    }
}

impl Page for Share {
    fn size(&self, room: Size, _: &Context) -> Size {
        let width = room.width.min(72);
        Size::new(width, self.lines(width).len() as u16 + 2)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        self.scroll.draw_panel("Share", self.lines(area.width), area, context.theme(), buffer);
    }
}
