//! This module finds the best guesses in one position. It proves them if the exact search stays
//! within its budget. Failing that, it uses the narrow search on boards that are small enough, and
//! otherwise judges each guess by how it splits the codes.

use std::cell::OnceCell;

use super::estimate::best_split;
use super::openings::{self, TabledOpener};
use super::rating::{Advice, Rating};
use crate::library::engine::Code;
use crate::library::solver::optimal::{Halt, IMPOSSIBLE, NO_LIMIT, Search, Wanted};
use crate::library::solver::packed::Packed;
use crate::library::solver::space::Space;
use crate::library::solver::{Control, Position, SolverError, greedy};

/// One proof may take this much work. The budget counts work and not time, so that every machine
/// proves the same positions.
const BUDGET: u64 = 1 << 30;
/// No proof is tried for a position with more codes than this, since it would only use up the
/// budget.
const MOST_CODES: usize = 1500;
/// For the same reason, no proof is tried if scoring every guess against every code once would take
/// more scores than this.
const MOST_SCORES: usize = 20 << 20;
/// A board with more codes than this gets no narrow search, so splits alone judge what is not
/// proven.
const NARROW_BOARD: usize = 50_000;
/// Each pair holds a width for the narrow search and the most codes that it is used for. Larger
/// positions get a width of 1.
const WIDTHS: [(usize, usize); 2] = [(8, 1000), (2, 4000)];
/// The sizes in `WIDTHS` assume this many guesses, which is about what the super board has.
const GUESSES_OF_WIDTHS: usize = 32_000;
/// A position is weighed as if it had at least this many guesses, because with fewer, splitting
/// sets takes more of the time than scanning them.
const FEWEST_GUESSES_WEIGHED: usize = 12_000;
/// A guess that could be the secret is preferred if the codes it leaves are within this factor of
/// the best split's, because its chance to win is worth more than the difference.
const BARELY_BETTER: f64 = 1.02;

/// An analyst chooses and runs the searches that rate guesses in one position.
pub(super) struct Analyst<'a> {
    position: &'a Position,
    space: Space,
    control: &'a Control,
}

/// A verdict holds a position's best guesses, and how they were found.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub advice: Advice,
    /// The exact search found these guesses.
    is_searched: bool,
}

/// An assessment holds a position's best guesses, and the rating of a guess that was played there.
pub(super) struct Assessment {
    pub verdict: Verdict,
    pub played: Option<Rating>,
    /// The position after the played guess needs this many guesses on average, if that is proven.
    pub ahead: Option<f64>,
}

impl<'a> Analyst<'a> {
    pub fn new(position: &'a Position, control: &'a Control) -> Self {
        Self { position, space: Space::new(position.rules()), control }
    }

    /// Finds the position's best guesses, and rates `played` if it is given. The advice does not
    /// depend on `played`, so a position has the same value for every caller. `next` is the
    /// position that followed the guess, and `known` is the verdict to reuse if an earlier row had
    /// the same codes.
    pub fn assess(
        &self,
        played: Option<Packed>,
        next: Option<&Position>,
        known: Option<Verdict>,
    ) -> Result<Assessment, SolverError> {
        if let Some(best) = openings::opening(self.position, None) {
            return Ok(self.by_table(&best, played, next));
        }
        let (proof, narrow) = (OnceCell::new(), OnceCell::new());
        let proof = || proof.get_or_init(|| self.exact_search());
        let narrow = || narrow.get_or_init(|| self.narrow_search()).as_ref();
        let verdict = match known {
            Some(verdict) => verdict,
            None => {
                let proven = if self.is_worth_proving() {
                    within_budget(self.search_advice(proof(), true))?
                } else {
                    None
                };
                let advice = match proven {
                    Some(advice) => advice,
                    None => match narrow() {
                        Some(search) => self.narrow_advice(search)?,
                        None => self.advice_by_splits()?,
                    },
                };
                Verdict { advice, is_searched: proven.is_some() }
            }
        };
        let Some(guess) = played else {
            return Ok(Assessment { verdict, played: None, ahead: None });
        };
        if verdict.is_searched {
            proof().renew_budget();
            if let Some((total, ahead)) = within_budget(self.search_played(proof(), guess, next))? {
                let played = Some(self.rating(guess, Some(total), true));
                return Ok(Assessment { verdict, played, ahead });
            }
        }
        let played = if guess == self.space.scorer.pack(verdict.advice.best.guess) {
            verdict.advice.best
        } else {
            let total = narrow().map(|search| self.search_total(search, guess)).transpose()?;
            self.rating(guess, total, false)
        };
        Ok(Assessment { verdict, played: Some(played), ahead: None })
    }

    /// Returns whether the position is small enough that the exact search might finish within
    /// budget.
    fn is_worth_proving(&self) -> bool {
        let Position { set, symmetry, .. } = self.position;
        set.len() <= MOST_CODES
            && set.len() * self.space.guesses(set, symmetry).len() <= MOST_SCORES
    }

    /// Returns whether the board is no larger than the classic one. Every search on such a board is
    /// short, and the library promises a proof.
    fn is_always_proven(&self) -> bool {
        let rules = self.position.rules();
        rules.pegs() <= 4 && rules.colors() <= 6
    }

    /// Returns a search that never runs out of budget. It is exact up to the classic board's size,
    /// and narrow beyond it.
    pub fn sure_search(&self) -> Search<'_> {
        if self.is_always_proven() {
            return self.exact_search();
        }
        let narrowest = || Search::hurried(&self.space, self.control, self.position.remaining(), 1);
        self.narrow_search().unwrap_or_else(narrowest)
    }

    fn exact_search(&self) -> Search<'_> {
        let codes = self.position.remaining();
        if self.is_always_proven() {
            Search::exact(&self.space, self.control, codes)
        } else {
            Search::budgeted(&self.space, self.control, codes, BUDGET)
        }
    }

    /// Returns a narrow search whose width suits the position, or `None` if the board is too large.
    fn narrow_search(&self) -> Option<Search<'_>> {
        let (rules, codes) = (self.position.rules(), self.position.remaining());
        if rules.code_count() > NARROW_BOARD {
            return None;
        }
        // Fewer guesses make a scan quicker, so smaller boards and hard mode can afford larger
        // sets.
        let guesses = if rules.hard() { codes } else { rules.code_count() };
        let weighed =
            codes * guesses.clamp(FEWEST_GUESSES_WEIGHED, GUESSES_OF_WIDTHS) / GUESSES_OF_WIDTHS;
        let width =
            WIDTHS.iter().find(|&&(_, most)| weighed <= most).map_or(1, |&(width, _)| width);
        Some(Search::hurried(&self.space, self.control, codes, width))
    }

    /// Assesses the first row from the table of openings, without a search.
    fn by_table(
        &self,
        best: &TabledOpener,
        played: Option<Packed>,
        next: Option<&Position>,
    ) -> Assessment {
        let scorer = self.space.scorer;
        let rate = |entry: &TabledOpener| {
            self.rating(scorer.pack(entry.guess), Some(entry.total), entry.is_proven)
        };
        let played =
            played.and_then(|guess| openings::opening(self.position, Some(scorer.unpack(guess))));
        let best = rate(best);
        Assessment {
            verdict: Verdict {
                advice: Advice { best, best_fitting: best, sampled: false },
                is_searched: false,
            },
            played: played.as_ref().map(rate),
            ahead: next.and_then(openings::value_after_opening),
        }
    }

    /// Finds and rates the kind of best guess that is `wanted`. `is_proof` says whether the search
    /// is exact, so that the rating counts as proven.
    fn search_best(&self, search: &Search, wanted: Wanted, is_proof: bool) -> Result<Rating, Halt> {
        let best = search.best(self.position.node(NO_LIMIT), wanted, self.control.share(false))?;
        let (guess, total) = best.expect("with no limit every set can be solved");
        Ok(self.rating(guess, Some(total), is_proof))
    }

    fn search_advice(&self, search: &Search, is_proof: bool) -> Result<Advice, Halt> {
        let best = self.search_best(search, Wanted::BestPreferringAFit, is_proof)?;
        if self.fits(best.guess) {
            return Ok(Advice { best, best_fitting: best, sampled: false });
        }
        let best_fitting = self.search_best(search, Wanted::BestThatFits, is_proof)?;
        // The narrow search may not have tried the best fitting guess when it chose among all
        // guesses, so the fitting guess can turn out to be the better one.
        let best = if best_fitting.estimate <= best.estimate { best_fitting } else { best };
        Ok(Advice { best, best_fitting, sampled: false })
    }

    /// Returns the total that `search` finds for the position when `guess` is played next.
    fn search_total(&self, search: &Search, guess: Packed) -> Result<u32, Halt> {
        search.total_after(
            self.position.node(NO_LIMIT),
            guess,
            IMPOSSIBLE,
            self.control.share(false),
        )
    }

    /// Returns the total when `guess` is played, and the average number of guesses still needed in
    /// `next`, if that position is given.
    fn search_played(
        &self,
        search: &Search,
        guess: Packed,
        next: Option<&Position>,
    ) -> Result<(u32, Option<f64>), Halt> {
        let total = self.search_total(search, guess)?;
        let Some(next) = next else { return Ok((total, None)) };
        let ahead = search.best(next.node(NO_LIMIT), Wanted::AnyBest, self.control.share(false))?;
        Ok((total, ahead.map(|(_, total)| f64::from(total) / next.remaining() as f64)))
    }

    fn narrow_advice(&self, search: &Search) -> Result<Advice, SolverError> {
        let mut advice = if self.position.remaining() <= MOST_CODES {
            self.search_advice(search, false)?
        } else {
            // There is time to search only once, so the splits decide whether to search among all
            // guesses or only among those that fit.
            let by_splits = self.advice_by_splits()?;
            let wanted = if self.fits(by_splits.best.guess) {
                Wanted::BestThatFits
            } else {
                Wanted::BestPreferringAFit
            };
            let best = self.search_best(search, wanted, false)?;
            Advice {
                best,
                best_fitting: if self.fits(best.guess) { best } else { by_splits.best_fitting },
                sampled: false,
            }
        };
        if let Some(value) = openings::value_after_opening(self.position) {
            if advice.best_fitting == advice.best {
                advice.best_fitting.estimate = Some(value);
            }
            advice.best.estimate = Some(value);
        }
        Ok(advice)
    }

    /// Chooses the best guesses by how few codes they leave on average, without looking further
    /// ahead.
    fn advice_by_splits(&self) -> Result<Advice, SolverError> {
        let Position { set, symmetry, .. } = self.position;
        self.control.check()?;
        let any = best_split(&self.space, set, &greedy::candidates(&self.space, set, symmetry));
        let best = self.rating(any.guess, None, false);
        if self.fits(best.guess) {
            return Ok(Advice { best, best_fitting: best, sampled: any.sampled });
        }
        self.control.check()?;
        let own = best_split(&self.space, set, &self.space.own_guesses(set, symmetry));
        let best_fitting = self.rating(own.guess, None, false);

        let best = if best_fitting.codes_left <= BARELY_BETTER * best.codes_left {
            best_fitting
        } else {
            best
        };
        Ok(Advice { best, best_fitting, sampled: any.sampled })
    }

    /// Returns whether `guess` could be the secret.
    fn fits(&self, guess: Code) -> bool {
        guess.ruled_out_by(&self.position.rows).is_none()
    }

    fn rating(&self, guess: Packed, total: Option<u32>, is_proven: bool) -> Rating {
        let codes = self.position.remaining() as f64;
        let split = self.space.split(&self.position.set, guess);
        let squares: f64 = split.sizes().iter().map(|&size| f64::from(size).powi(2)).sum();
        let estimate = total.map(|total| f64::from(total) / codes);
        Rating {
            guess: self.space.scorer.unpack(guess),
            expected: if is_proven { estimate } else { None },
            estimate,
            codes_left: squares / codes,
        }
    }
}

/// Turns a search that ran out of budget into `None`, and a canceled search into an error.
fn within_budget<T>(result: Result<T, Halt>) -> Result<Option<T>, SolverError> {
    match result {
        Ok(proven) => Ok(Some(proven)),
        Err(Halt::OverBudget) => Ok(None),
        Err(Halt::Cancelled) => Err(SolverError::Cancelled),
    }
}
