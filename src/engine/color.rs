use super::MAX_COLORS;

/// Seeds depend on this order, so it never changes.
const LETTERS: &[u8; MAX_COLORS] = b"wrgbycomst";
const NAMES: [&str; MAX_COLORS] =
    ["white", "red", "green", "blue", "yellow", "cyan", "orange", "magenta", "silver", "tan"];
const DIGITS: [&str; MAX_COLORS] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// What a peg can be: a color, or in Bulls and Cows a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color {
    pub(super) index: u8,
    pub(super) digit: bool,
}

impl Color {
    /// Its place in the palette, from 0.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The lower-case letter, or the digit, that stands for it.
    pub fn letter(self) -> char {
        char::from(if self.digit { b'0' + self.index } else { LETTERS[self.index()] })
    }

    /// Its name in lower case. A digit is its own name.
    pub fn name(self) -> &'static str {
        if self.digit { DIGITS[self.index()] } else { NAMES[self.index()] }
    }
}
