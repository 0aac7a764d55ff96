//! A total that the colors share out: a row's marks, or the pegs that rows miss or share.

use super::clue::Clue;
use super::knowledge::{Finding, Knowledge};
use crate::library::engine::{MAX_COLORS, MAX_PEGS};

/// A color's share is its pegs in the secret beyond `skipped`, up to `cap`.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub total: usize,
    pub skipped: [u8; MAX_COLORS],
    cap: [u8; MAX_COLORS],
}

impl Sum {
    /// Each color earns a mark for each of its pegs that both the row and the secret have.
    pub fn marks(clue: &Clue) -> Self {
        Self {
            total: clue.marks(),
            skipped: [0; MAX_COLORS],
            cap: clue.at.map(|at| at.count_ones() as u8),
        }
    }

    /// The pegs of the secret that earn none of these rows a mark. The rows share no color.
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

    /// The pegs of the secret that must earn both rows a mark, if they have more marks than there
    /// are pegs. There may be more, so only `lower_bounds` holds.
    pub fn shared([first, second]: &[Clue; 2], pegs: usize) -> Option<Self> {
        let total = (first.marks() + second.marks()).saturating_sub(pegs);
        let cap = std::array::from_fn(|color| first.plays(color).min(second.plays(color)) as u8);
        (total > 0).then_some(Self { total, skipped: [0; MAX_COLORS], cap })
    }

    fn share(&self, color: usize, pegs: usize) -> usize {
        pegs.saturating_sub(self.skipped[color].into()).min(self.cap[color].into())
    }

    pub fn least(&self, color: usize, known: &Knowledge) -> usize {
        self.share(color, known.least[color])
    }

    pub fn most(&self, color: usize, known: &Knowledge) -> usize {
        self.share(color, known.most[color])
    }

    pub fn least_in_all(&self, known: &Knowledge) -> usize {
        (0..known.colors).map(|color| self.least(color, known)).sum()
    }

    pub fn most_in_all(&self, known: &Knowledge) -> usize {
        (0..known.colors).map(|color| self.most(color, known)).sum()
    }

    /// No color can take more than the others leave. `None` if they take too much already.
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

    /// Each color must take what the others cannot. `None` if they all cannot take enough.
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
