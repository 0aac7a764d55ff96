//! The theme decides which colors and characters to draw with, and what size to draw for.
//!
//! The board sets its own foreground and background. Text beside the board keeps the terminal's
//! colors, or takes a middle tone that is readable on both dark and light backgrounds.

use mastermind::{Color as Peg, Grade};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::{Color, Style};

use crate::store::Palette;

/// An ink pairs one of the 256 colors with the one of the 8 basic colors that stands in for it.
type Ink = (u8, u8);

const BLACK: Ink = (16, 0);
const WHITE: Ink = (231, 7);

/// A peg has three colors: its fill, its letter on that fill, and a middle tone for its letter
/// alone.
type PegInks = (Ink, Ink, u8);

const PEGS: [PegInks; 14] = [
    ((254, 7), BLACK, 245),
    ((160, 1), WHITE, 167),
    ((34, 2), BLACK, 34),
    ((27, 4), WHITE, 33),
    ((220, 3), BLACK, 178),
    ((45, 6), BLACK, 37),
    ((208, 3), (16, 1), 166),
    ((163, 5), WHITE, 170),
    ((247, 7), (16, 4), 103),
    ((137, 3), (16, 4), 137),
    ((16, 0), WHITE, 242),
    ((92, 5), (231, 6), 98),
    ((218, 5), BLACK, 211),
    ((94, 1), (231, 3), 130),
];

/// These pegs follow Okabe and Ito's palette, whose colors differ in lightness as well as hue.
const COLORBLIND_PEGS: [PegInks; 14] = [
    ((255, 7), BLACK, 245),
    ((166, 1), (16, 7), 166),
    ((29, 2), (231, 0), 36),
    ((20, 4), WHITE, 63),
    ((227, 3), BLACK, 142),
    ((117, 6), BLACK, 74),
    ((214, 3), (16, 1), 172),
    ((175, 5), (16, 7), 175),
    ((244, 7), (16, 4), 103),
    ((58, 3), (231, 4), 101),
    ((16, 0), WHITE, 242),
    ((55, 5), (231, 6), 98),
    ((225, 5), BLACK, 211),
    ((52, 1), (231, 3), 130),
];

#[derive(Clone, Copy)]
pub struct Theme {
    pub ascii: bool,
    pub palette: Palette,
    /// The terminal has only the 8 basic colors, and so it has no grays.
    pub basic: bool,
    /// The terminal can draw round pegs without seams.
    pub has_round_pegs: bool,
    /// A board takes its scale from the terminal's size rather than from the room it is given, so
    /// that messages do not change the scale.
    pub terminal: Size,
}

/// A band is a dark background that sets its own foreground.
#[derive(Clone, Copy)]
pub enum Band {
    /// The darkest band lies behind the secret, and behind a row's marks.
    Well,
    Rows,
    /// This band highlights the row in use, or the selected line of a list.
    Active,
    /// This band highlights the row that won.
    Won,
}

/// Under this many columns the keys may take two lines.
const KEYS_IN_ONE_LINE: u16 = 80;

impl Theme {
    /// Returns the most lines that the keys may take.
    pub fn footer_lines(self) -> u16 {
        if self.terminal.width < KEYS_IN_ONE_LINE { 2 } else { 1 }
    }

    /// Returns how many lines are left for a screen above the keys and a one-line message.
    pub fn usual_height(self) -> u16 {
        self.terminal.height.saturating_sub(1 + self.footer_lines())
    }

    fn is_monochrome(self) -> bool {
        self.palette == Palette::Monochrome
    }

    fn has_greys(self) -> bool {
        !self.is_monochrome() && !self.basic
    }

    fn color(self, (full, basic): Ink) -> Color {
        Color::Indexed(if self.basic { basic } else { full })
    }

    fn ink(self, ink: Ink) -> Style {
        if self.is_monochrome() { Style::new() } else { Style::new().fg(self.color(ink)) }
    }

    fn filled(self, fill: Ink, ink: Ink) -> Style {
        if self.is_monochrome() {
            Style::new().reversed().bold()
        } else if self.basic {
            // Bold would brighten the letter, and turn black into gray.
            self.ink(ink).bg(self.color(fill))
        } else {
            self.ink(ink).bg(self.color(fill)).bold()
        }
    }

    pub fn band(self, band: Band) -> Style {
        let fill = match band {
            Band::Well => 234,
            Band::Rows => 236,
            Band::Active => 238,
            Band::Won => 22,
        };
        if self.has_greys() { self.ink((255, 7)).bg(Color::Indexed(fill)) } else { Style::new() }
    }

    fn inks(self, peg: Peg) -> PegInks {
        let inks = if self.palette == Palette::Colorblind { COLORBLIND_PEGS } else { PEGS };
        inks[peg.hue()]
    }

    pub fn peg(self, peg: Peg) -> Style {
        let (fill, letter, _) = self.inks(peg);
        self.filled(fill, letter)
    }

    /// Returns the style of a peg's letter with no fill, for things that should be quieter than the
    /// board.
    pub fn letter(self, peg: Peg) -> Style {
        let ((_, basic), _, tone) = self.inks(peg);
        self.ink((tone, basic)).bold()
    }

    /// Returns the style of a peg drawn as a bare letter on the board's dark background. A light
    /// peg keeps its own color, but a dark one would be unreadable there and takes its middle tone.
    pub fn unfilled_peg(self, peg: Peg) -> Style {
        let (fill, letter, _) = self.inks(peg);
        if self.has_greys() && letter.0 == BLACK.0 {
            self.ink(fill).bold()
        } else {
            self.letter(peg)
        }
    }

    /// Returns the style of the banner that ends a game, which is bright only for a win.
    pub fn banner(self, has_won: bool) -> Style {
        if has_won { self.filled((28, 2), (231, 0)) } else { self.band(Band::Active).bold() }
    }

    pub fn hidden_peg(self) -> Style {
        self.filled((240, 5), (253, 7))
    }

    pub fn wrong_peg(self) -> Style {
        if self.has_greys() { self.filled((52, 1), (217, 7)) } else { self.bad().underlined() }
    }

    pub fn exact_mark(self) -> Style {
        self.ink((203, 1)).bold()
    }

    pub fn faint(self) -> Style {
        if self.has_greys() { self.ink((245, 7)) } else { Style::new().dim() }
    }

    /// Returns the style for titles, and for whatever has the player's attention.
    pub fn accent(self) -> Style {
        self.ink((33, 6)).bold()
    }

    pub fn bad(self) -> Style {
        self.ink((167, 1)).bold()
    }

    pub fn warning(self) -> Style {
        self.ink((172, 3)).bold()
    }

    pub fn good(self) -> Style {
        self.ink((35, 2)).bold()
    }

    pub fn grade(self, grade: Grade) -> Style {
        match grade {
            Grade::Forced => self.faint(),
            Grade::Best => self.good(),
            Grade::Good => self.good().not_bold(),
            Grade::Loose => self.warning(),
            Grade::Costly => self.bad(),
        }
    }

    /// In ASCII mode, replaces each non-ASCII character of a finished frame, so that none can slip
    /// by.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(match cell.symbol() {
                "▁" | "▂" | "▃" => '_',
                "▄" | "▅" | "▆" | "━" => '=',
                "●" | "▇" | "█" | "■" => '#',
                "○" => 'o',
                "·" => '.',
                "─" => '-',
                "│" | "▏" => '|',
                "╭" | "╮" | "╰" | "╯" => '+',
                "→" | "▸" => '>',
                "←" | "◂" => '<',
                "↑" => '^',
                "↓" | "▼" => 'v',
                "×" => 'x',
                "✓" => '+',
                _ => '?',
            });
        }
    }
}
