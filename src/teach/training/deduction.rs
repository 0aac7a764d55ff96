//! This module makes an exercise for one technique of deduction. The exercise has a few rows, and
//! asks for the color of a peg that the technique shows from them.

use mastermind::{
    Claim, Code, Control, Deduction, Position, Reasoning, Row, Rules, Seed, Technique, Terms,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Ask, Exercise};
use crate::teach::insight::length;

/// Every technique is shown with this many rows.
const NEEDED_ROWS: usize = 2;
/// An exercise's added rows are drawn at most this many times.
const MOST_DRAWS: usize = 80;

/// Returns the most sentences that the explanation of an exercise on `technique` may take.
fn most_sentences(technique: Technique) -> usize {
    match technique {
        Technique::Places | Technique::Counting => 3,
        Technique::Suppose => 5,
        _ => 4,
    }
}

/// Makes an exercise that takes `technique`, with `added` rows besides those that it needs. The
/// added rows are drawn again while the answer can be copied from the best row, or is the commonest
/// color at its peg.
pub fn exercise(
    technique: Technique,
    added: usize,
    rules: Rules,
    terms: Terms,
    rng: &mut impl Rng,
) -> Exercise {
    loop {
        let (secret, needed) = needed_rows(technique, rules, rng);
        // Beside a row with no misplaced mark, an easier technique than supposing is nearly always
        // enough, and finding that out would take half of the time.
        let is_plain = |row: &Row| row.feedback().misplaced() == 0;
        if technique == Technique::Suppose && needed.iter().any(is_plain) {
            continue;
        }
        let mut asks = asks(secret, rng);
        asks.retain(|&ask| added == 0 || can_be_hidden(ask, &needed, rules));
        let Some((ask, _)) = asking(&asks, &needed, technique, rules, terms) else { continue };
        for draw in 1..=MOST_DRAWS {
            let rows = with_added_rows(&needed, added, ask, secret, rules, rng);
            let is_given_away =
                is_in_best_row(ask, &rows) || is_commonest_at_peg(ask, &rows, rules);
            if is_given_away && draw < MOST_DRAWS {
                continue;
            }
            // An added row may show the answer by another technique.
            if let Some((ask, reason)) = asking(&[ask], &rows, technique, rules, terms) {
                return Exercise::Deduce { rules, rows, ask, technique, reason };
            }
        }
    }
}

/// Makes the example of `technique`. That of counting counts twice, to show both that a row needs a
/// color and that it has no mark left for others.
pub fn example(technique: Technique, rules: Rules, terms: Terms, rng: &mut impl Rng) -> Exercise {
    loop {
        let example = exercise(technique, 0, rules, terms, rng);
        let Exercise::Deduce { reason, .. } = &example else { continue };
        let counts = reason.steps.iter().filter(|step| step.technique == Technique::Counting);
        if technique != Technique::Counting || counts.count() > 1 {
            return example;
        }
    }
}

/// Returns whether added rows could hide the answer. They cannot if it stands at its peg in several
/// of `rows`, or in one that misses the secret by a single peg.
fn can_be_hidden(ask: Ask, rows: &[Row], rules: Rules) -> bool {
    match Vec::from_iter(rows.iter().filter(|row| ask.is_true_of(row.guess())))[..] {
        [] => true,
        [row] => row.feedback().exact() + 1 < rules.pegs(),
        _ => false,
    }
}

/// Returns whether copying the peg from a row with the most exact marks can give the answer.
fn is_in_best_row(ask: Ask, rows: &[Row]) -> bool {
    let most = rows.iter().map(|row| row.feedback().exact()).max();
    rows.iter().any(|row| Some(row.feedback().exact()) == most && ask.is_true_of(row.guess()))
}

/// Returns whether taking the commonest color at the peg can give the answer.
fn is_commonest_at_peg(ask: Ask, rows: &[Row], rules: Rules) -> bool {
    let times =
        |color| rows.iter().filter(|row| row.guess().pegs().nth(ask.peg) == Some(color)).count();
    rules.palette().all(|color| times(color) <= times(ask.answer))
}

/// Draws a secret, and two rows of it that may suit `technique`.
fn needed_rows(technique: Technique, rules: Rules, rng: &mut impl Rng) -> (Code, Vec<Row>) {
    let secret = Seed::new(rng.random()).secret(rules);
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() < NEEDED_ROWS {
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

/// Returns `needed` and `count` more rows, shuffled. Each added row is near the secret, but at the
/// peg that is asked about it has the color of another row.
fn with_added_rows(
    needed: &[Row],
    count: usize,
    ask: Ask,
    secret: Code,
    rules: Rules,
    rng: &mut impl Rng,
) -> Vec<Row> {
    let mut rows = needed.to_vec();
    while rows.len() < needed.len() + count {
        let other = rows[rng.random_range(0..rows.len())].guess();
        let pegs = varied(secret, rules, rng).pegs().zip(other.pegs()).enumerate();
        let pegs = pegs.map(|(peg, (near, other))| if peg == ask.peg { other } else { near });
        let guess = rules.code(pegs).expect("the classic board takes any pegs");
        if guess != secret && rows.iter().all(|row| row.guess() != guess) {
            rows.push(Row::new(guess, secret.score(guess)));
        }
    }
    rows.shuffle(rng);
    rows
}

/// Returns the first of `asks` that takes `technique` and more than one row, with its reason.
fn asking(
    asks: &[Ask],
    rows: &[Row],
    technique: Technique,
    rules: Rules,
    terms: Terms,
) -> Option<(Ask, Deduction)> {
    // Reasoning is the slow part, so a question is tried only if the rows settle it together and no
    // single row does.
    let position = |rows: &[Row]| Position::new(rules, rows).expect("the secret fits");
    let settles = |position: &Position, ask: Ask| position.codes().all(|code| ask.is_true_of(code));
    let together = position(rows);
    let takes_several = |&ask: &Ask| {
        settles(&together, ask) && !rows.chunks(1).any(|one| settles(&position(one), ask))
    };
    let asks: Vec<_> = asks.iter().copied().filter(takes_several).collect();
    if asks.is_empty() {
        return None;
    }
    let reasoning = Reasoning::new(rules, rows, &Control::new()).ok()?.in_terms(terms);
    let mut explained = asks.iter().filter_map(|&ask| Some((ask, explain(&reasoning, ask)?)));
    explained.find(|(_, reason)| suits(reason, technique))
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

/// Returns whether `reason` is short, and needs `technique` and no harder one.
fn suits(reason: &Deduction, technique: Technique) -> bool {
    let hardest = reason.steps.iter().map(|step| step.technique).max();
    hardest == Some(technique) && length(&reason.steps) <= most_sentences(technique)
}
