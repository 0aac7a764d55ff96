//! This module makes an exercise for one habit, from a seeded game on the classic board.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use mastermind::{Code, Control, Position, Row, Rules, Seed};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::Exercise;
use crate::teach::habit::{
    NEW_COLORS, are_alike, colors, distance, new_colors, shape, tried_colors,
};
use crate::teach::{Comparison, Grouping, Habit};

/// The guess that keeps the habit must save at least this many guesses on average.
const CLEAR_GAIN: f64 = 0.15;
/// Drills in testing leave this many codes. They fit on the smallest screen, and a
/// player can go through them in their head.
const FEW_CODES: RangeInclusive<usize> = 3..=6;
/// Drills in splitting leave this many codes at each level.
const CODES_TO_SPLIT: [RangeInclusive<usize>; 3] = [3..=4, 4..=5, 5..=6];
/// A try is set against a test only with this many codes left. Otherwise their number would
/// give the answer away, since a try is usually better with fewer, and a test with more.
const CODES_FOR_TRY_OR_TEST: RangeInclusive<usize> = 5..=5;
/// Drills in new colors leave this many codes. That is enough for new colors to matter, and few
/// enough for a guess to be rated at once.
const MANY_CODES: RangeInclusive<usize> = 21..=130;
/// This many better guesses are tried for a look-alike, before the position is given up.
const BETTER_GUESSES: usize = 30;
const MOST_ROWS: usize = 3;
/// The habits ask for three different colors, both in the opener and with new colors.
const DIFFERENT_COLORS: usize = 3;

/// Makes a drill for `habit`, or a worked example of it if `is_example`.
pub fn exercise<R: Rng>(
    habit: Habit,
    level: usize,
    rules: Rules,
    is_example: bool,
    rng: &mut R,
) -> Exercise {
    // If every question set a try against a test, the answer would always be the one not listed.
    let kind_of_test = if is_example { 0 } else { rng.random_range(0..4) };
    let make_pair = |position: &Position, rng: &mut R| match (habit, kind_of_test) {
        (Habit::Check, _) if is_example => near_miss_and_fit(2, position, rng),
        // With two rows, a player who checks only one of them would mostly be right.
        (Habit::Check, _) => near_miss_and_fit(3, position, rng),
        (Habit::Opener, _) => two_openers(position, rng),
        (Habit::NewColors, _) => old_and_new_colors(position, rng),
        (Habit::Split, _) => poor_and_clean_split(level, position, rng),
        (Habit::Test, 0) => try_and_test(position, rng),
        (Habit::Test, 1) => poor_test_and_try(position, rng),
        (Habit::Test, _) => poor_and_good_test(position, rng),
    };
    let (position, [worse, better]) = search(rules, rng, make_pair);
    let compared = |worse, better| Comparison::new(Some(habit), &position, worse, better);
    match habit {
        _ if is_example => {
            Exercise::Pick { comparison: compared(worse, better), better_first: false }
        }
        Habit::Check => {
            // A guess fits as often as it is ruled out by any one of the three rows.
            let shown = if rng.random_ratio(1, 4) { better } else { worse };
            Exercise::Check(compared(shown, shown))
        }
        Habit::NewColors => Exercise::BringInColors(compared(better, better)),
        Habit::Opener | Habit::Split | Habit::Test => {
            Exercise::Pick { comparison: compared(worse, better), better_first: rng.random() }
        }
    }
}

/// Plays games at random until `make` finds something in a position. Returns that position and what
/// was found.
pub fn search<R: Rng, T>(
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

// Each of the next functions returns a worse guess and then a better one, or `None` if the position
// does not suit.

/// The guess that breaks the habit is one peg from a code that fits, and just one of the rows rules
/// it out. The position must have `row_count` rows.
fn near_miss_and_fit(
    row_count: usize,
    position: &Position,
    rng: &mut impl Rng,
) -> Option<[Code; 2]> {
    let (rules, rows) = (position.rules(), position.rows());
    if rows.len() != row_count {
        return None;
    }
    let better = position.codes().choose(rng)?;
    let is_near = |code: &Code| distance(*code, better) == 1;
    let rows_against = |code: &Code| rows.iter().filter(|row| !row.fits(*code)).count();
    let is_new = |code: &Code| rows.iter().all(|row| row.guess() != *code);
    // Most misses show only in the misplaced marks, or else counting exact marks would be enough.
    let is_subtle = rng.random_ratio(3, 4);
    let has_exact_marks = |code: &Code| {
        rows.iter().all(|row| code.score(row.guess()).exact() == row.feedback().exact())
    };
    let misses = rules.codes().filter(|code| {
        is_near(code)
            && rows_against(code) == 1
            && is_new(code)
            && has_exact_marks(code) == is_subtle
    });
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
    // Keeping the left half of the last row and adding two new colors must not pass too often.
    let rows = position.rows();
    let start = Vec::from_iter(rows.last()?.guess().pegs().take(2));
    let is_easy = position
        .codes()
        .any(|code| code.pegs().take(2).eq(start.clone()) && new(code) == NEW_COLORS);
    if is_easy && rng.random_bool(0.5) {
        return None;
    }
    let worse = position.codes().filter(|&code| new(code) < NEW_COLORS).choose(rng)?;
    with_clear_gain([worse, better], position)
}

/// The guess that keeps the habit gets different feedback from every code.
fn poor_and_clean_split(
    level: usize,
    position: &Position,
    rng: &mut impl Rng,
) -> Option<[Code; 2]> {
    if !CODES_TO_SPLIT[level].contains(&position.remaining()) {
        return None;
    }
    let is_clean = |&code: &Code| Grouping::new(code, position).largest() == 1;
    let (clean, poor): (Vec<_>, Vec<_>) = position.codes().partition(is_clean);
    look_alike(&poor, &clean, |_, _| true, position, rng)
}

fn try_and_test(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    let guesses = Guesses::of(position, CODES_FOR_TRY_OR_TEST)?;
    look_alike(&guesses.tries, &guesses.good_tests, tries_more, position, rng)
}

fn poor_and_good_test(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    let guesses = Guesses::of(position, FEW_CODES)?;
    look_alike(&guesses.poor_tests, &guesses.good_tests, tries_more, position, rng)
}

/// A test that tells no more than a try is worse than the try, which could also win.
fn poor_test_and_try(position: &Position, rng: &mut impl Rng) -> Option<[Code; 2]> {
    // A test seldom beats a try unless some row missed by one peg, so such a row must be here too.
    let pegs = position.rules().pegs();
    if position.rows().iter().all(|row| row.feedback().exact() + 1 < pegs) {
        return None;
    }
    let guesses = Guesses::of(position, CODES_FOR_TRY_OR_TEST)?;
    let suits = |[test, attempt]: [Code; 2], position: &Position| {
        // A good test is seldom more like the last row than a try is, so a poor one must not be.
        let last = position.rows()[position.rows().len() - 1].guess();
        distance(test, last) >= distance(attempt, last)
            && Grouping::new(test, position).largest() >= Grouping::new(attempt, position).largest()
    };
    look_alike(&guesses.poor_tests, &guesses.tries, suits, position, rng)
}

/// These are the guesses of each kind in a position whose few codes look alike.
struct Guesses {
    tries: Vec<Code>,
    /// These guesses cannot win, and get different feedback from every code.
    good_tests: Vec<Code>,
    /// These guesses cannot win, and tell only some of the codes apart.
    poor_tests: Vec<Code>,
}

impl Guesses {
    /// Returns `None` unless the codes left look alike, and their number is in `wanted`.
    fn of(position: &Position, wanted: RangeInclusive<usize>) -> Option<Self> {
        let tries: Vec<_> = position.codes().take(wanted.end() + 1).collect();
        if !wanted.contains(&tries.len()) || !are_alike(&tries) {
            return None;
        }
        let groups =
            |guess: &Code| BTreeSet::from_iter(tries.iter().map(|code| code.score(*guess))).len();
        let tests =
            position.rules().codes().filter(|guess| !tries.contains(guess) && groups(guess) > 1);
        let (good_tests, poor_tests) = tests.partition(|guess| groups(guess) == tries.len());
        Some(Self { tries, good_tests, poor_tests })
    }
}

/// Returns whether the second guess tries several of the colors in doubt, and more than the first.
/// The first must lack one of them, so that the difference can be seen.
fn tries_more([worse, better]: [Code; 2], position: &Position) -> bool {
    let tested = Comparison::new(None, position, worse, better).colors_tested();
    tested.iter().any(|color| worse.pegs().all(|peg| peg != *color))
}

/// Picks a worse and a better guess that `suits` accepts, and that only the habit tells apart. They
/// have the same shape and as many new colors, their colors are as common among the codes left, and
/// they differ at two pegs at most. Unless just one of them is a try, neither is nearer to those
/// codes.
fn look_alike(
    worse: &[Code],
    better: &[Code],
    suits: fn([Code; 2], &Position) -> bool,
    position: &Position,
    rng: &mut impl Rng,
) -> Option<[Code; 2]> {
    let fits = |guess: Code| guess.ruled_out_by(position.rows()).is_none();
    let apart = |guess| position.codes().map(|code| distance(code, guess)).sum::<usize>();
    let listed = Vec::from_iter(position.codes().flat_map(Code::pegs));
    let in_list = |guess: Code| {
        guess.pegs().map(|peg| listed.iter().filter(|&&other| other == peg).count()).sum::<usize>()
    };
    let tried = tried_colors(position.rows());
    let look_the_same = |code: Code, better: Code| {
        distance(code, better) <= 2
            && shape(code) == shape(better)
            && new_colors(code, &tried) == new_colors(better, &tried)
            && in_list(code) == in_list(better)
            && (fits(code) != fits(better) || apart(code) == apart(better))
    };
    for &better in better.sample(rng, BETTER_GUESSES) {
        let is_match =
            |code: &&Code| look_the_same(**code, better) && suits([**code, better], position);
        if let Some(&worse) = worse.iter().filter(is_match).choose(rng) {
            return with_clear_gain([worse, better], position);
        }
    }
    None
}

/// Returns the pair if its second guess saves enough over its first.
fn with_clear_gain(pair: [Code; 2], position: &Position) -> Option<[Code; 2]> {
    let [worse, better] = position.with_rater(&Control::new(), |rater| {
        pair.map(|guess| rater.expected(guess, f64::INFINITY).ok().flatten())
    });
    if worse? - better? >= CLEAR_GAIN { Some(pair) } else { None }
}
