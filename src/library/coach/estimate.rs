//! Where the exact search does not reach: the guess that leaves the fewest codes on average.

use crate::library::engine::{Draws, Seed};
use crate::library::solver::guesses::Guesses;
use crate::library::solver::measure::Measure;
use crate::library::solver::packed::Packed;
use crate::library::solver::space::Space;

/// The most pairs of guess and code that one estimate scores.
const MOST_SCORES: usize = 1 << 30;
/// How many of the guesses that do best on a sample are scored again on every code.
const FINALISTS: usize = 64;

pub struct BestSplit {
    pub guess: Packed,
    pub sampled: bool,
}

pub fn best_split(space: &Space, set: &[Packed], guesses: &Guesses) -> BestSplit {
    let pick = |guesses: &Guesses| {
        crate::library::solver::greedy::best_of(space, set, guesses, Measure::Squares)
    };
    let affordable = MOST_SCORES / guesses.len();
    if set.len() <= affordable {
        return BestSplit { guess: pick(guesses), sampled: false };
    }
    // A fixed seed, so that a position always gets the same advice.
    let mut draws = Draws::new(Seed::new(0));
    let mut sample: Vec<_> = (0..affordable).map(|_| set[draws.below(set.len())]).collect();
    sample.sort_unstable();
    sample.dedup();

    let mut leaders = std::collections::BinaryHeap::new();
    space.scan(&sample, guesses, Measure::Squares, u64::MAX, |hit| {
        leaders.push((hit.measured, hit.index));
        if leaders.len() > FINALISTS { leaders.pop().map_or(0, |(key, _)| key) } else { u64::MAX }
    });
    let mut finalists: Vec<_> =
        leaders.iter().map(|&(_, i)| guesses.get(i, &space.scorer)).collect();
    finalists.sort_unstable();
    BestSplit { guess: pick(&space.list_of(finalists.into_iter())), sampled: true }
}
