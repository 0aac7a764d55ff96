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
use super::control::{Control, ProgressShare};
use super::guesses::Guesses;
use super::kernel::Hit;
use super::measure;
use super::packed::Packed;
use super::space::Space;
use super::symmetry::Symmetry;
use cache::{Bound, BoundCache, SetHash};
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
/// The sets that an exact search meets grow about as the fourth power of the codes, counted in
/// units of this many. A larger table would take longer to clear than it saves.
const TABLE_SCALE: usize = 96;
/// On a small board that power is too low, and each code is still in a few dozen sets.
const LEAST_ENTRIES_PER_CODE: usize = 32;
/// One megabyte: a search that a player waits for meets no more sets than this.
const SHORT_SEARCH_ENTRIES: usize = 1 << 16;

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
    fn key(&self) -> SetHash {
        self.key_of(self.set.iter().map(|code| code.pegs))
    }

    fn key_of(&self, codes: impl Iterator<Item = u32>) -> SetHash {
        // Each guess of a best strategy rules out a code, so more guesses than codes add nothing.
        SetHash::new(codes, self.guesses.min(self.set.len() as u32))
    }
}

/// Which guess a search may choose, and which of several equally good ones it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The first in the search's own order, which is the quickest to prove.
    AnyBest,
    /// One that fits if there is one, and then the lowest.
    BestPreferringAFit,
    /// The lowest of the best among those that fit.
    BestThatFits,
}

enum Mode<'a> {
    /// It tries every guess, for as long as that takes.
    Exact,
    /// The same, until this much work is done. A unit is about one code scored against one guess.
    Budgeted(u64),
    /// On a large set it tries only the guesses that look best.
    Narrow(Narrowing),
    /// The same, with a much narrower search to choose among them in the largest sets.
    Scouted(Narrowing, Box<Search<'a>>),
    /// A narrow search for a player who is waiting.
    Hurried(Narrowing),
}

pub struct Search<'a> {
    space: &'a Space,
    control: &'a Control,
    cache: BoundCache,
    reach: Vec<u32>,
    mode: Mode<'a>,
    work: AtomicU64,
}

impl<'a> Search<'a> {
    /// For sets of up to `codes` codes.
    pub fn exact(space: &'a Space, control: &'a Control, codes: usize) -> Self {
        let entries = (codes / TABLE_SCALE).saturating_pow(4).max(LEAST_ENTRIES_PER_CODE * codes);
        Self::new(space, control, codes, Mode::Exact, entries)
    }

    /// An exact search that gives up after `budget`.
    pub fn budgeted(space: &'a Space, control: &'a Control, codes: usize, budget: u64) -> Self {
        Self::new(
            space,
            control,
            codes,
            Mode::Budgeted(budget),
            (codes * codes).min(SHORT_SEARCH_ENTRIES),
        )
    }

    fn new(
        space: &'a Space,
        control: &'a Control,
        codes: usize,
        mode: Mode<'a>,
        entries: usize,
    ) -> Self {
        let reach = measure::reach(space.scorer.classes() - 1, codes);
        let cache = BoundCache::with_room_for(entries);
        Self { space, control, cache, reach, mode, work: AtomicU64::new(0) }
    }

    /// Such a search keeps to one thread, so that it stops at the same point every time.
    fn counts_work(&self) -> bool {
        matches!(self.mode, Mode::Budgeted(_) | Mode::Hurried(_))
    }

    /// Starts the budget again, and keeps what has been found.
    pub fn renew_budget(&self) {
        self.work.store(0, Relaxed);
    }

    /// Whether the search may go on, and do this much more.
    fn afford(&self, work: usize) -> Result<(), Halt> {
        self.control.check()?;
        let Mode::Budgeted(budget) = self.mode else { return Ok(()) };
        let work = work + BUDGET_PER_LIST_BYTE * self.space.list_bytes();
        if self.work.load(Relaxed) + work as u64 > budget { Err(Halt::OverBudget) } else { Ok(()) }
    }

    fn spend(&self, work: usize) -> Result<(), Halt> {
        self.afford(work)?;
        if self.counts_work() {
            self.work.fetch_add(work as u64, Relaxed);
        }
        Ok(())
    }

    /// The least total, and a guess that achieves it. `None` if the guesses do not suffice.
    pub fn best(
        &self,
        node: Node,
        wanted: Wanted,
        share: ProgressShare,
    ) -> Result<Option<(Packed, u32)>, Halt> {
        if node.guesses == 0 {
            return Ok(None);
        }
        if let Some(plain) = self.plain_answer(node) {
            return Ok(Some(plain));
        }
        let known = self.cache.get(node.key()).unwrap_or(Bound::at_least(0));
        let limit = if known.exact && wanted != Wanted::BestThatFits {
            known.total + 1
        } else {
            IMPOSSIBLE
        };
        self.choose(node, known.total, limit, wanted, share)
    }

    /// The least total of a set that [`known`](Self::known) leaves open.
    fn total(&self, node: Node, limit: u32, share: ProgressShare) -> Result<u32, Halt> {
        let known = self.look_ahead(node)?;
        if known.exact || known.total >= limit {
            return Ok(known.total);
        }
        let bound = match self.choose(node, known.total, limit, Wanted::AnyBest, share)? {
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
        wanted: Wanted,
        share: ProgressShare,
    ) -> Result<Option<(Packed, u32)>, Halt> {
        let contest = Contest::new(floor, limit, wanted);
        if let Some(narrowing) = self.narrowing(node) {
            return self.choose_narrowly(narrowing, node, &contest, &share);
        }
        let guesses = self.space.guesses(node.set, node.symmetry);
        // For a small set one of the very best floors nearly always holds, so the many other
        // guesses are only listed if none does.
        let is_small = node.set.len() < WORTH_SHARING && wanted == Wanted::AnyBest && floor > 0;
        let mut from = 0;
        for until in [if is_small { floor + 2 } else { IMPOSSIBLE }, IMPOSSIBLE] {
            let until = until.min(contest.ceiling());
            if from.max(floor) < until {
                let hits = self.shortlist(node, &guesses, from..until, wanted)?;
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
        wanted: Wanted,
    ) -> Result<Vec<Hit>, Halt> {
        let limit = u64::from(floors.end.min(self.largest_floor(node) + 1));
        let mut hits = Vec::new();
        self.scan(node.set, guesses, limit, |hit| {
            if hit.measured >= floors.start.into() && (hit.fits || wanted != Wanted::BestThatFits) {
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
        hits.truncate(self.small_width(wanted));
        Ok(hits)
    }

    fn try_each(
        &self,
        node: Node,
        guesses: &Guesses,
        hits: &[Hit],
        contest: &Contest,
        share: &ProgressShare,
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
        let threads = if self.counts_work() { 1 } else { self.control.running_threads() };
        if threads == 1 || node.set.len() < WORTH_SHARING || hits.is_empty() {
            return hits
                .iter()
                .take_while(|hit| hit.measured < contest.ceiling().into())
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
        share: ProgressShare,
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
