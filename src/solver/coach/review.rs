//! A game, row by row: how good each guess was, and how lucky its feedback.

use super::advice::{Advice, Analyst, Rating};
use crate::engine::{Code, Row, Rules};
use crate::solver::optimal::Choice;
use crate::solver::space::Space;
use crate::solver::{Control, Position, SolverError};

/// Up to this many codes are listed.
const FEW_CODES: usize = 8;
/// The largest costs, in guesses, of a good and of a loose guess.
const COSTS: [f64; 2] = [0.2, 0.5];
/// The same for an estimate: the codes that a guess leaves, as a multiple of the best split's.
const SPLITS: [f64; 2] = [1.25, 2.0];

/// Tells skill from luck. For a won game with every row proven, par, plus all costs, minus all
/// luck, is the number of guesses used. The figures ignore the guess limit.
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
    /// How many codes fitted before it.
    pub before: usize,
    /// How many fitted after it.
    pub after: usize,
    /// The codes that fitted before it if they were few, and otherwise none.
    pub few_codes: Vec<Code>,
    /// The guess that was played.
    pub played: Rating,
    /// A best guess. Where the row is not proven, the best split found.
    pub best: Rating,
    /// The best of the guesses that could have been the secret.
    pub best_fitting: Rating,
    /// The guesses that the feedback saved, beside the average. `None` where not proven.
    pub luck: Option<f64>,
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
    /// It cost little, or it was the best try at the secret.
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
        let mut reviews = Vec::new();
        for &row in rows {
            let next = position.after(row)?;
            reviews.push(review_row(&position, &next, row, control)?);
            position = next;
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
}

impl RowReview {
    /// How many more guesses the one played needs than a best one, on average. `None` where not
    /// proven.
    pub fn cost(&self) -> Option<f64> {
        Some(self.played.expected? - self.best.expected?)
    }
}

fn review_row(
    position: &Position,
    next: &Position,
    row: Row,
    control: &Control,
) -> Result<RowReview, SolverError> {
    let guess = position.playable(row.guess())?;
    let space = Space::new(position.rules());
    let analyst = Analyst { position, space: &space, control };
    let proven = analyst.prove(|search| {
        let advice = analyst.proven_advice(search)?;
        let played = analyst.proven_rating(search, guess)?;
        let ahead = Analyst { position: next, ..analyst }.proven_best(search, Choice::First)?;
        let ahead = if row.is_win() { Some(0.0) } else { ahead.expected };
        Ok((advice, played, played.expected.zip(ahead).map(|(all, ahead)| all - 1.0 - ahead)))
    })?;
    let (advice, played, luck) = match proven {
        Some(proven) => proven,
        None => (analyst.estimated_advice()?, analyst.rate(guess, None), None),
    };
    let is_few = position.remaining() <= FEW_CODES;
    Ok(RowReview {
        row,
        before: position.remaining(),
        after: next.remaining(),
        few_codes: if is_few { position.codes().collect() } else { Vec::new() },
        played,
        best: if played.is_worse_than(advice.best) { advice.best } else { played },
        best_fitting: advice.best_fitting,
        // Rounding must not turn no luck into a trace of it.
        luck: luck.map(|luck| if luck.abs() < 1e-12 { 0.0 } else { luck }),
        grade: grade(position, played, advice),
    })
}

impl Rating {
    fn is_worse_than(self, other: Self) -> bool {
        self.expected.unwrap_or(self.codes_left) > other.expected.unwrap_or(other.codes_left)
    }
}

fn grade(position: &Position, played: Rating, advice: Advice) -> Grade {
    let fits = played.guess.ruled_out_by(&position.rows).is_none();
    let (shortfall, [good, loose]) = match played.expected.zip(advice.best.expected) {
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
    } else if fits && (is_last || !played.is_worse_than(advice.best_fitting)) {
        by_figures.min(Grade::Good)
    } else if !fits && (is_last || position.remaining() == 1) {
        // However much it tells, a last guess that cannot win is not a good one.
        by_figures.max(Grade::Loose)
    } else {
        by_figures
    }
}
