//! The least total of guesses over a set of codes, by branch and bound.
//!
//! Each function takes a `limit`. It returns the true total if that is under the limit, and
//! otherwise a floor on it that is at least the limit.

mod bounds;
mod cache;
mod contest;
mod narrow;
mod ranking;
mod shape;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::SolverError;
use super::control::{Control, Share};
use super::guesses::Guesses;
use super::kernel::Hit;
use super::measure;
use super::packed::Packed;
use super::space::Space;
use super::symmetry::Symmetry;
use cache::{Bound, BoundCache, Key};
use contest::Contest;
use narrow::Narrowing;

/// The total of a set that cannot be solved within its guesses, and the limit that limits nothing.
pub const IMPOSSIBLE: u32 = cache::LARGEST_TOTAL;
/// For a search that ignores the guess limit. No best strategy comes near this many.
pub const NO_LIMIT: u32 = 1000;
/// Smaller sets are not worth sharing between threads.
const WORTH_SHARING: usize = 48;

/// What other steps cost, beside scoring one pair in the kernel.
const BUDGET_PER_HIT: usize = 200;
const BUDGET_PER_SPLIT: usize = 150;
const BUDGET_PER_LIST_BYTE: usize = 8;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    OverBudget,
}

impl From<SolverError> for Halt {
    fn from(_: SolverError) -> Self {
        Self::Cancelled
    }
}

/// A set of codes to be solved.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// In order, and not empty.
    pub set: &'a [Packed],
    pub symmetry: &'a Symmetry,
    /// The most guesses that any one code may take.
    pub guesses: u32,
}

impl Node<'_> {
    fn key(&self) -> Key {
        self.key_of(self.set.iter().map(|code| code.pegs))
    }

    fn key_of(&self, codes: impl Iterator<Item = u32>) -> Key {
        // Each guess of a best strategy rules out a code, so more guesses than codes add nothing.
        Key::new(codes, self.guesses.min(self.set.len() as u32))
    }
}

/// Which guess a search may choose, and which of several equally good ones it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// The first in the search's own order, which is the quickest to prove.
    First,
    /// One that fits if there is one, and then the lowest.
    Tidy,
    /// The lowest of the best among those that fit.
    Fitting,
}

pub struct Search<'a> {
    space: &'a Space,
    control: &'a Control,
    cache: BoundCache,
    reach: Vec<u32>,
    /// A budgeted search keeps to one thread, so that it runs out at the same point every time.
    budget: Option<u64>,
    work: AtomicU64,
    /// Without it the search is exact.
    narrowing: Option<Narrowing<'a>>,
}

impl<'a> Search<'a> {
    /// For sets of up to `codes` codes. A unit of `budget` is about one code scored against one guess.
    pub fn new(space: &'a Space, control: &'a Control, codes: usize, budget: Option<u64>) -> Self {
        let entries = match budget {
            Some(_) => (codes * codes).min(1 << 16),
            None => (codes / 96).saturating_pow(4).max(32 * codes),
        };
        Self::with_cache(space, control, codes, budget, entries)
    }

    fn with_cache(
        space: &'a Space,
        control: &'a Control,
        codes: usize,
        budget: Option<u64>,
        entries: usize,
    ) -> Self {
        let reach = measure::reach(space.scorer.classes() - 1, codes);
        let cache = BoundCache::with_room_for(entries);
        Self { space, control, cache, reach, budget, work: AtomicU64::new(0), narrowing: None }
    }

    /// Starts the budget again, and keeps what has been found.
    pub fn renew_budget(&self) {
        self.work.store(0, Relaxed);
    }

    /// Whether the search may go on, and do this much more.
    fn afford(&self, work: usize) -> Result<(), Halt> {
        self.control.check()?;
        let Some(budget) = self.budget else { return Ok(()) };
        let work = work + BUDGET_PER_LIST_BYTE * self.space.list_bytes();
        if self.work.load(Relaxed) + work as u64 > budget { Err(Halt::OverBudget) } else { Ok(()) }
    }

    fn spend(&self, work: usize) -> Result<(), Halt> {
        self.afford(work)?;
        if self.budget.is_some() {
            self.work.fetch_add(work as u64, Relaxed);
        }
        Ok(())
    }

    /// The least total, and a guess that achieves it. `None` if the guesses do not suffice.
    pub fn best(
        &self,
        node: Node,
        choice: Choice,
        share: Share,
    ) -> Result<Option<(Packed, u32)>, Halt> {
        if node.guesses == 0 {
            return Ok(None);
        }
        if let Some(plain) = self.plain_answer(node) {
            return Ok(Some(plain));
        }
        let known = self.cache.get(node.key()).unwrap_or(Bound::at_least(0));
        let limit =
            if known.exact && choice != Choice::Fitting { known.total + 1 } else { IMPOSSIBLE };
        self.choose(node, known.total, limit, choice, share)
    }

    /// The least total of a set that [`known`](Self::known) leaves open.
    fn total(&self, node: Node, limit: u32, share: Share) -> Result<u32, Halt> {
        let known = self.look_ahead(node)?;
        if known.exact || known.total >= limit {
            return Ok(known.total);
        }
        let bound = match self.choose(node, known.total, limit, Choice::First, share)? {
            Some((_, total)) => Bound::exact(total),
            None => Bound::at_least(limit),
        };
        self.cache.put(node.key(), bound);
        if let Some(shape) = self.shape_key(node) {
            self.cache.put(shape, bound);
        }
        Ok(bound.total)
    }

    /// Tries guesses in order of their floors. `floor` is one on all of them.
    fn choose(
        &self,
        node: Node,
        floor: u32,
        limit: u32,
        choice: Choice,
        share: Share,
    ) -> Result<Option<(Packed, u32)>, Halt> {
        let contest = Contest::new(floor, limit, choice);
        if let Some(narrowing) = self.narrowing(node) {
            return self.choose_narrowly(narrowing, node, &contest, &share);
        }
        let guesses = self.space.guesses(node.set, node.symmetry);
        // For a small set one of the very best floors nearly always holds, so the many other
        // guesses are only listed if none does.
        let is_small = node.set.len() < WORTH_SHARING && choice == Choice::First && floor > 0;
        let mut from = 0;
        for until in [if is_small { floor + 2 } else { IMPOSSIBLE }, IMPOSSIBLE] {
            let until = until.min(contest.ceiling());
            if from.max(floor) < until {
                let hits = self.shortlist(node, &guesses, from..until, choice)?;
                self.try_each(node, &guesses, &hits, &contest, &share)?;
            }
            from = until;
        }
        Ok(contest.winner(&guesses, &self.space.scorer))
    }

    /// The guesses whose floors are in range, most promising first.
    fn shortlist(
        &self,
        node: Node,
        guesses: &Guesses,
        floors: std::ops::Range<u32>,
        choice: Choice,
    ) -> Result<Vec<Hit>, Halt> {
        let limit = u64::from(floors.end.min(self.largest_floor(node) + 1));
        let mut hits = Vec::new();
        self.scan(node.set, guesses, limit, |hit| {
            if hit.key >= floors.start.into() && (hit.fits || choice != Choice::Fitting) {
                hits.push(hit);
            }
            limit
        })?;
        self.spend(BUDGET_PER_HIT * hits.len())?;
        if node.symmetry.moves_pegs() {
            let alike = node.symmetry.alike(node.set);
            hits.retain(|hit| {
                node.symmetry.is_lowest_by_pegs(guesses.get(hit.index, &self.space.scorer), alike)
            });
        }
        hits.sort_unstable_by_key(|hit| Contest::order(*hit));
        hits.truncate(self.small_width(choice));
        Ok(hits)
    }

    fn try_each(
        &self,
        node: Node,
        guesses: &Guesses,
        hits: &[Hit],
        contest: &Contest,
        share: &Share,
    ) -> Result<(), Halt> {
        let attempt = |hit: &Hit| -> Result<(), Halt> {
            if let Some(limit) = contest.limit_for(*hit) {
                let guess = guesses.get(hit.index, &self.space.scorer);
                let total = self.total_after(node, guess, limit, share.portion(1, hits.len()))?;
                if total < limit {
                    contest.enter(*hit, total);
                }
            }
            Ok(())
        };
        let threads = if self.budget.is_some() { 1 } else { self.control.running_threads() };
        if threads == 1 || node.set.len() < WORTH_SHARING || hits.is_empty() {
            return hits
                .iter()
                .take_while(|hit| hit.key < contest.ceiling().into())
                .try_for_each(attempt);
        }
        // The first guess sets a limit for the rest, which are then taken in order.
        attempt(&hits[0])?;
        let next = AtomicU64::new(1);
        let queue = || std::iter::from_fn(|| hits.get(next.fetch_add(1, Relaxed) as usize));
        (0..threads).into_par_iter().try_for_each(|_| queue().try_for_each(attempt))
    }

    /// The least total when `guess` is played next.
    pub fn total_after(
        &self,
        node: Node,
        guess: Packed,
        limit: u32,
        share: Share,
    ) -> Result<u32, Halt> {
        self.spend(BUDGET_PER_SPLIT * (node.set.len() + 16))?;
        let split = self.space.split(node.set, guess);
        let symmetry = node.symmetry.after(guess);
        let child = |set| Node { set, symmetry: &symmetry, guesses: node.guesses - 1 };

        let mut total = node.set.len() as u32;
        let mut open = Vec::new();
        for part in split.parts() {
            // A guess that tells nothing is never best, and following it would never end.
            if part.len() == node.set.len() && limit < IMPOSSIBLE {
                return Ok(limit);
            }
            let bound = self.known(child(part));
            total += bound.total;
            if total >= limit {
                return Ok(total);
            }
            if !bound.exact {
                open.push((child(part), bound.total));
            }
        }
        // Looking one guess ahead raises a large part's floor the most, so those go first.
        open.sort_by_key(|(part, _)| Reverse(part.set.len()));
        for (part, floor) in &mut open {
            let found = self.look_ahead(*part)?.total.max(*floor);
            total += found - *floor;
            *floor = found;
            if total >= limit {
                return Ok(total);
            }
        }
        // Small parts are searched first: they are quick, and leave the large ones a tighter limit.
        for (part, floor) in open.into_iter().rev() {
            let others = total - floor;
            // Keeping "no limit" as it is lets a proof of impossibility be used again.
            let part_limit = if limit == IMPOSSIBLE { limit } else { limit - others };
            let share = share.portion(part.set.len(), node.set.len());
            total = others + self.total(part, part_limit, share)?.max(floor);
            if total >= limit {
                return Ok(total);
            }
        }
        Ok(total)
    }
}
