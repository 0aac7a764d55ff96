//! This module reviews a game row by row, to say how good each guess was and how lucky its feedback
//! was.

use super::analyst::{Analyst, Assessment, Verdict};
use super::rating::{Advice, Rating};
use crate::library::engine::{Row, Rules};
use crate::library::solver::{Control, Position, SolverError};

/// A good guess costs at most the first of these, in guesses, and a loose guess at most the second.
const COSTS: [f64; 2] = [0.2, 0.5];
/// These limits replace `COSTS` when no cost is known. They apply to the codes that a guess leaves,
/// as a multiple of the codes that the best split leaves.
const SPLITS: [f64; 2] = [1.25, 2.0];

/// A review tells skill from luck. For a won game with every row proven, par plus all the costs
/// minus all the luck equals the number of guesses used. The estimates add up in the same way, and
/// a board of up to 50,000 codes has them for every row. The figures ignore the guess limit.
///
/// ```
/// use mastermind::{Control, Game, Review, Rules};
///
/// let code = |text| Rules::CLASSIC.parse(text).unwrap();
/// let mut game = Game::new(Rules::CLASSIC, code("gryc"))?;
/// game.guess(code("gcyr"))?;
/// game.guess(code("gryc"))?;
/// let review = Review::new(game.rules(), game.rows(), &Control::new())?;
/// let sum = review.par().unwrap() + review.cost().unwrap() - review.luck().unwrap();
/// assert!((sum - 2.0).abs() < 1e-9);
/// # Ok::<(), mastermind::SolverError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    rows: Vec<RowReview>,
}

/// A `RowReview` holds what a [`Review`] found about one row.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RowReview {
    /// The review is of this guess and its feedback.
    pub row: Row,
    /// This many codes fit before the row was played.
    pub before: usize,
    /// This many codes fit after the row was played.
    pub after: usize,
    /// This rating is for the guess that was played.
    pub played: Rating,
    /// This rating is for a best guess or, if the row is not proven, for the best that was found.
    pub best: Rating,
    /// This rating is for the best of the guesses that could have been the secret.
    pub best_fitting: Rating,
    /// The feedback saved this many guesses, compared with the average feedback. Bad luck is
    /// negative, and luck that is not proven is `None`.
    pub luck: Option<f64>,
    /// The estimated luck is worked out like `luck`, but from the estimates.
    pub estimated_luck: Option<f64>,
    /// The grade sums up the guess in one word.
    pub grade: Grade,
}

/// A grade sums up how good a guess was in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// One code was left, and it was played.
    Forced,
    /// No guess was better.
    Best,
    /// The guess cost little, or it was the last guess allowed and could have won.
    Good,
    /// The guess cost up to half a guess. A guess that could not win also gets no better than this
    /// grade if it was the last one allowed, or if only one code was left.
    Loose,
    /// The guess cost more than half a guess. Where no cost is known, it left over twice as many
    /// codes as the best guess, on average.
    Costly,
}

impl Review {
    /// Reviews a game, whether or not it is finished.
    pub fn new(rules: Rules, rows: &[Row], control: &Control) -> Result<Self, SolverError> {
        let mut position = Position::new(rules, &[])?;
        let mut reviews: Vec<RowReview> = Vec::new();
        let mut known = None;
        for &row in rows {
            let next = position.after(row)?;
            let (review, verdict) = review_row(&position, &next, row, known, control)?;
            // A row that tells nothing leaves the same position, so its verdict can be reused.
            known = if next.remaining() == position.remaining() { Some(verdict) } else { None };
            if let Some(previous) = reviews.last_mut() {
                previous.estimated_luck = luck(previous.played.estimate, review.best.estimate);
            }
            reviews.push(review);
            position = next;
        }
        if let Some(last) = reviews.last_mut()
            && last.played.estimate.is_some()
        {
            let ahead = match last.luck {
                _ if last.row.is_win() => Some(0.0),
                Some(luck) => last.played.expected.map(|expected| expected - 1.0 - luck),
                None => {
                    let assessment = Analyst::new(&position, control).assess(None, None, known)?;
                    assessment.verdict.advice.best.estimate
                }
            };
            last.estimated_luck = luck(last.played.estimate, ahead);
        }
        Ok(Self { rows: reviews })
    }

    /// Returns the review of each row, oldest first.
    pub fn rows(&self) -> &[RowReview] {
        &self.rows
    }

    /// Returns the average length of a perfectly played game, if the first row is proven.
    pub fn par(&self) -> Option<f64> {
        self.rows.first()?.best.expected
    }

    /// Returns the sum of the rows' costs, if all of them are proven.
    pub fn cost(&self) -> Option<f64> {
        self.rows.iter().map(RowReview::cost).sum()
    }

    /// Returns the sum of the rows' luck, if it is proven for all of them.
    pub fn luck(&self) -> Option<f64> {
        self.rows.iter().map(|row| row.luck).sum()
    }

    /// Returns [`par`](Self::par), using an estimate if it is not proven.
    pub fn estimated_par(&self) -> Option<f64> {
        self.rows.first()?.best.estimate
    }

    /// Returns [`cost`](Self::cost), using estimates for the rows that are not proven.
    pub fn estimated_cost(&self) -> Option<f64> {
        self.rows.iter().map(RowReview::estimated_cost).sum()
    }

    /// Returns [`luck`](Self::luck), using estimates for the rows that are not proven.
    pub fn estimated_luck(&self) -> Option<f64> {
        self.rows.iter().map(|row| row.estimated_luck).sum()
    }
}

impl RowReview {
    /// Returns how many more guesses the played guess needs than a best guess does, on average.
    /// Returns `None` if that is not proven.
    pub fn cost(&self) -> Option<f64> {
        Some(self.played.expected? - self.best.expected?)
    }

    /// Returns [`cost`](Self::cost), using an estimate if it is not proven. It is never negative.
    pub fn estimated_cost(&self) -> Option<f64> {
        Some(self.played.estimate? - self.best.estimate?)
    }
}

/// Returns how many guesses the feedback saved. `expected` is the average number needed including
/// the guess, and `ahead` is the average number still needed after its feedback.
fn luck(expected: Option<f64>, ahead: Option<f64>) -> Option<f64> {
    let luck = expected? - 1.0 - ahead?;
    // A rounding error must not make zero luck look like a trace of good or bad luck.
    Some(if luck.abs() < 1e-12 { 0.0 } else { luck })
}

/// Reviews the row that leads from `position` to `next`. It also returns the verdict on `position`,
/// which the caller can pass back as `known` if the row told nothing.
fn review_row(
    position: &Position,
    next: &Position,
    row: Row,
    known: Option<Verdict>,
    control: &Control,
) -> Result<(RowReview, Verdict), SolverError> {
    let guess = position.playable(row.guess())?;
    let Assessment { verdict, played, ahead } =
        Analyst::new(position, control).assess(Some(guess), Some(next), known)?;
    let advice = verdict.advice;
    let mut played = played.expect("a guess was given");
    // A guess that beats the estimated best is treated as equal to it, so that it costs nothing and
    // the position keeps a single value.
    if let Some((ours, value)) = played.estimate.zip(advice.best.estimate) {
        played.estimate = Some(ours.max(value));
    }
    let review = RowReview {
        row,
        before: position.remaining(),
        after: next.remaining(),
        played,
        best: if played.is_worse_than(advice.best) || played.expected < advice.best.expected {
            advice.best
        } else {
            played
        },
        best_fitting: advice.best_fitting,
        luck: luck(played.expected, if row.is_win() { Some(0.0) } else { ahead }),
        estimated_luck: None,
        grade: grade(position, played, advice),
    };
    Ok((review, verdict))
}

impl Rating {
    /// Compares the estimates if both ratings have one, and otherwise the codes that the guesses
    /// leave.
    fn is_worse_than(self, other: Self) -> bool {
        match self.estimate.zip(other.estimate) {
            Some((ours, theirs)) => ours > theirs,
            None => self.codes_left > other.codes_left,
        }
    }
}

fn grade(position: &Position, played: Rating, advice: Advice) -> Grade {
    let fits = played.guess.ruled_out_by(&position.rows).is_none();
    let (shortfall, [good, loose]) = match played.estimate.zip(advice.best.estimate) {
        Some((played, best)) => (played - best, COSTS),
        None => (played.codes_left / advice.best.codes_left, SPLITS),
    };
    let by_figures = match shortfall - 1e-9 {
        _ if !played.is_worse_than(advice.best) => Grade::Best,
        shortfall if shortfall <= good => Grade::Good,
        shortfall if shortfall <= loose => Grade::Loose,
        _ => Grade::Costly,
    };
    let is_last = position.guesses_left() == 1;
    if fits && position.remaining() == 1 {
        Grade::Forced
    } else if fits && is_last {
        by_figures.min(Grade::Good)
    } else if !fits && (is_last || position.remaining() == 1) {
        // However much it tells, a last guess that cannot win is not a good one.
        by_figures.max(Grade::Loose)
    } else {
        by_figures
    }
}
