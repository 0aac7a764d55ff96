//! What there is to learn from each row of a review. `text/lesson.rs` puts it into words.

use mastermind::{
    Claim, Code, Control, Deduction, Grade, Part, Position, Reasoning, Review, Row, RowReview,
    Rules, SolverError,
};

use super::insight::{self, Kind};

/// A fact that takes more sentences than this is not one that the player overlooked.
const LONGEST_REASON: usize = 7;

/// A review, with a lesson for each row.
#[derive(Clone)]
pub struct Analysis {
    pub review: Review,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone)]
pub struct Lesson {
    pub point: Point,
    /// The groups that the guess made, the largest first.
    pub parts: Vec<Part>,
    /// The guess to set beside it. On the last row, that is one that could win.
    pub best: Code,
    pub best_parts: Vec<Part>,
}

#[derive(Clone)]
pub enum Point {
    /// One code was left, and it was played.
    Found,
    Best {
        could_win: bool,
    },
    Good {
        could_win: bool,
    },
    /// The last guess allowed, on a code that could win.
    LastChance,
    /// The last guess allowed, on a code that could not.
    LastChanceWasted(Option<Deduction>),
    MissedLastCode(Option<Deduction>),
    WeakOpener,
    /// It repeated this row.
    Repeated(usize),
    /// It went against what the earlier rows had shown.
    Overlooked(Deduction),
    ToldLittle {
        could_win: bool,
    },
}

impl Point {
    pub fn is_fault(&self) -> bool {
        !matches!(self, Self::Found | Self::Best { .. } | Self::Good { .. } | Self::LastChance)
    }

    pub fn reason(&self) -> Option<&Deduction> {
        match self {
            Self::Overlooked(reason)
            | Self::LastChanceWasted(Some(reason))
            | Self::MissedLastCode(Some(reason)) => Some(reason),
            _ => None,
        }
    }
}

impl Analysis {
    pub fn new(rules: Rules, rows: &[Row], control: &Control) -> Result<Self, SolverError> {
        let review = Review::new(rules, rows, control)?;
        let mut position = Position::new(rules, &[])?;
        let mut lessons = Vec::new();
        for row in review.rows() {
            lessons.push(Lesson::new(&position, row, control)?);
            position = position.after(row.row)?;
        }
        Ok(Self { review, lessons })
    }

    /// Of equals the first. A fault comes before any row without one.
    pub fn costliest_row(&self) -> usize {
        let rank = |index: usize| {
            let row = &self.review.rows()[index];
            (self.lessons[index].point.is_fault(), row.estimated_cost().unwrap_or(0.0), row.grade)
        };
        let mut costliest = 0;
        for index in 1..self.lessons.len() {
            if rank(index) > rank(costliest) {
                costliest = index;
            }
        }
        costliest
    }

    /// The row with most to teach, unless the game was well played.
    pub fn main_fault(&self) -> Option<usize> {
        let index = self.costliest_row();
        if self.lessons.get(index)?.point.is_fault() { Some(index) } else { None }
    }
}

impl Lesson {
    fn new(position: &Position, row: &RowReview, control: &Control) -> Result<Self, SolverError> {
        let point = point(position, row, control)?;
        let best = match point {
            Point::LastChance => row.played.guess,
            Point::LastChanceWasted(_) => row.best_fitting.guess,
            _ => row.best.guess,
        };
        let parts_of = |guess| {
            let mut parts = position.split(guess)?;
            parts.sort_by_key(|part| std::cmp::Reverse(part.codes));
            Ok::<_, SolverError>(parts)
        };
        Ok(Self { point, parts: parts_of(row.played.guess)?, best, best_parts: parts_of(best)? })
    }
}

fn point(position: &Position, row: &RowReview, control: &Control) -> Result<Point, SolverError> {
    let (earlier, guess) = (position.rows(), row.played.guess);
    let could_win = guess.ruled_out_by(earlier).is_none();
    let is_last = earlier.len() + 1 == position.rules().guesses();
    Ok(if row.grade == Grade::Forced {
        Point::Found
    } else if let Some(same) = earlier.iter().position(|earlier| earlier.guess() == guess) {
        Point::Repeated(same)
    } else if row.before == 1 {
        Point::MissedLastCode(facts_against(position, guess, control)?.into_iter().next())
    } else if is_last && could_win {
        Point::LastChance
    } else if is_last {
        Point::LastChanceWasted(facts_against(position, guess, control)?.into_iter().next())
    } else if row.grade == Grade::Best {
        Point::Best { could_win }
    } else if row.grade == Grade::Good {
        Point::Good { could_win }
    } else if earlier.is_empty() {
        Point::WeakOpener
    } else {
        overlooked(position, row, control)?
            .map_or(Point::ToldLittle { could_win }, Point::Overlooked)
    })
}

/// The pegs of `guess` that `claim` says cannot be right.
fn wasted(claim: &Claim, guess: Code) -> usize {
    match claim {
        Claim::Count { color, least, most, .. } => {
            let played = guess.pegs().filter(|peg| peg == color).count();
            played.saturating_sub(*most) + least.saturating_sub(played)
        }
        _ => usize::from(!claim.holds(guess)),
    }
}

/// What the rows had shown and `guess` went against, the most telling first.
fn facts_against(
    position: &Position,
    guess: Code,
    control: &Control,
) -> Result<Vec<Deduction>, SolverError> {
    let reasoning = Reasoning::new(position.rules(), position.rows(), control)?;
    let against = reasoning.claims().into_iter().filter(|claim| !claim.holds(guess));
    let mut found: Vec<_> = against.filter_map(|claim| reasoning.explain(&claim)).collect();
    found.retain(|reason| insight::length(&reason.steps) <= LONGEST_REASON);
    found.sort_by_key(|reason| {
        let is_absent = insight::kind(&reason.claim) == Kind::Absent;
        (
            !is_absent,
            std::cmp::Reverse(wasted(&reason.claim, guess)),
            insight::length(&reason.steps),
        )
    });
    Ok(found)
}

/// A fact that the guess wasted pegs on. A best guess may go against one too, and then that is not
/// where the cost lay.
fn overlooked(
    position: &Position,
    row: &RowReview,
    control: &Control,
) -> Result<Option<Deduction>, SolverError> {
    let (guess, best) = (row.played.guess, row.best.guess);
    let best_could_win = best.ruled_out_by(position.rows()).is_none();
    let is_at_fault = |reason: &Deduction| {
        // Trying another color at a known peg is how a good test is made.
        let is_waste = matches!(reason.claim, Claim::Count { least: 0, .. }) || best_could_win;
        // With two codes left, the lesson is to try one, unless the slip was a glaring one.
        let is_the_point = row.before > 2 || reason.steps.len() == 1;
        is_the_point && is_waste && wasted(&reason.claim, guess) > wasted(&reason.claim, best)
    };
    Ok(facts_against(position, guess, control)?.into_iter().find(is_at_fault))
}
