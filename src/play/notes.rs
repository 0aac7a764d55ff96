//! Notes are the player's own record of which colors each peg cannot be.

use std::collections::BTreeSet;

use mastermind::{Color, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    ticked_off: BTreeSet<(usize, Color)>,
}

impl Notes {
    pub fn toggle(&mut self, peg: usize, color: Color) {
        if !self.ticked_off.remove(&(peg, color)) {
            self.ticked_off.insert((peg, color));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ticked_off.is_empty()
    }

    /// Returns each color that the player has crossed out, paired with the index of its peg.
    pub fn crossed_out(&self) -> impl Iterator<Item = (usize, Color)> {
        self.ticked_off.iter().copied()
    }

    /// Returns, for each peg, the colors that the player has not crossed out.
    pub fn open(&self, rules: Rules) -> Vec<Vec<Color>> {
        let at = |peg| rules.palette().filter(|&c| !self.ticked_off.contains(&(peg, c))).collect();
        (0..rules.pegs()).map(at).collect()
    }
}
