//! This module draws key hints from the bindings in force. A click on a hint acts as its key.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Picture;
use crate::tui::keymap::{Action, Binding, Place};
use crate::tui::theme::Theme;

const GAP: u16 = 2;

fn hint(binding: &Binding, theme: Theme) -> Picture {
    let meaning = Span::styled(format!(" {}", binding.meaning), theme.faint());
    let mut picture = Picture::line(vec![binding.label.bold(), meaning]);
    match binding.action() {
        // Nobody clicks by a slip of the finger, so one click is enough to quit.
        Some(Action::QuitIfRepeated) => picture = picture.clickable(vec![Action::Quit]),
        Some(action) => picture = picture.clickable(vec![action]),
        None => {}
    }
    // Each arrow in a label can be clicked as its own key.
    for (character, column) in binding.label.chars().zip(0..) {
        if let Some(arrow) = Action::of_arrow(character) {
            picture.target(Rect::new(column, 0, 1, 1), vec![arrow]);
        }
    }
    picture
}

/// Draws these keys on one line.
pub fn key_line(keys: &[Binding], theme: Theme) -> Picture {
    Picture::row(keys.iter().map(|binding| hint(binding, theme)), GAP)
}

/// Draws a screen's keys on the lines that the footer has. The keys that go on, go back or quit get
/// their room first, and then each other key that still fits.
pub fn footer(keys: &[Binding], theme: Theme) -> Picture {
    let is_narrow = theme.footer_lines() > 1;
    let is_wanted =
        |key: &Binding| key.place == Place::Footer || (is_narrow && key.place == Place::Panel);
    let mut wanted = Vec::from_iter((0..keys.len()).filter(|&index| is_wanted(&keys[index])));
    wanted.sort_by_key(|&index| Reverse(need(&keys[index])));
    let draw = |shown: &BTreeSet<usize>| wrapped(shown.iter().map(|&index| &keys[index]), theme);
    let mut shown = BTreeSet::new();
    for index in wanted {
        shown.insert(index);
        if draw(&shown).height() > theme.footer_lines() {
            shown.remove(&index);
        }
    }
    draw(&shown)
}

/// Returns how much the footer needs this key. The keys with the highest number get room first.
fn need(binding: &Binding) -> u8 {
    match binding.action() {
        _ if binding.quits() => 2,
        Some(Action::Enter | Action::Menu | Action::Back | Action::Done) => 2,
        Some(Action::Help) => 1,
        _ => 0,
    }
}

fn wrapped<'a>(keys: impl Iterator<Item = &'a Binding>, theme: Theme) -> Picture {
    let mut lines: Vec<Picture> = Vec::new();
    for hint in keys.map(|binding| hint(binding, theme)) {
        match lines.pop_if(|line| line.width() + GAP + hint.width() <= theme.terminal.width) {
            Some(line) => lines.push(Picture::row([line, hint], GAP)),
            None => lines.push(hint),
        }
    }
    Picture::column(lines, 0)
}
