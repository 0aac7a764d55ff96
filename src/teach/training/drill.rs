//! This module makes an exercise for one habit, from a seeded game on the classic board.

use std::ops::RangeInclusive;

use mastermind::{Code, Control, Position, Row, Rules, Seed};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::Exercise;
use crate::teach::habit::{NEW_COLORS, colors, new_colors, tried_colors};
use crate::teach::{Comparison, Grouping, Habit};

/// The guess that keeps the habit must save at least this many guesses on average.
const CLEAR_GAIN: f64 = 0.15;
/// Drills in splitting and testing leave this many codes. They fit under the rows on the usual
/// screen, and a player can go through them in their head.
const FEW_CODES: RangeInclusive<usize> = 3..=6;
/// Drills in new colors leave this many codes. That is enough for new colors to matter, and few
/// enough for a guess to be rated at once.
const MANY_CODES: RangeInclusive<usize> = 21..=130;
const CODES_TO_LIST: RangeInclusive<usize> = 2..=4;
const MOST_ROWS: usize = 3;
/// The habits ask for three different colors, both in the opener and with new colors.
const DIFFERENT_COLORS: usize = 3;

/// Makes a drill for `habit`, or a worked example of it if `is_example`.
pub fn exercise<R: Rng>(habit: Habit, rules: Rules, is_example: bool, rng: &mut R) -> Exercise {
    let make_pair = match habit {
        Habit::Check => near_miss_and_fit,
        Habit::Opener => two_openers,
        Habit::NewColors => old_and_new_colors,
        Habit::Split => poor_and_clean_split,
        Habit::Test => try_and_test,
    };
    let (position, [worse, better]) = search(rules, rng, make_pair);
    let comparison = Comparison::new(Some(habit), &position, worse, better);
    if is_example {
        return Exercise::Pick { comparison, better_first: false };
    }
    match habit {
        Habit::Check => {
            // Two in three of the guesses that are asked about do not fit.
            let shown = if rng.random_ratio(1, 3) { better } else { worse };
            Exercise::Check(Comparison::new(Some(habit), &position, shown, shown))
        }
        Habit::NewColors => Exercise::BringInColors(comparison),
        // If every question set a try against a test, the answer would always be the one not listed.
        Habit::Test if rng.random_ratio(2, 3) => {
            let worse = poor_test(better, &position, rng).unwrap_or(worse);
            let comparison = Comparison::new(Some(habit), &position, worse, better);
            Exercise::Pick { comparison, better_first: rng.random() }
        }
        Habit::Opener | Habit::Split | Habit::Test => {
            Exercise::Pick { comparison, better_first: rng.random() }
        }
    }
}

/// Returns a guess that cannot win, and that tells some codes apart but clearly fewer than `best`.
fn poor_test(best: Code, position: &Position, rng: &mut impl Rng) -> Option<Code> {
    let largest = Grouping::new(best, position).largest();
    let is_poor = |&guess: &Code| {
        let groups = Grouping::new(guess, position);
        !groups.can_win() && groups.parts.len() > 1 && groups.largest() > largest
    };
    let poor = position.rules().codes().filter(is_poor).choose(rng)?;
    with_clear_gain([poor, best], position).map(|_| poor)
}

/// Makes an exercise in listing the codes that are left.
pub fn listing(rules: Rules, rng: &mut impl Rng) -> Exercise {
    let (position, codes) = search(rules, rng, |position, _| {
        CODES_TO_LIST.contains(&position.remaining()).then(|| position.codes().collect())
    });
    Exercise::List { rules, rows: position.rows().to_vec(), codes }
}

/// Plays games at random until `make` finds something in a position. Returns that position and what
/// was found.
fn search<R: Rng, T>(
    rules: Rules,
    rng: &mut R,
    make: impl Fn(&Position, &mut R) -> Option<T>,
) -> (Position, T) {
    let start = Position::new(rules, &[]).expect("the classic board is small");
    loop {
        let (secret, mut position) = (Seed::new(rng.random()).secret(rules), start.clone());
        while position.rows().len() <= MOST_ROWS && position.remaining() > 1 {
            if let Some(made) = make(&position, rng) {
                return (position, made);
            }
            let guess = position.codes().choose(rng).expect("a position has a code");
            position =
                position.after(Row::new(guess, secret.score(guess))).expect("the secret fits");
        }
    }
}

// Each of the next five functions returns a guess that breaks a habit and then one that keeps it
// fully, or `None` if the position does not suit.

/// The guess that breaks the habit is one peg from a code that fits, and just one row rules it out.
fn near_miss_and_fit(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    let (rules, rows) = (position.rules(), position.rows());
    if rows.len() < 2 {
        return None;
    }
    let better = position.codes().choose(rng)?;
    let is_near = |code: &Code| code.score(better).exact() + 1 == rules.pegs();
    let rows_against = |code: &Code| rows.iter().filter(|row| !row.fits(*code)).count();
    let is_new = |code: &Code| rows.iter().all(|row| row.guess() != *code);
    let misses =
        rules.codes().filter(|code| is_near(code) && rows_against(code) == 1 && is_new(code));
    Some([misses.choose(rng)?, better])
}

/// The opener that keeps the habit is a pair and two singles. It is recognized by its three colors,
/// which no other shape of four pegs has.
fn two_openers(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    let is_best = |code: &Code| colors(*code).count() == DIFFERENT_COLORS;
    let (best, others): (Vec<_>, Vec<_>) = position.codes().partition(is_best);
    Some([*others.choose(rng)?, *best.choose(rng)?])
}

fn old_and_new_colors(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    if !MANY_CODES.contains(&position.remaining()) {
        return None;
    }
    let new = |code| new_colors(code, &tried_colors(position.rows()));
    let better = *Habit::NewColors.guesses_that_keep(position).choose(rng)?;
    if new(better) != NEW_COLORS || colors(better).count() < DIFFERENT_COLORS {
        return None;
    }
    let worse = position.codes().filter(|&code| new(code) < NEW_COLORS).choose(rng)?;
    with_clear_gain([worse, better], position)
}

/// The guess that keeps the habit gets different feedback from every code.
fn poor_and_clean_split(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    if !FEW_CODES.contains(&position.remaining()) {
        return None;
    }
    let is_clean = |&code: &Code| Grouping::new(code, position).largest() == 1;
    let (clean, poor): (Vec<_>, Vec<_>) = position.codes().partition(is_clean);
    with_clear_gain([*poor.choose(rng)?, *clean.choose(rng)?], position)
}

fn try_and_test(position: &Position, _: &mut impl Rng) -> Option<[Code; 2]> {
    if !FEW_CODES.contains(&position.remaining()) {
        return None;
    }
    let advice = position.advise(&Control::new()).ok()?;
    let (attempt, test) = (advice.best_fitting.guess, advice.best.guess);
    if !Comparison::new(None, position, attempt, test).codes_look_alike() {
        return None;
    }
    with_clear_gain([attempt, test], position)
}

/// Returns the pair if its second guess saves enough over its first.
fn with_clear_gain(pair: [Code; 2], position: &Position) -> Option<[Code; 2]> {
    let [worse, better] = position.with_rater(&Control::new(), |rater| {
        pair.map(|guess| rater.expected(guess, f64::INFINITY).ok().flatten())
    });
    if worse? - better? >= CLEAR_GAIN { Some(pair) } else { None }
}
