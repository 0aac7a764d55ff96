//! The hot loop: judges each of many guesses by how it splits a set of codes.

use fearless_simd::{Level, dispatch, prelude::*};

use super::guesses::{Guesses, LANES};
use super::measure::Measure;
use super::packed::{MAX_CLASSES, Packed, class_count};
use super::terms::{Recipe, Terms};

/// A guess whose key is under the limit.
#[derive(Clone, Copy)]
pub struct Hit {
    pub key: u64,
    /// Whether the guess is one of the codes.
    pub fits: bool,
    pub index: usize,
}

pub struct Scan<'a> {
    pub pegs: usize,
    pub set: &'a [Packed],
    pub guesses: &'a Guesses,
    pub measure: Measure<'a>,
    pub limit: u64,
    /// Gets each hit, in order, and returns the limit from there on. Zero ends the scan.
    pub report: &'a mut dyn FnMut(Hit) -> u64,
}

impl Scan<'_> {
    /// Returns how many guesses were looked at, which is the same on every vector path.
    pub fn run(&mut self, level: Level) -> usize {
        match self.pegs {
            2 => dispatch!(level, simd => self.scan::<_, 2>(simd)),
            3 => dispatch!(level, simd => self.scan::<_, 3>(simd)),
            4 => dispatch!(level, simd => self.scan::<_, 4>(simd)),
            5 => dispatch!(level, simd => self.scan::<_, 5>(simd)),
            6 => dispatch!(level, simd => self.scan::<_, 6>(simd)),
            7 => dispatch!(level, simd => self.scan::<_, 7>(simd)),
            _ => dispatch!(level, simd => self.scan::<_, 8>(simd)),
        }
    }

    #[inline(always)]
    fn scan<S: Simd, const PEGS: usize>(&mut self, simd: S) -> usize {
        let recipe = Recipe::<PEGS>::new(self.set);
        let mut terms = Terms::<S, PEGS>::new(simd);
        let mut sizes = None;
        for first in (0..self.guesses.len()).step_by(S::u8s::LEN) {
            terms.load(&recipe.terms, self.guesses.block(first), first % LANES);
            let stop = match self.measure {
                Measure::Parts | Measure::FloorByParts => self.by_parts(&terms, &recipe, first),
                _ => self.by_sizes(&terms, &recipe, first, sizes.get_or_insert_with(Sizes::new)),
            };
            if let Some(index) = stop {
                return index + 1;
            }
        }
        self.guesses.len()
    }

    #[inline(always)]
    fn by_parts<S: Simd, const PEGS: usize>(
        &mut self,
        terms: &Terms<S, PEGS>,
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
        let hits = merit.simd_ge(needed).to_bitmask();
        self.report(hits, first, |lane| (top - u64::from(merit[lane]), fits[lane] == 1))
    }

    #[inline(always)]
    fn by_sizes<S: Simd, const PEGS: usize>(
        &mut self,
        terms: &Terms<S, PEGS>,
        recipe: &Recipe<PEGS>,
        first: usize,
        Sizes { narrow, wide }: &mut Sizes,
    ) -> Option<usize> {
        let (classes, lanes) = (class_count(PEGS), S::u8s::LEN);
        let mut keys = [0; LANES];
        let (keys, codes) = (&mut keys[..lanes], self.set.len() as u32);
        let is_narrow = codes <= u8::MAX.into();
        if is_narrow {
            terms.count_sizes(&recipe.codes, narrow);
            self.measure.keys(&narrow[..classes], codes, keys);
        } else {
            wide.clear();
            wide.resize(classes, [0; LANES]);
            for batch in recipe.codes.chunks(u8::MAX.into()) {
                terms.count_sizes(batch, narrow);
                for (wide, narrow) in wide.iter_mut().zip(&*narrow) {
                    (0..lanes).for_each(|lane| wide[lane] += u32::from(narrow[lane]));
                }
            }
            self.measure.keys(&wide[..classes], codes, keys);
        }
        if keys.iter().fold(u64::MAX, |least, &key| least.min(key)) >= self.limit {
            return None;
        }
        let win = classes - 1;
        let fits =
            |lane: usize| if is_narrow { narrow[win][lane] == 1 } else { wide[win][lane] == 1 };
        let hits =
            (0..lanes).fold(0, |hits, lane| hits | u64::from(keys[lane] < self.limit) << lane);
        self.report(hits, first, |lane| (keys[lane], fits(lane)))
    }

    /// Returns the guess at which the scan was ended, if it was.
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
                self.limit = (self.report)(Hit { key, fits, index });
                if self.limit == 0 {
                    return Some(index);
                }
            }
        }
        None
    }
}

/// The size of each part, for each lane. Sets of over 255 codes need the wide counters.
struct Sizes {
    narrow: [[u8; LANES]; MAX_CLASSES],
    wide: Vec<[u32; LANES]>,
}

impl Sizes {
    fn new() -> Self {
        Self { narrow: [[0; LANES]; MAX_CLASSES], wide: Vec::new() }
    }
}
