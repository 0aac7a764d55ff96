//! Sets that differ only in the names of their colors and the order of their pegs take equally many
//! guesses. Renaming both by how they are used gives most such sets the same codes.

use super::cache::SetHash;
use super::{Node, Search};
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Rules};
use crate::library::solver::packed::{Packed, peg_shift};

impl Search<'_> {
    /// The key that such sets share. `None` where only some guesses are tried, since which those are
    /// depends on the names.
    pub(super) fn shape_key(&self, node: Node) -> Option<SetHash> {
        if self.is_hurried() || self.narrowing(node).is_some() {
            return None;
        }
        Some(node.key_of(renamed(node.set, self.space.rules()).into_iter()))
    }
}

/// For each peg, how many of the codes have each color there.
fn uses(set: &[Packed], pegs: usize) -> [[u32; MAX_COLORS]; MAX_PEGS] {
    let mut uses = [[0; MAX_COLORS]; MAX_PEGS];
    for code in set {
        for (peg, uses) in uses[..pegs].iter_mut().enumerate() {
            uses[code.peg(peg)] += 1;
        }
    }
    uses
}

/// How far a peg's colors are from being used equally often.
fn unevenness(uses: [u32; MAX_COLORS]) -> u64 {
    uses.iter().map(|&n| u64::from(n).pow(3)).sum()
}

/// A number that all sets of one shape share, and most others do not.
pub fn fingerprint(set: &[Packed], pegs: usize) -> u64 {
    uses(set, pegs).map(unevenness).iter().sum()
}

/// The [`Packed::pegs`] of each code after the renaming, in order.
fn renamed(set: &[Packed], rules: Rules) -> Vec<u32> {
    let uses = uses(set, rules.pegs());
    // Any renaming is correct. These orders only make two alike sets likely to get the same one.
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
