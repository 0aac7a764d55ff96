//! This module is the solver's hot loop. It judges each of many guesses by how that guess splits a
//! set of codes.

use fearless_simd::{Level, dispatch, prelude::*};

use super::guesses::{Guesses, LANES};
use super::measure::Measure;
use super::packed::{MAX_CLASSES, Packed, class_count};
use super::terms::{Recipe, VectorTerms};

/// A contender is a guess whose key is under the scan's limit.
#[derive(Clone, Copy)]
pub struct Contender {
    /// The scan's measure gives the guess this key. Lower is better.
    pub measured: u64,
    /// The guess is one of the set's codes, so it could be the secret.
    pub fits: bool,
    /// The guess has this index in the list that was scanned.
    pub index: usize,
}

/// A scan measures each of `guesses` against `set`, and reports every guess whose key is under
/// `limit`.
pub struct Scan<'a> {
    pub pegs: usize,
    pub set: &'a [Packed],
    pub guesses: &'a Guesses,
    pub measure: Measure<'a>,
    pub limit: u64,
    /// This function receives each contender in order, and returns the limit to use from there on.
    /// Returning zero ends the scan.
    pub report: &'a mut dyn FnMut(Contender) -> u64,
}

impl Scan<'_> {
    /// Returns how many guesses were looked at, which is the same on every vector path.
    pub fn run(&mut self, level: Level) -> usize {
        match self.pegs {
            2 => self.run_for::<2>(level),
            3 => self.run_for::<3>(level),
            4 => self.run_for::<4>(level),
            5 => self.run_for::<5>(level),
            6 => self.run_for::<6>(level),
            7 => self.run_for::<7>(level),
            _ => self.run_for::<8>(level),
        }
    }

    // Whatever is inlined from here is compiled for each number of pegs on each vector path. That
    // would take most of the library's build time, so only the counting is inlined.
    #[inline(never)]
    fn run_for<const PEGS: usize>(&mut self, level: Level) -> usize {
        let recipe = Recipe::<PEGS>::new(self.set);
        dispatch!(level, simd => self.scan(simd, &recipe))
    }

    #[inline(always)]
    fn scan<S: Simd, const PEGS: usize>(&mut self, simd: S, recipe: &Recipe<PEGS>) -> usize {
        let mut terms = VectorTerms::<S, PEGS>::new(simd);
        let mut sizes = None;
        for first in (0..self.guesses.len()).step_by(S::u8s::LEN) {
            terms.load(&recipe.terms, self.guesses.block(first), first % LANES);
            let stop = match self.measure {
                Measure::Parts | Measure::FloorByParts => self.by_parts(&terms, recipe, first),
                _ => {
                    let sizes = sizes.get_or_insert_with(|| Sizes::new(PEGS, self.set.len()));
                    for batch in recipe.codes.chunks(u8::MAX.into()) {
                        terms.count_sizes(batch, &mut sizes.narrow);
                        sizes.carry(S::u8s::LEN);
                    }
                    self.by_sizes(simd, sizes, first)
                }
            };
            if let Some(index) = stop {
                return index + 1;
            }
        }
        self.guesses.len()
    }

    /// Judges the vector of guesses that starts at index `first` by how many parts each guess
    /// makes. Returns the index of the guess that ended the scan, if one did.
    #[inline(always)]
    fn by_parts<S: Simd, const PEGS: usize>(
        &mut self,
        terms: &VectorTerms<S, PEGS>,
        recipe: &Recipe<PEGS>,
        first: usize,
    ) -> Option<usize> {
        let (parts, fits) = terms.count_parts(&recipe.codes);
        // Both keys are `top - merit`, where the merit fits in a byte.
        let (top, merit) = match self.measure {
            Measure::Parts => (2 * class_count(PEGS) as u64 + 1, parts + parts + fits),
            _ => (3 * self.set.len() as u64, parts + fits),
        };
        let needed = (top + 1).saturating_sub(self.limit).min(255) as u8;
        let contenders = merit.simd_ge(needed).to_bitmask();
        self.report(contenders, first, |lane| (top - u64::from(merit[lane]), fits[lane] == 1))
    }

    /// Judges the vector of guesses that starts at index `first` by the sizes of their parts, and
    /// clears the wide counters. Returns the index of the guess that ended the scan, if one did.
    #[inline(never)]
    fn by_sizes<S: Simd>(&mut self, simd: S, sizes: &mut Sizes, first: usize) -> Option<usize> {
        simd.vectorize(
            #[inline(always)]
            || {
                if sizes.wide.is_empty() {
                    return self.judge::<S, _>(&sizes.narrow[..sizes.classes], first);
                }
                let stop = self.judge::<S, _>(&sizes.wide, first);
                sizes.wide.fill([0; LANES]);
                stop
            },
        )
    }

    /// Turns `sizes` into keys and reports the contenders. Returns the index of the guess that
    /// ended the scan, if one did.
    #[inline(always)]
    fn judge<S: Simd, T>(&mut self, sizes: &[[T; LANES]], first: usize) -> Option<usize>
    where
        T: Copy + Ord + Default + Into<u32>,
    {
        let mut keys = [0; LANES];
        let keys = &mut keys[..S::u8s::LEN];
        self.measure.keys(sizes, self.set.len() as u32, keys);
        if keys.iter().fold(u64::MAX, |least, &key| least.min(key)) >= self.limit {
            return None;
        }
        let contenders = (0..keys.len())
            .fold(0, |contenders, lane| contenders | u64::from(keys[lane] < self.limit) << lane);
        let wins = &sizes[sizes.len() - 1];
        self.report(contenders, first, |lane| (keys[lane], wins[lane].into() == 1))
    }

    /// Reports the guess of each bit that is set in `lanes`, if its key is still under the limit.
    /// `read` gives a lane's key and whether its guess fits. Returns the index of the guess that
    /// ended the scan, if one did.
    #[inline(always)]
    fn report(
        &mut self,
        mut lanes: u64,
        first: usize,
        read: impl Fn(usize) -> (u64, bool),
    ) -> Option<usize> {
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let ((key, fits), index) = (read(lane), first + lane);
            if key < self.limit && index < self.guesses.len() {
                self.limit = (self.report)(Contender { measured: key, fits, index });
                if self.limit == 0 {
                    return Some(index);
                }
            }
        }
        None
    }
}

/// These counters hold the size of each part for the guess in each lane.
struct Sizes {
    classes: usize,
    narrow: [[u8; LANES]; MAX_CLASSES],
    /// The wide counters are left empty unless the set has more codes than a byte can count.
    wide: Vec<[u32; LANES]>,
}

impl Sizes {
    fn new(pegs: usize, codes: usize) -> Self {
        let classes = class_count(pegs);
        let wide = if codes > u8::MAX.into() { vec![[0; LANES]; classes] } else { Vec::new() };
        Self { classes, narrow: [[0; LANES]; MAX_CLASSES], wide }
    }

    /// Adds the narrow counters to the wide ones.
    #[inline(always)]
    fn carry(&mut self, lanes: usize) {
        for (wide, narrow) in self.wide.iter_mut().zip(&self.narrow) {
            (0..lanes).for_each(|lane| wide[lane] += u32::from(narrow[lane]));
        }
    }
}
