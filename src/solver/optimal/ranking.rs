//! Which guesses look best against a large set, by the sizes of their parts alone.

use std::collections::HashSet;

use super::{Halt, Node, Search, shape};
use crate::engine::MAX_PEGS;
use crate::solver::guesses::Guesses;
use crate::solver::kernel::Hit;
use crate::solver::measure::Measure;
use crate::solver::space::Split;

/// One bit of entropy for one code, in the units of the kernel's keys.
const BIT: u64 = 2 << 32;
/// What the chance to win at once is worth.
const BONUS: u64 = 9 * BIT / 4;
/// Past this size the ranking is good, and each try is slow.
pub const LARGE: usize = 1500;
/// Up to this width, a search has room only for guesses that look good and look different.
const NARROW: usize = 16;

/// For each code, how far behind the best a guess may be. A small margin makes the scan quick.
fn margin(width: usize) -> u64 {
    match width {
        1 => 0,
        2..=NARROW => BIT / 3,
        _ => BIT,
    }
}

/// For each code, what a guess is set back for each better one of its kind. A wide choice has room
/// for every kind without it.
fn handicap(width: usize, codes: usize) -> u64 {
    if codes > LARGE { 0 } else { BIT / (3 * width.max(8) as u64) }
}

impl Search<'_> {
    /// At most `width` guesses of most entropy, with their ranks as their keys. Of guesses whose
    /// splits have the same outline only the lowest is kept, so the choice does not depend on what
    /// symmetry is known. `weights` are the entropy's.
    pub(super) fn most_promising(
        &self,
        node: Node,
        guesses: &Guesses,
        width: usize,
        weights: &[u64],
    ) -> Result<Vec<Hit>, Halt> {
        let codes = node.set.len();
        self.spend(2 * (guesses.len() + 256) * (codes + 40))?;
        let (margin, handicap) =
            (margin(width) * codes as u64, handicap(width, codes) * codes as u64);
        // Guesses with as many different colors tend to share their faults, so each such kind is
        // ranked apart. For each, the best keys so far: in order, and each once.
        let mut keys = vec![Vec::new(); MAX_PEGS + 1];
        let (mut hits, mut limit) = (Vec::new(), u64::MAX);
        self.space.scan(node.set, guesses, Measure::Entropy(weights), limit, |hit| {
            let key = hit.key + if hit.fits { 0 } else { BONUS };
            let kind = guesses.get(hit.index, &self.space.scorer).colors.count_ones() as usize;
            let place = keys[kind].binary_search(&key);
            if place.unwrap_or_else(|place| place) < width {
                hits.push((kind, Hit { key, ..hit }));
                if let Err(place) = place {
                    keys[kind].insert(place, key);
                    keys[kind].truncate(width);
                }
            }
            limit = limit.min(key + margin + 1);
            limit
        });
        let mut ranked = Vec::new();
        for (kind, hit) in hits {
            if let Ok(place) = keys[kind].binary_search(&hit.key)
                && hit.key < limit
            {
                ranked.push(Hit { key: hit.key + place as u64 * handicap, ..hit });
            }
        }
        ranked.sort_unstable_by_key(|hit| (hit.key, hit.index));

        let (mut chosen, mut outlines) = (Vec::new(), HashSet::new());
        for hit in ranked {
            let guess = guesses.get(hit.index, &self.space.scorer);
            let split = self.space.split(node.set, guess);
            let tells_something = split.parts().all(|part| part.len() < node.set.len());
            if tells_something && outlines.insert(self.outline(&split, width)) {
                chosen.push(Hit { key: chosen.len() as u64, ..hit });
            }
            if chosen.len() == width {
                break;
            }
        }
        Ok(chosen)
    }

    /// What splits share if they differ only in the names of colors and the order of pegs. Parts of
    /// the same sizes may still differ in what they cost, and a wide search with time can try each.
    fn outline(&self, split: &Split, width: usize) -> Vec<u64> {
        let mut outline: Vec<u64> = split.sizes().iter().map(|&size| size.into()).collect();
        if width > NARROW && !self.is_hurried() {
            let pegs = self.space.rules().pegs();
            outline.extend(split.parts().map(|part| shape::fingerprint(part, pegs)));
        }
        outline
    }
}
