use std::fmt::{self, Write};

use super::symbols::symbol_at;
use super::{Color, Feedback, MAX_COLORS, MAX_PEGS, Rules, Symbols};

/// A row of pegs: a secret or a guess. [`Rules::parse`] or [`Rules::code`] makes one, and it
/// prints as its letters.
///
/// Codes are ordered as words are, by palette order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    pegs: [u8; MAX_PEGS],
    len: u8,
    digits: bool,
    symbols: Option<Symbols>,
}

impl Code {
    /// The caller vouches that the indices are colors of the board, one for each peg.
    pub(crate) fn from_indices(rules: Rules, indices: impl IntoIterator<Item = usize>) -> Self {
        let mut pegs = [0; MAX_PEGS];
        for (peg, index) in pegs.iter_mut().zip(indices) {
            *peg = index as u8;
        }
        Self { pegs, len: rules.pegs() as u8, digits: rules.digits(), symbols: rules.symbols() }
    }

    /// Its pegs, from the left.
    pub fn pegs(self) -> impl ExactSizeIterator<Item = Color> + Clone {
        let pegs = self.pegs.into_iter().take(self.len.into());
        pegs.map(move |index| Color { index, symbol: symbol_at(self.symbols, self.digits, index) })
    }

    /// The feedback that `guess` earns when this code is the secret.
    ///
    /// ```
    /// use mastermind::{Feedback, Rules};
    ///
    /// let code = |text| Rules::CLASSIC.parse(text).unwrap();
    /// assert_eq!(code("wrgb").score(code("wwrr")), Feedback::new(1, 1));
    /// ```
    pub fn score(self, guess: Code) -> Feedback {
        let mut unmatched = [0u8; MAX_COLORS];
        let pegs = &self.pegs[..self.len.into()];
        for &color in pegs {
            unmatched[usize::from(color)] += 1;
        }
        let (mut exact, mut shared) = (0, 0);
        for (&ours, &theirs) in pegs.iter().zip(&guess.pegs[..guess.len.into()]) {
            exact += u8::from(ours == theirs);
            if unmatched[usize::from(theirs)] > 0 {
                unmatched[usize::from(theirs)] -= 1;
                shared += 1;
            }
        }
        Feedback::new(exact, shared - exact)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.pegs().map(Color::letter).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().try_for_each(|color| f.write_char(color.letter()))
    }
}

/// Why some text is not a code, or a code cannot be played. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A character that stands for none of the board's colors.
    #[error("{} is not a {}; {}.", quoted(*found, word), kind(*rules), allowed(*rules))]
    #[non_exhaustive]
    NotAColor {
        /// The first such character.
        found: char,
        /// The start of the word that it is in, if that stands among colors' names.
        word: Option<String>,
        /// The board.
        rules: Rules,
    },
    /// A color that only other boards have.
    #[error("'{}' is not a {} on this board; {}.", color.name(), kind(*rules),  allowed(*rules))]
    #[non_exhaustive]
    OffBoard {
        /// The first such color.
        color: Color,
        /// The board.
        rules: Rules,
    },
    /// Too few or too many pegs.
    #[error(
        "Too {} pegs: a code has {} from {}, and this has {found}.",
        if *found < rules.pegs() { "few" } else { "many" }, rules.pegs(), rules.letters()
    )]
    #[non_exhaustive]
    WrongLength {
        /// How many pegs there were.
        found: usize,
        /// The board.
        rules: Rules,
    },
    /// A color used twice on a board without repeats.
    #[error("This board allows no repeats, and {} is repeated.", color.name())]
    #[non_exhaustive]
    Repeated {
        /// The first such color.
        color: Color,
    },
    /// In hard mode, a guess that cannot be the secret.
    #[error("In hard mode a guess must fit every row, and row {} rules this one out.", row + 1)]
    #[non_exhaustive]
    RuledOut {
        /// The first row that it does not fit, from 0.
        row: usize,
    },
    /// A guess after the game was won or lost.
    #[error("The game is already over.")]
    GameOver,
}

fn quoted(found: char, word: &Option<String>) -> String {
    word.as_ref().map_or(format!("{found:?}"), |word| format!("'{}'", word.escape_debug()))
}

fn kind(rules: Rules) -> &'static str {
    if rules.digits() { "digit" } else { "color" }
}

fn allowed(rules: Rules) -> String {
    format!("the {}s are {}", kind(rules), rules.letters())
}
