use std::{fmt, str::FromStr};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Code, Rules};

/// A seed is a number that stands for one secret on each board. It gives the same secret in every
/// release and on every platform.
///
/// ```
/// use mastermind::{Rules, Seed};
///
/// assert_eq!(Seed::new(12).secret(Rules::CLASSIC).to_string(), "bygw");
/// assert_eq!("-1".parse(), Ok(Seed::new(u64::MAX)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// Makes a seed from a number. Every number is a valid seed.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// Returns the seed as a number.
    pub fn number(self) -> u64 {
        self.0
    }

    /// Returns the secret that this seed gives on a board.
    pub fn secret(self, rules: Rules) -> Code {
        Draws::new(self).code(rules)
    }
}

/// `Draws` produces the stream of random codes and numbers that a seed gives.
///
/// It calls only `next_u64`, because `rand`'s ranges and shuffles have changed between versions.
pub(crate) struct Draws(Xoshiro256PlusPlus);

impl Draws {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// Draws a number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// Draws a code that is valid on the board.
    pub fn code(&mut self, rules: Rules) -> Code {
        let mut available: Vec<usize> = (0..rules.colors()).collect();
        let pegs = (0..rules.pegs()).map(|_| {
            let place = self.below(available.len());
            if rules.repeats() { available[place] } else { available.remove(place) }
        });
        Code::from_indices(rules, pegs)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A seed is read from a whole number. A negative number, down to -2^63, stands for that number
/// plus 2^64.
impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let text = text.trim();
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SeedError::NotANumber);
        }
        let number = text.parse().or_else(|_| text.parse().map(i64::cast_unsigned));
        number.map(Self).map_err(|_| SeedError::OutOfRange)
    }
}

/// This error says why some text is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// The text is not a run of digits with an optional sign before it.
    #[error("A seed is a whole number, such as 12.")]
    NotANumber,
    /// The number does not fit in 64 bits.
    #[error("A seed is a whole number from {} to {}.", i64::MIN, u64::MAX)]
    OutOfRange,
}
