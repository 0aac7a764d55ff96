use std::ops::RangeInclusive;

use super::symbols::symbol_at;
use super::{Code, CodeError, Color, Row, Symbols};

/// A board that can be played. Start from a preset and [`adjust`](Self::adjust) it.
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
    /// `None` if they are the usual ones.
    symbols: Option<Symbols>,
}

impl Rules {
    /// 4 pegs, 6 colors, 10 guesses.
    pub const CLASSIC: Self = Self {
        pegs: 4,
        colors: 6,
        guesses: 10,
        repeats: true,
        hard: false,
        digits: false,
        symbols: None,
    };
    /// 5 pegs, 8 colors, 12 guesses.
    pub const SUPER: Self = Self { pegs: 5, colors: 8, guesses: 12, ..Self::CLASSIC };
    /// Bulls and Cows: 4 different digits, 10 guesses.
    pub const BULLS: Self = Self { colors: 10, repeats: false, digits: true, ..Self::CLASSIC };

    /// How many pegs a board may have.
    pub const PEGS: RangeInclusive<usize> = 2..=8;
    /// How many colors a board may have.
    pub const COLORS: RangeInclusive<usize> = 2..=10;
    /// How many guesses a board may allow.
    pub const GUESSES: RangeInclusive<usize> = 1..=30;

    /// Begins a board that differs from this one.
    pub fn adjust(self) -> RulesBuilder {
        RulesBuilder(self)
    }

    /// Pegs in a code.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// Colors to choose from.
    pub fn colors(self) -> usize {
        self.colors
    }

    /// Guesses allowed.
    pub fn guesses(self) -> usize {
        self.guesses
    }

    /// Whether a code may use a color more than once.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Whether each guess must fit every row so far.
    pub fn hard(self) -> bool {
        self.hard
    }

    /// Whether digits stand in for colors.
    pub fn digits(self) -> bool {
        self.digits
    }

    /// How its pegs are written, if that is not the usual way.
    pub fn symbols(self) -> Option<Symbols> {
        self.symbols
    }

    /// The same board, written the usual way.
    pub fn without_symbols(self) -> Self {
        Self { symbols: None, ..self }
    }

    /// The board's colors, in order.
    pub fn palette(self) -> impl ExactSizeIterator<Item = Color> + Clone {
        (0..self.colors as u8)
            .map(move |index| Color { index, symbol: symbol_at(self.symbols, self.digits, index) })
    }

    /// The letters of the palette, such as `wrgbyc`.
    pub fn letters(self) -> String {
        self.palette().map(Color::letter).collect()
    }

    /// The color that a letter of either case stands for.
    pub fn color(self, letter: char) -> Result<Color, CodeError> {
        let found = self.palette().find(|color| color.letter().eq_ignore_ascii_case(&letter));
        found.ok_or(CodeError::NotAColor { found: letter, word: None, rules: self })
    }

    /// How many different codes there are.
    pub fn code_count(self) -> usize {
        (0..self.pegs)
            .map(|peg| if self.repeats { self.colors } else { self.colors - peg })
            .product()
    }

    /// Every code of the board, in order. They are made as they are asked for.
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

    fn nth_code(self, mut number: usize) -> Code {
        let mut available: Vec<usize> = (0..self.colors).collect();
        // How many codes share the pegs chosen so far.
        let mut sharing = self.code_count();
        let pegs = (0..self.pegs).map(|_| {
            sharing /= available.len();
            let place = number / sharing;
            number %= sharing;
            if self.repeats { available[place] } else { available.remove(place) }
        });
        Code::from_indices(self, pegs)
    }

    /// Whether `guess` may be played after `rows`: it is a code of this board, and in hard mode it
    /// fits them. The guess limit is left to [`Game`](crate::Game).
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

/// A board in the making. See [`Rules::adjust`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the pegs in a code.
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

    /// Sets the guesses allowed.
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

    /// The board, if it can be played.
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

/// Why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A number outside its limits.
    #[error("A board has {} to {} {what}, not {found}.", allowed.start(), allowed.end())]
    #[non_exhaustive]
    OutOfRange {
        /// `pegs`, `colors` or `guesses`.
        what: &'static str,
        /// The number asked for.
        found: usize,
        /// Its limits.
        allowed: RangeInclusive<usize>,
    },
    /// No code exists, because colors may not repeat and there are too few.
    #[error("With no repeats, {pegs} pegs need at least {pegs} colors, not {colors}.")]
    #[non_exhaustive]
    TooFewColors {
        /// The pegs asked for.
        pegs: usize,
        /// The colors asked for.
        colors: usize,
    },
    /// The symbols and the colors differ in number.
    #[error("There are {symbols} symbols, so there cannot be {colors} colors.")]
    #[non_exhaustive]
    SymbolCount {
        /// The symbols given.
        symbols: usize,
        /// The colors asked for.
        colors: usize,
    },
}
