//! An enum whose values have names, as flags, stored files and menus use them. `strum` derives the
//! names, and this adds the few ways in which the game goes through them.

use std::str::FromStr;

use strum::VariantArray;

pub trait Named: VariantArray + Into<&'static str> + FromStr + Copy + PartialEq {
    /// Returns every value, in the order in which they are declared and offered.
    fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn name(self) -> &'static str {
        self.into()
    }

    /// Returns where this value stands among them all, counted from 0.
    fn position(self) -> usize {
        Self::all().position(|other| other == self).expect("every value is among them all")
    }

    /// Returns the next value or the one before, and goes round at the ends.
    fn cycled(self, forward: bool) -> Self {
        let count = Self::VARIANTS.len();
        let step = if forward { 1 } else { count - 1 };
        Self::VARIANTS[(self.position() + step) % count]
    }
}

impl<T: VariantArray + Into<&'static str> + FromStr + Copy + PartialEq> Named for T {}
