//! A game, row by row: how good each guess was, and how lucky its feedback.

use super::analyst::{Analyst, Assessment, Verdict};
use super::rating::{Advice, Rating};
use crate::library::engine::{Code, Row, Rules};

use crate::library::solver::space::Space;
use crate::library::solver::{Control, Position, SolverError};

/// Up to this many codes are listed.
const FEW_CODES: usize = 8;
/// The largest costs, in guesses, of a good and of a loose guess.
const COSTS: [f64; 2] = [0.2, 0.5];
/// The same where there is no cost: the codes that a guess leaves, as a multiple of the best split's.
const SPLITS: [f64; 2] = [1.25, 2.0];

/// Tells skill from luck. For a won game with every row proven, par, plus all costs, minus all
/// luck, is the number of guesses used. So are the estimates, which a board of up to 50,000
/// codes has for every row. The figures ignore the guess limit.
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

/// One row of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RowReview {
    /// The guess and its feedback.
    pub row: Row,
    /// How many codes fit before it.
    pub before: usize,
    /// How many fit after it.
    pub after: usize,
    /// The codes that fit before it if they were few, and otherwise none.
    pub few_codes: Vec<Code>,
    /// The guess that was played.
    pub played: Rating,
    /// A best guess. Where the row is not proven, the best that was found.
    pub best: Rating,
    /// The best of the guesses that could have been the secret.
    pub best_fitting: Rating,
    /// The guesses that the feedback saved, beside the average. `None` where not proven.
    pub luck: Option<f64>,
    /// The same, from the estimates.
    pub estimated_luck: Option<f64>,
    /// The guess in one word.
    pub grade: Grade,
}

/// A guess in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// One code was left, and it was played.
    Forced,
    /// No guess was better.
    Best,
    /// It cost little, or it was the last guess allowed and could win.
    Good,
    /// It cost up to half a guess.
    Loose,
    /// It cost more.
    Costly,
}

impl Review {
    /// Reviews a game, finished or not.
    pub fn new(rules: Rules, rows: &[Row], control: &Control) -> Result<Self, SolverError> {
        let mut position = Position::new(rules, &[])?;
        let mut reviews: Vec<RowReview> = Vec::new();
        let mut known = None;
        for &row in rows {
            let next = position.after(row)?;
            let (review, verdict) = review_row(&position, &next, row, known, control)?;
            // A row that tells nothing leaves the same position.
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
                    Analyst::new(&position, &Space::new(rules), control)
                        .assess(None, None, known)?
                        .verdict
                        .advice
                        .best
                        .estimate
                }
            };
            last.estimated_luck = luck(last.played.estimate, ahead);
        }
        Ok(Self { rows: reviews })
    }

    /// The rows, oldest first.
    pub fn rows(&self) -> &[RowReview] {
        &self.rows
    }

    /// The average length of a perfectly played game, if the first row is proven.
    pub fn par(&self) -> Option<f64> {
        self.rows.first()?.best.expected
    }

    /// All rows' costs, if all are proven.
    pub fn cost(&self) -> Option<f64> {
        self.rows.iter().map(RowReview::cost).sum()
    }

    /// All rows' luck, if all are proven.
    pub fn luck(&self) -> Option<f64> {
        self.rows.iter().map(|row| row.luck).sum()
    }

    /// [`par`](Self::par), proven or not.
    pub fn estimated_par(&self) -> Option<f64> {
        self.rows.first()?.best.estimate
    }

    /// [`cost`](Self::cost), proven or not.
    pub fn estimated_cost(&self) -> Option<f64> {
        self.rows.iter().map(RowReview::estimated_cost).sum()
    }

    /// [`luck`](Self::luck), proven or not.
    pub fn estimated_luck(&self) -> Option<f64> {
        self.rows.iter().map(|row| row.estimated_luck).sum()
    }
}

impl RowReview {
    /// How many more guesses the one played needs than a best one, on average. `None` where not
    /// proven.
    pub fn cost(&self) -> Option<f64> {
        Some(self.played.expected? - self.best.expected?)
    }

    /// The same, proven or not. It is never negative.
    pub fn estimated_cost(&self) -> Option<f64> {
        Some(self.played.estimate? - self.best.estimate?)
    }
}

/// What the feedback saved, given the values before and after it.
fn luck(expected: Option<f64>, ahead: Option<f64>) -> Option<f64> {
    let luck = expected? - 1.0 - ahead?;
    // Rounding must not turn no luck into a trace of it.
    Some(if luck.abs() < 1e-12 { 0.0 } else { luck })
}

fn review_row(
    position: &Position,
    next: &Position,
    row: Row,
    known: Option<Verdict>,
    control: &Control,
) -> Result<(RowReview, Verdict), SolverError> {
    let guess = position.playable(row.guess())?;
    let space = Space::new(position.rules());
    let Assessment { verdict, played, ahead } =
        Analyst::new(position, &space, control).assess(Some(guess), Some(next), known)?;
    let advice = verdict.advice;
    let mut played = played.expect("a guess was given");
    // A guess that beats an estimate costs nothing, and the position keeps its one value.
    if let Some((ours, value)) = played.estimate.zip(advice.best.estimate) {
        played.estimate = Some(ours.max(value));
    }
    let is_few = position.remaining() <= FEW_CODES;
    let review = RowReview {
        row,
        before: position.remaining(),
        after: next.remaining(),
        few_codes: if is_few { position.codes().collect() } else { Vec::new() },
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
