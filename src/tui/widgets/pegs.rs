//! This module draws pegs and feedback marks. Both can be read without color: pegs by their
//! letters, and marks by their shapes.

use mastermind::{Code, Color, Feedback, Rules};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Picture;
use super::board_scale::PegShape;
use crate::text::{terms, visible};
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Empty,
    Hidden,
    Peg(Color),
    /// The player typed this character, which is not a color.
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

    /// Returns the one-column character that stands for the slot.
    fn face(self) -> char {
        match self {
            Self::Empty => '·',
            Self::Hidden => '?',
            Self::Peg(color) => color.letter().to_ascii_uppercase(),
            Self::Wrong(c) if Span::raw(visible(&c.to_string(), 1)).width() == 1 => c,
            Self::Wrong(_) => '?',
        }
    }

    /// Draws the slot as a chip, which is one line high and three columns wide.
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

    pub fn picture(self, shape: PegShape, under_cursor: bool, theme: Theme) -> Picture {
        let (chip, face) = (self.chip(under_cursor, theme), self.face());
        let unfilled = match self {
            Self::Peg(color) => theme.unfilled_peg(color),
            Self::Hidden | Self::Empty => theme.faint(),
            Self::Wrong(_) => theme.bad(),
        };
        let is_peg = matches!(self, Self::Peg(_) | Self::Hidden);
        let line = match shape {
            PegShape::Round if is_peg => return round_peg(chip, theme),
            PegShape::Round if self == Self::Empty && under_cursor => {
                return ["╭───╮", "│   │", "╰───╯"].map(Stylize::bold).into_iter().collect();
            }
            PegShape::Round => {
                let mut picture = Picture::blank(5, shape.height());
                picture.put(1, 1, chip);
                return picture;
            }
            PegShape::Tile => chip,
            PegShape::Letter => Span::styled(face.to_string(), unfilled),
        };
        Picture::from_iter([line])
    }
}

/// Draws a round peg by adding a rim around a chip.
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

/// Draws pegs on one line, with `gap` columns after each.
pub fn chips(pegs: impl Iterator<Item = Color>, gap: usize, theme: Theme) -> Vec<Span<'static>> {
    pegs.flat_map(|color| [Slot::Peg(color).chip(false, theme), " ".repeat(gap).into()]).collect()
}

/// Draws a code as bare colored letters, for where tiles have no room.
pub fn letters(code: Code, theme: Theme) -> Line<'static> {
    let letter =
        |color: Color| Span::styled(Slot::Peg(color).face().to_string(), theme.letter(color));
    code.pegs().map(letter).collect()
}

pub fn tiles_or_letters(code: Code, tiles_fit: bool, theme: Theme) -> Line<'static> {
    if tiles_fit { chips(code.pegs(), 1, theme).into() } else { letters(code, theme) }
}

/// Draws one mark for each peg, with `gap` columns between them. Exact marks come first, so their
/// order tells nothing about the pegs.
pub fn marks(feedback: Feedback, pegs: usize, gap: u16, theme: Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for peg in 0..pegs {
        if peg > 0 {
            spans.push(" ".repeat(gap.into()).into());
        }
        spans.push(if peg < feedback.exact() {
            Span::styled("●", theme.exact_mark())
        } else if peg < feedback.exact() + feedback.misplaced() {
            "○".bold()
        } else {
            Span::styled("·", theme.faint())
        });
    }
    spans
}

/// Draws the same marks as [`marks`], as small pegs that start `pitch` columns apart. An exact mark
/// is filled and a misplaced one is a ring.
pub fn mark_pegs(feedback: Feedback, pegs: usize, pitch: u16, theme: Theme) -> Picture {
    let small_peg = |middle: &'static str, style: Style| {
        let mut picture = Picture::default();
        picture.put(1, 0, Span::styled("▂▂", style));
        picture.put(0, 1, Span::styled(middle, style));
        picture.put(1, 2, Span::styled("▆▆", style.reversed()));
        picture
    };
    let mut picture = Picture::default();
    for (peg, x) in (0..pegs).zip((0..).step_by(pitch.into())) {
        if peg < feedback.exact() {
            picture.place(x, 0, small_peg("▐██▌", theme.exact_mark().not_bold()));
        } else if peg < feedback.exact() + feedback.misplaced() {
            picture.place(x, 0, small_peg("▐  ▌", Style::new()));
        } else {
            picture.put(x + 1, 1, Span::styled("·", theme.faint()));
        }
    }
    picture
}

/// Draws each of the two marks as a small peg, with its entry of `words` beside it.
pub fn peg_legend(words: [&'static str; 2], theme: Theme) -> [Picture; 2] {
    let [exact, misplaced] = words;
    [(Feedback::new(1, 0), exact), (Feedback::new(0, 1), misplaced)].map(|(feedback, meaning)| {
        Picture::row([mark_pegs(feedback, 1, 1, theme), Picture::from_iter(["", meaning])], 2)
    })
}

/// Returns a line for each of the two marks that says what the mark means.
pub fn legend(rules: Rules, theme: Theme) -> [Line<'static>; 2] {
    let [exact, misplaced] = terms::mark_meanings(rules);
    [(Feedback::new(1, 0), exact), (Feedback::new(0, 1), misplaced)].map(|(feedback, meaning)| {
        [marks(feedback, 1, 1, theme), vec![" ".into(), meaning.into()]].concat().into()
    })
}

/// Draws the two counts as they are being typed, each after its mark.
pub fn counts_line(typed: &[char], theme: Theme) -> Line<'static> {
    let entry = |place: usize| match typed.get(place) {
        Some(count) => count.to_string().bold(),
        None if place == typed.len() => "_".reversed(),
        None => "_".into(),
    };
    Line::from_iter([Span::styled("●", theme.exact_mark()), entry(0), " ○".into(), entry(1)])
}
