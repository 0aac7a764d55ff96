//! A contest keeps track of the best guess so far at one node. The winner does not depend on the
//! order in which the guesses' searches finish.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Wanted;
use crate::library::solver::guesses::Guesses;
use crate::library::solver::kernel::Contender;
use crate::library::solver::packed::{Packed, Scorer};

const INDEX_BITS: u32 = 20;
/// A rank takes this many bits. It is made of a guess's floor, whether the guess fits, and the
/// guess's index.
const RANK_BITS: u32 = 38;

pub struct Contest {
    /// No guess can have a total below this floor.
    floor: u32,
    limit: u32,
    pub wanted: Wanted,
    /// The leader's total is stored in the bits above its rank, so that the least value wins.
    best: AtomicU64,
}

impl Contest {
    pub fn new(floor: u32, limit: u32, wanted: Wanted) -> Self {
        Self { floor, limit, wanted, best: AtomicU64::new(u64::from(limit) << RANK_BITS) }
    }

    /// Returns a key that sorts guesses into the order in which they are tried.
    pub fn order(contender: Contender) -> u64 {
        (contender.measured << 1 | u64::from(!contender.fits)) << INDEX_BITS
            | contender.index as u64
    }

    /// Returns the number that breaks ties between equal totals. The lower rank wins.
    fn rank(&self, contender: Contender) -> u64 {
        let largest_key = (1 << (RANK_BITS - INDEX_BITS - 1)) - 1;
        let key =
            if self.wanted == Wanted::AnyBest { contender.measured.min(largest_key) } else { 0 };
        Self::order(Contender { measured: key, ..contender })
    }

    /// Returns the total that `contender` must stay under to take the lead, or `None` if the floors
    /// already show that it cannot.
    pub fn limit_for(&self, contender: Contender) -> Option<u32> {
        let best = self.best.load(Relaxed);
        let wins_ties = self.rank(contender) < best % (1 << RANK_BITS);
        let limit = (best >> RANK_BITS) as u32 + u32::from(wins_ties);
        if contender.measured.max(self.floor.into()) < limit.into() { Some(limit) } else { None }
    }

    /// Returns the floor from which guesses no longer matter. When guesses are tried in order, none
    /// that is still to come can win if its floor is this high.
    pub fn ceiling(&self) -> u32 {
        let total = (self.best.load(Relaxed) >> RANK_BITS) as u32;
        self.limit.min(total + u32::from(self.wanted != Wanted::AnyBest))
    }

    /// Records a guess's total. The guess takes the lead if it beats the best so far.
    pub fn enter(&self, contender: Contender, total: u32) {
        self.best.fetch_min(u64::from(total) << RANK_BITS | self.rank(contender), Relaxed);
    }

    /// Returns the best of `guesses` and its total, if any total came under the limit.
    pub fn winner(&self, guesses: &Guesses, scorer: &Scorer) -> Option<(Packed, u32)> {
        let best = self.best.load(Relaxed);
        let total = (best >> RANK_BITS) as u32;
        let index = best as usize % (1 << INDEX_BITS);
        if total < self.limit { Some((guesses.get(index, scorer), total)) } else { None }
    }
}
