//! This module judges whether a fact would tell the player anything new.

use mastermind::{Claim, Code, Color, Rules};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::OpenColors;

/// This many random codes are drawn to make the sample.
const DRAWS: usize = 2000;
/// A fact that rules out fewer than one in this many codes narrows next to nothing.
const SLIGHT: usize = 20;

/// The player's knowledge is held as a sample of the codes that their notes and earlier hints still
/// allow. No code in the sample contradicts a fact that follows from those notes and hints.
pub struct PlayerKnowledge(Vec<Code>);

impl PlayerKnowledge {
    /// Draws the sample. `open` holds the colors that the notes leave at each peg, and `told` holds
    /// the facts that hints have given.
    pub fn new(rules: Rules, open: Vec<Vec<Color>>, told: &[Claim]) -> Self {
        let open = OpenColors::within(open, rules, told).at_pegs;
        // The seed is fixed, so that a position always gets the same hint.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut draw = || {
            let mut pegs = Vec::new();
            for colors in &open {
                let mut free =
                    colors.iter().filter(|color| rules.repeats() || !pegs.contains(*color));
                let place = rng.next_u64().checked_rem(free.clone().count() as u64)?;
                pegs.push(*free.nth(place as usize)?);
            }
            rules.code(pegs).ok().filter(|&code| told.iter().all(|claim| claim.holds(code)))
        };
        Self((0..DRAWS).filter_map(|_| draw()).collect())
    }

    /// Returns whether `claim` rules out enough of the sampled codes to be worth telling.
    pub fn is_news(&self, claim: &Claim) -> bool {
        let ruled_out = self.0.iter().filter(|&&code| !claim.holds(code)).count();
        ruled_out > 0 && ruled_out * SLIGHT >= self.0.len()
    }
}
