//! Weighing one position: by proof where the search fits its budget, by the narrow search on boards
//! that it suits, and otherwise by how a guess splits the codes.

use std::cell::OnceCell;

use super::estimate::best_split;
use super::openings::{self, TabledOpener};
use super::rating::{Advice, Rating};
use crate::library::engine::Code;
use crate::library::solver::optimal::{Halt, IMPOSSIBLE, NO_LIMIT, Search, Wanted};
use crate::library::solver::packed::Packed;
use crate::library::solver::space::Space;
use crate::library::solver::{Control, Position, SolverError, greedy};

/// The work that one proof may take. Work, not time, so that every machine proves the same.
const BUDGET: u64 = 1 << 30;
/// A larger set, or one that takes more scores to scan once, would only use the budget up.
const MOST_CODES: usize = 1500;
const MOST_SCORES: usize = 20 << 20;
/// Boards with more codes are judged by splits alone.
const NARROW_BOARD: usize = 50_000;
/// The narrow search's width, up to so many codes. Past them it is 1.
const WIDTHS: [(usize, usize); 2] = [(8, 1000), (2, 4000)];
/// Those sizes are for about as many guesses as the super board has.
const GUESSES_OF_WIDTHS: usize = 32_000;
/// With fewer guesses than this, splitting sets takes more of the time than scanning them.
const FEWEST_GUESSES_WEIGHED: usize = 12_000;
/// Within this factor of the best split, the chance to win is worth more.
const BARELY_BETTER: f64 = 1.02;

pub(super) struct Analyst<'a> {
    position: &'a Position,
    space: &'a Space,
    control: &'a Control,
}

/// A position's best guesses.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub advice: Advice,
    /// Whether the exact search found them.
    is_searched: bool,
}

/// A position's best guesses, and how one that was played compares.
pub(super) struct Assessment {
    pub verdict: Verdict,
    pub played: Option<Rating>,
    /// The proven value of the position that followed the played guess.
    pub ahead: Option<f64>,
}

impl<'a> Analyst<'a> {
    pub fn new(position: &'a Position, space: &'a Space, control: &'a Control) -> Self {
        Self { position, space, control }
    }

    /// The advice does not depend on `played`, so a position has one value whoever asks. `next` is
    /// the position that followed, and `known` is this one's verdict if an earlier row had the same codes.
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

    fn is_worth_proving(&self) -> bool {
        let Position { set, symmetry, .. } = self.position;
        set.len() <= MOST_CODES
            && set.len() * self.space.guesses(set, symmetry).len() <= MOST_SCORES
    }

    /// Up to the classic board every search is short, and proof is promised.
    fn is_always_proven(&self) -> bool {
        let rules = self.position.rules();
        rules.pegs() <= 4 && rules.colors() <= 6
    }

    /// One that never runs out of budget.
    pub fn sure_search(&self) -> Search<'a> {
        if self.is_always_proven() {
            return self.exact_search();
        }
        let narrowest = || Search::hurried(self.space, self.control, self.position.remaining(), 1);
        self.narrow_search().unwrap_or_else(narrowest)
    }

    fn exact_search(&self) -> Search<'a> {
        let codes = self.position.remaining();
        if self.is_always_proven() {
            Search::exact(self.space, self.control, codes)
        } else {
            Search::budgeted(self.space, self.control, codes, BUDGET)
        }
    }

    /// `None` on a board that is too large for it.
    fn narrow_search(&self) -> Option<Search<'a>> {
        let (rules, codes) = (self.position.rules(), self.position.remaining());
        if rules.code_count() > NARROW_BOARD {
            return None;
        }
        // A scan is the quicker for fewer guesses, so smaller boards and hard mode afford larger sets.
        let guesses = if rules.hard() { codes } else { rules.code_count() };
        let weighed =
            codes * guesses.clamp(FEWEST_GUESSES_WEIGHED, GUESSES_OF_WIDTHS) / GUESSES_OF_WIDTHS;
        let width =
            WIDTHS.iter().find(|&&(_, most)| weighed <= most).map_or(1, |&(width, _)| width);
        Some(Search::hurried(self.space, self.control, codes, width))
    }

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
            ahead: next.and_then(tabled_value),
        }
    }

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
        // The narrow search may not have tried it among the rest.
        let best = if best_fitting.estimate <= best.estimate { best_fitting } else { best };
        Ok(Advice { best, best_fitting, sampled: false })
    }

    fn search_total(&self, search: &Search, guess: Packed) -> Result<u32, Halt> {
        search.total_after(
            self.position.node(NO_LIMIT),
            guess,
            IMPOSSIBLE,
            self.control.share(false),
        )
    }

    fn search_played(
        &self,
        search: &Search,
        guess: Packed,
        next: Option<&Position>,
    ) -> Result<(u32, Option<f64>), Halt> {
        let total = self.search_total(search, guess)?;
        let Some(position) = next else { return Ok((total, None)) };
        Ok((
            total,
            Analyst { position, ..*self }.search_best(search, Wanted::AnyBest, true)?.expected,
        ))
    }

    fn narrow_advice(&self, search: &Search) -> Result<Advice, Halt> {
        let mut advice = if self.position.remaining() <= MOST_CODES {
            self.search_advice(search, false)?
        } else {
            // There is time to follow only one kind of guess, and the splits say which.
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
        if let Some(value) = tabled_value(self.position) {
            if advice.best_fitting == advice.best {
                advice.best_fitting.estimate = Some(value);
            }
            advice.best.estimate = Some(value);
        }
        Ok(advice)
    }

    fn advice_by_splits(&self) -> Result<Advice, SolverError> {
        let Position { set, symmetry, .. } = self.position;
        self.control.check()?;
        let any = best_split(self.space, set, &greedy::candidates(self.space, set, symmetry));
        let best = self.rating(any.guess, None, false);
        if self.fits(best.guess) {
            return Ok(Advice { best, best_fitting: best, sampled: any.sampled });
        }
        self.control.check()?;
        let own = best_split(self.space, set, &self.space.own_guesses(set, symmetry));
        let best_fitting = self.rating(own.guess, None, false);

        let best = if best_fitting.codes_left <= BARELY_BETTER * best.codes_left {
            best_fitting
        } else {
            best
        };
        Ok(Advice { best, best_fitting, sampled: any.sampled })
    }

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

fn tabled_value(position: &Position) -> Option<f64> {
    let total = openings::total_after_opening(position.rules(), &position.rows)?;
    Some(f64::from(total) / position.remaining() as f64)
}

/// `None` if the budget did not suffice.
fn within_budget<T>(result: Result<T, Halt>) -> Result<Option<T>, SolverError> {
    match result {
        Ok(proven) => Ok(Some(proven)),
        Err(Halt::OverBudget) => Ok(None),
        Err(Halt::Cancelled) => Err(SolverError::Cancelled),
    }
}
