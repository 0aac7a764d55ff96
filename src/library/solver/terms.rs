//! This module scores guesses and counts their feedback in vectors that hold one guess in each
//! byte.
//!
//! For each vector of guesses we first work out a few *terms*. A code's feedback against all of
//! those guesses is then the sum of one term for each peg. The feedback is counted in registers, by
//! byte shuffles.

use fearless_simd::{prelude::*, u8x16};

use super::guesses::{LANES, Lanes};
use super::packed::{MAX_CLASSES, Packed, class_bases, class_count};
use crate::library::engine::MAX_PEGS;

/// A term is what one peg of a code adds to the feedback. The peg is exact if the guess has the
/// same color at that place. The peg is shared if the guess has more pegs of that color than the
/// code has before this peg.
pub struct Term {
    peg: usize,
    color: usize,
    /// This field repeats the color in every byte, because a 32-bit broadcast is a plain load.
    color_bytes: u32,
    /// This field repeats, in the same way, the number of earlier pegs in the code that have the
    /// color.
    earlier_bytes: u32,
}

/// A recipe lists the terms that a set of codes uses and, for each code, the indexes of the terms
/// that add up to its feedback.
pub struct Recipe<const PEGS: usize> {
    pub terms: Vec<Term>,
    pub codes: Vec<[u8; PEGS]>,
}

impl<const PEGS: usize> Recipe<PEGS> {
    pub fn new(set: &[Packed]) -> Self {
        // No board that the solver accepts has more than 210 terms, so no term gets this number.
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

/// These shuffle tables give each class one bit, with eight classes to a table.
const BITS: [[u8; 16]; 2] = tables([1, 2, 4, 8, 16, 32, 64, 128]);
/// These shuffle tables give each class half a byte, with two classes to a table.
const PAIRS: [[u8; 16]; 7] = tables([1, 16]);

/// Builds `COUNT` shuffle tables. Each table maps the next `WIDTH` classes to `marks`, and every
/// other class to zero.
const fn tables<const WIDTH: usize, const COUNT: usize>(marks: [u8; WIDTH]) -> [[u8; 16]; COUNT] {
    let mut tables = [[0; 16]; COUNT];
    let mut class = 0;
    while class < WIDTH * COUNT {
        tables[class / WIDTH][class] = marks[class % WIDTH];
        class += 1;
    }
    tables
}

/// This table holds the value of each term for one vector of guesses. In each byte, the low four
/// bits count exact pegs and the high four count shared pegs.
pub struct VectorTerms<S: Simd, const PEGS: usize> {
    simd: S,
    values: [S::u8s; 256],
}

impl<S: Simd, const PEGS: usize> VectorTerms<S, PEGS> {
    const CLASSES: usize = class_count(PEGS);

    #[inline(always)]
    pub fn new(simd: S) -> Self {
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

    /// Works out the value of each term for the vector of guesses that starts at `lane` in `block`.
    #[inline(always)]
    pub fn load(&mut self, terms: &[Term], block: &[Lanes], lane: usize) {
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

    /// Returns the class of the feedback that one code gives each guess. `code` holds the indexes
    /// of the code's terms.
    #[inline(always)]
    fn class(&self, code: &[u8; PEGS]) -> S::u8s {
        let mut sum = self.values[usize::from(code[0])];
        for &term in &code[1..] {
            sum += self.values[usize::from(term)];
        }
        self.look_up(const { class_bases(PEGS) }, sum & 15) + (sum >> 4)
    }

    /// Turns classes into indexes for a shuffle, which has only 16 entries. A larger board goes
    /// through the shuffle `span` classes at a time, and `number` says which span is meant. The
    /// last entry stands for the classes that are out of the table's range.
    #[inline(always)]
    fn window(&self, class: S::u8s, number: usize, span: usize) -> S::u8s {
        if Self::CLASSES <= span { class } else { (class - (number * span) as u8).min(15) }
    }

    /// Returns two vectors. The first holds how many parts each guess makes, and the second holds 1
    /// for each guess that is one of the codes and 0 for the others.
    #[inline(always)]
    pub fn count_parts(&self, codes: &[[u8; PEGS]]) -> (S::u8s, S::u8s) {
        let groups = Self::CLASSES.div_ceil(8);
        let mut seen = [self.splat(0); MAX_CLASSES.div_ceil(8)];
        for code in codes {
            let class = self.class(code);
            for (group, seen) in seen[..groups].iter_mut().enumerate() {
                *seen |= match Self::CLASSES {
                    ..=16 => self.look_up(BITS[group], class),
                    _ => self.look_up(BITS[0], self.window(class, group, 8)),
                };
            }
        }
        let mut parts = self.splat(0);
        for seen in &seen[..groups] {
            parts += seen.count_ones();
        }
        (parts, seen[groups - 1] >> ((Self::CLASSES - 1) % 8) as u32)
    }

    /// Writes to `sizes` how many of the codes fall in each class for each guess. There must be at
    /// most 255 codes.
    #[inline(always)]
    pub fn count_sizes(&self, codes: &[[u8; PEGS]], sizes: &mut [[u8; LANES]; MAX_CLASSES]) {
        let pairs = Self::CLASSES.div_ceil(2);
        let mut totals = [self.splat(0); MAX_CLASSES];
        // Two classes share a byte, so the counters are emptied before they reach 16.
        for batch in codes.chunks(15) {
            let mut counters = [self.splat(0); MAX_CLASSES / 2];
            for code in batch {
                let class = self.class(code);
                for number in 0..pairs.div_ceil(PAIRS.len()) {
                    let index = self.window(class, number, 2 * PAIRS.len());
                    for (place, table) in PAIRS.iter().enumerate() {
                        let pair = number * PAIRS.len() + place;
                        if pair < pairs {
                            counters[pair] += self.look_up(*table, index);
                        }
                    }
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
