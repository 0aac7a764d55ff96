use std::ops::RangeInclusive;

use super::{Code, CodeError, Color, Row};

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
}

impl Rules {
    /// 4 pegs, 6 colors, 10 guesses.
    pub const CLASSIC: Self =
        Self { pegs: 4, colors: 6, guesses: 10, repeats: true, hard: false, digits: false };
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

    /// The board's colors, in order.
    pub fn palette(self) -> impl ExactSizeIterator<Item = Color> + Clone {
        (0..self.colors as u8).map(move |index| Color { index, digit: self.digits })
    }

    /// The letters of the palette, such as `wrgbyc`.
    pub fn letters(self) -> String {
        self.palette().map(Color::letter).collect()
    }

    /// The color that a letter of either case stands for.
    pub fn color(self, letter: char) -> Result<Color, CodeError> {
        let found = self.palette().find(|color| color.letter() == letter.to_ascii_lowercase());
        found.ok_or(CodeError::NotAColor { found: letter, rules: self })
    }

    /// How many different codes there are.
    pub fn code_count(self) -> usize {
        (0..self.pegs)
            .map(|peg| if self.repeats { self.colors } else { self.colors - peg })
            .product()
    }

    /// Whether `guess` may be played after `rows`.
    pub(crate) fn check_guess(self, guess: Code, rows: &[Row]) -> Result<(), CodeError> {
        self.code(guess.pegs())?;
        match guess.ruled_out_by(rows) {
            Some(row) if self.hard => Err(CodeError::RuledOut { row }),
            _ => Ok(()),
        }
    }

    /// Makes a code of `pegs`, if the board allows them.
    pub(crate) fn code(
        self,
        pegs: impl ExactSizeIterator<Item = Color> + Clone,
    ) -> Result<Code, CodeError> {
        let off_board = |color: &Color| color.index() >= self.colors || color.digit != self.digits;
        if let Some(color) = pegs.clone().find(off_board) {
            return Err(CodeError::OffBoard { color, rules: self });
        }
        if pegs.len() != self.pegs {
            return Err(CodeError::WrongLength { found: pegs.len(), rules: self });
        }
        let repeated = |color: &Color| pegs.clone().filter(|other| other == color).count() > 1;
        if !self.repeats
            && let Some(color) = pegs.clone().find(repeated)
        {
            return Err(CodeError::Repeated { color });
        }
        Ok(Code::from_indices(self, pegs.map(Color::index)))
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
        Ok(self.0)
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
}
