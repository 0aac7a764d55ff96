//! Pegs and feedback marks. Each reads without color: pegs by letter, marks by shape.

use mastermind::{Code, Color, Feedback, Rules};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Picture;
use crate::text::{terms, visible};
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

    fn face(self) -> char {
        match self {
            Self::Empty => '·',
            Self::Hidden => '?',
            Self::Peg(color) => color.letter().to_ascii_uppercase(),
            Self::Wrong(c) if Span::raw(visible(&c.to_string(), 1)).width() == 1 => c,
            Self::Wrong(_) => '?',
        }
    }

    /// Three columns.
    pub fn chip(self, under_cursor: bool, theme: Theme) -> Span<'static> {
        let face = self.face();
        let text = match self {
            Self::Empty if under_cursor => return "[ ]".bold(),
            _ if under_cursor => format!("[{face}]"),
            Self::Wrong(_) => format!("!{face}!"),
            _ => format!(" {face} "),
        };
        Span::styled(text, self.style(theme))
    }

    /// One column.
    pub fn letter(self, theme: Theme) -> Span<'static> {
        Span::styled(self.face().to_string(), self.style(theme))
    }

    /// Five columns and three lines.
    pub fn round(self, under_cursor: bool, theme: Theme) -> Picture {
        let chip = self.chip(under_cursor, theme);
        match self {
            Self::Peg(_) | Self::Hidden => round_peg(chip, theme),
            Self::Empty if under_cursor => {
                ["╭───╮", "│   │", "╰───╯"].map(Stylize::bold).into_iter().collect()
            }
            Self::Empty | Self::Wrong(_) => {
                let mut picture = Picture::blank(5, 3);
                picture.put(1, 1, chip);
                picture
            }
        }
    }
}

/// A chip, grown round.
pub fn round_peg(chip: Span<'static>, theme: Theme) -> Picture {
    let rim = Style { fg: chip.style.bg, ..Style::new() };
    let (top, side, bottom) = if theme.ascii {
        (Span::styled(".---.", rim), Span::styled("|", rim), Span::styled("'---'", rim))
    } else {
        let side = Span::styled(" ", chip.style);
        (Span::styled("▂▅▆▅▂", rim), side, Span::styled("▆▃▂▃▆", rim.reversed()))
    };
    Picture::from_iter([top.into(), Line::from_iter([side.clone(), chip, side]), bottom.into()])
}

/// Pegs on one line, with `gap` columns after each.
pub fn chips(pegs: impl Iterator<Item = Color>, gap: usize, theme: Theme) -> Vec<Span<'static>> {
    pegs.flat_map(|color| [Slot::Peg(color).chip(false, theme), " ".repeat(gap).into()]).collect()
}

/// A code as colored letters: where its chips would stand if `is_spread`, and otherwise close up.
pub fn letters(code: Code, is_spread: bool, theme: Theme) -> Line<'static> {
    let letter = |color: Color| {
        let face = Slot::Peg(color).face();
        Span::styled(
            if is_spread { format!(" {face}  ") } else { face.into() },
            theme.letter(color),
        )
    };
    code.pegs().map(letter).collect()
}

/// One mark for each peg, with a column between. Exact ones come first, so the order tells nothing.
pub fn marks(feedback: Feedback, pegs: usize, as_tiles: bool, theme: Theme) -> Vec<Span<'static>> {
    let (exact, misplaced) = if as_tiles {
        (Span::styled(" ● ", theme.exact_tile()), Span::styled(" ○ ", theme.misplaced_tile()))
    } else {
        (Span::styled("●", theme.exact_mark()), "○".bold())
    };
    let mut spans = Vec::new();
    for peg in 0..pegs {
        if peg > 0 {
            spans.push(" ".into());
        }
        spans.push(if peg < feedback.exact() {
            exact.clone()
        } else if peg < feedback.exact() + feedback.misplaced() {
            misplaced.clone()
        } else {
            Span::styled(if as_tiles { " · " } else { "·" }, theme.faint())
        });
    }
    spans
}

/// What each of the two marks means.
pub fn legend(rules: Rules, as_tiles: bool, theme: Theme) -> [Line<'static>; 2] {
    let [exact, misplaced] = terms::mark_meanings(rules);
    [(Feedback::new(1, 0), exact), (Feedback::new(0, 1), misplaced)].map(|(feedback, meaning)| {
        [marks(feedback, 1, as_tiles, theme), vec![" ".into(), meaning.into()]].concat().into()
    })
}

/// Two counts being typed, each after its mark.
pub fn counts_line(typed: &[char], theme: Theme) -> Line<'static> {
    let entry = |place: usize| match typed.get(place) {
        Some(count) => count.to_string().bold(),
        None if place == typed.len() => "_".reversed(),
        None => "_".into(),
    };
    Line::from_iter([Span::styled("●", theme.exact_mark()), entry(0), " ○".into(), entry(1)])
}
