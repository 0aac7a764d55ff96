use std::{fmt, str::FromStr};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Code, Rules};

/// A number that stands for one secret on each board, in every release and on every platform.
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
    /// Any number is a seed.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The number.
    pub fn number(self) -> u64 {
        self.0
    }

    /// The secret that this seed gives on a board.
    pub fn secret(self, rules: Rules) -> Code {
        Draws::new(self).code(rules)
    }
}

/// The stream of codes that a seed gives.
///
/// It uses `next_u64` alone: `rand`'s ranges and shuffles have changed between versions.
pub(crate) struct Draws(Xoshiro256PlusPlus);

impl Draws {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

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

/// A negative number, down to -2^63, means 2^64 plus it.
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

/// Why some text is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// It has something other than a sign and digits.
    #[error("A seed is a whole number, such as 12.")]
    NotANumber,
    /// It does not fit in 64 bits.
    #[error("A seed is a whole number from {} to {}.", i64::MIN, u64::MAX)]
    OutOfRange,
}
