use std::fmt::{self, Write};

use super::symbols::symbol_at;
use super::{Color, Feedback, MAX_COLORS, MAX_PEGS, Rules, Symbols};

/// A code is a row of pegs, which serves as a secret or as a guess. [`Rules::parse`] or
/// [`Rules::code`] makes one, and it prints as its letters.
///
/// Codes sort like words in a dictionary, with the palette as the alphabet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    pegs: [u8; MAX_PEGS],
    len: u8,
    digits: bool,
    symbols: Option<Symbols>,
}

impl Code {
    /// Makes a code from palette indices without checking them. The caller must supply one index
    /// for each peg, and each must be a color of the board.
    pub(crate) fn from_indices(rules: Rules, indices: impl IntoIterator<Item = usize>) -> Self {
        let mut pegs = [0; MAX_PEGS];
        for (peg, index) in pegs.iter_mut().zip(indices) {
            *peg = index as u8;
        }
        Self { pegs, len: rules.pegs() as u8, digits: rules.digits(), symbols: rules.symbols() }
    }

    /// Returns the color of each peg, from left to right.
    pub fn pegs(self) -> impl ExactSizeIterator<Item = Color> + Clone {
        let pegs = self.pegs.into_iter().take(self.len.into());
        pegs.map(move |index| Color { index, symbol: symbol_at(self.symbols, self.digits, index) })
    }

    /// Returns the feedback that `guess` earns when this code is the secret.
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

/// This error says why some text is not a code, or why a code cannot be played. It prints as a
/// sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text has a character that stands for none of the board's colors.
    #[error("{} is not a {}; {}.", quoted(*found, word), rules.kind(), allowed(*rules))]
    #[non_exhaustive]
    NotAColor {
        /// This character is the first that stands for no color.
        found: char,
        /// If the text also has color names in it, this field holds the start of the word that
        /// contains the character.
        word: Option<String>,
        /// The text was read for this board.
        rules: Rules,
    },
    /// The code has a color that exists only on other boards.
    #[error("'{}' is not a {} on this board; {}.", color.name(), rules.kind(), allowed(*rules))]
    #[non_exhaustive]
    OffBoard {
        /// This color is the first in the code that the board lacks.
        color: Color,
        /// The code was checked against this board.
        rules: Rules,
    },
    /// The code has too few or too many pegs.
    #[error(
        "Too {} pegs: a code has {} from {}, and this has {found}.",
        if *found < rules.pegs() { "few" } else { "many" }, rules.pegs(), rules.letters()
    )]
    #[non_exhaustive]
    WrongLength {
        /// The code had this many pegs.
        found: usize,
        /// The code was checked against this board.
        rules: Rules,
    },
    /// The code uses a color twice, on a board that allows no repeats.
    #[error("This board allows no repeats, and {} is repeated.", color.name())]
    #[non_exhaustive]
    Repeated {
        /// This color is the first in the code that is repeated.
        color: Color,
    },
    /// The board is in hard mode, and the earlier rows show that the guess cannot be the secret.
    #[error("In hard mode a guess must fit every row, and row {} rules this one out.", row + 1)]
    #[non_exhaustive]
    RuledOut {
        /// This row, counted from 0, is the first that the guess does not fit.
        row: usize,
    },
    /// The guess was made after the game had been won or lost.
    #[error("The game is already over.")]
    GameOver,
}

/// Quotes the offending word for an error message, or the character if there is no word.
fn quoted(found: char, word: &Option<String>) -> String {
    word.as_ref().map_or(format!("{found:?}"), |word| format!("'{}'", word.escape_debug()))
}

/// Returns a clause that lists the board's letters, such as `the colors are wrgbyc`.
fn allowed(rules: Rules) -> String {
    format!("the {}s are {}", rules.kind(), rules.letters())
}
