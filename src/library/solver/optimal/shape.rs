//! Sets that differ only in the names of their colors and the order of their pegs take equally many
//! guesses, and are said to have the same *shape*. This module renames the colors and reorders the
//! pegs by how they are used, which gives most such sets the same codes.

use super::cache::SetHash;
use super::{Node, Search};
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Rules};
use crate::library::solver::packed::{Packed, peg_shift};

impl Search<'_> {
    /// Returns the cache key that sets of this shape share. Returns `None` where only some guesses
    /// are tried, because the choice of those guesses depends on the colors' names and the pegs'
    /// order.
    pub(super) fn shape_key(&self, node: Node) -> Option<SetHash> {
        if self.is_hurried() || self.narrowing(node).is_some() {
            return None;
        }
        Some(node.key_of(renamed(node.set, self.space.rules()).into_iter()))
    }
}

/// Counts, for each peg, how many of the codes have each color there.
fn uses(set: &[Packed], pegs: usize) -> [[u32; MAX_COLORS]; MAX_PEGS] {
    let mut uses = [[0; MAX_COLORS]; MAX_PEGS];
    for code in set {
        for (peg, uses) in uses[..pegs].iter_mut().enumerate() {
            uses[code.peg(peg)] += 1;
        }
    }
    uses
}

/// Returns a measure of how far a peg's colors are from being used equally often.
fn unevenness(uses: [u32; MAX_COLORS]) -> u64 {
    uses.iter().map(|&n| u64::from(n).pow(3)).sum()
}

/// Returns a number that all sets of one shape share, and that most other sets do not.
pub fn fingerprint(set: &[Packed], pegs: usize) -> u64 {
    uses(set, pegs).map(unevenness).iter().sum()
}

/// Renames the colors and reorders the pegs, and returns the [`Packed::pegs`] of the resulting
/// codes in ascending order.
fn renamed(set: &[Packed], rules: Rules) -> Vec<u32> {
    let uses = uses(set, rules.pegs());
    // Any renaming would be correct. The orders chosen here only make it likely that two sets of
    // one shape end up with the same codes.
    let mut pegs: [usize; MAX_PEGS] = std::array::from_fn(|peg| peg);
    let pegs = &mut pegs[..rules.pegs()];
    let unevenness = uses.map(unevenness);
    pegs.sort_by_key(|&peg| unevenness[peg]);

    let mut colors: [(u64, usize); MAX_COLORS] = std::array::from_fn(|color| {
        (pegs.iter().fold(0, |key, &peg| key << 8 | u64::from(uses[peg][color])), color)
    });
    colors.sort_unstable();
    let mut names = [0; MAX_COLORS];
    for (name, (_, color)) in (0..).zip(colors) {
        names[color] = name;
    }

    let rename = |code: &Packed| {
        let moved =
            pegs.iter().enumerate().map(|(to, &from)| names[code.peg(from)] << peg_shift(to));
        moved.sum()
    };
    let mut codes: Vec<u32> = set.iter().map(rename).collect();
    codes.sort_unstable();
    codes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::solver::packed::Scorer;

    /// Returns the renamed codes of a set, and the set's fingerprint.
    fn shape(codes: [&str; 4]) -> (Vec<u32>, u64) {
        let scorer = Scorer::new(Rules::CLASSIC);
        let set = codes.map(|code| scorer.pack(Rules::CLASSIC.parse(code).unwrap()));
        (renamed(&set, Rules::CLASSIC), fingerprint(&set, 4))
    }

    #[test]
    fn only_sets_that_are_alike_share_a_shape() {
        let set = shape(["wwwr", "wwrg", "wwrb", "wrgw"]);
        assert_eq!(set, shape(["cybc", "wbcc", "ybcc", "bccc"]));
        let other = shape(["wwwr", "wwrg", "wwrb", "rrgy"]);
        assert_ne!(set.1, other.1);
        assert_ne!(set.0, other.0);
        assert_ne!(set.0, shape(["wwwr", "wwrg", "wwrb", "wrgy"]).0);
    }
}
