//! This module judges a guess that the player has made up, in a drill or in a position from their
//! own games.

use mastermind::{Code, Control, Grade, Position, Review, Row, SolverError};

use crate::teach::habit::{distance, shape};
use crate::teach::{Comparison, Grouping, Habit};

/// The answer that is shown is chosen from at most this many of the guesses that keep the habit.
const MOST_CANDIDATES: usize = 100;

/// A rated guess says whether the player's guess passes, and what to show beside it.
#[derive(Clone)]
pub struct RatedGuess {
    /// The guess passes for this reason, or fails if there is none.
    pub pass: Option<Pass>,
    /// A guess that fails stands beside one that keeps the habit. A guess that passes stands beside
    /// the one that was played in the game, or alone in a drill.
    pub comparison: Comparison,
}

/// A guess can pass for any of these reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    KeepsHabit,
    /// No better guess was found.
    Best,
    /// The review would call the guess good, whether or not it keeps the habit.
    Good,
}

/// Judges `guess` by `habit`. `mistake` is what the player guessed in the game, if the position is
/// their own. A drill has no such mistake, and passes only a guess that keeps the habit or is a
/// best one. A guess that fails is shown `answer`, if the exercise has one ready.
pub fn rate_guess(
    guess: Code,
    habit: Habit,
    position: &Position,
    mistake: Option<Code>,
    answer: Option<Code>,
    control: &Control,
) -> Result<RatedGuess, SolverError> {
    // A review needs feedback for the guess, and any that is possible gives the same grade.
    let secret = position.codes().next().expect("a position has a code");
    let rows = [position.rows(), &[Row::new(guess, secret.score(guess))]].concat();
    let review = Review::new(position.rules(), &rows, control)?;
    let row = &review.rows()[position.rows().len()];
    let (best, is_best) = (row.best.guess, row.grade <= Grade::Best);
    let keeping = match habit {
        Habit::Opener => position.codes().filter(|&code| shape(code) == shape(best)).collect(),
        Habit::Test => vec![if is_best { guess } else { best }],
        Habit::Check | Habit::NewColors | Habit::Split => habit.guesses_that_keep(position),
    };
    let answer = answer.or_else(|| answer_among(&keeping, guess, position)).unwrap_or(best);
    let breaks_habit = habit.is_broken_by(guess, answer, position);
    let pass = if keeping.contains(&guess) {
        Some(Pass::KeepsHabit)
    } else if is_best {
        Some(Pass::Best)
    } else if mistake.is_some() && row.grade == Grade::Good {
        Some(Pass::Good)
    } else {
        None
    };
    // A drill asks first of all for a guess that fits. In the player's own position, a repeat of
    // the old mistake is named first.
    let is_to_blame_for_not_fitting = habit != Habit::Test
        && guess.ruled_out_by(position.rows()).is_some()
        && (mistake.is_none() || !breaks_habit);
    let comparison = match pass {
        Some(pass) => {
            let kept = if pass == Pass::KeepsHabit { Some(habit) } else { None };
            Comparison::new(kept, position, mistake.unwrap_or(guess), guess)
        }
        None if is_to_blame_for_not_fitting => {
            Comparison::new(Some(Habit::Check), position, guess, answer)
        }
        None => Comparison::new(Some(habit), position, guess, answer),
    };
    Ok(RatedGuess { pass, comparison })
}

/// Returns the guess in `keeping` that leaves the fewest codes on average. Only the
/// `MOST_CANDIDATES` nearest to `guess` are tried, and a tie goes to the nearest.
pub fn answer_among(keeping: &[Code], guess: Code, position: &Position) -> Option<Code> {
    let mut nearest = keeping.to_vec();
    nearest.sort_by_key(|&code| distance(code, guess));
    let codes_left = |&code: &Code| {
        Grouping::new(code, position).parts.iter().map(|part| part.codes.pow(2)).sum::<usize>()
    };
    nearest.into_iter().take(MOST_CANDIDATES).min_by_key(codes_left)
}
