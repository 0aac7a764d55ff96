//! This module finds the fewest rows that rule out every code of some kind.

use std::collections::HashMap;

use fearless_simd::{Level, dispatch};

use super::packed::{Packed, Scorer};
use super::symmetry::Alike;
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Row};

/// The search for one smallest set of rows may look at this many groups of codes.
const BUDGET: usize = 1 << 20;
/// The quick search, which is not exact, chooses each row by looking at up to this many groups.
const SAMPLE: usize = 256;

/// Properties are things that can be true of a code: it has a color at a peg, or it has a certain
/// number of pegs of a color. This type holds a set of them.
#[derive(Clone, Copy, Default)]
pub struct Properties {
    places: u128,
    counts: u128,
}

impl Properties {
    pub fn place(peg: usize, color: usize) -> Self {
        Self { places: 1 << (peg * MAX_COLORS + color), counts: 0 }
    }

    pub fn count(color: usize, count: usize) -> Self {
        Self { places: 0, counts: 1 << (color * (MAX_PEGS + 1) + count) }
    }

    /// Returns every property that is true of `code`.
    #[inline(always)]
    pub fn of(code: Packed, scorer: &Scorer) -> Self {
        let mut counts = [0; 16];
        let places = (0..scorer.rules.pegs()).map(|peg| {
            counts[code.peg(peg)] += 1;
            Self::place(peg, code.peg(peg))
        });
        let places = places.fold(Self::default(), Self::union);
        (0..scorer.rules.colors()).map(|c| Self::count(c, counts[c])).fold(places, Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self { places: self.places | other.places, counts: self.counts | other.counts }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.places & other.places != 0 || self.counts & other.counts != 0
    }
}

/// The evidence groups every code of the board by the rows that rule the code out.
pub struct Evidence {
    /// Each group has a bit set for each row that rules out its codes, and every property that is
    /// true of at least one of its codes. The groups with the fewest rows come first.
    groups: Vec<(u64, Properties)>,
}

impl Evidence {
    pub const MOST_ROWS: usize = u64::BITS as usize;

    pub fn new(scorer: &Scorer, rows: &[Row]) -> Self {
        let clues: Vec<_> = rows.iter().map(|&row| scorer.clue(row)).collect();
        let mut groups = HashMap::<u64, Properties>::new();
        dispatch!(Level::new(), _ => Alike::default().each_code(scorer, |code| {
            let against = |bits, &clue| bits << 1 | u64::from(!scorer.fits(code, clue));
            let properties = groups.entry(clues.iter().rev().fold(0, against)).or_default();
            *properties = properties.union(Properties::of(code, scorer));
        }));
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_unstable_by_key(|&(rows, _)| (rows.count_ones(), rows));
        Self { groups }
    }

    /// Returns every property that is true of some code that fits the first `rows` rows.
    pub fn possible_after(&self, rows: usize) -> Properties {
        let fitting = self.groups.iter().filter(|group| group.0.trailing_zeros() as usize >= rows);
        fitting.map(|group| group.1).fold(Properties::default(), Properties::union)
    }

    /// When no code fits all of the rows, returns the indexes of a smallest set of them that no
    /// code fits. If finding a smallest set is over the budget, it returns a set with no row to
    /// spare.
    pub fn smallest_conflict(&self) -> Vec<usize> {
        self.fewest_rows_against(self.possible_after(0), Self::MOST_ROWS).unwrap_or_default()
    }

    /// Returns the indexes of at most `most` rows that together rule out every code with any of
    /// these properties, or `None` if it finds no such set. The set is a smallest one or, if
    /// finding that is over the budget, one with no row to spare.
    pub fn fewest_rows_against(&self, properties: Properties, most: usize) -> Option<Vec<usize>> {
        let groups = self.groups.iter().filter(|group| group.1.overlaps(properties));
        let groups: Vec<u64> = groups.map(|group| group.0).collect();
        let mut budget = BUDGET;
        let rows = match (0..=most).find_map(|size| cover(&groups, size, u64::MAX, &mut budget)) {
            Some(rows) => rows,
            None if budget == 0 => {
                quick_cover(&groups).filter(|rows| rows.count_ones() as usize <= most)?
            }
            None => return None,
        };
        Some((0..Self::MOST_ROWS).filter(|row| rows >> row & 1 == 1).collect())
    }
}

/// Chooses at most `size` of the `allowed` rows so that each group has at least one of them, and
/// returns them as bits. Returns `None` if that cannot be done or the budget runs out.
fn cover(groups: &[u64], size: usize, mut allowed: u64, budget: &mut usize) -> Option<u64> {
    let Some(&first) = groups.first() else { return Some(0) };
    if size <= 1 {
        let mut common = if size == 1 { allowed } else { 0 };
        for rows in groups {
            common &= rows;
            if common == 0 {
                return None;
            }
        }
        return Some(1 << common.trailing_zeros());
    }
    // One of the first group's rows must be taken. Once a row has been tried, it is left out of the
    // later tries.
    while first & allowed != 0 && *budget > 0 {
        *budget = budget.saturating_sub(groups.len());
        let row = 1 << (first & allowed).trailing_zeros();
        allowed ^= row;
        let rest: Vec<u64> = groups.iter().copied().filter(|rows| rows & row == 0).collect();
        if let Some(rows) = cover(&rest, size - 1, allowed, budget) {
            return Some(rows | row);
        }
    }
    None
}

/// Chooses rows greedily so that each group has at least one of them and no row is spare, and
/// returns them as bits. Returns `None` if some group has no rows.
fn quick_cover(groups: &[u64]) -> Option<u64> {
    let (mut chosen, mut left) = (0u64, groups.to_vec());
    while let Some(&first) = left.first() {
        let hits = |&row: &u64| left.iter().take(SAMPLE).filter(|&&rows| rows & row != 0).count();
        let row = (0..u64::BITS)
            .rev()
            .map(|bit| 1 << bit)
            .filter(|row| first & row != 0)
            .max_by_key(hits)?;
        chosen |= row;
        left.retain(|rows| rows & row == 0);
    }
    for row in (0..u64::BITS).map(|bit| 1 << bit) {
        if chosen & row != 0 && groups.iter().all(|rows| rows & chosen & !row != 0) {
            chosen ^= row;
        }
    }
    Some(chosen)
}
