//! What surrounds every screen: its place in the terminal, the message line and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::context::Context;
use super::keymap::Place;
use super::screens::{Screen, View};
use super::widgets::{Message, centered, key_lines, put, wrap};

const SMALLEST: Size = Size::new(40, 16);
const WIDEST_KEYS: u16 = 76;
const LONGEST_MESSAGE: usize = 5;

pub fn draw(screen: &dyn Screen, message: Option<Message>, context: &Context, buffer: &mut Buffer) {
    let Rect { width, height, .. } = buffer.area;
    if width < SMALLEST.width || height < SMALLEST.height {
        draw_too_small(buffer);
    } else {
        draw_screen(screen, message, context, buffer);
    }
    context.theme().finish(buffer);
}

fn draw_screen(screen: &dyn Screen, message: Option<Message>, cx: &Context, buffer: &mut Buffer) {
    let area = buffer.area;
    let view = screen.view(cx);
    let bindings = screen.keys();
    let keys = key_lines(&bindings, Place::Footer, view.rules(cx), area.width.min(WIDEST_KEYS));
    let footer_width = keys.iter().map(Line::width).max().unwrap_or(0) as u16;
    // Room is kept for a message of one line. A longer one takes its lines from the screen only
    // when it must, so that nothing jumps as messages come and go.
    let footer_height = keys.len() as u16 + 1;
    let room = Size::new(area.width, area.height - footer_height);
    let size = match &view {
        View::Game(view) => view.size(room, cx.theme()),
        View::Page(page) => page.size(room, cx),
    };
    let size = Size::new(size.width.min(room.width), size.height.min(room.height));
    let spare = (room.height - size.height).min(1);
    let column = Size::new(size.width.max(footer_width), size.height + spare + footer_height);
    let column = centered(area, column);

    let mut footer = message.map_or(vec![Line::default()], |m| m.lines(cx.theme(), column.width));
    footer.truncate(LONGEST_MESSAGE);
    footer.extend(keys);
    let footer_top = (column.bottom() - footer_height).min(area.height - footer.len() as u16);
    let body = Rect { height: size.height, ..column };
    let mut body = centered(body, size);
    body.height = body.height.min(footer_top.saturating_sub(body.y));

    match view {
        View::Game(view) => view.draw(body, room, &bindings, cx.theme(), buffer),
        View::Page(page) => page.draw(body, cx, buffer),
    }
    put(buffer, Rect { y: footer_top, height: footer.len() as u16, ..column }, footer);
}

fn draw_too_small(buffer: &mut Buffer) {
    let Rect { width, height, .. } = buffer.area;
    let text = format!(
        "Needs {}x{}. This terminal is too small, at {width}x{height}. Your game is kept.",
        SMALLEST.width, SMALLEST.height
    );
    let lines: Vec<_> = wrap(&text, width).into_iter().map(|l| Line::from(l).centered()).collect();
    put(buffer, centered(buffer.area, Size::new(width, lines.len() as u16)), lines);
}
