//! This module reasons about a total that is shared out among the colors. The total is a row's
//! marks, or the pegs of the secret that some rows miss or have in common.

use super::clue::Clue;
use super::knowledge::{Finding, Knowledge};
use crate::library::engine::{MAX_COLORS, MAX_PEGS};

/// A sum is a total that the colors' shares add up to. A color's share is the number of its pegs in
/// the secret beyond the first `skipped`, up to a limit of `cap`.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub total: usize,
    pub skipped: [u8; MAX_COLORS],
    cap: [u8; MAX_COLORS],
}

impl Sum {
    /// Returns the sum of a row's marks. Each color earns a mark for each of its pegs that both the
    /// row and the secret have.
    pub fn marks(clue: &Clue) -> Self {
        Self {
            total: clue.marks(),
            skipped: [0; MAX_COLORS],
            cap: clue.at.map(|at| at.count_ones() as u8),
        }
    }

    /// Returns the sum of the secret's pegs that earn a mark in none of these rows. The rows must
    /// have no color in common.
    pub fn missed(clues: &[Clue], pegs: usize) -> Self {
        let mut sum =
            Self { total: pegs, skipped: [0; MAX_COLORS], cap: [MAX_PEGS as u8; MAX_COLORS] };
        for clue in clues {
            sum.total = sum.total.saturating_sub(clue.marks());
            for (color, skipped) in sum.skipped.iter_mut().enumerate() {
                *skipped += clue.plays(color) as u8;
            }
        }
        sum
    }

    /// Returns the sum of the secret's pegs that must earn a mark in both rows, or `None` unless
    /// the rows have more marks between them than there are pegs. The true total may be higher, so
    /// only `lower_bounds` is valid for this sum.
    pub fn shared([first, second]: &[Clue; 2], pegs: usize) -> Option<Self> {
        let total = (first.marks() + second.marks()).saturating_sub(pegs);
        let cap = std::array::from_fn(|color| first.plays(color).min(second.plays(color)) as u8);
        (total > 0).then_some(Self { total, skipped: [0; MAX_COLORS], cap })
    }

    /// Returns how many of the marks or pegs that this sum counts are due to `color`, if the secret
    /// has `pegs` pegs of that color.
    fn share(&self, color: usize, pegs: usize) -> usize {
        pegs.saturating_sub(self.skipped[color].into()).min(self.cap[color].into())
    }

    /// Returns the smallest share that a color can have, given what is known.
    pub fn least(&self, color: usize, known: &Knowledge) -> usize {
        self.share(color, known.least[color])
    }

    /// Returns the largest share that a color can have, given what is known.
    pub fn most(&self, color: usize, known: &Knowledge) -> usize {
        self.share(color, known.most[color])
    }

    pub fn least_in_all(&self, known: &Knowledge) -> usize {
        (0..known.colors).map(|color| self.least(color, known)).sum()
    }

    pub fn most_in_all(&self, known: &Knowledge) -> usize {
        (0..known.colors).map(|color| self.most(color, known)).sum()
    }

    /// Returns the new upper limits that follow because no color can take more than the others
    /// leave. Returns `None` if the colors already take more than the total.
    pub fn upper_bounds(&self, known: &Knowledge) -> Option<Vec<Finding>> {
        let left = self.total.checked_sub(self.least_in_all(known))?;
        let mut findings = Vec::new();
        for color in 0..known.colors {
            let most = self.least(color, known) + left;
            if most < self.most(color, known) {
                findings.push(Finding::AtMost {
                    color,
                    count: usize::from(self.skipped[color]) + most,
                });
            }
        }
        Some(findings)
    }

    /// Returns the new lower limits that follow because each color must take what the others
    /// cannot. Returns `None` if the colors together cannot reach the total.
    pub fn lower_bounds(&self, known: &Knowledge) -> Option<Vec<Finding>> {
        let to_spare = self.most_in_all(known).checked_sub(self.total)?;
        let mut findings = Vec::new();
        for color in 0..known.colors {
            let least = self.most(color, known).saturating_sub(to_spare);
            if least > self.least(color, known) {
                findings.push(Finding::AtLeast {
                    color,
                    count: usize::from(self.skipped[color]) + least,
                });
            }
        }
        Some(findings)
    }
}
