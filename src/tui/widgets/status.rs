//! What tells which game this is, and how far it has come.

use mastermind::Rules;
use ratatui::text::{Line, Span};

use crate::text::board_name;
use crate::tui::theme::Theme;

pub struct Status {
    name: &'static str,
    value: String,
    /// For the one line that a narrow terminal has.
    brief: String,
}

impl Status {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        let value = value.to_string();
        Self { name, brief: format!("{name} {value}"), value }
    }

    pub fn briefly(self, brief: impl ToString) -> Self {
        Self { brief: brief.to_string(), ..self }
    }
}

pub fn lines(status: &[Status], rules: Rules, theme: Theme) -> Vec<Line<'static>> {
    let repeats = if rules.repeats() { "allowed" } else { "not allowed" };
    let mut of_board =
        vec![Status::new("Board", board_name::size(rules)), Status::new("Repeats", repeats)];
    of_board.extend(rules.hard().then(|| Status::new("Hard", "guesses must fit")));
    let line = |Status { name, value, .. }: &Status| {
        Line::from_iter([Span::styled(format!("{name:<9}"), theme.faint()), value.clone().into()])
    };
    status.iter().chain(&of_board).map(line).collect()
}

/// As much as fits on one line. The title is dropped first, then the rules, then the seed.
pub fn heading(title: &str, status: &[Status], rules: Rules, width: u16) -> String {
    let status: Vec<&str> = status.iter().map(|status| status.brief.as_str()).collect();
    let of_rules = [rules.hard().then_some("hard"), (!rules.repeats()).then_some("no repeats")];
    let of_rules: Vec<&str> = of_rules.into_iter().flatten().collect();
    let in_full = [&[title], &status[..], &of_rules].concat();
    let untitled = (0..=of_rules.len()).rev().map(|kept| [&status[..], &of_rules[..kept]].concat());
    let shortened = (1..status.len()).map(|dropped| status[dropped..].to_vec());
    let mut choices =
        [in_full].into_iter().chain(untitled).chain(shortened).map(|parts| parts.join(" · "));
    choices.find(|heading| heading.chars().count() <= width.into()).unwrap_or_default()
}
