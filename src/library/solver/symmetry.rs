//! This module finds the guesses that the rows so far cannot tell apart. Only the lowest guess of
//! each such group needs to be tried.

use super::packed::{Packed, Scorer};
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Rules};

/// Colors are alike if they can stand in for each other. Each field is a set of alike colors, with
/// one bit for each color.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Alike {
    /// A dead color is in no code that still fits.
    pub dead: u16,
    /// A fresh color is in some code that still fits, but has not been in any guess so far.
    pub fresh: u16,
}

fn lowest_bit(bits: u16) -> u16 {
    bits & bits.wrapping_neg()
}

impl Alike {
    /// Returns the colors that may come next in a guess whose pegs so far use the colors in
    /// `taken`, if the guess is to be the lowest under swaps of alike colors.
    fn next(self, taken: u16, rules: Rules) -> u16 {
        let distinct = ((1 << rules.colors()) - 1) & !self.dead & !self.fresh;
        let fresh = lowest_bit(self.fresh & !taken);
        if rules.repeats() {
            distinct | taken | fresh | lowest_bit(self.dead)
        } else {
            (distinct & !taken) | fresh | lowest_bit(self.dead & !taken)
        }
    }

    /// Visits, in ascending order, each code that no swap of alike colors makes lower. If no colors
    /// are alike, it visits every code.
    #[inline(always)]
    pub fn each_code(self, scorer: &Scorer, mut visit: impl FnMut(Packed)) {
        let last = scorer.rules.pegs() - 1;
        let mut stack = [(Packed::default(), self.next(0, scorer.rules)); MAX_PEGS];
        let mut peg = 0;
        loop {
            let (start, untried) = &mut stack[peg];
            if *untried == 0 {
                let Some(previous) = peg.checked_sub(1) else { return };
                peg = previous;
                continue;
            }
            let code = scorer.with_peg(*start, peg, untried.trailing_zeros() as usize);
            *untried &= *untried - 1;
            if peg == last {
                visit(code);
            } else {
                peg += 1;
                stack[peg] = (code, self.next(code.colors, scorer.rules));
            }
        }
    }
}

const UNMAPPED: u8 = u8::MAX;

/// A shuffle is a reordering of the pegs, together with the recoloring that makes the reordering
/// leave every guess so far unchanged.
#[derive(Clone, Copy)]
struct Shuffle {
    source: [u8; MAX_PEGS],
    colors: [u8; MAX_COLORS],
}

const IDENTITY: Shuffle =
    Shuffle { source: [0, 1, 2, 3, 4, 5, 6, 7], colors: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

impl Shuffle {
    /// Extends the recoloring so that the shuffle leaves `guess` unchanged too. Returns `None` if
    /// that cannot be done.
    fn keeping(mut self, guess: Packed, pegs: usize) -> Option<Self> {
        for peg in 0..pegs {
            let (from, to) = (guess.peg(self.source[peg].into()), guess.peg(peg) as u8);
            if self.colors[from] == UNMAPPED && !self.colors.contains(&to) {
                self.colors[from] = to;
            }
            if self.colors[from] != to {
                return None;
            }
        }
        Some(self)
    }

    /// Returns whether shuffling `guess`, and then replacing alike colors with the lowest ones,
    /// gives a lower code.
    fn lowers(&self, guess: Packed, mut alike: Alike, rules: Rules) -> bool {
        let (dead, fresh) = (alike.dead, alike.fresh);
        let mut colors = self.colors;
        let mut renamed = 0u16;
        for peg in 0..rules.pegs() {
            let color = guess.peg(self.source[peg].into());
            let bit = 1 << color;
            if (dead | fresh) & !renamed & bit != 0 {
                let pool = if dead & bit != 0 { &mut alike.dead } else { &mut alike.fresh };
                colors[color] = pool.trailing_zeros() as u8;
                // Dead colors score nothing, so where repeats are allowed, one dead color can stand
                // in for all of them.
                if fresh & bit != 0 || !rules.repeats() {
                    *pool &= *pool - 1;
                }
                renamed |= bit;
            }
            if usize::from(colors[color]) != guess.peg(peg) {
                return usize::from(colors[color]) < guess.peg(peg);
            }
        }
        false
    }
}

/// A symmetry records which reorderings of the pegs and swaps of colors still make no difference
/// after some guesses.
#[derive(Clone)]
pub struct Symmetry {
    rules: Rules,
    guessed: u16,
    /// These shuffles leave every guess so far unchanged. The identity is not among them.
    shuffles: Vec<Shuffle>,
}

impl Symmetry {
    pub fn new(rules: Rules) -> Self {
        let mut shuffles = vec![Shuffle { colors: [UNMAPPED; MAX_COLORS], ..IDENTITY }];
        for peg in 1..rules.pegs() {
            let known = shuffles.len();
            for (other, index) in (0..peg).flat_map(|other| (0..known).map(move |i| (other, i))) {
                let mut shuffle = shuffles[index];
                shuffle.source.swap(peg, other);
                shuffles.push(shuffle);
            }
        }
        shuffles.remove(0);
        Self { rules, guessed: 0, shuffles }
    }

    /// Returns the symmetry that is left once `guess` has been played too.
    pub fn after(&self, guess: Packed) -> Self {
        let kept = self.shuffles.iter().filter_map(|s| s.keeping(guess, self.rules.pegs()));
        Self { rules: self.rules, guessed: self.guessed | guess.colors, shuffles: kept.collect() }
    }

    /// Returns whether some reordering of the pegs is still a symmetry.
    pub fn moves_pegs(&self) -> bool {
        !self.shuffles.is_empty()
    }

    pub fn alike(&self, set: &[Packed]) -> Alike {
        let alive = set.iter().fold(0, |alive, code| alive | code.colors);
        Alike { dead: ((1 << self.rules.colors()) - 1) & !alive, fresh: alive & !self.guessed }
    }

    /// Returns false if the symmetry turns `guess` into a lower guess, which would split the codes
    /// in just the same way.
    pub fn is_lowest(&self, guess: Packed, alike: Alike) -> bool {
        !IDENTITY.lowers(guess, alike, self.rules) && self.is_lowest_by_pegs(guess, alike)
    }

    /// Does the part of [`is_lowest`](Self::is_lowest) that reorders the pegs. That is enough for a
    /// guess that is already the lowest under swaps of alike colors.
    pub fn is_lowest_by_pegs(&self, guess: Packed, alike: Alike) -> bool {
        !self.shuffles.iter().any(|shuffle| shuffle.lowers(guess, alike, self.rules))
    }
}
