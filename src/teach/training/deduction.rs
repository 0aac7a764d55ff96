//! Making an exercise for one technique: a few rows, and one thing that it shows.

use mastermind::{Claim, Control, Deduction, Reasoning, Row, Rules, Seed, Technique, Terms};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Ask, Exercise};
use crate::teach::insight::length;

/// The rows to draw, and the most sentences that the reason may take.
fn size(technique: Technique) -> (usize, usize) {
    match technique {
        Technique::Places | Technique::Counting => (2, 2),
        Technique::Suppose => (3, 6),
        _ => (2, 4),
    }
}

/// Draws rows until some suit. Each technique turns up within a few dozen draws.
pub fn exercise(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    loop {
        let mut draw = || Seed::new(rng.random()).secret(rules);
        let secret = draw();
        let rows: Vec<_> = (0..size(technique).0)
            .map(|_| draw())
            .map(|guess| Row::new(guess, secret.score(guess)))
            .collect();
        let Ok(reasoning) = Reasoning::new(rules, &rows, &Control::new()) else { continue };
        let reasoning = reasoning.in_terms(terms);
        let mut asks: Vec<_> =
            secret.pegs().enumerate().map(|(peg, answer)| Ask::ColorOf { peg, answer }).collect();
        for color in rules.palette() {
            let answer = secret.pegs().filter(|&peg| peg == color).count();
            // Or "none" would be the answer to nearly every count.
            if answer > 0 || rng.random_ratio(1, 8) {
                asks.push(Ask::CountOf { color, answer });
            }
        }
        asks.shuffle(rng);
        for ask in asks {
            if let Some(reason) = explain(&reasoning, ask)
                && reason.rows.len() == rows.len()
                && !rows.iter().any(|row| row.is_win())
                && suits(&reason, technique)
            {
                return Exercise::Deduce { rules, rows, ask, technique, reason };
            }
        }
    }
}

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

/// It is short, needs this technique, and needs none that is harder.
fn suits(reason: &Deduction, technique: Technique) -> bool {
    let hardest = reason.steps.iter().map(|step| step.technique).max();
    hardest == Some(technique) && length(&reason.steps) <= size(technique).1
}
