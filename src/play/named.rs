//! Some enums have a name for each value, which flags, stored files and menus use. `strum` derives
//! the names, and this module adds the few ways in which the game steps through the values.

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

    /// Returns this value's position among all the values, counted from 0.
    fn position(self) -> usize {
        Self::all().position(|other| other == self).expect("every value is among them all")
    }

    /// Returns the next value if `forward` is true, or else the previous one. It wraps around at
    /// both ends.
    fn cycled(self, forward: bool) -> Self {
        let count = Self::VARIANTS.len();
        let step = if forward { 1 } else { count - 1 };
        Self::VARIANTS[(self.position() + step) % count]
    }
}

impl<T: VariantArray + Into<&'static str> + FromStr + Copy + PartialEq> Named for T {}
