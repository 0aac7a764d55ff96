//! Sets that differ only in the names of their colors and the order of their pegs take equally many
//! guesses. Renaming both by how they are used gives most such sets the same codes.

use super::cache::Key;
use super::{Node, Search};
use crate::engine::{MAX_COLORS, MAX_PEGS, Rules};
use crate::solver::packed::{Packed, peg_shift};

impl Search<'_> {
    /// The key that such sets share. `None` where only some guesses are tried, since which those are
    /// depends on the names.
    pub(super) fn shape_key(&self, node: Node) -> Option<Key> {
        if self.is_hurried() || self.narrowing(node).is_some() {
            return None;
        }
        Some(node.key_of(renamed(node.set, self.space.rules()).into_iter()))
    }
}

/// The [`Packed::pegs`] of each code after the renaming, in order.
fn renamed(set: &[Packed], rules: Rules) -> Vec<u32> {
    let mut uses = [[0u32; MAX_COLORS]; MAX_PEGS];
    for code in set {
        for (peg, uses) in uses[..rules.pegs()].iter_mut().enumerate() {
            uses[code.peg(peg)] += 1;
        }
    }
    // Any renaming is correct. These orders only make two alike sets likely to get the same one.
    let mut pegs: [usize; MAX_PEGS] = std::array::from_fn(|peg| peg);
    let pegs = &mut pegs[..rules.pegs()];
    let unevenness = uses.map(|uses| uses.iter().map(|&n| u64::from(n).pow(3)).sum::<u64>());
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
    use crate::solver::packed::Scorer;

    fn shape(codes: [&str; 4]) -> Vec<u32> {
        let scorer = Scorer::new(Rules::CLASSIC);
        renamed(&codes.map(|code| scorer.pack(Rules::CLASSIC.parse(code).unwrap())), Rules::CLASSIC)
    }

    #[test]
    fn only_sets_that_are_alike_share_a_shape() {
        let set = shape(["wwwr", "wwrg", "wwrb", "wrgw"]);
        assert_eq!(set, shape(["cybc", "wbcc", "ybcc", "bccc"]));
        assert_ne!(set, shape(["wwwr", "wwrg", "wwrb", "wrgy"]));
    }
}
