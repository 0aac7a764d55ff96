//! This module makes an exercise for one technique of deduction. The exercise has a few rows, and
//! asks for one thing that the technique shows from them.

use mastermind::{
    Claim, Code, Control, Deduction, Position, Reasoning, Row, Rules, Seed, Technique, Terms,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::shortcuts::Leeway;
use super::{Ask, Exercise};
use crate::teach::insight::length;

/// A technique that needs fewer rows than this has others added, since copying one of only two rows
/// would often be right.
const ENOUGH_ROWS: usize = 3;
/// An exercise with added rows has this many in all.
const MOST_ROWS: usize = 4;
/// This many sets of added rows are drawn for one question, before another question is tried.
const ADDED_DRAWS: usize = 200;
/// At most this many of those sets are reasoned about, since that is the slow part.
const REASONED: usize = 8;
/// A leeway is drawn again if this many questions, or this many draws of rows, do not meet it.
const QUESTIONS: usize = 8;
const DRAWS: usize = 3000;

/// Returns how many rows to draw for `technique`, and the most sentences that the explanation may
/// take.
fn size(technique: Technique) -> (usize, usize) {
    match technique {
        Technique::Places | Technique::Counting => (2, 2),
        Technique::Suppose => (3, 6),
        _ => (2, 4),
    }
}

/// Makes an exercise that takes `technique`, and that no shortcut is likely to answer.
pub fn exercise(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    let ask_from = |asks: &[Ask], rows| asking(asks, rows, technique, rules, terms);
    loop {
        let (leeway, mut questions) = (Leeway::random(rng), 0);
        for _ in 0..DRAWS {
            let (secret, rows) = random_rows(technique, rules, rng);
            let mut asks = asks(secret, rules, technique, leeway.count, rng);
            asks.retain(|&ask| rows.len() < ENOUGH_ROWS || leeway.allows(ask, &rows, rules));
            let Some(found @ Exercise::Deduce { ask, .. }) = ask_from(&asks, rows.clone()) else {
                continue;
            };
            if rows.len() >= ENOUGH_ROWS {
                return found;
            }
            let drawn = (0..ADDED_DRAWS).map(|_| among_others(&rows, secret, rules, rng));
            let mut allowed = drawn.filter(|rows| leeway.allows(ask, rows, rules)).take(REASONED);
            if let Some(found) = allowed.find_map(|rows| ask_from(&[ask], rows)) {
                return found;
            }
            questions += 1;
            if questions == QUESTIONS {
                break;
            }
        }
    }
}

/// Makes a worked example, which has only the rows that `technique` needs.
pub fn example(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    loop {
        let (secret, rows) = random_rows(technique, rules, rng);
        let asks = asks(secret, rules, technique, 1, rng);
        if let Some(found) = asking(&asks, rows, technique, rules, terms) {
            return found;
        }
    }
}

/// Draws a secret, and as many rows of it as `technique` needs.
fn random_rows(technique: Technique, rules: Rules, rng: &mut impl Rng) -> (Code, Vec<Row>) {
    let secret = Seed::new(rng.random()).secret(rules);
    let mut rows: Vec<Row> = Vec::new();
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

/// Returns `rows` with more rows of the same secret, in a random order. Each added row has an exact
/// mark, so that it looks worth copying.
fn among_others(rows: &[Row], secret: Code, rules: Rules, rng: &mut impl Rng) -> Vec<Row> {
    let mut rows = rows.to_vec();
    while rows.len() < MOST_ROWS {
        let guess = varied(secret, rules, rng);
        let is_near = (1..rules.pegs()).contains(&secret.score(guess).exact());
        if is_near && rows.iter().all(|row| row.guess() != guess) {
            rows.push(Row::new(guess, secret.score(guess)));
        }
    }
    rows.shuffle(rng);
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
    let settles = |rows: &[Row], ask: Ask| {
        Position::new(rules, rows)
            .expect("the secret fits")
            .codes()
            .all(|code| ask.is_true_of(code))
    };
    let takes_several =
        |&ask: &Ask| settles(&rows, ask) && !rows.chunks(1).any(|one| settles(one, ask));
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

/// Returns the questions about `secret` that could suit `technique`, in a random order. A question
/// about counting has `count` for its answer.
fn asks(
    secret: Code,
    rules: Rules,
    technique: Technique,
    count: usize,
    rng: &mut impl Rng,
) -> Vec<Ask> {
    let mut asks: Vec<_> = if technique == Technique::Counting {
        rules.palette().map(|color| Ask::CountOf { color, answer: count }).collect()
    } else {
        secret.pegs().enumerate().map(|(peg, answer)| Ask::ColorOf { peg, answer }).collect()
    };
    asks.retain(|ask| ask.is_true_of(secret));
    asks.shuffle(rng);
    asks
}

/// Returns the steps that lead to the answer of `ask`, if the reasoning reaches it.
fn explain(reasoning: &Reasoning, ask: Ask) -> Option<Deduction> {
    match ask {
        Ask::CountOf { color, answer } => reasoning.explain(&Claim::count(color, answer, answer)),
        Ask::ColorOf { peg, answer } => {
            let is_it = |claim: &Claim| match claim {
                Claim::Peg { peg: at, colors, .. } => *at == peg && *colors == [answer],
                _ => false,
            };
            reasoning.explain(&reasoning.claims().into_iter().find(is_it)?)
        }
    }
}

/// Returns whether `reason` is short, needs `technique` and no harder one, and uses as many rows as
/// that technique is shown with.
fn suits(reason: &Deduction, technique: Technique) -> bool {
    let hardest = reason.steps.iter().map(|step| step.technique).max();
    let (rows, sentences) = size(technique);
    hardest == Some(technique) && reason.rows.len() >= rows && length(&reason.steps) <= sentences
}
