//! This module finds the least total of guesses over a set of codes, by branch and bound.
//!
//! The functions that work out a total take a `limit`. They return the true total if it is under
//! the limit. Otherwise they return a floor on the total that is at least the limit.

mod bounds;
mod cache;
mod contest;
mod narrow;
mod ranking;
mod shape;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::control::{Control, ProgressShare};
use super::guesses::Guesses;
use super::kernel::Contender;
use super::measure;
use super::packed::Packed;
use super::space::Space;
use super::symmetry::Symmetry;
use cache::{Bound, BoundCache, SetHash};
use contest::Contest;
use narrow::Narrowing;

/// A set that cannot be solved within its guesses has this total. As a limit, this value rules out
/// nothing.
pub const IMPOSSIBLE: u32 = cache::LARGEST_TOTAL;
/// A search that ignores the guess limit is allowed this many guesses. No best strategy comes near
/// that many.
pub const NO_LIMIT: u32 = 1000;
/// A set with fewer codes than this is not worth sharing between threads.
const WORTH_SHARING: usize = 48;

/// Each contender costs this many units of the budget, where scoring one code against one guess in
/// the kernel costs one unit.
const BUDGET_PER_CONTENDER: usize = 200;
/// Splitting a set costs this many units for each code.
const BUDGET_PER_SPLIT: usize = 150;
/// Making a list of guesses costs this many units for each byte.
const BUDGET_PER_LIST_BYTE: usize = 8;
/// The search remembers each set of codes that it has solved in a table. To size that table, the
/// number of codes is divided by this constant and raised to the fourth power, which is roughly how
/// many sets an exact search meets. A larger table would take longer to clear than it saves.
const TABLE_SCALE: usize = 96;
/// The table has at least this many entries for each code. On a small board the fourth power is too
/// low, because each code is still in a few dozen sets.
const LEAST_ENTRIES_PER_CODE: usize = 32;
/// A search that a player waits for meets no more sets than this. A table with this many entries
/// takes one megabyte.
const SHORT_SEARCH_ENTRIES: usize = 1 << 16;

/// A halt says why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    OverBudget,
}

/// A node is a set of codes to be solved.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// The codes are in ascending order, and there is at least one.
    pub set: &'a [Packed],
    pub symmetry: &'a Symmetry,
    /// No code may take more than this many guesses to find.
    pub guesses: u32,
}

impl Node<'_> {
    fn key(&self) -> SetHash {
        self.key_of(self.set.iter().map(|code| code.pegs))
    }

    /// Hashes `codes` together with the node's guess limit, to make a key for the cache.
    fn key_of(&self, codes: impl Iterator<Item = u32>) -> SetHash {
        // Each guess of a best strategy rules out a code, so more guesses than codes add nothing.
        SetHash::new(codes, self.guesses.min(self.set.len() as u32))
    }
}

/// The caller uses this to say which guesses a search may choose, and how to break a tie between
/// equally good ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The search returns the first best guess in its own order, which is the quickest to prove.
    AnyBest,
    /// Among the best guesses, the search prefers one that fits, and then the lowest.
    BestPreferringAFit,
    /// The search considers only guesses that fit, and returns the lowest of the best of them.
    BestThatFits,
}

enum Mode<'a> {
    /// The search tries every guess, for as long as that takes.
    Exact,
    /// The search tries every guess, but gives up after this much work. One unit of work is about
    /// one code scored against one guess.
    Budgeted(u64),
    /// On a large set, the search tries only the guesses that look best.
    Narrow(Narrowing),
    /// The search is narrow, and in the largest sets a much narrower search, the scout, chooses
    /// among the guesses that look best.
    Scouted(Narrowing, Box<Search<'a>>),
    /// The search is narrow, and cuts its work short because a player is waiting.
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
    /// Returns an exact search for sets of up to `codes` codes.
    pub fn exact(space: &'a Space, control: &'a Control, codes: usize) -> Self {
        let entries = (codes / TABLE_SCALE).saturating_pow(4).max(LEAST_ENTRIES_PER_CODE * codes);
        Self::new(space, control, codes, Mode::Exact, entries)
    }

    /// Returns an exact search that gives up after `budget` units of work.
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

    /// Returns whether the search counts its work. Such a search keeps to one thread, so that it
    /// stops at the same point every time.
    fn counts_work(&self) -> bool {
        matches!(self.mode, Mode::Budgeted(_) | Mode::Hurried(_))
    }

    /// Restores the whole budget, and keeps everything that the search has found so far.
    pub fn renew_budget(&self) {
        self.work.store(0, Relaxed);
    }

    /// Returns an error if the search has been cancelled, or if this much more work would exceed
    /// its budget.
    fn afford(&self, work: usize) -> Result<(), Halt> {
        self.control.check().map_err(|_| Halt::Cancelled)?;
        let Mode::Budgeted(budget) = self.mode else { return Ok(()) };
        let work = work + BUDGET_PER_LIST_BYTE * self.space.list_bytes();
        if self.work.load(Relaxed) + work as u64 > budget { Err(Halt::OverBudget) } else { Ok(()) }
    }

    /// Checks that the search can afford this much work, and then counts the work as done.
    fn spend(&self, work: usize) -> Result<(), Halt> {
        self.afford(work)?;
        if self.counts_work() {
            self.work.fetch_add(work as u64, Relaxed);
        }
        Ok(())
    }

    /// Returns a best guess and the total that it achieves, or `None` if the node's guesses are too
    /// few to find every code.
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

    /// Returns the least total of a set for which [`known`](Self::known) gives only a floor.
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

    /// Tries guesses in order of their floors, and returns the best with its total, or `None` if no
    /// total is under `limit`. No guess can have a total below `floor`.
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
        // In a small set, one of the guesses with the very lowest floors nearly always turns out to
        // be best. The many other guesses are therefore listed only if they could still win.
        let is_small = node.set.len() < WORTH_SHARING && wanted == Wanted::AnyBest && floor > 0;
        let mut from = 0;
        for until in [if is_small { floor + 2 } else { IMPOSSIBLE }, IMPOSSIBLE] {
            let until = until.min(contest.ceiling());
            if from.max(floor) < until {
                let contenders = self.shortlist(node, &guesses, from..until, wanted)?;
                self.try_each(node, &guesses, &contenders, &contest, &share)?;
            }
            from = until;
        }
        Ok(contest.winner(&guesses, &self.space.scorer))
    }

    /// Returns the guesses whose floors are within `floors`, with the most promising first.
    fn shortlist(
        &self,
        node: Node,
        guesses: &Guesses,
        floors: std::ops::Range<u32>,
        wanted: Wanted,
    ) -> Result<Vec<Contender>, Halt> {
        let limit = u64::from(floors.end.min(self.largest_floor(node) + 1));
        let mut contenders = Vec::new();
        self.scan(node.set, guesses, limit, |contender| {
            if contender.measured >= floors.start.into()
                && (contender.fits || wanted != Wanted::BestThatFits)
            {
                contenders.push(contender);
            }
            limit
        })?;
        self.spend(BUDGET_PER_CONTENDER * contenders.len())?;
        if node.symmetry.moves_pegs() {
            let alike = node.symmetry.alike(node.set);
            contenders.retain(|contender| {
                node.symmetry
                    .is_lowest_by_pegs(guesses.get(contender.index, &self.space.scorer), alike)
            });
        }
        contenders.sort_unstable_by_key(|contender| Contest::order(*contender));
        contenders.truncate(self.small_width(wanted));
        Ok(contenders)
    }

    /// Searches each of `contenders` that could still win, and enters its total in `contest` if it
    /// takes the lead.
    fn try_each(
        &self,
        node: Node,
        guesses: &Guesses,
        contenders: &[Contender],
        contest: &Contest,
        share: &ProgressShare,
    ) -> Result<(), Halt> {
        let attempt = |contender: &Contender| -> Result<(), Halt> {
            if let Some(limit) = contest.limit_for(*contender) {
                let guess = guesses.get(contender.index, &self.space.scorer);
                let total =
                    self.total_after(node, guess, limit, share.portion(1, contenders.len()))?;
                if total < limit {
                    contest.enter(*contender, total);
                }
            }
            Ok(())
        };
        let threads = if self.counts_work() { 1 } else { self.control.running_threads() };
        if threads == 1 || node.set.len() < WORTH_SHARING || contenders.is_empty() {
            return contenders
                .iter()
                .take_while(|contender| contender.measured < contest.ceiling().into())
                .try_for_each(attempt);
        }
        // The first guess sets a limit for the rest, which are then taken in order.
        attempt(&contenders[0])?;
        let next = AtomicU64::new(1);
        let queue = || std::iter::from_fn(|| contenders.get(next.fetch_add(1, Relaxed) as usize));
        (0..threads).into_par_iter().try_for_each(|_| queue().try_for_each(attempt))
    }

    /// Returns the least total for `node` when `guess` is played next.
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
        // Looking one guess ahead raises the floor of a large part the most, so the large parts go
        // first.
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
            // A limit of `IMPOSSIBLE` is passed on unchanged, so that a proof that the part cannot
            // be solved can be used again.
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
