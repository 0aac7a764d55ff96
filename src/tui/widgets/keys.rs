//! Key hints, made from the live bindings.

use mastermind::Rules;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::tui::keymap::{Binding, LETTERS, Place};

pub fn key_label(binding: &Binding, rules: Rules) -> String {
    match binding.label {
        LETTERS if rules.digits() => format!("0-{}", rules.colors() - 1),
        LETTERS => rules.letters(),
        label => label.into(),
    }
}

/// The keys that show in `place`, on as many lines as they need.
pub fn key_lines(
    bindings: &[Binding],
    place: Place,
    rules: Rules,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for binding in bindings.iter().filter(|binding| binding.place == place) {
        let hint = [key_label(binding, rules).bold(), format!(" {}", binding.meaning).dim()];
        let needed: usize = hint.iter().map(Span::width).sum();
        match lines.last_mut() {
            Some(line) if line.width() + 2 + needed <= width.into() => {
                line.spans.push("  ".into());
                line.spans.extend(hint);
            }
            _ => lines.push(Line::from_iter(hint)),
        }
    }
    lines
}
