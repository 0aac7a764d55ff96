use super::symbols::Symbol;

/// What a peg can be: a color, or in Bulls and Cows a digit, or one of a board's own
/// [`Symbols`](crate::Symbols).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color {
    pub(super) index: u8,
    pub(super) symbol: Symbol,
}

impl Color {
    /// Its place in the palette, from 0.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The character that stands for it. A named color's is a lower-case letter.
    pub fn letter(self) -> char {
        self.symbol.letter()
    }

    /// A color's name, in lower case. A digit or a letter is its own name.
    pub fn name(self) -> &'static str {
        self.symbol.name()
    }

    /// The color to draw it in, as a place in: white, red, green, blue, yellow, cyan, orange,
    /// magenta, silver, tan, black, purple, pink, brown.
    pub fn hue(self) -> usize {
        self.symbol.hue().unwrap_or(self.index())
    }
}
