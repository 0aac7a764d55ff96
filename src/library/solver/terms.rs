//! Scoring and counting in vectors, one guess in each byte.
//!
//! For each vector of guesses we first make a few *terms*, so that a code's feedback against all
//! of them is one term for each peg, added up. Feedback is then counted in registers, by byte
//! shuffles.

use fearless_simd::{prelude::*, u8x16};

use super::guesses::{LANES, Lanes};
use super::packed::{MAX_CLASSES, Packed, class_bases, class_count};
use crate::library::engine::MAX_PEGS;

/// What one peg of a code adds to the feedback. It is exact if the guess has its color there, and
/// shared if the guess has more of its color than the code has `earlier` in the row.
pub struct Term {
    peg: usize,
    color: usize,
    /// The color and the count in every byte: a 32-bit broadcast is a plain load.
    color_bytes: u32,
    earlier_bytes: u32,
}

/// The terms that a set uses, and for each code, the ones that it adds up.
pub struct Recipe<const PEGS: usize> {
    pub terms: Vec<Term>,
    pub codes: Vec<[u8; PEGS]>,
}

impl<const PEGS: usize> Recipe<PEGS> {
    pub fn new(set: &[Packed]) -> Self {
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

/// Shuffle tables that give each class a bit, eight classes to a table.
const BITS: [[u8; 16]; 2] = tables([1, 2, 4, 8, 16, 32, 64, 128]);
/// Shuffle tables that give each class half a byte, two classes to a table.
const PAIRS: [[u8; 16]; 7] = tables([1, 16]);

const fn tables<const WIDTH: usize, const COUNT: usize>(marks: [u8; WIDTH]) -> [[u8; 16]; COUNT] {
    let mut tables = [[0; 16]; COUNT];
    let mut class = 0;
    while class < WIDTH * COUNT {
        tables[class / WIDTH][class] = marks[class % WIDTH];
        class += 1;
    }
    tables
}

/// The value of each term for one vector of guesses: exact in the low four bits, shared above.
pub struct Terms<S: Simd, const PEGS: usize> {
    simd: S,
    values: [S::u8s; 256],
}

impl<S: Simd, const PEGS: usize> Terms<S, PEGS> {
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

    #[inline(always)]
    fn class(&self, code: &[u8; PEGS]) -> S::u8s {
        let mut sum = self.values[usize::from(code[0])];
        for &term in &code[1..] {
            sum += self.values[usize::from(term)];
        }
        self.look_up(const { class_bases(PEGS) }, sum & 15) + (sum >> 4)
    }

    /// A shuffle has 16 entries. Larger boards go through it `span` classes at a time, with the last
    /// entry standing for all the others.
    #[inline(always)]
    fn window(&self, class: S::u8s, number: usize, span: usize) -> S::u8s {
        if Self::CLASSES <= span { class } else { (class - (number * span) as u8).min(15) }
    }

    /// For each guess, how many parts it makes, and 1 if it is one of the codes.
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

    /// For each class and guess, how many of at most 255 codes fall there.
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
