//! One of a few named values, as flags, the settings file and the menus offer it.

pub trait Named: Copy + PartialEq + Send + Sync + 'static {
    /// Every value, in the order offered.
    const NAMES: &[(Self, &str)];
    /// Other spellings that are taken.
    const ALIASES: &[(Self, &str)] = &[];

    fn name(self) -> &'static str {
        Self::NAMES[self.place()].1
    }

    /// In either case.
    fn named(name: &str) -> Option<Self> {
        let mut all = Self::NAMES.iter().chain(Self::ALIASES);
        all.find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(choice, _)| choice)
    }

    fn place(self) -> usize {
        Self::NAMES.iter().position(|&(other, _)| other == self).expect("every value has a name")
    }

    /// The one after this, or before it, going round.
    fn cycled(self, forward: bool) -> Self {
        let count = Self::NAMES.len();
        let step = if forward { 1 } else { count - 1 };
        Self::NAMES[(self.place() + step) % count].0
    }
}
