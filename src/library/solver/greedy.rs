//! This module plays the rules that look one guess ahead. They pick the guess with the best key,
//! and among equally good guesses the lowest code.

use std::borrow::Cow;

use super::guesses::Guesses;
use super::measure::Measure;
use super::packed::Packed;
use super::space::Space;
use super::symmetry::Symmetry;

/// For a set of at least this many codes, weeding out symmetric guesses costs less than scanning
/// them.
const WORTH_WEEDING: usize = 800;
/// In a set with fewer codes than this, the best guess among the set's own codes is often the best
/// guess of all.
const FEW: usize = 100;

/// Returns the guesses to scan against `set`. For a large set, it also weeds out those that only
/// repeat a lower guess with the pegs reordered.
pub fn candidates<'a>(space: &'a Space, set: &[Packed], symmetry: &Symmetry) -> Cow<'a, Guesses> {
    let guesses = space.guesses(set, symmetry);
    if set.len() < WORTH_WEEDING || !symmetry.moves_pegs() || space.rules().hard() {
        return guesses;
    }
    let alike = symmetry.alike(set);
    let all = (0..guesses.len()).map(|index| guesses.get(index, &space.scorer));
    Cow::Owned(space.list_of(all.filter(|&guess| symmetry.is_lowest_by_pegs(guess, alike))))
}

/// Returns the guess that `measure` rates best against `set`.
pub fn pick(space: &Space, set: &[Packed], symmetry: &Symmetry, measure: Measure) -> Packed {
    if set.len() <= space.scorer.classes() {
        let (guess, parts) = space.best_own_split(set);
        if parts == set.len() {
            return guess;
        }
    }
    if set.len() >= FEW || space.rules().hard() {
        return best_of(space, set, &candidates(space, set, symmetry), measure);
    }
    // The set's own codes are tried first. After that only a guess from outside the set can do
    // better, and often even an ideal one could not.
    let own = best_of(space, set, &space.list_of(set.iter().copied()), measure);
    let limit = measure.key(space.split(set, own).sizes());
    let ideal = ideal_outsider(space, set.len(), measure);
    if limit <= ideal {
        return own;
    }
    let guesses = candidates(space, set, symmetry);
    // When only a guess that tells every code apart would do better, counting parts finds such a
    // guess sooner.
    if limit <= ideal + 1 && set.len() < space.scorer.classes() {
        let ideal = ideal_outsider(space, set.len(), Measure::Parts);
        return best_under(space, set, &guesses, Measure::Parts, ideal + 1, ideal).unwrap_or(own);
    }
    best_under(space, set, &guesses, measure, limit, ideal).unwrap_or(own)
}

/// Returns the first of `guesses` with the best key. It panics if `guesses` is empty.
pub fn best_of(space: &Space, set: &[Packed], guesses: &Guesses, measure: Measure) -> Packed {
    best_under(space, set, guesses, measure, u64::MAX, 0).expect("there is a guess to make")
}

/// Returns the best guess whose key is under `limit`, if there is one. The scan stops early at a
/// guess whose key is as low as `ideal`.
fn best_under(
    space: &Space,
    set: &[Packed],
    guesses: &Guesses,
    measure: Measure,
    limit: u64,
    ideal: u64,
) -> Option<Packed> {
    let mut best = None;
    space.scan(set, guesses, measure, limit, |contender| {
        best = Some(contender.index);
        if contender.measured <= ideal { 0 } else { contender.measured }
    });
    best.map(|index| guesses.get(index, &space.scorer))
}

/// Returns the key of the most even split that a guess from outside the set could make.
fn ideal_outsider(space: &Space, codes: usize, measure: Measure) -> u64 {
    let parts = space.scorer.classes() - 1;
    let size = |part| (codes / parts + usize::from(part < codes % parts)) as u32;
    measure.key(&(0..parts).map(size).chain([0]).collect::<Vec<_>>())
}
