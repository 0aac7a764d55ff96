//! Guesses that the rows so far cannot tell apart. Only the lowest of each kind needs trying.

use super::packed::{Packed, Scorer};
use crate::library::engine::{MAX_COLORS, MAX_PEGS, Rules};

/// Colors that can stand in for each other, as bit sets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Alike {
    /// In no code that still fits.
    pub dead: u16,
    /// Alive, and in no guess so far.
    pub fresh: u16,
}

fn lowest_bit(bits: u16) -> u16 {
    bits & bits.wrapping_neg()
}

impl Alike {
    /// The colors that may come next in a lowest guess whose pegs so far use `taken`.
    fn next(self, taken: u16, rules: Rules) -> u16 {
        let distinct = ((1 << rules.colors()) - 1) & !self.dead & !self.fresh;
        let fresh = lowest_bit(self.fresh & !taken);
        if rules.repeats() {
            distinct | taken | fresh | lowest_bit(self.dead)
        } else {
            (distinct & !taken) | fresh | lowest_bit(self.dead & !taken)
        }
    }

    /// Visits, in order, each code that is lowest under swaps of these colors. With no colors
    /// alike, that is every code.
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

/// A reordering of the pegs, with the recoloring that makes it leave every guess so far unchanged.
#[derive(Clone, Copy)]
struct Shuffle {
    source: [u8; MAX_PEGS],
    colors: [u8; MAX_COLORS],
}

const IDENTITY: Shuffle =
    Shuffle { source: [0, 1, 2, 3, 4, 5, 6, 7], colors: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

impl Shuffle {
    /// Extends the recoloring so that `guess` is unchanged too, if that can be done.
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

    /// Whether shuffling `guess`, then taking the lowest of alike colors, gives a lower code.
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
                // Dead colors score nothing, so where repeats are allowed one does for all.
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

/// What is left of a board's symmetry after some guesses.
#[derive(Clone)]
pub struct Symmetry {
    rules: Rules,
    guessed: u16,
    /// Without the identity.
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

    pub fn after(&self, guess: Packed) -> Self {
        let kept = self.shuffles.iter().filter_map(|s| s.keeping(guess, self.rules.pegs()));
        Self { rules: self.rules, guessed: self.guessed | guess.colors, shuffles: kept.collect() }
    }

    pub fn moves_pegs(&self) -> bool {
        !self.shuffles.is_empty()
    }

    pub fn alike(&self, set: &[Packed]) -> Alike {
        let alive = set.iter().fold(0, |alive, code| alive | code.colors);
        Alike { dead: ((1 << self.rules.colors()) - 1) & !alive, fresh: alive & !self.guessed }
    }

    /// False if a lower guess splits the codes just as this one does.
    pub fn is_lowest(&self, guess: Packed, alike: Alike) -> bool {
        !IDENTITY.lowers(guess, alike, self.rules) && self.is_lowest_by_pegs(guess, alike)
    }

    /// Enough for a guess that is already lowest under swaps of alike colors.
    pub fn is_lowest_by_pegs(&self, guess: Packed, alike: Alike) -> bool {
        !self.shuffles.iter().any(|shuffle| shuffle.lowers(guess, alike, self.rules))
    }
}
