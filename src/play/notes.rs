//! Notes are the player's own record of which colors each peg cannot be.

use std::collections::BTreeSet;

use mastermind::{Color, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    crossed_out: BTreeSet<(usize, Color)>,
}

impl Notes {
    pub fn toggle(&mut self, peg: usize, color: Color) {
        if !self.crossed_out.remove(&(peg, color)) {
            self.crossed_out.insert((peg, color));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.crossed_out.is_empty()
    }

    /// Returns each color that the player has crossed out, paired with the index of its peg.
    pub fn crossed_out(&self) -> impl Iterator<Item = (usize, Color)> {
        self.crossed_out.iter().copied()
    }

    /// Returns, for each peg, the colors that the player has not crossed out.
    pub fn open(&self, rules: Rules) -> Vec<Vec<Color>> {
        let at = |peg| rules.palette().filter(|&c| !self.crossed_out.contains(&(peg, c))).collect();
        (0..rules.pegs()).map(at).collect()
    }
}
