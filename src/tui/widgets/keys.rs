//! Key hints, made from the live bindings. A click on one presses it.

use mastermind::Rules;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Picture;
use crate::tui::keymap::{Action, Binding, LETTERS, Place};
use crate::tui::theme::Theme;

pub fn key_label(binding: &Binding, rules: Rules) -> String {
    match binding.label {
        LETTERS if rules.digits() && rules.symbols().is_none() => {
            format!("0-{}", rules.colors() - 1)
        }
        LETTERS => rules.letters(),
        label => label.into(),
    }
}

/// The keys that show in `place`, on as many lines as they need.
pub fn key_lines(
    keys: &[Binding],
    place: Place,
    rules: Rules,
    width: u16,
    theme: Theme,
) -> Picture {
    let mut picture = Picture::default();
    let (mut x, mut y) = (0, 0);
    for binding in keys.iter().filter(|binding| binding.place == place) {
        let label = key_label(binding, rules);
        let meaning = Span::styled(format!(" {}", binding.meaning), theme.faint());
        let hint = Line::from_iter([label.clone().bold(), meaning]);
        if x > 0 && x + hint.width() as u16 > width {
            (x, y) = (0, y + 1);
        }
        let area = picture.put(x, y, hint);
        if let Some(action) = binding.action() {
            picture.target(area, vec![action]);
        }
        // In a label that is several keys, each character is one of them.
        for (character, column) in label.chars().zip(x..) {
            if label == rules.letters() {
                picture.target(Rect::new(column, y, 1, 1), vec![Action::Type(character)]);
            } else if let Some(arrow) = Action::of_arrow(character) {
                picture.target(Rect::new(column, y, 1, 1), vec![arrow]);
            }
        }
        x = area.right() + 2;
    }
    picture
}
