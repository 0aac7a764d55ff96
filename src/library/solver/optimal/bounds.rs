//! This module works out what can be said about a set's least total without searching the set.

use super::cache::Bound;
use super::{Halt, IMPOSSIBLE, Node, Search};
use crate::library::solver::guesses::Guesses;
use crate::library::solver::kernel::Contender;
use crate::library::solver::measure::{self, Measure};
use crate::library::solver::packed::Packed;

/// For a set of up to this many codes, scoring the codes against each other is quicker than looking
/// in the cache.
const TINY: usize = 4;
/// Setting up a scan takes about as long as scoring this many more guesses.
const SET_UP_AS_GUESSES: usize = 256;
/// Making a vector's terms takes about as long as scoring this many more codes.
const TERMS_AS_CODES: usize = 12;

impl Search<'_> {
    /// Returns the floor that holds for any set of this size, or `IMPOSSIBLE` if the node's guesses
    /// are too few to find so many codes.
    fn floor_by_size(&self, node: Node) -> u32 {
        let codes = node.set.len() as u32;
        match self.reach.get(node.guesses as usize) {
            Some(&reach) if reach < codes => IMPOSSIBLE,
            _ => measure::floor(codes, &self.reach),
        }
    }

    /// Returns the highest floor that a guess can have and still solve the set in time. With two
    /// guesses left, the first must tell every code apart.
    pub(super) fn largest_floor(&self, node: Node) -> u32 {
        if node.guesses <= 2 { 2 * node.set.len() as u32 } else { IMPOSSIBLE - 1 }
    }

    /// Returns a best guess and its total if one of the set's own codes plainly cannot be beaten.
    /// Such a code tells all the others apart, or all but two, which is as good as any guess from
    /// outside the set can be.
    pub(super) fn plain_answer(&self, node: Node) -> Option<(Packed, u32)> {
        let codes = node.set.len();
        if codes > self.space.scorer.classes() + 1 {
            return None;
        }
        let (guess, parts) = self.space.best_own_split(node.set);
        let pairs = (codes - parts) as u32;
        let longest = (codes as u32).min(2) + pairs;
        if pairs <= 1 && longest <= node.guesses {
            Some((guess, 2 * codes as u32 - 1 + pairs))
        } else {
            None
        }
    }

    /// Returns the best bound on the node's total that can be had at almost no cost.
    pub(super) fn known(&self, node: Node) -> Bound {
        let floor = self.floor_by_size(node);
        if node.set.len() <= 2 || floor == IMPOSSIBLE {
            return Bound::exact(floor);
        }
        if node.set.len() > TINY
            && let Some(bound) = self.cache.get(node.key())
        {
            return bound;
        }
        match self.plain_answer(node) {
            Some((_, total)) => Bound::exact(total),
            None => Bound::at_least(self.floor_without_plain_answer(node)),
        }
    }

    /// Returns a floor for a set that has no [`plain_answer`](Self::plain_answer). Such a set needs
    /// at least two guesses for each code on average.
    fn floor_without_plain_answer(&self, node: Node) -> u32 {
        self.floor_by_size(node).max(2 * node.set.len() as u32)
    }

    /// Returns the bound that is known after looking one guess ahead, which is the lowest floor of
    /// any guess unless the cache already has a bound. It is meant for a set for which
    /// [`known`](Self::known) gives only a floor.
    pub(super) fn look_ahead(&self, node: Node) -> Result<Bound, Halt> {
        let key = node.key();
        if let Some(bound) = self.cache.get(key) {
            return Ok(bound);
        }
        // For a large set, looking ahead gives a floor that is far too low to be worth the scan.
        if self.narrowing(node).is_some() {
            return Ok(Bound::at_least(self.floor_by_size(node)));
        }
        let shape = self.shape_key(node);
        if let Some(bound) = shape.and_then(|shape| self.cache.get(shape)) {
            self.cache.put(key, bound);
            return Ok(bound);
        }
        let bound = Bound::at_least(self.lowest_floor(node)?);
        self.cache.put(key, bound);
        if let Some(shape) = shape {
            self.cache.put(shape, bound);
        }
        Ok(bound)
    }

    fn lowest_floor(&self, node: Node) -> Result<u32, Halt> {
        let ideal = self.floor_without_plain_answer(node);
        let mut lowest = IMPOSSIBLE;
        let guesses = self.space.guesses(node.set, node.symmetry);
        self.scan(node.set, &guesses, u64::from(self.largest_floor(node)) + 1, |contender| {
            lowest = contender.measured as u32;
            if lowest <= ideal { 0 } else { contender.measured }
        })?;
        Ok(lowest.max(ideal))
    }

    /// Reports each guess whose floor is under `limit`, and counts the work against the budget.
    pub(super) fn scan(
        &self,
        set: &[Packed],
        guesses: &Guesses,
        limit: u64,
        report: impl FnMut(Contender) -> u64,
    ) -> Result<(), Halt> {
        // With up to two and a half codes to a part, counting the parts is quicker and gives nearly
        // as good a floor.
        let few = set.len() <= 5 * self.space.scorer.classes() / 2;
        let measure = if few { Measure::FloorByParts } else { Measure::Floor(&self.reach) };
        let cost = |guesses: usize| (guesses + SET_UP_AS_GUESSES) * (set.len() + TERMS_AS_CODES);
        self.afford(cost(guesses.len()))?;
        self.spend(cost(self.space.scan(set, guesses, measure, limit, report)))
    }
}
