//! A row, in the terms that the rules of thought use.

use super::knowledge::{Knowledge, count};
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Row};

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    /// Which row, from 0.
    pub row: usize,
    /// The color at each peg.
    pub guess: [usize; MAX_PEGS],
    /// For each color, the pegs that have it, as bits.
    pub at: [u8; MAX_COLORS],
    pub exact: usize,
    pub misplaced: usize,
}

impl Clue {
    pub fn new(index: usize, row: Row) -> Self {
        let (mut guess, mut at) = ([0; MAX_PEGS], [0; MAX_COLORS]);
        for (peg, color) in row.guess().pegs().enumerate() {
            guess[peg] = color.index();
            at[color.index()] |= 1 << peg;
        }
        Self {
            row: index,
            guess,
            at,
            exact: row.feedback().exact(),
            misplaced: row.feedback().misplaced(),
        }
    }

    pub fn marks(&self) -> usize {
        self.exact + self.misplaced
    }

    /// How many of its pegs have this color.
    pub fn plays(&self, color: usize) -> usize {
        count(self.at[color])
    }

    /// Its pegs that are known to be exact, as bits.
    pub fn sure(&self, known: &Knowledge) -> u8 {
        self.at.iter().zip(known.placed).fold(0, |sure, (at, placed)| sure | at & placed)
    }

    /// Its pegs that can be exact, as bits.
    pub fn open(&self, known: &Knowledge) -> u8 {
        self.at.iter().zip(known.open).fold(0, |pegs, (at, open)| pegs | at & open)
    }

    /// The misplaced marks that a color must earn: it has too few pegs to be exact at, or each of
    /// its pegs earns a mark and some are where the row has another color.
    pub fn sure_misplaced(&self, color: usize, known: &Knowledge) -> usize {
        let earns = known.least[color].min(self.plays(color));
        let all_earn = known.most[color] <= self.plays(color);
        let elsewhere = if all_earn { count(known.placed[color] & !self.at[color]) } else { 0 };
        earns.saturating_sub(count(self.at[color] & known.open[color])).max(elsewhere)
    }

    /// The most misplaced marks that a color can earn. Each takes a peg elsewhere in the secret.
    pub fn most_misplaced(&self, color: usize, known: &Knowledge) -> usize {
        let exact = count(self.at[color] & known.placed[color]);
        let earns = known.most[color].min(self.plays(color)).saturating_sub(exact);
        earns.min(count(known.open[color] & !self.at[color]))
    }

    /// The most exact marks that a color can earn.
    pub fn most_exact(&self, color: usize, known: &Knowledge) -> usize {
        count(self.at[color] & known.open[color]).min(known.most[color])
    }
}
