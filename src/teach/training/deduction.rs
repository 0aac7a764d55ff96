//! This module makes an exercise for one technique of deduction. The exercise has a few rows, and
//! asks for the color of a peg that the technique shows from them.

use mastermind::{
    Claim, Code, Control, Deduction, Position, Reasoning, Row, Rules, Seed, Technique, Terms,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::shortcuts::{how_many_work, is_given_away};
use super::{Ask, Exercise};
use crate::teach::insight::length;

/// An exercise is chosen among a few questions, each with this many sets of added rows.
const DRAWS: usize = 120;
/// At most this many of those sets are reasoned about, since that is the slow part.
const REASONED: usize = 30;

/// Returns how many rows to draw for `technique`, and the most sentences that the explanation may
/// take.
fn size(technique: Technique) -> (usize, usize) {
    match technique {
        Technique::Places => (3, 3),
        Technique::Counting => (2, 3),
        Technique::Suppose => (3, 6),
        _ => (2, 4),
    }
}

/// Returns how many rows an exercise shows in all. Where the answer mostly stands at its peg in one
/// of them, enough rows must be worth copying for that to be seldom right.
fn rows_shown(technique: Technique) -> usize {
    match technique {
        Technique::Places => 6,
        Technique::Leftover | Technique::Suppose => 4,
        _ => 5,
    }
}

/// Makes an exercise that takes `technique`. The rows that it needs stand among others, which are
/// chosen so that shortcuts do as badly as they can.
pub fn exercise(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    // More questions are drawn where they are quick to find.
    let questions = match technique {
        Technique::Places => 12,
        Technique::Suppose => 2,
        _ => 5,
    };
    loop {
        let mut drawn = Vec::new();
        while drawn.len() < questions * DRAWS {
            let (secret, rows) = random_rows(technique, rules, rng);
            let mut asks = asks(secret, rng);
            asks.retain(|&ask| !is_given_away(ask, &rows));
            if let Some(Exercise::Deduce { rows, ask, .. }) =
                asking(&asks, rows, technique, rules, terms)
            {
                for _ in 0..DRAWS {
                    let rows = among_others(&rows, rows_shown(technique), secret, rules, rng);
                    drawn.push((how_many_work(ask, &rows, rules), ask, rows));
                }
            }
        }
        drawn.sort_by(|one, other| one.0.total_cmp(&other.0));
        // An added row may show the answer by another technique.
        for (_, ask, mut rows) in drawn.into_iter().take(REASONED) {
            rows.shuffle(rng);
            if let Some(found) = asking(&[ask], rows, technique, rules, terms) {
                return found;
            }
        }
    }
}

/// Makes a worked example, which has only the rows that `technique` needs.
pub fn example(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    loop {
        let (secret, rows) = random_rows(technique, rules, rng);
        let asks = asks(secret, rng);
        if let Some(found) = asking(&asks, rows, technique, rules, terms) {
            return found;
        }
    }
}

/// Draws a secret, and as many rows of it as `technique` needs.
fn random_rows(technique: Technique, rules: Rules, rng: &mut impl Rng) -> (Code, Vec<Row>) {
    let secret = Seed::new(rng.random()).secret(rules);
    let mut rows: Vec<Row> = Vec::new();
    if technique == Technique::Places {
        return (secret, rows_for_places(secret, rules, rng));
    }
    while rows.len() < size(technique).0 {
        // Rows that are alike, and near the secret, show the most.
        let guess = match rows.last() {
            // The leftover technique needs many colors to be ruled out, so its guesses are random.
            _ if technique == Technique::Leftover => Seed::new(rng.random()).secret(rules),
            last => varied(last.map_or(secret, |row| row.guess()), rules, rng),
        };
        if guess != secret {
            rows.push(Row::new(guess, secret.score(guess)));
        }
    }
    (secret, rows)
}

/// Draws a row, and two rows with no exact mark that each rule out some of its wrong pegs. If one
/// row ruled them all out, the row most like that one would always hold the answer.
fn rows_for_places(secret: Code, rules: Rules, rng: &mut impl Rng) -> Vec<Row> {
    loop {
        let guess = varied(secret, rules, rng);
        let others = [varied(guess, rules, rng), varied(guess, rules, rng)];
        let shared = others.map(|other| other.score(guess).exact());
        let wrong = rules.pegs() - secret.score(guess).exact();
        let have_no_exact = others.iter().all(|&other| secret.score(other).exact() == 0);
        if have_no_exact && !shared.contains(&0) && shared[0] + shared[1] == wrong {
            let guesses = [guess, others[0], others[1]];
            return guesses.map(|guess| Row::new(guess, secret.score(guess))).into();
        }
    }
}

/// Adds rows of the same secret to `rows` until there are `total`. Each added row has an exact
/// mark, so that it looks worth copying.
fn among_others(
    rows: &[Row],
    total: usize,
    secret: Code,
    rules: Rules,
    rng: &mut impl Rng,
) -> Vec<Row> {
    let (needed, mut rows) = (rows.len(), rows.to_vec());
    while rows.len() < total {
        // A row that is like a needed one keeps the needed rows from standing out as a pair.
        let like =
            if rng.random_ratio(2, 3) { secret } else { rows[rng.random_range(0..needed)].guess() };
        let guess = varied(like, rules, rng);
        let is_near = (1..rules.pegs()).contains(&secret.score(guess).exact());
        if is_near && rows.iter().all(|row| row.guess() != guess) {
            rows.push(Row::new(guess, secret.score(guess)));
        }
    }
    rows
}

/// Returns an exercise for the first of `asks` that takes `technique` and more than one row.
fn asking(
    asks: &[Ask],
    rows: Vec<Row>,
    technique: Technique,
    rules: Rules,
    terms: Terms,
) -> Option<Exercise> {
    // Reasoning is the slow part, so a question is tried only if the rows settle it together and no
    // single row does.
    let position = |rows: &[Row]| Position::new(rules, rows).expect("the secret fits");
    let settles = |position: &Position, ask: Ask| position.codes().all(|code| ask.is_true_of(code));
    let together = position(&rows);
    let takes_several = |&ask: &Ask| {
        settles(&together, ask) && !rows.chunks(1).any(|one| settles(&position(one), ask))
    };
    let asks: Vec<_> = asks.iter().copied().filter(takes_several).collect();
    if asks.is_empty() {
        return None;
    }
    let reasoning = Reasoning::new(rules, &rows, &Control::new()).ok()?.in_terms(terms);
    let mut explained = asks.iter().filter_map(|&ask| Some((ask, explain(&reasoning, ask)?)));
    let (ask, reason) = explained.find(|(_, reason)| suits(reason, technique))?;
    Some(Exercise::Deduce { rules, rows, ask, technique, reason })
}

/// Returns `code` with about half of its pegs drawn again at random.
fn varied(code: Code, rules: Rules, rng: &mut impl Rng) -> Code {
    let other = Seed::new(rng.random()).secret(rules);
    let pegs = code.pegs().zip(other.pegs()).map(|(old, new)| if rng.random() { old } else { new });
    rules.code(pegs).expect("the classic board takes any pegs")
}

/// Returns a question about each peg of `secret`, in a random order.
fn asks(secret: Code, rng: &mut impl Rng) -> Vec<Ask> {
    let mut asks =
        Vec::from_iter(secret.pegs().enumerate().map(|(peg, answer)| Ask { peg, answer }));
    asks.shuffle(rng);
    asks
}

/// Returns the steps that lead to the answer of `ask`, if the reasoning reaches it.
fn explain(reasoning: &Reasoning, ask: Ask) -> Option<Deduction> {
    let is_it = |claim: &Claim| match claim {
        Claim::Peg { peg, colors, .. } => *peg == ask.peg && *colors == [ask.answer],
        _ => false,
    };
    reasoning.explain(&reasoning.claims().into_iter().find(is_it)?)
}

/// Returns whether `reason` is short, needs `technique` and no harder one, and uses as many rows as
/// that technique is shown with.
fn suits(reason: &Deduction, technique: Technique) -> bool {
    let hardest = reason.steps.iter().map(|step| step.technique).max();
    let (rows, sentences) = size(technique);
    hardest == Some(technique) && reason.rows.len() >= rows && length(&reason.steps) <= sentences
}
