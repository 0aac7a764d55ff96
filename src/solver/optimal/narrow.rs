//! The narrow search: for a large set, only the few guesses that look best are tried. Its total is
//! that of a real strategy, and unless it is hurried, depends on the set alone.

use std::borrow::Cow;

use super::{Choice, Halt, Node, Search};
use crate::engine::MAX_PEGS;
use crate::solver::greedy;
use crate::solver::guesses::Guesses;
use crate::solver::kernel::Hit;
use crate::solver::measure::{Measure, entropy_weights};

/// Sets up to this size are searched exactly, which is both quicker and better than narrowing them.
const SMALL: usize = 40;
/// Past this size the ranking is good and each try is slow, so a quarter of the width is used.
const LARGE: usize = 1500;
/// One bit of entropy for one code, in the units of the kernel's keys.
const BIT: u64 = 2 << 32;
/// What the chance to win at once is worth.
const BONUS: u64 = 9 * BIT / 4;
/// For each code, how far behind the best a guess may be and still be tried.
const MARGIN: u64 = BIT / 3;
/// For each code, what a guess is set back for each better one of its kind.
const HANDICAP: u64 = BIT / 25;

/// A hurried search ranks only a part of a list of guesses that is longer than this.
const LONG_LIST: usize = 4096;
/// It shares no factor with a number of colors, so the part has every kind of guess.
const STRIDE: usize = 11;

pub struct Narrowing {
    width: usize,
    is_hurried: bool,
    weights: Vec<u64>,
}

impl Narrowing {
    /// For sets of up to `codes` codes.
    pub fn new(width: usize, is_hurried: bool, codes: usize) -> Self {
        Self { width, is_hurried, weights: entropy_weights(codes) }
    }
}

impl Search<'_> {
    pub(super) fn narrowing(&self, node: Node) -> Option<&Narrowing> {
        if node.set.len() > SMALL { self.narrowing.as_ref() } else { None }
    }

    /// The guesses to rank for a large set.
    pub(super) fn to_rank(
        &self,
        narrowing: &Narrowing,
        node: Node,
        choice: Choice,
    ) -> Cow<'_, Guesses> {
        if choice == Choice::Fitting {
            return Cow::Owned(self.space.own_guesses(node.set, node.symmetry));
        }
        let guesses = greedy::candidates(self.space, node.set, node.symmetry);
        // The guess that is asked for is worth the whole list, and those after it are not.
        if narrowing.is_hurried && choice == Choice::First && guesses.len() > LONG_LIST {
            return Cow::Owned(guesses.thinned(STRIDE));
        }
        guesses
    }

    /// The guesses of most entropy, with their ranks as their keys. Of guesses that make parts of
    /// the same sizes only the lowest is kept, so the choice does not depend on what symmetry is known.
    pub(super) fn most_promising(
        &self,
        narrowing: &Narrowing,
        node: Node,
        guesses: &Guesses,
    ) -> Result<Vec<Hit>, Halt> {
        self.spend(2 * (guesses.len() + 256) * (node.set.len() + 40))?;
        let width =
            if node.set.len() > LARGE { narrowing.width.div_ceil(4) } else { narrowing.width };
        let margin = if width == 1 { 0 } else { MARGIN * node.set.len() as u64 };
        let handicap = if node.set.len() > LARGE { 0 } else { HANDICAP * node.set.len() as u64 };
        // Guesses with as many different colors tend to share their faults, so each such kind is
        // ranked apart. For each, the best keys so far: in order, and each once.
        let mut keys = vec![Vec::new(); MAX_PEGS + 1];
        let (mut hits, mut limit) = (Vec::new(), u64::MAX);
        self.space.scan(node.set, guesses, Measure::Entropy(&narrowing.weights), limit, |hit| {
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

        let (mut chosen, mut splits) = (Vec::new(), Vec::new());
        for hit in ranked {
            let guess = guesses.get(hit.index, &self.space.scorer);

            let split = self.space.split(node.set, guess);
            let tells_something = split.parts().all(|part| part.len() < node.set.len());
            if tells_something && !splits.contains(&split.sizes().to_vec()) {
                splits.push(split.sizes().to_vec());
                chosen.push(Hit { key: chosen.len() as u64, ..hit });
            }
            if chosen.len() == width {
                break;
            }
        }
        Ok(chosen)
    }
}
