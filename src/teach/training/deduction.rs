//! This module makes an exercise for one technique of deduction. The exercise has a few rows, and
//! asks for one thing that the technique shows from them.

use mastermind::{
    Claim, Code, Control, Deduction, Position, Reasoning, Row, Rules, Seed, Technique, Terms,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Ask, Exercise};
use crate::teach::insight::length;

/// Returns how many rows to draw for `technique`, and the most sentences that the explanation may
/// take.
fn size(technique: Technique) -> (usize, usize) {
    match technique {
        Technique::Places | Technique::Counting => (2, 2),
        Technique::Suppose => (3, 6),
        _ => (2, 4),
    }
}

/// Makes an exercise by drawing random rows until they suit `technique`. Each technique turns up
/// within a few dozen draws.
pub fn exercise(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    loop {
        let secret = Seed::new(rng.random()).secret(rules);
        let mut rows: Vec<Row> = Vec::new();
        while rows.len() < size(technique).0 {
            // Rows that are alike, and near the secret, show the most.
            let guess = match rows.last() {
                // The leftover technique needs many colors to be ruled out, so its guesses are
                // random.
                _ if technique == Technique::Leftover => Seed::new(rng.random()).secret(rules),
                last => varied(last.map_or(secret, |row| row.guess()), rules, rng),
            };
            if guess != secret {
                rows.push(Row::new(guess, secret.score(guess)));
            }
        }
        // Reasoning is the slow part, so a question is tried only if the rows settle it together
        // and no single row does.
        let position = |rows: &[Row]| Position::new(rules, rows).expect("the secret fits");
        let settles =
            |position: &Position, ask: &Ask| position.codes().all(|code| ask.is_true_of(code));
        let (all, each) = (position(&rows), Vec::from_iter(rows.chunks(1).map(position)));
        let mut asks = asks(secret, rules, technique, rng);
        asks.retain(|ask| settles(&all, ask) && !each.iter().any(|one| settles(one, ask)));
        if asks.is_empty() {
            continue;
        }
        let Ok(reasoning) = Reasoning::new(rules, &rows, &Control::new()) else { continue };
        let reasoning = reasoning.in_terms(terms);
        for ask in asks {
            if let Some(reason) = explain(&reasoning, ask)
                && reason.rows.len() == rows.len()
                && suits(&reason, technique)
            {
                return Exercise::Deduce { rules, rows, ask, technique, reason };
            }
        }
    }
}

/// Returns `code` with about half of its pegs drawn again at random.
fn varied(code: Code, rules: Rules, rng: &mut impl Rng) -> Code {
    let other = Seed::new(rng.random()).secret(rules);
    let pegs = code.pegs().zip(other.pegs()).map(|(old, new)| if rng.random() { old } else { new });
    rules.code(pegs).expect("the classic board takes any pegs")
}

/// Returns the questions about `secret` that could suit `technique`, in a random order.
fn asks(secret: Code, rules: Rules, technique: Technique, rng: &mut impl Rng) -> Vec<Ask> {
    let mut asks: Vec<_> =
        secret.pegs().enumerate().map(|(peg, answer)| Ask::ColorOf { peg, answer }).collect();
    if technique == Technique::Counting {
        asks.clear();
    }
    for color in
        rules.palette().filter(|_| !matches!(technique, Technique::Places | Technique::Leftover))
    {
        let answer = secret.pegs().filter(|&peg| peg == color).count();
        // Most absent colors are skipped, or else "none" would be the answer to nearly every count.
        if answer > 0 || rng.random_ratio(1, 8) {
            asks.push(Ask::CountOf { color, answer });
        }
    }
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

/// Returns whether `reason` is short, needs `technique`, and needs no harder technique.
fn suits(reason: &Deduction, technique: Technique) -> bool {
    let hardest = reason.steps.iter().map(|step| step.technique).max();
    hardest == Some(technique) && length(&reason.steps) <= size(technique).1
}
