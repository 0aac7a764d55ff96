use std::ops::RangeInclusive;

use super::symbols::symbol_at;
use super::{Code, CodeError, Color, Row, Symbols};

/// `Rules` describes a board that can be played. To make one, start from a preset and
/// [`adjust`](Self::adjust) it.
///
/// ```
/// use mastermind::Rules;
///
/// let rules = Rules::CLASSIC.adjust().colors(8).hard(true).build()?;
/// assert_eq!(rules.letters(), "wrgbycom");
/// assert!(Rules::BULLS.adjust().colors(3).build().is_err());
/// # Ok::<(), mastermind::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    hard: bool,
    digits: bool,
    /// The pegs are written with these symbols, or with the usual ones if this is `None`.
    symbols: Option<Symbols>,
}

impl Rules {
    /// The classic board has 4 pegs, 6 colors and 10 guesses.
    pub const CLASSIC: Self = Self {
        pegs: 4,
        colors: 6,
        guesses: 10,
        repeats: true,
        hard: false,
        digits: false,
        symbols: None,
    };
    /// The super board has 5 pegs, 8 colors and 12 guesses.
    pub const SUPER: Self = Self { pegs: 5, colors: 8, guesses: 12, ..Self::CLASSIC };
    /// Bulls and Cows has a secret of 4 different digits, and allows 10 guesses.
    pub const BULLS: Self = Self { colors: 10, repeats: false, digits: true, ..Self::CLASSIC };

    /// A board's number of pegs must lie in this range.
    pub const PEGS: RangeInclusive<usize> = 2..=8;
    /// A board's number of colors must lie in this range.
    pub const COLORS: RangeInclusive<usize> = 2..=10;
    /// A board's guess limit must lie in this range.
    pub const GUESSES: RangeInclusive<usize> = 1..=30;

    /// Returns a builder for a new board, which starts with this board's settings.
    pub fn adjust(self) -> RulesBuilder {
        RulesBuilder(self)
    }

    /// Returns the number of pegs in a code.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// Returns the number of colors that there are to choose from.
    pub fn colors(self) -> usize {
        self.colors
    }

    /// Returns the number of guesses that a game allows.
    pub fn guesses(self) -> usize {
        self.guesses
    }

    /// Returns whether a code may use a color more than once.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Returns whether the board is in hard mode, where each guess must fit every row so far.
    pub fn hard(self) -> bool {
        self.hard
    }

    /// Returns whether digits stand in for colors.
    pub fn digits(self) -> bool {
        self.digits
    }

    /// Returns what the board calls a peg's value: `digit` or `color`.
    pub(crate) fn kind(self) -> &'static str {
        if self.digits { "digit" } else { "color" }
    }

    /// Returns the symbols that the pegs are written with, or `None` if they are the usual ones.
    pub fn symbols(self) -> Option<Symbols> {
        self.symbols
    }

    /// Returns the same board with its pegs written the usual way.
    pub fn without_symbols(self) -> Self {
        Self { symbols: None, ..self }
    }

    /// Returns the board's colors, in order.
    pub fn palette(self) -> impl ExactSizeIterator<Item = Color> + Clone {
        (0..self.colors as u8)
            .map(move |index| Color { index, symbol: symbol_at(self.symbols, self.digits, index) })
    }

    /// Returns the letters of the palette, such as `wrgbyc`.
    pub fn letters(self) -> String {
        self.palette().map(Color::letter).collect()
    }

    /// Returns the color that a letter stands for. The letter may be uppercase or lowercase.
    pub fn color(self, letter: char) -> Result<Color, CodeError> {
        let found = self.palette().find(|color| color.letter().eq_ignore_ascii_case(&letter));
        found.ok_or(CodeError::NotAColor { found: letter, word: None, rules: self })
    }

    /// Returns how many different codes the board has.
    pub fn code_count(self) -> usize {
        (0..self.pegs)
            .map(|peg| if self.repeats { self.colors } else { self.colors - peg })
            .product()
    }

    /// Returns every code of the board, in order. The iterator makes each code only when it is
    /// needed.
    ///
    /// ```
    /// use mastermind::Rules;
    ///
    /// assert_eq!(Rules::BULLS.codes().count(), 5040);
    /// assert_eq!(Rules::BULLS.codes().next().unwrap().to_string(), "0123");
    /// ```
    pub fn codes(self) -> impl ExactSizeIterator<Item = Code> + Clone {
        (0..self.code_count()).map(move |number| self.nth_code(number))
    }

    /// Returns the code at index `number` in the board's sorted order, counted from 0.
    fn nth_code(self, mut number: usize) -> Code {
        let mut available: Vec<usize> = (0..self.colors).collect();
        // `sharing` counts the codes that begin with the pegs chosen so far.
        let mut sharing = self.code_count();
        let pegs = (0..self.pegs).map(|_| {
            sharing /= available.len();
            let place = number / sharing;
            number %= sharing;
            if self.repeats { available[place] } else { available.remove(place) }
        });
        Code::from_indices(self, pegs)
    }

    /// Checks that `guess` may be played after `rows`. It must be a code of this board, and in hard
    /// mode it must fit the rows. The guess limit is left for [`Game`](crate::Game) to check.
    pub fn check_guess(self, guess: Code, rows: &[Row]) -> Result<(), CodeError> {
        self.code(guess.pegs())?;
        match guess.ruled_out_by(rows) {
            Some(row) if self.hard => Err(CodeError::RuledOut { row }),
            _ => Ok(()),
        }
    }

    /// Makes a code of these colors, if the board allows them.
    ///
    /// ```
    /// use mastermind::Rules;
    ///
    /// let first_four = Rules::CLASSIC.palette().take(4);
    /// assert_eq!(Rules::CLASSIC.code(first_four)?.to_string(), "wrgb");
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn code(self, pegs: impl IntoIterator<Item = Color>) -> Result<Code, CodeError> {
        let pegs: Vec<Color> = pegs.into_iter().collect();
        for &color in &pegs {
            if color.index() >= self.colors
                || color.symbol != symbol_at(self.symbols, self.digits, color.index)
            {
                return Err(CodeError::OffBoard { color, rules: self });
            }
        }
        if pegs.len() != self.pegs {
            return Err(CodeError::WrongLength { found: pegs.len(), rules: self });
        }
        for (peg, &color) in pegs.iter().enumerate() {
            if !self.repeats && pegs[peg + 1..].contains(&color) {
                return Err(CodeError::Repeated { color });
            }
        }
        Ok(Code::from_indices(self, pegs.into_iter().map(Color::index)))
    }
}

/// A builder holds a board's settings until they are checked. [`Rules::adjust`] makes one.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the number of pegs in a code.
    pub fn pegs(self, pegs: usize) -> Self {
        Self(Rules { pegs, ..self.0 })
    }

    /// Sets how many colors there are.
    pub fn colors(self, colors: usize) -> Self {
        Self(Rules { colors, ..self.0 })
    }

    /// Sets how pegs are written, and so how many colors there are.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self(Rules { symbols: Some(symbols), colors: symbols.count(), ..self.0 })
    }

    /// Sets the number of guesses that a game allows.
    pub fn guesses(self, guesses: usize) -> Self {
        Self(Rules { guesses, ..self.0 })
    }

    /// Sets whether a code may use a color more than once.
    pub fn repeats(self, repeats: bool) -> Self {
        Self(Rules { repeats, ..self.0 })
    }

    /// Sets whether each guess must fit every row so far.
    pub fn hard(self, hard: bool) -> Self {
        Self(Rules { hard, ..self.0 })
    }

    /// Returns the board, or an error if it cannot be played.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colors, guesses, repeats, .. } = self.0;
        let limits = [
            ("pegs", pegs, Rules::PEGS),
            ("colors", colors, Rules::COLORS),
            ("guesses", guesses, Rules::GUESSES),
        ];
        for (what, found, allowed) in limits {
            if !allowed.contains(&found) {
                return Err(RulesError::OutOfRange { what, found, allowed });
            }
        }
        if !repeats && colors < pegs {
            return Err(RulesError::TooFewColors { pegs, colors });
        }
        match self.0.symbols {
            Some(symbols) if symbols.count() != colors => {
                Err(RulesError::SymbolCount { symbols: symbols.count(), colors })
            }
            Some(symbols) if symbols == Symbols::usual(self.0.digits, colors) => {
                Ok(self.0.without_symbols())
            }
            _ => Ok(self.0),
        }
    }
}

/// This error says why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// One of the board's numbers is outside its limits.
    #[error("A board has {} to {} {what}, not {found}.", allowed.start(), allowed.end())]
    #[non_exhaustive]
    OutOfRange {
        /// The setting at fault is `pegs`, `colors` or `guesses`.
        what: &'static str,
        /// The caller asked for this number.
        found: usize,
        /// The number must lie in this range.
        allowed: RangeInclusive<usize>,
    },
    /// No code exists, because colors may not repeat and there are fewer colors than pegs.
    #[error("With no repeats, {pegs} pegs need at least {pegs} colors, not {colors}.")]
    #[non_exhaustive]
    TooFewColors {
        /// The caller asked for this many pegs.
        pegs: usize,
        /// The caller asked for this many colors.
        colors: usize,
    },
    /// The number of symbols differs from the number of colors.
    #[error("There are {symbols} symbols, so there cannot be {colors} colors.")]
    #[non_exhaustive]
    SymbolCount {
        /// The caller gave this many symbols.
        symbols: usize,
        /// The caller asked for this many colors.
        colors: usize,
    },
}
