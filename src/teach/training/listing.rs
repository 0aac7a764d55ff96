//! This module makes an exercise in listing the codes that are left. A few easy steps settle most
//! of the pegs, and leave only a few codes to check against the rows.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use mastermind::{Claim, Control, Position, Reasoning, Rules, Step, Technique, Terms};
use rand::Rng;

use super::{Exercise, drill};
use crate::teach::habit::open_pegs;
use crate::teach::player_knowledge::narrow;

/// The steps use only these techniques.
pub const TECHNIQUES: [Technique; 2] = [Technique::Places, Technique::Counting];
const CODES: RangeInclusive<usize> = 2..=4;
const MOST_STEPS: usize = 5;
/// The example is shorter, so that the usual screen holds all of it.
const MOST_STEPS_IN_EXAMPLE: usize = 3;
const MOST_OPEN_PEGS: usize = 2;
/// The steps leave at most this many codes to check.
const MOST_TO_CHECK: usize = 6;

pub fn exercise(rules: Rules, terms: Terms, is_example: bool, rng: &mut impl Rng) -> Exercise {
    let most_steps = if is_example { MOST_STEPS_IN_EXAMPLE } else { MOST_STEPS };
    drill::search(rules, rng, |position, _| listing(position, most_steps, terms)).1
}

/// Returns the exercise for `position`, or `None` if the position does not suit.
fn listing(position: &Position, most_steps: usize, terms: Terms) -> Option<Exercise> {
    let (rules, rows) = (position.rules(), position.rows().to_vec());
    let codes = Vec::from_iter(position.codes().take(CODES.end() + 1));
    if !CODES.contains(&codes.len()) || open_pegs(&codes).len() > MOST_OPEN_PEGS {
        return None;
    }
    let steps =
        easy_steps(Reasoning::new(rules, &rows, &Control::new()).ok()?.in_terms(terms).steps());
    let mut open = vec![Vec::from_iter(rules.palette()); rules.pegs()];
    for claim in steps.iter().flat_map(|step| &step.claims) {
        narrow(&mut open, claim);
    }
    let suits = steps.len() <= most_steps
        && open.iter().filter(|colors| colors.len() > 1).count() <= MOST_OPEN_PEGS
        && open.iter().map(Vec::len).product::<usize>() <= MOST_TO_CHECK;
    suits.then_some(Exercise::List { rules, rows, codes, steps, open })
}

/// Returns the steps that the easy techniques alone can take, without those that lead to no color
/// being ruled out.
fn easy_steps(steps: Vec<Step>) -> Vec<Step> {
    let mut easy = BTreeSet::new();
    for (index, step) in steps.iter().enumerate() {
        if TECHNIQUES.contains(&step.technique) && step.uses.iter().all(|used| easy.contains(used))
        {
            easy.insert(index);
        }
    }
    let rules_out =
        |claim: &Claim| matches!(claim, Claim::Peg { .. } | Claim::Count { most: 0, .. });
    let mut needed = BTreeSet::new();
    for &index in easy.iter().rev() {
        if needed.contains(&index) || steps[index].claims.iter().any(rules_out) {
            needed.insert(index);
            needed.extend(&steps[index].uses);
        }
    }
    needed.into_iter().map(|index| steps[index].clone()).collect()
}
