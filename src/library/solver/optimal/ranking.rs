//! This module picks the guesses that look best against a large set, without searching their parts.

use std::collections::HashSet;

use super::{Halt, Node, Search, shape};
use crate::library::engine::MAX_PEGS;
use crate::library::solver::guesses::Guesses;
use crate::library::solver::kernel::Contender;
use crate::library::solver::measure::Measure;
use crate::library::solver::space::Split;

/// One bit of entropy for one code is worth this much in the kernel's keys.
const BIT: u64 = 2 << 32;
/// The chance to win at once is worth this much, so a guess that cannot win has this added to its
/// key.
const BONUS: u64 = 9 * BIT / 4;
/// In a set with more codes than this, the ranking is reliable and each guess is slow to try.
pub const LARGE: usize = 1500;
/// In a search narrower than this, guesses that make parts of the same sizes would crowd out better
/// guesses, so only one of them is kept.
const WIDE: usize = 64;

/// Returns how far a guess's key may be behind the best, for each code in the set. A small margin
/// makes the scan quick.
fn margin(width: usize) -> u64 {
    match width {
        1 => 0,
        2..=16 => BIT / 3,
        _ => BIT,
    }
}

/// Returns how far a guess is set back for each better guess of its kind, for each code in the set.
/// The handicap shrinks as the width grows, because a wide search has room for every kind without
/// it.
fn handicap(width: usize, codes: usize) -> u64 {
    if codes > LARGE { 0 } else { BIT / (3 * width.max(8) as u64) }
}

impl Search<'_> {
    /// Returns at most `width` of the guesses with the most entropy, with their ranks as their
    /// keys. Of guesses whose splits have the same outline, only the lowest is kept, so the choice
    /// does not depend on what symmetry is known. `weights` is the table for `Measure::Entropy`.
    pub(super) fn most_promising(
        &self,
        node: Node,
        guesses: &Guesses,
        width: usize,
        weights: &[u64],
    ) -> Result<Vec<Contender>, Halt> {
        let codes = node.set.len();
        self.spend(2 * (guesses.len() + 256) * (codes + 40))?;
        let (margin, handicap) =
            (margin(width) * codes as u64, handicap(width, codes) * codes as u64);
        // Guesses with the same number of different colors tend to share their faults, so each such
        // kind is ranked separately. Each kind has a sorted list of its best keys so far, with no
        // key repeated.
        let mut keys = vec![Vec::new(); MAX_PEGS + 1];
        let (mut contenders, mut limit) = (Vec::new(), u64::MAX);
        self.space.scan(node.set, guesses, Measure::Entropy(weights), limit, |contender| {
            let key = contender.measured + if contender.fits { 0 } else { BONUS };
            let kind =
                guesses.get(contender.index, &self.space.scorer).colors.count_ones() as usize;
            let place = keys[kind].binary_search(&key);
            if place.unwrap_or_else(|place| place) < width {
                contenders.push((kind, Contender { measured: key, ..contender }));
                if let Err(place) = place {
                    keys[kind].insert(place, key);
                    keys[kind].truncate(width);
                }
            }
            limit = limit.min(key + margin + 1);
            limit
        });
        let mut ranked = Vec::new();
        for (kind, contender) in contenders {
            if let Ok(place) = keys[kind].binary_search(&contender.measured)
                && contender.measured < limit
            {
                ranked.push(Contender {
                    measured: contender.measured + place as u64 * handicap,
                    ..contender
                });
            }
        }
        ranked.sort_unstable_by_key(|contender| (contender.measured, contender.index));

        let (mut chosen, mut outlines) = (Vec::new(), HashSet::new());
        for contender in ranked {
            let guess = guesses.get(contender.index, &self.space.scorer);
            let split = self.space.split(node.set, guess);
            let tells_something = split.parts().all(|part| part.len() < node.set.len());
            if tells_something && outlines.insert(self.outline(&split, width)) {
                chosen.push(Contender { measured: chosen.len() as u64, ..contender });
            }
            if chosen.len() == width {
                break;
            }
        }
        Ok(chosen)
    }

    /// Returns an outline that two splits share if they differ only in the names of colors and the
    /// order of pegs. Parts of the same sizes may still differ in what they cost, so for a wide
    /// search that has time to try each, the outline also has the parts' fingerprints.
    fn outline(&self, split: &Split, width: usize) -> Vec<u64> {
        let mut outline: Vec<u64> = split.sizes().iter().map(|&size| size.into()).collect();
        if width >= WIDE && !self.is_hurried() {
            let pegs = self.space.rules().pegs();
            outline.extend(split.parts().map(|part| shape::fingerprint(part, pegs)));
        }
        outline
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::engine::{Row, Rules};
    use crate::library::solver::measure::entropy_weights;
    use crate::library::solver::space::Space;
    use crate::library::solver::{Control, Position};

    /// Returns how many guesses are chosen, and how many different lists of part sizes they make.
    fn chosen_and_unlike(is_hurried: bool, width: usize) -> (usize, usize) {
        let rules = Rules::SUPER;
        let [secret, guess] = ["cgoom", "wwrgb"].map(|code| rules.parse(code).unwrap());
        let position = Position::new(rules, &[Row::new(guess, secret.score(guess))]).unwrap();
        let (space, control, codes) = (Space::new(rules), Control::new(), position.remaining());
        let new = if is_hurried { Search::hurried } else { Search::narrow };
        let (search, node) = (new(&space, &control, codes, width), position.node(9));
        let guesses = space.guesses(node.set, node.symmetry);
        let contenders =
            search.most_promising(node, &guesses, width, &entropy_weights(codes)).unwrap();
        let sizes = |contender: &Contender| {
            space.split(node.set, guesses.get(contender.index, &space.scorer)).sizes().to_vec()
        };
        (contenders.len(), contenders.iter().map(sizes).collect::<HashSet<_>>().len())
    }

    #[test]
    fn only_a_wide_search_with_time_tries_guesses_whose_parts_have_the_same_sizes() {
        let (chosen, unlike) = chosen_and_unlike(false, WIDE);
        assert!(chosen > unlike, "{chosen} guesses, {unlike} lists of sizes");
        assert_eq!(chosen_and_unlike(false, 16), (16, 16));
        assert_eq!(chosen_and_unlike(true, WIDE), (WIDE, WIDE));
    }
}
