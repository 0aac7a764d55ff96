//! This module words the hints in an exercise. The first hint points the way, and later ones give a
//! part of the answer.

use mastermind::{Code, Terms};

use super::comparison::{groups_in_words, merit, pegs_named, pegs_that_differ};
use super::exercise::{codes_left, left_to_try};
use super::rules::scoring;
use super::{habit, list, rows_named, steps, training};
use crate::teach::Habit;
use crate::teach::habit::{MOST_TO_SPLIT, colors_tested, distance, open_pegs, tried_colors};
use crate::teach::training::{Attempt, Exercise};

const HOW_TO_COMPARE: &str = "Score each guess against each code. Which tells more of them apart?";

/// Returns the hint that the player has last asked for, if they have asked.
pub fn hint(attempt: &Attempt, terms: Terms) -> Option<String> {
    match attempt.hints {
        0 => None,
        1 => Some(first_hint(attempt, terms)),
        _ => Some(later_hint(attempt, terms).unwrap_or_else(|| first_hint(attempt, terms))),
    }
}

/// Returns what a screen must show of the hints so far. That is the last one, but the second hint
/// for a test leaves out the last peg, which only the first one gives.
pub fn hints_in_view(attempt: &Attempt, terms: Terms) -> Option<String> {
    let last = hint(attempt, terms)?;
    match &attempt.exercise {
        Exercise::OwnPosition(mistake) if mistake.habit == Habit::Test && attempt.hints > 1 => {
            Some(format!("{} {last}", first_hint(attempt, terms)))
        }
        _ => Some(last),
    }
}

fn first_hint(attempt: &Attempt, terms: Terms) -> String {
    match &attempt.exercise {
        Exercise::Score { .. } => {
            "Find the pegs that match in place. Then take the rest one color at a time.".into()
        }
        Exercise::Deduce { technique, .. } => training::technique(*technique, terms),
        Exercise::Check(_) => "Take it for the secret, and score each row against it.".into(),
        Exercise::Pick { comparison, .. } if comparison.rows.is_empty() => {
            "See how often each color comes in each guess.".into()
        }
        Exercise::Pick { comparison, .. } if comparison.habit == Some(Habit::Test) => {
            format!("{HOW_TO_COMPARE} If they tie, take the one that could win.")
        }
        Exercise::Pick { .. } => HOW_TO_COMPARE.into(),
        Exercise::BringInColors(example) => {
            let tried = tried_colors(&example.rows);
            let untried = example.rules.palette().filter(|color| !tried.contains(color));
            let untried = list(untried.map(|color| color.name().into()), "and");
            format!("Not tried yet: {untried}. Keep just enough old pegs to explain the feedback.")
        }
        Exercise::List { steps, .. } => {
            toward_a_missing_code(attempt).unwrap_or_else(|| steps[0].text.clone())
        }
        Exercise::OwnPosition(mistake) if mistake.rows.is_empty() => {
            "Think about how often each color should come in a first guess.".into()
        }
        Exercise::OwnPosition(mistake) => match (&attempt.colors_asked, attempt.hinted_guess) {
            (Some(comparison), _) => format!("One answer {}.", merit(comparison)),
            (_, Some(test)) if mistake.habit == Habit::Test => worth_testing(test, &attempt.listed),
            _ => habit::sentence(mistake.habit, mistake.rules),
        },
    }
}

/// Names the colors by which a good `test` tells `codes` apart, and the pegs at which it matches
/// some of them but not all.
fn worth_testing(test: Code, codes: &[Code]) -> String {
    let mut colors = colors_tested(test, codes);
    colors.sort();
    let colors = list(colors.into_iter().map(|color| color.name().into()), "and");
    let is_tested =
        |&peg: &usize| codes.iter().any(|code| code.pegs().nth(peg) == test.pegs().nth(peg));
    match Vec::from_iter(open_pegs(codes).into_iter().filter(is_tested))[..] {
        [] => format!("Test for {colors}."),
        ref pegs => format!("Test for {colors}, and look at {}.", pegs_named(pegs)),
    }
}

/// Says where a missing code differs from one that the player has found, if they have found any.
fn toward_a_missing_code(attempt: &Attempt) -> Option<String> {
    let missing = *attempt.missing().first()?;
    let found = *attempt.found.iter().min_by_key(|&&found| distance(found, missing))?;
    let pegs = pegs_that_differ(&[found, missing]);
    Some(format!("One that is missing differs from {found} at {pegs}."))
}

/// Returns a hint that gives part of the answer, or `None` if there is nothing to add to the first
/// hint.
fn later_hint(attempt: &Attempt, terms: Terms) -> Option<String> {
    match &attempt.exercise {
        Exercise::Score { secret, guess, .. } => scoring(*secret, *guess, terms).into_iter().next(),
        Exercise::Deduce { reason, .. } => Some(match &steps::lines(&reason.steps)[..] {
            [first, _, ..] => first.text.clone(),
            _ => format!("Look at {}.", rows_named(&reason.rows)),
        }),
        Exercise::Check(shown) => {
            let would = shown.worse().guess.score(shown.rows[0].guess());
            Some(format!("If it were the secret, row 1 would get {}.", terms.feedback(would)))
        }
        Exercise::Pick { comparison, .. } if comparison.rows.is_empty() => {
            Some("The better one has three different colors.".into())
        }
        Exercise::Pick { comparison, better_first } => {
            groups_in_words(comparison, &comparison.guesses[usize::from(*better_first)])
        }
        Exercise::BringInColors(example) => {
            Some(format!("One answer begins {}.", beginning(example.better().guess, attempt.hints)))
        }
        Exercise::List { open, .. } => Some(left_to_try(open)),
        Exercise::OwnPosition(mistake) => {
            let position = mistake.position()?;
            if attempt.listed.is_empty() && (2..=MOST_TO_SPLIT).contains(&position.remaining()) {
                return Some(codes_left(&Vec::from_iter(position.codes())));
            }
            let pegs = if mistake.habit == Habit::Test { usize::MAX } else { attempt.hints };
            Some(match attempt.hinted_guess {
                Some(answer) => format!("One answer begins {}.", beginning(answer, pegs)),
                None => habit::sentence(mistake.habit, mistake.rules),
            })
        }
    }
}

/// Names the colors of the first `pegs` pegs of `code`, but never the color of its last peg.
fn beginning(code: Code, pegs: usize) -> String {
    let shown = code.pegs().take(pegs.min(code.pegs().len() - 1));
    Vec::from_iter(shown.map(|color| color.name().to_owned())).join(", ")
}
