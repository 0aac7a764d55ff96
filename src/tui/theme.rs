//! Colors and characters.
//!
//! The board sets its own foreground and background. Text beside it keeps the terminal's, or takes
//! a middle tone that reads on both dark and light. All colors are of the 256-color palette.

use mastermind::Color as Peg;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::store::Palette;

const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// Each peg's color, and its letter's.
const PEGS: [(u8, u8); 10] = [
    (254, BLACK),
    (160, WHITE),
    (34, BLACK),
    (27, WHITE),
    (220, BLACK),
    (45, BLACK),
    (208, BLACK),
    (163, WHITE),
    (247, BLACK),
    (137, BLACK),
];

/// After Okabe and Ito's set, whose colors differ in lightness as well as hue.
const COLORBLIND_PEGS: [(u8, u8); 10] = [
    (255, BLACK),
    (166, BLACK),
    (29, WHITE),
    (20, WHITE),
    (227, BLACK),
    (117, BLACK),
    (214, BLACK),
    (175, BLACK),
    (244, BLACK),
    (58, WHITE),
];

#[derive(Clone, Copy)]
pub struct Theme {
    pub ascii: bool,
    pub palette: Palette,
}

/// The bands of the board.
#[derive(Clone, Copy)]
pub enum Band {
    Secret,
    Rows,
    Active,
}

impl Theme {
    fn is_monochrome(self) -> bool {
        self.palette == Palette::Monochrome
    }

    fn ink(self, color: u8) -> Style {
        if self.is_monochrome() { Style::new() } else { Style::new().fg(Color::Indexed(color)) }
    }

    fn filled(self, (fill, ink): (u8, u8)) -> Style {
        if self.is_monochrome() {
            Style::new().reversed().bold()
        } else {
            self.ink(ink).bg(Color::Indexed(fill)).bold()
        }
    }

    pub fn band(self, band: Band) -> Style {
        let fill = match band {
            Band::Secret => 234,
            Band::Rows => 236,
            Band::Active => 238,
        };
        if self.is_monochrome() { Style::new() } else { self.ink(253).bg(Color::Indexed(fill)) }
    }

    pub fn peg(self, peg: Peg) -> Style {
        self.filled(
            if self.palette == Palette::Colorblind { COLORBLIND_PEGS } else { PEGS }[peg.index()],
        )
    }

    pub fn hidden_peg(self) -> Style {
        self.filled((240, 253))
    }

    pub fn wrong_peg(self) -> Style {
        if self.is_monochrome() { Style::new().bold().underlined() } else { self.filled((52, 217)) }
    }

    /// A selected line of a list.
    pub fn selected(self) -> Style {
        self.filled((238, WHITE))
    }

    pub fn faint(self) -> Style {
        if self.is_monochrome() { Style::new().dim() } else { self.ink(244) }
    }

    pub fn exact_mark(self) -> Style {
        self.ink(203)
    }

    pub fn bad(self) -> Style {
        self.ink(167).bold()
    }

    pub fn warning(self) -> Style {
        self.ink(172).bold()
    }

    pub fn good(self) -> Style {
        self.ink(34).bold()
    }

    /// In ASCII mode, swaps every other character of a finished frame, so that none can slip by.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(match cell.symbol() {
                "●" => '#',
                "○" => 'o',
                "·" => '.',
                "─" => '-',
                "│" => '|',
                "╭" | "╮" | "╰" | "╯" => '+',
                "→" | "▸" => '>',
                "←" => '<',
                "↑" => '^',
                "↓" => 'v',
                "✗" => 'x',
                "≈" => '~',
                _ => '?',
            });
        }
    }
}
