use super::symbols::Symbol;

/// A `Color` is a value that a peg can have. It is usually a color, but it can also be a digit, as
/// in Bulls and Cows, or one of a board's own [`Symbols`](crate::Symbols).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color {
    pub(super) index: u8,
    pub(super) symbol: Symbol,
}

impl Color {
    /// Returns the color's index in the board's palette, counted from 0.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Returns the character that stands for the color. For a named color, that is a lowercase
    /// letter.
    pub fn letter(self) -> char {
        self.symbol.letter()
    }

    /// Returns the color's name, in lowercase. A digit or a letter is its own name.
    pub fn name(self) -> &'static str {
        self.symbol.name()
    }

    /// Returns the color in which to draw the peg, as an index into this list: white, red, green,
    /// blue, yellow, cyan, orange, magenta, silver, tan, black, purple, pink, brown.
    pub fn hue(self) -> usize {
        self.symbol.hue().unwrap_or(self.index())
    }
}
