//! A clue holds a row in the form that the thoughts work with.

use super::knowledge::{Knowledge, count};
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Row};

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    /// The clue comes from the row with this index, counted from 0.
    pub row: usize,
    /// The guess is stored as the index of the color at each peg.
    pub guess: [usize; MAX_PEGS],
    /// For each color, a bit mask marks the pegs of the guess that have it.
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

    /// Returns how many pegs of the guess have this color.
    pub fn plays(&self, color: usize) -> usize {
        count(self.at[color])
    }

    /// Returns a bit mask of the guess's pegs that are known to be exact.
    pub fn sure(&self, known: &Knowledge) -> u8 {
        self.at.iter().zip(known.placed).fold(0, |sure, (at, placed)| sure | at & placed)
    }

    /// Returns a bit mask of the guess's pegs that could be exact.
    pub fn open(&self, known: &Knowledge) -> u8 {
        self.at.iter().zip(known.open).fold(0, |pegs, (at, open)| pegs | at & open)
    }

    /// Returns how many misplaced marks a color must earn. That happens if the color has too few
    /// pegs where it could be exact. It also happens if each of its pegs in the secret earns a
    /// mark, and some of them are where the row has another color.
    pub fn sure_misplaced(&self, color: usize, known: &Knowledge) -> usize {
        let earns = known.least[color].min(self.plays(color));
        let all_earn = known.most[color] <= self.plays(color);
        let elsewhere = if all_earn { count(known.placed[color] & !self.at[color]) } else { 0 };
        earns.saturating_sub(count(self.at[color] & known.open[color])).max(elsewhere)
    }

    /// Returns the most misplaced marks that a color can earn. Each mark needs a peg of that color
    /// elsewhere in the secret.
    pub fn most_misplaced(&self, color: usize, known: &Knowledge) -> usize {
        let exact = count(self.at[color] & known.placed[color]);
        let earns = known.most[color].min(self.plays(color)).saturating_sub(exact);
        earns.min(count(known.open[color] & !self.at[color]))
    }

    /// Returns the most exact marks that a color can earn.
    pub fn most_exact(&self, color: usize, known: &Knowledge) -> usize {
        count(self.at[color] & known.open[color]).min(known.most[color])
    }
}
