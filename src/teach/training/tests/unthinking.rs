//! These tests set a few players who do not think against the exercises. None of them may pass.

use mastermind::Technique::{Both, Compare, Counting, Leftover, Places, Suppose};
use mastermind::{Code, Control, Row, Terms};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::super::{Exercise, Reply, deduction, drill, listing};
use super::RULES;
use crate::teach::Habit;
use crate::teach::habit::shape;

const EXERCISES: usize = 100;

/// Returns the guess of the row with the most exact marks, and the code that has the commonest
/// color at each peg.
fn copied(rows: &[Row]) -> [Code; 2] {
    let best = rows.iter().max_by_key(|row| row.feedback().exact()).unwrap();
    let commonest = |peg| {
        let times =
            |color| rows.iter().filter(|row| row.guess().pegs().nth(peg) == Some(color)).count();
        RULES.palette().max_by_key(|&color| times(color)).unwrap()
    };
    [best.guess(), RULES.code((0..RULES.pegs()).map(commonest)).unwrap()]
}

fn answers(exercise: &Exercise) -> Vec<Reply> {
    match exercise {
        Exercise::Deduce { rows, ask, .. } => {
            copied(rows).map(|code| Reply::Color(code.pegs().nth(ask.peg).unwrap())).into()
        }
        // Rating a guess takes a search, and one that does not fit is hardly ever a best guess.
        _ if exercise.takes_a_code() => {
            let fits = |code: Code| code.ruled_out_by(exercise.rows()).is_none();
            copied(exercise.rows())
                .into_iter()
                .filter(|&code| fits(code))
                .map(Reply::Guess)
                .collect()
        }
        _ => {
            let choices = exercise.choices();
            let options = exercise.options().into_iter().flatten();
            let most_of_one_color = options.max_by_key(|&guess| shape(guess)[0]).map(Reply::Guess);
            [choices[0], choices[choices.len() - 1]].into_iter().chain(most_of_one_color).collect()
        }
    }
}

/// Asserts that no player is right in more than `limit` percent of the exercises that `make` gives.
/// In a list, one right code is enough.
fn assert_no_one_passes(limit: usize, make: impl Fn(&mut Xoshiro256PlusPlus) -> Exercise) {
    let (mut rng, mut passes) = (Xoshiro256PlusPlus::seed_from_u64(7), [0; 3]);
    for _ in 0..EXERCISES {
        let exercise = make(&mut rng);
        for (player, reply) in answers(&exercise).into_iter().enumerate() {
            passes[player] += usize::from(exercise.judge(reply, &Control::new()).unwrap().is_right);
        }
    }
    assert!(passes.iter().all(|right| 100 * right <= limit * EXERCISES), "{passes:?}");
}

#[test]
fn a_deduction_with_added_rows_cannot_be_copied() {
    for technique in [Places, Counting, Leftover, Both, Compare, Suppose] {
        for added in [1, 2] {
            assert_no_one_passes(40, |rng| {
                deduction::exercise(technique, added, RULES, Terms::Words, rng)
            });
        }
    }
}

#[test]
fn a_code_cannot_be_copied() {
    assert_no_one_passes(40, |rng| listing::exercise(RULES, Terms::Words, false, rng));
    assert_no_one_passes(40, |rng| drill::exercise(Habit::NewColors, 0, RULES, false, rng));
}

#[test]
fn a_choice_cannot_be_made_by_its_place_or_its_looks() {
    for habit in [Habit::Check, Habit::Split, Habit::Test] {
        assert_no_one_passes(60, |rng| {
            drill::exercise(habit, rng.random_range(0..3), RULES, false, rng)
        });
    }
}
