//! This module finds the habit that a guess broke, and a better guess that the player could have
//! found.

use mastermind::{Code, Control, Position, Rater, RowReview, SolverError};

use super::habit::{Habit, MOST_TO_TEST, distance, shape};
use crate::play::Named;

/// The mean cost of the guesses that keep a habit is taken from at most this many of them, evenly
/// spaced.
const SAMPLE: usize = 12;
/// On a board of up to this many codes, every candidate guess is searched.
const SMALL_BOARD: usize = 1296;
/// On a board of more than this many codes, only the codes that fit are tried as better guesses.
const LARGE_BOARD: usize = 50_000;
/// If scanning a position once takes more than this many scores, a search for each candidate would
/// keep the player waiting. Costs are then estimated from the sizes of each guess's groups.
const MOST_SCORES: usize = 6_000_000;
/// On a board larger than `SMALL_BOARD`, this many candidates are searched at each distance from
/// the player's guess, as long as searches are quick.
const QUICK_TRIES: usize = 12;
/// At most this many candidates are ranked in order to choose the ones to search.
const MOST_RANKED: usize = 1500;
/// Ranking the candidates may take about this many scores.
const MOST_RANKING_SCORES: usize = 1_000_000;
/// Halving a large group of codes saves about this many guesses.
const GUESSES_PER_BIT: f64 = 0.33;

/// A better guess is one that a lesson suggests in place of the player's.
#[derive(Clone, Copy)]
pub struct Better {
    /// The player's guess broke this habit. It is `None` if no habit would have helped.
    pub habit: Option<Habit>,
    pub guess: Code,
    pub cost: f64,
}

/// Finds a better guess for `row`, whose own guess cost `cost`. For the last guess allowed, it
/// finds one that can win, however little that saves. Returns `None` if an opener already has the
/// best shape, or if a later row has no estimate to compare with.
pub fn find(
    position: &Position,
    row: &RowReview,
    cost: f64,
    control: &Control,
) -> Result<Option<Better>, SolverError> {
    let (guess, best) = (row.played.guess, row.best.guess);
    if position.rows().is_empty() {
        let (wanted, openers) = (shape(best), position.codes());
        let nearest =
            openers.filter(|&code| shape(code) == wanted).min_by_key(|&code| distance(code, guess));
        let nearest = nearest.filter(|&code| code != guess);
        return Ok(nearest.map(|guess| Better { habit: Some(Habit::Opener), guess, cost: 0.0 }));
    }
    let Some(par) = row.best.estimate else { return Ok(None) };
    position.with_rater(control, |rater| {
        let finder = Finder { position, rater, guess, best, par, half: cost / 2.0 };
        let is_last = position.rows().len() + 1 == position.rules().guesses();
        let (habit, (guess, cost)) =
            if is_last { finder.last_chance()? } else { finder.by_habits(row)? };
        Ok(Some(Better { habit, guess, cost }))
    })
}

type GuessAndCost = (Code, f64);

/// A finder searches one position for a guess that is better than the player's `guess`.
struct Finder<'a> {
    position: &'a Position,
    rater: &'a Rater<'a>,
    guess: Code,
    best: Code,
    /// The best guess needs this many guesses on average, itself included.
    par: f64,
    /// A better guess may cost at most this much, which is half of what the player's guess cost.
    half: f64,
}

impl Finder<'_> {
    /// Returns a guess that could have won, to replace a last guess that could not. It prefers one
    /// that halves the cost, and otherwise takes the nearest code that fits.
    fn last_chance(&self) -> Result<(Option<Habit>, GuessAndCost), SolverError> {
        let nearest = self.position.codes().min_by_key(|&code| distance(code, self.guess));
        let found = self.nearest(self.position.codes().collect(), self.half)?;
        Ok((Some(Habit::Check), found.unwrap_or((nearest.unwrap_or(self.best), 2.0 * self.half))))
    }

    /// Returns the first habit that the player's guess broke and that would have helped, with a
    /// guess that keeps it. A habit counts as helping if the guesses that keep it halve the cost on
    /// average, since the player might have found any of them. If no habit helps, only a guess is
    /// returned.
    fn by_habits(&self, row: &RowReview) -> Result<(Option<Habit>, GuessAndCost), SolverError> {
        let rules = self.position.rules();
        for habit in Habit::all() {
            let keeping = habit.guesses_that_keep(self.position);
            if keeping
                .first()
                .is_some_and(|&first| habit.is_broken_by(self.guess, first, self.position))
                && self.halve_the_cost_on_average(&keeping)?
                && let Some(found) = self.nearest(keeping, self.half)?
            {
                return Ok((Some(habit), found));
            }
        }
        let needs_test =
            row.before <= MOST_TO_TEST && row.best_fitting.estimate > row.best.estimate;
        let (habit, most) = if needs_test { (Some(Habit::Test), 0.0) } else { (None, self.half) };
        let mut guesses: Vec<_> = if rules.hard() || rules.code_count() > LARGE_BOARD {
            self.position.codes().collect()
        } else {
            rules.codes().collect()
        };
        let furthest = distance(self.best, self.guess);
        guesses.retain(|&code| distance(code, self.guess) < furthest);
        Ok((habit, self.nearest(guesses, most)?.unwrap_or((self.best, 0.0))))
    }

    /// Returns whether the position is small enough to search for the cost of many guesses.
    fn is_quick(&self) -> bool {
        let codes = self.position.remaining();
        codes <= MOST_TO_TEST || codes * self.position.rules().code_count() <= MOST_SCORES
    }

    /// Returns whether `guesses` cost, on average, at most half of what the player's guess did.
    fn halve_the_cost_on_average(&self, guesses: &[Code]) -> Result<bool, SolverError> {
        let count = guesses.len().min(SAMPLE);
        let mut allowance = self.half * count as f64;
        for place in 0..count {
            let guess = guesses[(2 * place + 1) * guesses.len() / (2 * count)];
            let cost = if self.is_quick() {
                self.cost(guess, allowance)?
            } else {
                Some(self.rough_cost(guess)?)
            };
            match cost {
                Some(cost) if cost <= allowance + 1e-9 => allowance -= cost,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Returns the guess that differs from the player's at the fewest pegs, among the `guesses`
    /// found to cost at most `most`. A tie goes to the cheapest.
    fn nearest(
        &self,
        mut guesses: Vec<Code>,
        mut most: f64,
    ) -> Result<Option<GuessAndCost>, SolverError> {
        guesses.sort_by_cached_key(|&code| distance(code, self.guess));
        let mut found = None;
        for equals in guesses.chunk_by(|&a, &b| distance(a, self.guess) == distance(b, self.guess))
        {
            for guess in self.worth_searching(equals, most)? {
                if let Some(cost) = self.cost(guess, most)? {
                    found = Some((guess, cost));
                    // From here on, only a cheaper guess can replace the one that was found.
                    most = cost - 1e-5;
                }
            }
            if found.is_some() {
                break;
            }
        }
        Ok(found)
    }

    /// Returns the `guesses` that are worth a full search, with the most promising first.
    fn worth_searching(&self, guesses: &[Code], most: f64) -> Result<Vec<Code>, SolverError> {
        let ranked = MOST_RANKED.min(MOST_RANKING_SCORES / self.position.remaining());
        let mut rough = Vec::new();
        for &guess in guesses.iter().step_by(guesses.len().div_ceil(ranked.max(1))) {
            rough.push((self.work_left(guess)?, guess));
        }
        rough.sort_by(|a, b| a.0.total_cmp(&b.0));
        if !self.is_quick() {
            rough.truncate(usize::from(self.rough_cost(rough[0].1)? <= most));
        } else if self.position.rules().code_count() > SMALL_BOARD {
            rough.truncate(QUICK_TRIES);
        }
        Ok(rough.into_iter().map(|(_, guess)| guess).collect())
    }

    /// Searches for the cost of `guess`, and returns `None` if it is more than `at_most`.
    fn cost(&self, guess: Code, at_most: f64) -> Result<Option<f64>, SolverError> {
        let expected = self.rater.expected(guess, self.par + at_most)?;
        Ok(expected.map(|expected| (expected - self.par).max(0.0)))
    }

    /// Estimates the cost of `guess` from the sizes of its groups, without a search.
    fn rough_cost(&self, guess: Code) -> Result<f64, SolverError> {
        Ok((self.work_left(guess)? - self.work_left(self.best)?).max(0.0))
    }

    /// Estimates how many guesses are still needed after `guess`, from the sizes of its groups
    /// alone. The result is off by a constant, so it serves only to compare guesses.
    fn work_left(&self, guess: Code) -> Result<f64, SolverError> {
        let mut work = 0.0;
        for part in self.position.split(guess)? {
            let (codes, is_win) = (part.codes as f64, part.feedback.exact() == guess.pegs().len());
            work += if is_win { -1.0 } else { codes * codes.log2() * GUESSES_PER_BIT };
        }
        // The result is rounded, so that the last digits of a machine's logarithm cannot change the
        // order of the guesses.
        Ok((work / self.position.remaining() as f64 * 1e6).round() / 1e6)
    }
}
