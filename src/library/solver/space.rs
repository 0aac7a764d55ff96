//! This module splits sets of one board's codes, and lists the guesses that are worth trying
//! against a set.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::{Level, dispatch};

use super::guesses::Guesses;
use super::kernel::{Contender, Scan};
use super::measure::Measure;
use super::packed::{MAX_CLASSES, Packed, Scorer};
use super::symmetry::{Alike, Symmetry};
use crate::library::engine::Rules;

/// The memory allowed for lists of guesses is kept within this range of bytes. Once it is used up,
/// no more lists are made and the list of all guesses is used instead. The range has a lower end
/// because a board of many colors needs thousands of lists, however few codes it has.
const LIST_BYTES: RangeInclusive<usize> = 64 << 20..=256 << 20;
/// Within that range, the lists may take this many bytes for each code of the board.
const LIST_BYTES_PER_CODE: usize = 1500;

/// A space holds what all the work on one board shares: the scorer, the vector path and the lists
/// of guesses.
pub struct Space {
    pub scorer: Scorer,
    level: Level,
    /// There is a list of guesses for each way that colors can be alike. Each list is made when it
    /// is first needed.
    lists: Vec<OnceLock<Box<Guesses>>>,
    list_bytes: AtomicUsize,
}

/// A split holds a set of codes, sorted by the feedback that they give one guess.
pub struct Split {
    codes: Vec<Packed>,
    sizes: [u32; MAX_CLASSES],
    classes: usize,
}

impl Split {
    /// Returns the size of each part, with the winning part last.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes[..self.classes]
    }

    /// Returns whether the guess is itself one of the codes.
    pub fn has_win(&self) -> bool {
        self.sizes[self.classes - 1] > 0
    }

    /// Returns the parts that are still to be solved, which leaves out the win and the empty parts.
    pub fn parts(&self) -> impl Iterator<Item = &[Packed]> {
        let mut rest = &self.codes[..];
        let sizes = self.sizes[..self.classes - 1].iter().filter(|&&size| size > 0);
        sizes.filter_map(move |&size| rest.split_off(..size as usize))
    }
}

impl Space {
    pub fn new(rules: Rules) -> Self {
        Self::on_level(rules, Level::new())
    }

    /// Returns a space that uses the vector path `level`.
    pub fn on_level(rules: Rules, level: Level) -> Self {
        let lists = (0..3usize.pow(rules.colors() as u32)).map(|_| OnceLock::new()).collect();
        Self { scorer: Scorer::new(rules), level, lists, list_bytes: AtomicUsize::new(0) }
    }

    pub fn rules(&self) -> Rules {
        self.scorer.rules
    }

    /// Returns how many bytes the lists made so far take.
    pub fn list_bytes(&self) -> usize {
        self.list_bytes.load(Ordering::Relaxed)
    }

    /// Returns every guess that the rules allow against `set`, except for some that are equivalent
    /// to a lower guess.
    pub fn guesses(&self, set: &[Packed], symmetry: &Symmetry) -> Cow<'_, Guesses> {
        if self.rules().hard() {
            Cow::Owned(self.own_guesses(set, symmetry))
        } else {
            Cow::Borrowed(self.list_for(symmetry.alike(set)))
        }
    }

    /// Returns the codes of `set` as guesses, except for those that are equivalent to a lower
    /// guess.
    pub fn own_guesses(&self, set: &[Packed], symmetry: &Symmetry) -> Guesses {
        let alike = symmetry.alike(set);
        self.list_of(set.iter().copied().filter(|&guess| symmetry.is_lowest(guess, alike)))
    }

    pub fn list_of(&self, guesses: impl Iterator<Item = Packed>) -> Guesses {
        Guesses::new(&self.scorer, &guesses.map(|guess| guess.pegs).collect::<Vec<_>>())
    }

    /// Returns the list of guesses that are lowest under swaps of the `alike` colors. If that list
    /// has not been made and there is no memory left for it, returns the list of all guesses.
    fn list_for(&self, alike: Alike) -> &Guesses {
        let several = |colors: u16| if colors.count_ones() > 1 { colors } else { 0 };
        let alike = Alike { dead: several(alike.dead), fresh: several(alike.fresh) };
        let kind = |color| usize::from((alike.dead >> color & 1) + 2 * (alike.fresh >> color & 1));
        let list = &self.lists[(0..self.rules().colors()).fold(0, |key, c| 3 * key + kind(c))];
        let most_bytes = (LIST_BYTES_PER_CODE * self.rules().code_count())
            .clamp(*LIST_BYTES.start(), *LIST_BYTES.end());
        if list.get().is_none() && alike != Alike::default() && self.list_bytes() > most_bytes {
            return self.list_for(Alike::default());
        }
        list.get_or_init(|| {
            let mut guesses = Vec::new();
            alike.each_code(&self.scorer, |guess| guesses.push(guess.pegs));
            let list = dispatch!(self.level, _ => Guesses::new(&self.scorer, &guesses));
            self.list_bytes.fetch_add(list.bytes(), Ordering::Relaxed);
            Box::new(list)
        })
    }

    /// Runs a [`Scan`] with these arguments, and returns how many guesses it looked at.
    pub fn scan(
        &self,
        set: &[Packed],
        guesses: &Guesses,
        measure: Measure,
        limit: u64,
        mut report: impl FnMut(Contender) -> u64,
    ) -> usize {
        let pegs = self.rules().pegs();
        Scan { pegs, set, guesses, measure, limit, report: &mut report }.run(self.level)
    }

    pub fn split(&self, set: &[Packed], guess: Packed) -> Split {
        // The dispatch lets the scoring use the processor's population count instruction.
        dispatch!(self.level, _ => {
            let mut sizes = [0; MAX_CLASSES];
            for &code in set {
                sizes[self.scorer.class(guess, code)] += 1;
            }
            let classes = self.scorer.classes();
            let mut next = [0; MAX_CLASSES];
            for class in 1..classes {
                next[class] = next[class - 1] + sizes[class - 1];
            }
            let mut codes = set.to_vec();
            for &code in set {
                let next = &mut next[self.scorer.class(guess, code)];
                codes[*next as usize] = code;
                *next += 1;
            }
            Split { codes, sizes, classes }
        })
    }

    /// Returns the first code of a small set that splits the set into the most parts, and the
    /// number of those parts, counting the win.
    pub fn best_own_split(&self, set: &[Packed]) -> (Packed, usize) {
        dispatch!(self.level, _ => {
            let mut best = (set[0], 0);
            for &guess in set {
                let mut seen = 0u64;
                for &code in set {
                    seen |= 1 << self.scorer.class(guess, code);
                }
                if seen.count_ones() as usize > best.1 {
                    best = (guess, seen.count_ones() as usize);
                    if best.1 == set.len() {
                        break;
                    }
                }
            }
            best
        })
    }
}
