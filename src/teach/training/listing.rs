//! This module makes an exercise in listing the codes that are left. A few easy steps settle most
//! of the pegs, and leave only a few codes to check against the rows.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use mastermind::{Code, Color, Control, Position, Reasoning, Rules, Step, Technique, Terms};
use rand::Rng;

use super::{Exercise, drill};
use crate::teach::OpenColors;
use crate::teach::habit::open_pegs;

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
    let reasoning = Reasoning::new(rules, &rows, &Control::new()).ok()?;
    let steps = easy_steps(&reasoning.in_terms(terms).steps(), rules);
    let open = open_after(&steps, rules);
    let suits = steps.len() <= most_steps
        && open.iter().filter(|colors| colors.len() > 1).count() <= MOST_OPEN_PEGS
        && open.iter().map(Vec::len).product::<usize>() <= MOST_TO_CHECK
        && allow_each_color(&steps, &open, rules);
    suits.then_some(Exercise::List { rules, rows, codes, steps, open })
}

fn open_after<'a>(steps: impl IntoIterator<Item = &'a Step>, rules: Rules) -> Vec<Vec<Color>> {
    OpenColors::left_by(rules, steps.into_iter().flat_map(|step| &step.claims)).at_pegs
}

/// Returns whether each color that is `open` at a peg is there in some code that the steps allow.
/// If not, a reader who saw further would be told to try a color that they had ruled out.
fn allow_each_color(steps: &[Step], open: &[Vec<Color>], rules: Rules) -> bool {
    let is_allowed =
        |code: &Code| steps.iter().flat_map(|step| &step.claims).all(|claim| claim.holds(*code));
    let allowed = Vec::from_iter(rules.codes().filter(is_allowed));
    let is_at = |peg, color| allowed.iter().any(|code| code.pegs().nth(peg) == Some(color));
    open.iter().enumerate().all(|(peg, colors)| colors.iter().all(|&color| is_at(peg, color)))
}

/// Returns the steps that the easy techniques alone can take and that rule out a color, each with
/// all the steps that it uses.
pub(super) fn easy_steps(steps: &[Step], rules: Rules) -> Vec<Step> {
    let mut easy = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        if TECHNIQUES.contains(&step.technique) && step.uses.iter().all(|used| easy.contains(used))
        {
            easy.push(index);
        }
    }
    let open = |count: usize| open_after(easy[..count].iter().map(|&index| &steps[index]), rules);
    let mut needed = BTreeSet::new();
    for (place, &index) in easy.iter().enumerate().rev() {
        if needed.contains(&index) || open(place + 1) != open(place) {
            needed.insert(index);
            needed.extend(&steps[index].uses);
        }
    }
    needed.into_iter().map(|index| steps[index].clone()).collect()
}
