//! A shortcut answers a question of deduction without any thought, for example by copying the row
//! with the most exact marks. This module measures how well shortcuts do on some rows, so that an
//! exercise can take the rows on which they do worst.

use std::cmp::Reverse;

use mastermind::{Color, Row, Rules};

use super::Ask;
use crate::teach::habit::distance;

/// A player is less likely to take the color with the least of something than the one with the
/// most, so such a shortcut counts for this much.
const WEIGHT_OF_LEAST: f64 = 0.5;

/// Returns whether the color that is asked for stands at its peg in several of `rows`. No added
/// rows could then keep it from being the commonest there.
pub fn is_given_away(ask: Ask, rows: &[Row]) -> bool {
    rows.iter().filter(|row| ask.is_true_of(row.guess())).count() > 1
}

/// Returns how many shortcuts answer `ask` rightly from `rows`. One that leaves several answers to
/// choose from counts as its chance of being right.
pub fn how_many_work(ask: Ask, rows: &[Row], rules: Rules) -> f64 {
    let looks =
        |color| [&looks_at_peg(color, ask.peg, rows)[..], &looks_anywhere(color, rows)].concat();
    let (own, mut colors) = (looks(ask.answer), Vec::from_iter(rules.palette().map(looks)));
    let among_all = chance_by_looks(&own, &colors);
    // The first look says whether a color stands at the peg, and a shortcut may keep to the colors
    // that do, or to those that do not.
    colors.retain(|other| other[0] == own[0]);
    among_all + chance_by_looks(&own, &colors)
}

/// A look is a number that a player can see of a color at a glance. This adds up, over the looks,
/// the chance that the color with the most of it is `own`, and that the one with the least is.
fn chance_by_looks(own: &[usize], colors: &[Vec<usize>]) -> f64 {
    let mut chance = 0.0;
    for (look, &own) in own.iter().enumerate() {
        let values = || colors.iter().map(|looks| looks[look]);
        let share = 1.0 / values().filter(|&value| value == own).count() as f64;
        if values().max() == Some(own) {
            chance += share;
        }
        if values().min() == Some(own) {
            chance += share * WEIGHT_OF_LEAST;
        }
    }
    chance
}

/// Returns the looks of the rows that have `color` at `peg`.
fn looks_at_peg(color: Color, peg: usize, rows: &[Row]) -> [usize; 18] {
    let (with, without): (Vec<&Row>, Vec<&Row>) =
        rows.iter().partition(|row| row.guess().pegs().nth(peg) == Some(color));
    let how_many = |is_so: &dyn Fn(&Row) -> bool| with.iter().filter(|row| is_so(row)).count();
    let most = |measure: &dyn Fn(&Row) -> Option<usize>| {
        with.iter().filter_map(|row| measure(row)).max().map_or(0, |most| most + 1)
    };
    let pegs = rows[0].guess().pegs().len();
    // This is the most pegs that a row shares with one that has another color at the peg and is no
    // better, among the rows that differ from it at `least` pegs or more.
    let likeness = |row: &Row, least: usize| {
        let others = without.iter().filter(|other| exact(other) <= exact(row));
        let apart = others.map(|other| distance(row.guess(), other.guess()));
        apart.filter(|&apart| apart >= least).map(|apart| pegs - apart).max()
    };
    // This is the most pegs that a row shares with one of the worst that differs at the peg.
    let fewest = rows.iter().map(exact).min();
    let like_worst = |row: &Row| {
        let worst = without.iter().filter(|other| Some(exact(other)) == fewest);
        let shared = worst.map(|other| pegs - distance(row.guess(), other.guess())).max();
        shared.filter(|_| Some(exact(row)) != fewest)
    };
    let mut ranked = Vec::from_iter(rows.iter().map(exact).filter(|&marks| marks > 0));
    ranked.sort_unstable_by_key(|&marks| Reverse(marks));
    [
        usize::from(!with.is_empty()),
        with.len(),
        // These copy the best row.
        most(&|row| Some(exact(row))),
        most(&|row| Some(marks(row))),
        how_many(&|row| exact(row) + 1 == pegs),
        // These copy the second best row.
        how_many(&|row| ranked.get(1) == Some(&exact(row))),
        most(&|row| Some(exact(row)).filter(|marks| ranked.first() != Some(marks))),
        how_many(&|row| ranked.get(1) == Some(&exact(row)) && ranked[0] == ranked[1]),
        // These copy the worst row that has an exact mark.
        how_many(&|row| ranked.last() == Some(&exact(row))),
        most(&|row| (with.len() == 1 && exact(row) > 0).then(|| pegs - exact(row))),
        // These copy a row that has only exact marks, or one that is like another.
        how_many(&|row| row.feedback().misplaced() == 0),
        most(&|row| (exact(row) > 0 && exact(row) == marks(row)).then(|| pegs - exact(row))),
        most(&|row| likeness(row, 1)),
        most(&|row| likeness(row, 2)),
        // These copy the row that is most like the worst, and differ in how they favor good rows.
        most(&like_worst),
        most(&|row| Some(pegs * like_worst(row)? + exact(row))),
        most(&|row| {
            like_worst(row).filter(|_| ranked.get(1).is_some_and(|&second| exact(row) >= second))
        }),
        most(&|row| like_worst(row).filter(|_| ranked.first() == Some(&exact(row)))),
    ]
}

/// Returns the looks of the rows that have `color` at any peg.
fn looks_anywhere(color: Color, rows: &[Row]) -> [usize; 10] {
    let playing = || rows.iter().filter(|row| times(color, row) > 0);
    // The mean is in twelfths of a mark, which makes it a whole number.
    let mean_marks = (12 * playing().map(marks).sum::<usize>()).checked_div(playing().count());
    let in_best = |measure: &dyn Fn(&Row) -> usize| {
        let most = measure(best(rows, measure));
        playing().filter(|row| measure(row) == most).map(|row| times(color, row)).max().unwrap_or(0)
    };
    [
        playing().count(),
        playing().map(|row| times(color, row)).sum(),
        playing().map(|row| row.feedback().misplaced()).sum(),
        playing().map(|row| times(color, row) * marks(row)).sum(),
        mean_marks.unwrap_or(0),
        playing().map(marks).min().unwrap_or(0),
        in_best(&exact),
        in_best(&marks),
        in_best(&|row| row.feedback().misplaced()),
        in_best(&|row| if exact(row) == 0 { row.feedback().misplaced() } else { 0 }),
    ]
}

fn best(rows: &[Row], measure: impl Fn(&Row) -> usize) -> &Row {
    rows.iter().max_by_key(|row| measure(row)).expect("an exercise has rows")
}

fn times(color: Color, row: &Row) -> usize {
    row.guess().pegs().filter(|&peg| peg == color).count()
}

fn exact(row: &Row) -> usize {
    row.feedback().exact()
}

fn marks(row: &Row) -> usize {
    row.feedback().exact() + row.feedback().misplaced()
}
