//! Pegs and feedback marks. Each reads without color: pegs by letter, marks by shape.

use std::iter::repeat_n;

use mastermind::{Code, Color, Feedback};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::text::visible;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Empty,
    Hidden,
    Peg(Color),
    /// A character that is no color.
    Wrong(char),
}

impl Slot {
    pub fn row(code: Code) -> Vec<Self> {
        code.pegs().map(Self::Peg).collect()
    }

    pub fn style(self, theme: Theme) -> Style {
        match self {
            Self::Empty => theme.faint(),
            Self::Hidden => theme.hidden_peg(),
            Self::Peg(color) => theme.peg(color),
            Self::Wrong(_) => theme.wrong_peg(),
        }
    }

    /// Three columns.
    pub fn chip(self, under_cursor: bool, theme: Theme) -> Span<'static> {
        let face = match self {
            Self::Empty if under_cursor => return "[ ]".bold(),
            Self::Empty => '·',
            Self::Hidden => '?',
            Self::Peg(color) => color.letter().to_ascii_uppercase(),
            Self::Wrong(c) if Span::raw(visible(&c.to_string(), 1)).width() == 1 => c,
            Self::Wrong(_) => '?',
        };
        let text = match self {
            _ if under_cursor => format!("[{face}]"),
            Self::Wrong(_) => format!("!{face}!"),
            _ => format!(" {face} "),
        };
        Span::styled(text, self.style(theme))
    }
}

/// Pegs on one line, with `gap` columns after each.
pub fn chips(pegs: impl Iterator<Item = Color>, gap: usize, theme: Theme) -> Vec<Span<'static>> {
    pegs.flat_map(|color| [Slot::Peg(color).chip(false, theme), " ".repeat(gap).into()]).collect()
}

/// One mark for each peg. Exact ones always come first, so the order tells nothing.
pub fn marks(feedback: Feedback, pegs: usize, gap: usize, theme: Theme) -> Vec<Span<'static>> {
    let mark = |shape: &str, style| Span::styled(format!("{shape}{:gap$}", ""), style);
    repeat_n(mark("●", theme.exact_mark()), feedback.exact())
        .chain(repeat_n(mark("○", Style::new()), feedback.misplaced()))
        .chain(std::iter::repeat(mark("·", theme.faint())))
        .take(pegs)
        .collect()
}

pub fn legend(theme: Theme) -> Vec<Line<'static>> {
    vec![
        Line::from_iter([
            Span::styled("●", theme.exact_mark()),
            " right color, right place".into(),
        ]),
        Line::from("○ right color, wrong place"),
        Line::styled("Their order means nothing.", theme.faint()),
    ]
}
