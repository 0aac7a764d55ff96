//! These tests check that the way to a list of codes has no false step.

use mastermind::{Claim, Code, Control, Reasoning, Row, Step, Terms};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::super::{Exercise, listing};
use super::RULES;
use crate::play::RowReader;
use crate::teach::OpenColors;

fn all_steps(rows: &[Row]) -> Vec<Step> {
    Reasoning::new(RULES, rows, &Control::new()).unwrap().in_terms(Terms::Words).steps()
}

fn rows(text: &str) -> Vec<Row> {
    text.split(' ').map(|row| RowReader::new(RULES).row(row, 1).unwrap()).collect()
}

fn claims(steps: &[Step]) -> Vec<&Claim> {
    steps.iter().flat_map(|step| &step.claims).collect()
}

/// Asserts that each of the `shown` steps that leans on a neighbor has the same neighbor as in the
/// whole reasoning. Returns how many such steps there are.
fn assert_none_leans_on_a_gap(shown: &[Step], rows: &[Row]) -> usize {
    let (all, mut leaning) = (all_steps(rows), 0);
    for (place, step) in shown.iter().enumerate() {
        let index = all.iter().position(|other| other == step).unwrap();
        if step.text.starts_with("For the same reason") {
            assert_eq!(shown[..place].last(), Some(&all[index - 1]), "{rows:?}");
            leaning += 1;
        } else if step.text.starts_with("Recall") {
            assert_eq!(shown.get(place + 1), Some(&all[index + 1]), "{rows:?}");
        }
    }
    leaning
}

#[test]
fn a_listing_offers_no_color_that_it_has_ruled_out_and_keeps_each_step_with_its_reason() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    for _ in 0..300 {
        let exercise = listing::exercise(RULES, Terms::Words, false, &mut rng);
        let Exercise::List { rows, steps, open, .. } = exercise else { panic!() };
        let is_allowed = |code: &Code| claims(&steps).iter().all(|claim| claim.holds(*code));
        let allowed = Vec::from_iter(RULES.codes().filter(is_allowed));
        for (peg, offered) in open.iter().enumerate() {
            let is_there =
                |color: &_| allowed.iter().any(|code| code.pegs().nth(peg) == Some(*color));
            assert_eq!(*offered, Vec::from_iter(RULES.palette().filter(is_there)), "{rows:?}");
        }
        assert_none_leans_on_a_gap(&steps, &rows);
    }
}

#[test]
fn a_color_that_is_used_up_is_open_at_no_other_peg() {
    let steps = listing::easy_steps(&all_steps(&rows("wrgr:2,0 brbr:1,0 wwcr:0,1")), RULES);
    let open = OpenColors::left_by(RULES, claims(&steps)).at_pegs;
    let has_red =
        |colors: &Vec<mastermind::Color>| colors.iter().any(|color| color.name() == "red");
    assert_eq!(Vec::from_iter(open.iter().map(has_red)), [false, true, false, false]);
}

#[test]
fn for_the_same_reason_follows_the_step_that_gave_the_reason() {
    let rows = rows("rrbc:1,1 rgrr:2,0 rwry:0,2");
    assert!(assert_none_leans_on_a_gap(&listing::easy_steps(&all_steps(&rows), RULES), &rows) > 0);
}
