//! This module compares two rows that differ little, and works out what their feedback says about
//! the difference.

use super::clue::Clue;
use super::knowledge::{Finding, Knowledge};

/// Two rows' marks are compared only if each row has at most this many pegs whose colors the other
/// does not match. More would be too much to hold in one's head.
const MOST_COLORS: usize = 2;
/// For the same reason, two rows' exact marks are compared only if they differ at no more than this
/// many pegs.
const MOST_PEGS: usize = 2;

/// A difference describes two rows that earn the same marks, except that the first earns one for
/// each of `gains` that is true, and the second earns one for each of `losses` that is true.
#[derive(Clone, Debug)]
pub struct Difference {
    pub rows: [usize; 2],
    pub gains: Vec<Finding>,
    pub losses: Vec<Finding>,
    /// The first row has this many more marks than the second. The lead is negative if it has
    /// fewer.
    pub lead: isize,
    /// The first row has this many marks of the kind that is being compared.
    pub marks: usize,
}

impl Difference {
    /// Compares two rows by their marks of both kinds together, which depend only on the colors
    /// played. Returns `None` if the rows play the same colors, or differ too much.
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

    /// Compares two rows by their exact marks. Returns `None` if the guesses are the same, or
    /// differ at too many pegs.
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

    /// Returns the largest lead that the first row could have, given what is known.
    pub fn largest_lead(&self, known: &Knowledge) -> isize {
        let possible_gains = self.gains.iter().filter(|gain| !known.has(gain.opposite()));
        let sure_losses = self.losses.iter().filter(|&&loss| known.has(loss));
        possible_gains.count() as isize - sure_losses.count() as isize
    }

    /// Returns what the lead adds to `known`. If the lead is the largest that is still possible,
    /// every undecided gain must be true and every undecided loss false. Returns `None` if the lead
    /// is larger than is possible.
    pub fn findings(&self, known: &Knowledge) -> Option<Vec<Finding>> {
        let possible_gains = self.gains.iter().filter(|gain| !known.has(gain.opposite()));
        let largest = self.largest_lead(known);
        if self.lead != largest {
            return if self.lead < largest { Some(Vec::new()) } else { None };
        }
        // A finding is left out if the findings before it already imply it.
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
