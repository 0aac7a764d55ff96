//! These tests set players who do not think against every kind of exercise. None of them may pass.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mastermind::{Code, Color, Control, Row, Technique, Terms};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::super::{Ask, Exercise, Reply, deduction, drill};
use super::RULES;
use crate::teach::Habit;
use crate::teach::habit::{colors, distance, new_colors, tried_colors};

const EXERCISES: usize = 200;

/// Each answer comes with the name of the player who gives it.
type Answers = Vec<(String, Reply)>;

fn times(color: Color, code: Code) -> usize {
    code.pegs().filter(|&peg| peg == color).count()
}

fn marks(row: &Row) -> usize {
    row.feedback().exact() + row.feedback().misplaced()
}

/// Returns the rows that a player might copy, each with its name.
fn rows_to_copy(rows: &[Row]) -> Vec<(&'static str, Row)> {
    let mut by_exact = rows.to_vec();
    by_exact.sort_by_key(|row| Reverse(row.feedback().exact()));
    let last = rows.len() - 1;
    let weakest = by_exact.iter().rfind(|row| row.feedback().exact() > 0).unwrap_or(&rows[0]);
    let has_only_exact = |row: &&Row| marks(row) > 0 && row.feedback().misplaced() == 0;
    vec![
        (
            "the worst row with only exact marks",
            *by_exact.iter().rfind(has_only_exact).unwrap_or(&rows[0]),
        ),
        ("the best row", by_exact[0]),
        ("the second best row", by_exact[last.min(1)]),
        ("the worst row", by_exact[last]),
        ("the worst row with an exact mark", *weakest),
        ("the row with the most marks", *rows.iter().max_by_key(|row| marks(row)).unwrap()),
        ("the first row", rows[0]),
        ("the last row", rows[last]),
    ]
}

/// Returns the choices that have the most and the least of `measure`.
fn extremes<T: Copy>(name: &str, choices: &[T], measure: impl Fn(T) -> usize) -> [(String, T); 2] {
    let most = choices.iter().max_by_key(|&&choice| measure(choice)).unwrap();
    let least = choices.iter().min_by_key(|&&choice| measure(choice)).unwrap();
    [(format!("the most {name}"), *most), (format!("the least {name}"), *least)]
}

fn answers(exercise: &Exercise) -> Answers {
    let (rows, palette) = (exercise.rows(), Vec::from_iter(RULES.palette()));
    let in_rows = |color| rows.iter().map(|row| times(color, row.guess())).sum::<usize>();
    let mut answers: Answers = Vec::new();
    for (place, choice) in exercise.choices().into_iter().enumerate() {
        answers.push((format!("choice {place}"), choice));
    }
    let mut from_rows = |answer: &dyn Fn(Row) -> Reply, what: &str| {
        answers.extend(
            rows_to_copy(rows)
                .into_iter()
                .map(|(name, row)| (format!("{what} {name}"), answer(row))),
        );
    };
    match exercise {
        Exercise::Deduce { ask: Ask { peg, .. }, technique, .. } => {
            let at_peg = |row: &Row| row.guess().pegs().nth(*peg).unwrap();
            from_rows(&|row| Reply::Color(at_peg(&row)), "the peg of");
            let elsewhere = |color| {
                if rows.iter().any(|row| at_peg(row) == color) { 0 } else { 1 + in_rows(color) }
            };
            let pairs = rows.iter().flat_map(|one| rows.iter().map(move |other| (*one, *other)));
            let is_better = |(one, other): &(Row, Row)| {
                at_peg(one) != at_peg(other) && one.feedback().exact() >= other.feedback().exact()
            };
            let apart = |(one, other): &(Row, Row)| distance(one.guess(), other.guess());
            let nearest =
                pairs.clone().filter(is_better).filter(|pair| apart(pair) > 1).min_by_key(apart);
            answers.extend(
                nearest.map(|pair| {
                    ("the better of two like rows".into(), Reply::Color(at_peg(&pair.0)))
                }),
            );
            let worst = rows.iter().min_by_key(|row| row.feedback().exact()).unwrap().guess();
            let rank = |row: &&Row| (row.feedback().exact(), Reverse(distance(row.guess(), worst)));
            let best = rows.iter().max_by_key(rank).unwrap();
            answers.push(("the best row most like the worst".into(), Reply::Color(at_peg(best))));
            let fewest = rows.iter().map(|row| row.feedback().exact()).min().unwrap();
            let twins = pairs.filter(is_better).filter(|(one, other)| {
                other.feedback().exact() == fewest && one.feedback().exact() > fewest
            });
            let twin = twins.min_by_key(apart).map_or(rows[0], |pair| pair.0);
            // Finding that pair of rows is the first step of counting and of comparing.
            if !matches!(technique, Technique::Counting | Technique::Compare) {
                answers.push(("the row most like the worst".into(), Reply::Color(at_peg(&twin))));
            }
            let at_the_peg = |color| rows.iter().filter(|row| at_peg(row) == color).count();
            let lone = rows.iter().filter(|row| at_the_peg(at_peg(row)) == 1);
            let lone = lone.filter(|row| row.feedback().exact() > 0);
            let weakest = lone.min_by_key(|row| row.feedback().exact()).unwrap_or(&rows[0]);
            answers.push(("the worst row alone at the peg".into(), Reply::Color(at_peg(weakest))));
            let playing = |color| rows.iter().filter(move |row| times(color, row.guess()) > 0);
            let misplaced = |color| playing(color).map(|row| row.feedback().misplaced()).sum();
            let mean_marks = |color| {
                12 * playing(color).map(marks).sum::<usize>() / playing(color).count().max(1)
            };
            let most_marked = rows.iter().max_by_key(|row| marks(row)).unwrap().guess();
            let most_misplaced = rows.iter().max_by_key(|row| row.feedback().misplaced()).unwrap();
            let only_misplaced =
                |row: &&Row| (row.feedback().exact() == 0, row.feedback().misplaced());
            let all_misplaced = rows.iter().max_by_key(only_misplaced).unwrap();
            let only_elsewhere = |color, measure| if elsewhere(color) > 1 { measure } else { 0 };
            let picked = [
                extremes("misplaced marks", &palette, misplaced),
                extremes("in the row with the most misplaced marks", &palette, |color| {
                    times(color, most_misplaced.guess())
                }),
                extremes("in the row with only misplaced marks", &palette, |color| {
                    times(color, all_misplaced.guess())
                }),
                extremes("marks on average", &palette, mean_marks),
                extremes("rare elsewhere", &palette, |color| {
                    only_elsewhere(color, rows.len() + 1 - playing(color).count())
                }),
                extremes("elsewhere in the row with the most marks", &palette, |color| {
                    only_elsewhere(color, times(color, most_marked))
                }),
                extremes("played", &palette, in_rows),
                extremes("played elsewhere", &palette, elsewhere),
                extremes("at the peg", &palette, at_the_peg),
            ];
            answers.extend(
                picked.concat().into_iter().map(|(name, color)| (name, Reply::Color(color))),
            );
        }
        Exercise::Check(shown) => {
            let blame = |row| Reply::Misfit(rows.iter().position(|&other| other == row));
            from_rows(&blame, "blame");
            let picked =
                extremes("different", rows, |row| distance(row.guess(), shown.worse().guess));
            answers.extend(picked.map(|(name, row)| (name, blame(row))));
            let guess = shown.worse().guess;
            for (index, row) in rows.iter().enumerate() {
                let reply = Reply::Misfit((!row.fits(guess)).then_some(index));
                answers.push((format!("check only row {index}"), reply));
            }
            let differs = |row: &Row| guess.score(row.guess()).exact() != row.feedback().exact();
            let reply = Reply::Misfit(rows.iter().position(differs));
            answers.push(("check only exact marks".into(), reply));
        }
        Exercise::Pick { comparison, .. } => {
            let (options, codes) = (exercise.options().unwrap(), &comparison.codes);
            let from_codes = |guess| codes.iter().map(|&code| distance(code, guess)).sum();
            let mut picked = vec![
                extremes("colors", &options, |guess| colors(guess).count()),
                extremes("of one color", &options, |guess| {
                    guess.pegs().map(|peg| times(peg, guess)).max().unwrap()
                }),
                extremes("listed", &options, |guess| codes.contains(&guess).into()),
                extremes("listed if the list is short", &options, |guess| {
                    (codes.contains(&guess) == (codes.len() < 5)).into()
                }),
                extremes("listed unless a row missed by one peg", &options, |guess| {
                    let was_near = rows.iter().any(|row| row.feedback().exact() == 3);
                    (codes.contains(&guess) != was_near).into()
                }),
                extremes("new colors", &options, |guess| new_colors(guess, &tried_colors(rows))),
                extremes("common in the list", &options, |guess| {
                    guess
                        .pegs()
                        .flat_map(|peg| codes.iter().map(move |&code| times(peg, code)))
                        .sum()
                }),
                extremes("unlike the codes", &options, from_codes),
                extremes("unlike the last row", &options, |guess| {
                    distance(guess, rows[rows.len() - 1].guess())
                }),
            ];
            picked.extend(
                palette
                    .iter()
                    .map(|&color| extremes(color.name(), &options, |guess| times(color, guess))),
            );
            answers.extend(
                picked.concat().into_iter().map(|(name, guess)| (name, Reply::Guess(guess))),
            );
        }
        _ => {
            let tried = tried_colors(rows);
            let new: Vec<_> = RULES
                .palette()
                .filter(|color| !tried.contains(color))
                .chain(RULES.palette())
                .take(2)
                .collect();
            let with_new =
                |row: Row| RULES.code(row.guess().pegs().take(2).chain(new.clone())).unwrap();
            from_rows(&|row| Reply::Guess(row.guess()), "copy");
            from_rows(&|row| Reply::Guess(with_new(row)), "two new colors after half of");
        }
    }
    answers
}

/// Returns whether `reply` passes, or in a list is one of its codes.
fn passes(exercise: &Exercise, reply: Reply) -> bool {
    match (exercise, reply) {
        // Rating a guess takes a search, and one that does not fit is hardly ever a best guess.
        (Exercise::BringInColors(_), Reply::Guess(guess))
            if guess.ruled_out_by(exercise.rows()).is_some() =>
        {
            false
        }
        _ => exercise.judge(reply, &Control::new()).unwrap().is_right,
    }
}

/// Asserts that no player is right in more than `limit` percent of the exercises that `make` gives.
fn assert_no_one_passes(limit: usize, make: impl Fn(&mut Xoshiro256PlusPlus) -> Exercise) {
    let (mut rng, mut tally) =
        (Xoshiro256PlusPlus::seed_from_u64(7), BTreeMap::<_, [usize; 2]>::new());
    for _ in 0..EXERCISES {
        let exercise = make(&mut rng);
        for (player, reply) in answers(&exercise) {
            let [right, all] = tally.entry(player).or_default();
            (*right, *all) = (*right + usize::from(passes(&exercise, reply)), *all + 1);
        }
    }
    tally.retain(|_, [right, all]| 100 * *right > limit * *all);
    assert!(tally.is_empty(), "{tally:?}");
}

fn assert_no_one_deduces(technique: Technique) {
    assert_no_one_passes(40, |rng| deduction::exercise(technique, RULES, Terms::Words, rng));
}

#[test]
fn places_takes_thought() {
    assert_no_one_deduces(Technique::Places);
}

#[test]
fn counting_takes_thought() {
    assert_no_one_deduces(Technique::Counting);
}

#[test]
fn leftover_takes_thought() {
    assert_no_one_deduces(Technique::Leftover);
}

#[test]
fn both_takes_thought() {
    assert_no_one_deduces(Technique::Both);
}

#[test]
fn compare_takes_thought() {
    assert_no_one_deduces(Technique::Compare);
}

#[test]
fn suppose_takes_thought() {
    assert_no_one_deduces(Technique::Suppose);
}

#[test]
fn checking_and_listing_take_thought() {
    assert_no_one_passes(60, |rng| drill::exercise(Habit::Check, RULES, false, rng));
    assert_no_one_passes(40, |rng| drill::listing(RULES, rng));
}

#[test]
fn new_colors_take_thought() {
    assert_no_one_passes(40, |rng| drill::exercise(Habit::NewColors, RULES, false, rng));
}

#[test]
fn splitting_takes_thought() {
    assert_no_one_passes(60, |rng| drill::exercise(Habit::Split, RULES, false, rng));
}

#[test]
fn testing_takes_thought() {
    assert_no_one_passes(60, |rng| drill::exercise(Habit::Test, RULES, false, rng));
}
