//! This module finds the guess that leaves the fewest codes on average, for positions that are too
//! large for the exact search.

use crate::library::engine::{Draws, Seed};
use crate::library::solver::greedy::best_of;
use crate::library::solver::guesses::Guesses;
use crate::library::solver::measure::Measure;
use crate::library::solver::packed::Packed;
use crate::library::solver::space::Space;

/// One estimate scores at most this many pairs of a guess and a code. If there are more, it judges
/// the guesses on a sample of the codes first.
const MOST_SCORES: usize = 1 << 30;
/// This many of the guesses that do best on a sample are scored again on every code.
const FINALISTS: usize = 64;

pub struct BestSplit {
    pub guess: Packed,
    /// The guesses were judged on a sample of the codes, so a better guess may have been missed.
    pub sampled: bool,
}

/// Returns the guess among `guesses` that leaves the fewest codes of `set` on average.
pub fn best_split(space: &Space, set: &[Packed], guesses: &Guesses) -> BestSplit {
    let pick = |guesses: &Guesses| best_of(space, set, guesses, Measure::Squares);
    let affordable = MOST_SCORES / guesses.len();
    if set.len() <= affordable {
        return BestSplit { guess: pick(guesses), sampled: false };
    }
    // The seed is fixed, so that a position always gets the same advice.
    let mut draws = Draws::new(Seed::new(0));
    let mut sample: Vec<_> = (0..affordable).map(|_| set[draws.below(set.len())]).collect();
    sample.sort_unstable();
    sample.dedup();

    let mut leaders = std::collections::BinaryHeap::new();
    space.scan(&sample, guesses, Measure::Squares, u64::MAX, |contender| {
        leaders.push((contender.measured, contender.index));
        if leaders.len() > FINALISTS { leaders.pop().map_or(0, |(key, _)| key) } else { u64::MAX }
    });
    let mut finalists: Vec<_> =
        leaders.iter().map(|&(_, i)| guesses.get(i, &space.scorer)).collect();
    finalists.sort_unstable();
    BestSplit { guess: pick(&space.list_of(finalists.into_iter())), sampled: true }
}
