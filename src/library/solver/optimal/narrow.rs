//! The narrow search tries only the few guesses that look best in a large set. The total that it
//! finds belongs to a real strategy and, unless the search is hurried, depends on the set alone.

use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::contest::Contest;
use super::ranking::LARGE;
use super::{Halt, IMPOSSIBLE, Mode, Node, SHORT_SEARCH_ENTRIES, Search, Wanted};
use crate::library::solver::control::{Control, ProgressShare};
use crate::library::solver::greedy;
use crate::library::solver::guesses::Guesses;
use crate::library::solver::kernel::Contender;
use crate::library::solver::measure::entropy_weights;
use crate::library::solver::packed::Packed;
use crate::library::solver::space::Space;

/// Sets up to this size are searched exactly, which is both quicker and better than narrowing them.
const SMALL: usize = 40;
/// A wide search also searches exactly any set that is no larger than its width, up to this many
/// codes.
const MOST_EXACT: usize = 80;
/// In a set with more codes than this, a scout picks the guesses that get the full search.
const SCOUTED: usize = 500;
/// A set too small to be scouted gains next to nothing from more guesses than this.
const MOST_UNSCOUTED: usize = 128;

/// A hurried search tries up to this many guesses for the set that it is asked about. The first
/// number is for a middling set, where entropy ranks guesses poorly and many must be tried. The
/// second is for a set that is large enough to be scouted.
const FIRST_WIDTHS: [usize; 2] = [128, 10];
/// A hurried search starts on no more of those first guesses after this much work. When only
/// guesses that fit are wanted, it is allowed a quarter as much.
const FIRST_WORK: u64 = 1 << 30;
/// A hurried search tries this many guesses at a time on a small set. Where floors are loose, as
/// they are among reorderings of the same colors, it would otherwise try thousands.
const SMALL_WIDTH: usize = 100;
/// After the first guess, a hurried search ranks only a sample of any list of guesses that is
/// longer than this.
const LONG_LIST: usize = 4096;
/// The sample takes one block of guesses out of this many. The number is a prime, so that the
/// sample has every kind of guess.
const STRIDE: usize = 7;

/// A narrowing holds a search's width, and the entropy weights that the search ranks guesses by.
pub struct Narrowing {
    width: usize,
    weights: Vec<u64>,
}

impl<'a> Search<'a> {
    /// Returns a search that tries at most `width` guesses on each large set.
    pub fn narrow(space: &'a Space, control: &'a Control, codes: usize, width: usize) -> Self {
        let with_width = |width: usize| Narrowing { width, weights: entropy_weights(codes) };
        let search = |mode, width: usize| {
            let entries = codes.saturating_mul(width).saturating_mul(width.max(4));
            Self::new(space, control, codes, mode, entries)
        };
        let scout_width = width.isqrt().div_ceil(2);
        let scout = search(Mode::Narrow(with_width(scout_width)), scout_width);
        search(Mode::Scouted(with_width(width), Box::new(scout)), width)
    }

    /// Returns a narrow search for a player who is waiting. `width` applies to the guesses after
    /// the first.
    pub fn hurried(space: &'a Space, control: &'a Control, codes: usize, width: usize) -> Self {
        let narrowing = Narrowing { width, weights: entropy_weights(codes) };
        Self::new(space, control, codes, Mode::Hurried(narrowing), SHORT_SEARCH_ENTRIES)
    }

    /// Returns how to narrow the search of this node, or `None` if its set is to be searched
    /// exactly.
    pub(super) fn narrowing(&self, node: Node) -> Option<&Narrowing> {
        let (Mode::Narrow(narrowing) | Mode::Scouted(narrowing, _) | Mode::Hurried(narrowing)) =
            &self.mode
        else {
            return None;
        };
        if node.set.len() > narrowing.width.clamp(SMALL, MOST_EXACT) {
            Some(narrowing)
        } else {
            None
        }
    }

    pub(super) fn is_hurried(&self) -> bool {
        matches!(self.mode, Mode::Hurried(_))
    }

    /// Returns the most guesses that a shortlist for a small set may hold.
    pub(super) fn small_width(&self, wanted: Wanted) -> usize {
        if self.is_hurried() && wanted == Wanted::AnyBest { SMALL_WIDTH } else { usize::MAX }
    }

    /// Does the work of [`choose`](Self::choose) for a large set, by trying only the guesses that
    /// look best.
    pub(super) fn choose_narrowly(
        &self,
        narrowing: &Narrowing,
        node: Node,
        contest: &Contest,
        share: &ProgressShare,
    ) -> Result<Option<(Packed, u32)>, Halt> {
        let (width, weights) = (narrowing.width, &narrowing.weights);
        let (codes, wanted) = (node.set.len(), contest.wanted);
        let guesses = self.to_rank(node, wanted);
        if self.is_hurried() && wanted != Wanted::AnyBest {
            let [many, few] = FIRST_WIDTHS;
            let width = if codes > SCOUTED { few } else { many };
            let contenders = self.most_promising(node, &guesses, width, weights)?;
            self.try_in_time(node, &guesses, &contenders, contest, share)?;
        } else if let Mode::Scouted(_, scout) = &self.mode
            && codes > SCOUTED
        {
            let contenders = self.most_promising(node, &guesses, width, weights)?;
            let finalists = if codes > LARGE { width.isqrt().div_ceil(2) } else { width.isqrt() };
            let contenders = scout.best_few(node, &guesses, &contenders, finalists)?;
            self.try_each(node, &guesses, &contenders, contest, share)?;
        } else {
            let width = if codes > LARGE { width.div_ceil(4) } else { width.min(MOST_UNSCOUTED) };
            let contenders = self.most_promising(node, &guesses, width, weights)?;
            self.try_each(node, &guesses, &contenders, contest, share)?;
        }
        Ok(contest.winner(&guesses, &self.space.scorer))
    }

    /// Returns the list of guesses from which the most promising will be picked.
    fn to_rank(&self, node: Node, wanted: Wanted) -> Cow<'_, Guesses> {
        if wanted == Wanted::BestThatFits {
            return Cow::Owned(self.space.own_guesses(node.set, node.symmetry));
        }
        let guesses = greedy::candidates(self.space, node.set, node.symmetry);
        if self.is_hurried() && wanted == Wanted::AnyBest && guesses.len() > LONG_LIST {
            return Cow::Owned(guesses.thinned(STRIDE));
        }
        guesses
    }

    /// Tries guesses in order for as long as the player may be kept waiting. The first guess is
    /// always tried.
    fn try_in_time(
        &self,
        node: Node,
        guesses: &Guesses,
        contenders: &[Contender],
        contest: &Contest,
        share: &ProgressShare,
    ) -> Result<(), Halt> {
        let allowed =
            if contest.wanted == Wanted::BestThatFits { FIRST_WORK / 4 } else { FIRST_WORK };
        let start = self.work.load(Relaxed);
        for &contender in contenders {
            self.try_each(node, guesses, &[contender], contest, share)?;
            if self.work.load(Relaxed) - start > allowed {
                break;
            }
        }
        Ok(())
    }

    /// Returns the `count` guesses with the least totals in this search, with their new ranks as
    /// their keys. If there are no more than `count` guesses, it returns them unchanged.
    fn best_few(
        &self,
        node: Node,
        guesses: &Guesses,
        contenders: &[Contender],
        count: usize,
    ) -> Result<Vec<Contender>, Halt> {
        if contenders.len() <= count {
            return Ok(contenders.to_vec());
        }
        let with_total = |contender: &Contender| -> Result<(u32, Contender), Halt> {
            let guess = guesses.get(contender.index, &self.space.scorer);
            Ok((self.total_after(node, guess, IMPOSSIBLE, self.control.share(false))?, *contender))
        };
        let mut totals: Vec<_> = if self.control.running_threads() > 1 {
            contenders.par_iter().map(with_total).collect::<Result<_, _>>()?
        } else {
            contenders.iter().map(with_total).collect::<Result<_, _>>()?
        };
        totals.sort_by_key(|&(total, _)| total);
        Ok(totals
            .into_iter()
            .take(count)
            .zip(0..)
            .map(|((_, contender), key)| Contender { measured: key, ..contender })
            .collect())
    }
}
