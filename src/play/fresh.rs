//! A fresh game has a random seed that the player has not met on its board. The game starts without
//! waiting for the records, and its seed is checked, and if need be exchanged, once they are read.

use std::collections::HashSet;

use mastermind::{Rules, Seed};

use super::{Session, Task};

/// A fresh seed has at most six digits, which is short enough to tell to a friend.
const FRESH_SEEDS: u64 = 1_000_000;

pub(super) fn fresh_seed() -> Seed {
    Seed::new(rand::random_range(0..FRESH_SEEDS))
}

impl Session {
    pub fn fresh(rules: Rules) -> Self {
        Self::seeded(rules, fresh_seed()).unchecked()
    }

    pub(super) fn unchecked(mut self) -> Self {
        self.seed_is_unchecked = true;
        self
    }

    /// Makes sure that a fresh game's seed is not one of those that the player has `met`. Another
    /// seed is chosen to fit any rows so far, so the player can tell no difference. Returns false
    /// for a fresh puzzle that was met and is not begun, which has to be made again.
    pub fn check_seed(&mut self, met: &HashSet<Seed>) -> bool {
        let was_met = self.seed().is_some_and(|seed| met.contains(&seed));
        if !std::mem::take(&mut self.seed_is_unchecked) || !was_met {
            return true;
        }
        if self.task() == Task::Solve {
            return self.saved.is_some();
        }
        let (rules, start) = (self.rules(), fresh_seed().number());
        let fits = |seed: &Seed| seed.secret(rules).ruled_out_by(self.rows()).is_none();
        let mut seeds = (start..FRESH_SEEDS).chain(0..start).map(Seed::new);
        if let Some(seed) = seeds.find(|seed| !met.contains(seed) && fits(seed)) {
            self.exchange_seed(seed);
        }
        true
    }
}
