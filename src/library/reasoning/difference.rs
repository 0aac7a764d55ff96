//! Two rows that differ little, and what their feedback then says of the difference.

use super::clue::Clue;
use super::knowledge::{Finding, Knowledge};

/// More than this is too much to hold in the head.
const MOST_COLORS: usize = 2;
const MOST_PEGS: usize = 2;

/// The first row earns a mark for each of `gains` that is true, and the second for each of
/// `losses`. All their other marks are the same.
#[derive(Clone, Debug)]
pub struct Difference {
    pub rows: [usize; 2],
    pub gains: Vec<Finding>,
    pub losses: Vec<Finding>,
    /// How many more marks the first row has.
    pub lead: isize,
    /// How many the first row has.
    pub marks: usize,
}

impl Difference {
    /// In marks of both kinds, which depend only on the colors played.
    pub fn in_marks(first: &Clue, second: &Clue, colors: usize) -> Option<Self> {
        let only_in = |one: &Clue, other: &Clue| {
            let mut findings = Vec::new();
            for color in 0..colors {
                let counts = other.plays(color) + 1..=one.plays(color);
                findings.extend(counts.map(|count| Finding::AtLeast { color, count }));
            }
            findings
        };
        let (gains, losses) = (only_in(first, second), only_in(second, first));
        let pegs: usize = (0..colors).map(|color| first.plays(color)).sum();
        if gains.is_empty() || gains.len() > MOST_COLORS.min(pegs - 1) {
            return None;
        }
        let lead = first.marks() as isize - second.marks() as isize;
        Some(Self { rows: [first.row, second.row], gains, losses, lead, marks: first.marks() })
    }

    pub fn in_exact_marks(first: &Clue, second: &Clue, pegs: usize) -> Option<Self> {
        let differing = (0..pegs).filter(|&peg| first.guess[peg] != second.guess[peg]);
        if !(1..=MOST_PEGS.min(pegs - 1)).contains(&differing.clone().count()) {
            return None;
        }
        let [gains, losses] = [first, second].map(|clue| {
            differing.clone().map(|peg| Finding::Is { peg, color: clue.guess[peg] }).collect()
        });
        let lead = first.exact as isize - second.exact as isize;
        Some(Self { rows: [first.row, second.row], gains, losses, lead, marks: first.exact })
    }

    pub fn largest_lead(&self, known: &Knowledge) -> isize {
        let possible_gains = self.gains.iter().filter(|gain| !known.has(gain.opposite()));
        let sure_losses = self.losses.iter().filter(|&&loss| known.has(loss));
        possible_gains.count() as isize - sure_losses.count() as isize
    }

    /// If the lead is the largest that is still possible, all that is open must go the first row's
    /// way. `None` if it is larger.
    pub fn findings(&self, known: &Knowledge) -> Option<Vec<Finding>> {
        let possible_gains = self.gains.iter().filter(|gain| !known.has(gain.opposite()));
        let largest = self.largest_lead(known);
        if self.lead != largest {
            return if self.lead < largest { Some(Vec::new()) } else { None };
        }
        // Each finding is left out if the ones before it say as much.
        let open_losses = self.losses.iter().filter(|&&loss| !known.has(loss));
        let (mut findings, mut so_far) = (Vec::new(), *known);
        for finding in possible_gains.rev().copied().chain(open_losses.map(|loss| loss.opposite()))
        {
            if !so_far.has(finding) {
                so_far.add(finding);
                findings.push(finding);
            }
        }
        Some(findings)
    }
}
