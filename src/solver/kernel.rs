//! The hot loop: how each of many guesses splits a set of codes.
//!
//! A vector holds one guess in each byte. For each vector of guesses we first make a few *terms*,
//! so that a code's feedback against all of them is one term for each peg, added up. Feedback is
//! then counted in registers, by byte shuffles.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::guesses::{Guesses, LANES, Lanes};
use super::measure::Measure;
use super::packed::{MAX_CLASSES, Packed, class_bases, class_count};
use crate::engine::MAX_PEGS;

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

/// What one peg of a code adds to the feedback. It is exact if the guess has its color there, and
/// shared if the guess has more of its color than the code has `earlier` in the row.
struct Term {
    peg: usize,
    color: usize,
    /// The color and the count in every byte: a 32-bit broadcast is a plain load.
    color_bytes: u32,
    earlier_bytes: u32,
}

/// The terms that a set uses, and for each code, the ones that it adds up.
struct Recipe<const PEGS: usize> {
    terms: Vec<Term>,
    codes: Vec<[u8; PEGS]>,
}

impl<const PEGS: usize> Recipe<PEGS> {
    #[inline(always)]
    fn new(set: &[Packed]) -> Self {
        // No board that the solver takes has more than 210 terms.
        const UNSEEN: u8 = u8::MAX;
        let mut numbers = [[[UNSEEN; MAX_PEGS]; 16]; PEGS];
        let mut terms = Vec::with_capacity(32);
        let mut codes = vec![[0; PEGS]; set.len()];
        for (code, uses) in set.iter().zip(&mut codes) {
            for peg in 0..PEGS {
                let color = code.peg(peg);
                let earlier = (0..peg).filter(|&other| code.peg(other) == color).count();
                let number = &mut numbers[peg][color][earlier];
                if *number == UNSEEN {
                    *number = terms.len() as u8;
                    let [color_bytes, earlier_bytes] =
                        [color, earlier].map(|n| n as u32 * 0x0101_0101);
                    terms.push(Term { peg, color, color_bytes, earlier_bytes });
                }
                uses[peg] = *number;
            }
        }
        Self { terms, codes }
    }
}

/// The value of each term for one vector of guesses: exact in the low four bits, shared above.
struct Terms<S: Simd, const PEGS: usize> {
    simd: S,
    values: [S::u8s; 256],
}

impl<S: Simd, const PEGS: usize> Terms<S, PEGS> {
    const CLASSES: usize = class_count(PEGS);

    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { simd, values: [S::u8s::splat(simd, 0); 256] }
    }

    #[inline(always)]
    fn splat(&self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }

    #[inline(always)]
    fn look_up(&self, table: [u8; 16], index: S::u8s) -> S::u8s {
        S::u8s::block_splat(u8x16::load_array(self.simd, table)).swizzle_dyn_within_blocks(index)
    }

    #[inline(always)]
    fn load(&mut self, terms: &[Term], block: &[Lanes], lane: usize) {
        let (simd, zero, one, sixteen) = (self.simd, self.splat(0), self.splat(1), self.splat(16));
        for (value, term) in self.values.iter_mut().zip(terms) {
            let peg = S::u8s::from_slice(simd, &block[term.peg].0[lane..][..S::u8s::LEN]);
            let count = &block[PEGS + term.color].0[lane..][..S::u8s::LEN];
            let exact = peg.simd_eq(S::u32s::splat(simd, term.color_bytes).to_bytes());
            let earlier: S::i8s = S::u32s::splat(simd, term.earlier_bytes).bitcast();
            let shared = S::u8s::from_slice(simd, count).bitcast::<S::i8s>().simd_gt(earlier);
            *value = exact.select(one, zero) | shared.select(sixteen, zero);
        }
    }

    #[inline(always)]
    fn class(&self, code: &[u8; PEGS]) -> S::u8s {
        let mut sum = self.values[usize::from(code[0])];
        for &term in &code[1..] {
            sum += self.values[usize::from(term)];
        }
        self.look_up(const { class_bases(PEGS) }, sum & 15) + (sum >> 4)
    }

    /// Spreads `class` over several vectors of `width` classes each, and gives number `group`:
    /// `marks[n]` where the class is that group's nth, and zero elsewhere.
    #[inline(always)]
    fn mark<const WIDTH: usize>(&self, class: S::u8s, group: usize, marks: [u8; WIDTH]) -> S::u8s {
        // A shuffle has 16 entries, and on larger boards the last stands for every other class.
        let span = 15 / WIDTH * WIDTH;
        let window = if Self::CLASSES <= 16 { 0 } else { group * WIDTH / span * span };
        let mut table = [0; 16];
        table[group * WIDTH - window..][..WIDTH].copy_from_slice(&marks);
        let index = if Self::CLASSES <= 16 { class } else { (class - window as u8).min(15) };
        self.look_up(table, index)
    }

    /// For each guess, how many parts it makes, and 1 if it is one of the codes.
    #[inline(always)]
    fn count_parts(&self, codes: &[[u8; PEGS]]) -> (S::u8s, S::u8s) {
        let groups = Self::CLASSES.div_ceil(8);
        let mut seen = [self.splat(0); MAX_CLASSES.div_ceil(8)];
        for code in codes {
            let class = self.class(code);
            for (group, seen) in seen[..groups].iter_mut().enumerate() {
                *seen |= self.mark(class, group, [1, 2, 4, 8, 16, 32, 64, 128]);
            }
        }
        let mut parts = self.splat(0);
        for seen in &seen[..groups] {
            parts += seen.count_ones();
        }
        (parts, seen[groups - 1] >> ((Self::CLASSES - 1) % 8) as u32)
    }

    /// For each class and guess, how many of at most 255 codes fall there.
    #[inline(always)]
    fn count_sizes(&self, codes: &[[u8; PEGS]], sizes: &mut [[u8; LANES]; MAX_CLASSES]) {
        let pairs = Self::CLASSES.div_ceil(2);
        let mut totals = [self.splat(0); MAX_CLASSES];
        // Two classes share a byte, so the counters are emptied before they reach 16.
        for batch in codes.chunks(15) {
            let mut counters = [self.splat(0); MAX_CLASSES / 2];
            for code in batch {
                let class = self.class(code);
                for (pair, counter) in counters[..pairs].iter_mut().enumerate() {
                    *counter += self.mark(class, pair, [1, 16]);
                }
            }
            for (pair, &counter) in counters[..pairs].iter().enumerate() {
                totals[2 * pair] += counter & 15;
                totals[2 * pair + 1] += counter >> 4;
            }
        }
        for (total, sizes) in totals[..Self::CLASSES].iter().zip(sizes) {
            total.store_slice(&mut sizes[..S::u8s::LEN]);
        }
    }
}
