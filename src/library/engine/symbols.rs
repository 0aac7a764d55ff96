//! This module defines the symbols that pegs are written with.

use std::fmt;
use std::str::FromStr;

use super::{MAX_COLORS, Rules};

/// This table gives each named color and its letter. Seeds depend on the order of the first ten, so
/// that order must never change.
pub(super) const NAMED: [(&str, char); 14] = [
    ("white", 'w'),
    ("red", 'r'),
    ("green", 'g'),
    ("blue", 'b'),
    ("yellow", 'y'),
    ("cyan", 'c'),
    ("orange", 'o'),
    ("magenta", 'm'),
    ("silver", 's'),
    ("tan", 't'),
    ("black", 'k'),
    ("purple", 'p'),
    ("pink", 'i'),
    ("brown", 'n'),
];
/// A digit or a letter is its own name, and `Symbol::name` borrows that name from this string.
const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A symbol is stored as a named color's index in [`NAMED`], or else as an ASCII letter or digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Symbol(u8);

impl Symbol {
    /// Returns the symbol of the color that `word` names, ignoring case.
    pub fn named(word: &str) -> Option<Self> {
        let place = NAMED.iter().position(|(name, _)| name.eq_ignore_ascii_case(word));
        place.map(|place| Self(place as u8))
    }

    /// Returns the symbol's index in [`NAMED`], or `None` if the symbol is a letter or a digit.
    pub fn hue(self) -> Option<usize> {
        Some(self.0.into()).filter(|&place| place < NAMED.len())
    }

    pub fn letter(self) -> char {
        self.hue().map_or(self.0.into(), |hue| NAMED[hue].1)
    }

    pub fn name(self) -> &'static str {
        if let Some(hue) = self.hue() {
            return NAMED[hue].0;
        }
        let place = CHARACTERS.find(self.letter().to_ascii_uppercase()).expect("it was checked");
        &CHARACTERS[place..=place]
    }
}

/// `Symbols` says how a board's pegs are written, and changes nothing else about a game. It is
/// parsed from a run of characters, or from color names with commas between them.
///
/// ```
/// use mastermind::{Rules, Seed};
///
/// let rules = Rules::CLASSIC.adjust().symbols("123456".parse()?).build()?;
/// assert_eq!(Seed::new(12).secret(Rules::CLASSIC).to_string(), "bygw");
/// assert_eq!(Seed::new(12).secret(rules).to_string(), "4531");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbols {
    list: [Symbol; MAX_COLORS],
    count: u8,
}

impl Symbols {
    /// Returns the first `count` colors or digits, in their usual order.
    pub(super) fn usual(digits: bool, count: usize) -> Self {
        Self::of((0..count as u8).map(|index| symbol_at(None, digits, index)).collect())
    }

    fn of(symbols: Vec<Symbol>) -> Self {
        let mut list = [Symbol(0); MAX_COLORS];
        list[..symbols.len()].copy_from_slice(&symbols);
        Self { list, count: symbols.len() as u8 }
    }

    pub(super) fn count(self) -> usize {
        self.count.into()
    }
}

/// Returns the symbol at `index` in `symbols`. If there are none, it returns the usual color or
/// digit for that index.
pub(super) fn symbol_at(symbols: Option<Symbols>, digits: bool, index: u8) -> Symbol {
    match symbols {
        Some(symbols) => symbols.list[usize::from(index)],
        None => Symbol(if digits { b'0' + index } else { index }),
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let words: Vec<_> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
        let are_names = words.len() > 1 && words.iter().any(|word| word.chars().count() > 1);
        let symbols: Vec<Symbol> = if are_names {
            let named = |word: &&str| {
                Symbol::named(word)
                    .ok_or_else(|| SymbolsError::UnknownName(word.chars().take(20).collect()))
            };
            words.iter().map(named).collect::<Result<_, _>>()?
        } else {
            words.concat().chars().map(character).collect::<Result<_, _>>()?
        };
        for (place, symbol) in symbols.iter().enumerate() {
            if symbols[..place].iter().any(|earlier| earlier.name() == symbol.name()) {
                return Err(SymbolsError::Repeated(symbol.name()));
            }
        }
        if !Rules::COLORS.contains(&symbols.len()) {
            return Err(SymbolsError::Count(symbols.len()));
        }
        Ok(Self::of(symbols))
    }
}

/// Returns the symbol for a character, or an error if the character cannot be a peg.
fn character(found: char) -> Result<Symbol, SymbolsError> {
    match found {
        'q' | 'Q' | '?' => Err(SymbolsError::Key(found)),
        _ if found.is_ascii_alphanumeric() => Ok(Symbol(found as u8)),
        _ => Err(SymbolsError::Character(found)),
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = self.list[..self.count()].iter();
        if self.list[0].hue().is_some() {
            f.pad(&list.map(|symbol| symbol.name()).collect::<Vec<_>>().join(","))
        } else {
            f.pad(&list.map(|symbol| symbol.letter()).collect::<String>())
        }
    }
}

/// This error says why some text is not a list of [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// A word in the list is not the name of a color.
    #[error("{0:?} is not a color's name; there are {names}.", names = NAMED.map(|named| named.0).join(", "))]
    UnknownName(String),
    /// A symbol comes twice. The uppercase and lowercase forms of a letter count as the same
    /// symbol.
    #[error("The symbols must differ, and {0} comes twice.")]
    Repeated(&'static str),
    /// The full-screen game uses this character as a key, so it cannot be a peg.
    #[error("{0:?} is a key of the game, so it cannot be a peg.")]
    Key(char),
    /// The character is not an ASCII letter or digit.
    #[error("{0:?} cannot be a peg: use the letters A to Z, or digits.")]
    Character(char),
    /// The list has this many symbols, which is too few or too many.
    #[error("A board has 2 to {MAX_COLORS} symbols, not {0}.")]
    Count(usize),
}
