//! Making an exercise for one habit, from a seeded game of the classic board.

use mastermind::{Code, Control, Position, Row, Rules, Seed};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::Exercise;
use crate::teach::habit::{colors, new_colors, tried_colors};
use crate::teach::{Comparison, Habit};

/// What the guess that keeps the habit must save.
const CLEAR_GAIN: f64 = 0.15;
/// These fit under the rows on the usual screen, and can be gone through in the head.
const FEW_CODES: std::ops::RangeInclusive<usize> = 3..=6;
/// Enough that new colors matter, and few enough to be weighed at once.
const MANY_CODES: std::ops::RangeInclusive<usize> = 21..=130;
const MOST_ROWS: usize = 3;
/// The best opener of the classic board is a pair and two singles, its only shape of three colors.
const OPENER_COLORS: usize = 3;

/// Draws games until one suits. That takes a few dozen at most.
pub fn exercise(habit: Habit, rules: Rules, is_card: bool, rng: &mut impl Rng) -> Exercise {
    let start = Position::new(rules, &[]).expect("the classic board is small");
    loop {
        let (secret, mut position) = (Seed::new(rng.random()).secret(rules), start.clone());
        while position.rows().len() <= MOST_ROWS && position.remaining() > 1 {
            if let Some([worse, better]) = pair(habit, &position, rng) {
                // A card shows both guesses. Asked, two in three do not fit.
                let shown = if rng.random_ratio(1, 3) { better } else { worse };
                return match habit {
                    Habit::Check if !is_card => {
                        Exercise::Check(Comparison::new(Some(habit), &position, shown, shown))
                    }
                    _ => {
                        let comparison = Comparison::new(Some(habit), &position, worse, better);
                        Exercise::Pick { comparison, better_first: !is_card && rng.random() }
                    }
                };
            }
            let guess = position.codes().choose(rng).expect("a position has a code");
            position =
                position.after(Row::new(guess, secret.score(guess))).expect("the secret fits");
        }
    }
}

/// A guess that breaks the habit here and one that keeps it, if the position suits.
fn pair(habit: Habit, position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    let (rules, rows, codes) = (position.rules(), position.rows(), position.remaining());
    let pair = match habit {
        Habit::Opener => {
            let is_best = |code: &Code| colors(*code).count() == OPENER_COLORS;
            let (best, others): (Vec<_>, Vec<_>) = position.codes().partition(is_best);
            return Some([*others.choose(rng)?, *best.choose(rng)?]);
        }
        Habit::Check if rows.len() >= 2 => {
            // A near miss: one peg from a code that fits, and just one row against it.
            let better = position.codes().choose(rng)?;
            let is_near = |code: &Code| code.score(better).exact() + 1 == rules.pegs();
            let rows_against = |code: &Code| rows.iter().filter(|row| !row.fits(*code)).count();
            let is_new = |code: &Code| rows.iter().all(|row| row.guess() != *code);
            let misses = rules
                .codes()
                .filter(|code| is_near(code) && rows_against(code) == 1 && is_new(code));
            return Some([misses.choose(rng)?, better]);
        }
        Habit::NewColors if MANY_CODES.contains(&codes) => {
            let better = *habit.followers(position).choose(rng)?;
            let new = |code| new_colors(code, &tried_colors(rows));
            let worse = position.codes().filter(|&code| new(code) < 2).choose(rng)?;
            if new(better) != 2 {
                return None;
            }
            [worse, better]
        }
        Habit::Split if FEW_CODES.contains(&codes) => {
            let better = *habit.followers(position).choose(rng)?;
            [
                position
                    .codes()
                    .filter(|&code| habit.prefers(better, code, position))
                    .choose(rng)?,
                better,
            ]
        }
        Habit::Test if FEW_CODES.contains(&codes) => {
            let advice = position.advise(&Control::new()).ok()?;
            [advice.best_fitting.guess, advice.best.guess]
        }
        _ => return None,
    };
    let [worse, better] = position.with_rater(&Control::new(), |rater| {
        pair.map(|guess| rater.expected(guess, f64::INFINITY).ok().flatten())
    });
    if worse? - better? >= CLEAR_GAIN { Some(pair) } else { None }
}
