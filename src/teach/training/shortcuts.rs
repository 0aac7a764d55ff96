//! A shortcut answers a question of deduction without any thought, for example by copying the row
//! with the most exact marks. Each exercise bars most of the shortcuts, and lets a few at random be
//! right, so that neither following a shortcut nor avoiding it pays.

use std::cmp::Reverse;

use mastermind::{Color, Row, Rules};
use rand::{Rng, RngExt};

use super::Ask;
use crate::teach::habit::distance;

/// There are this many shortcuts to a question of either kind.
const SHORTCUTS: usize = 11;
/// The first shortcuts copy the best row, the second best, and the worst that has an exact mark.
const RANKED_COPIES: usize = 3;
/// A count is asked for only if its answer is at most this, since larger ones can seldom be
/// deduced.
const HIGHEST_COUNT: usize = 2;

/// A `Leeway` says which shortcuts may be right in one exercise.
pub struct Leeway {
    may_work: [bool; SHORTCUTS],
    /// A question about a count must have this answer, or else one answer would be the commonest.
    pub count: usize,
}

impl Leeway {
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut may_work = [(); SHORTCUTS].map(|()| rng.random_ratio(1, 4));
        // A peg's color nearly always stands in some row, so one of these is usually allowed.
        // The best row is drawn a little more often, since an exercise for it is harder to find.
        let copied = if rng.random_ratio(1, 12) { 0 } else { rng.random_range(0..=RANKED_COPIES) };
        (0..RANKED_COPIES).for_each(|rank| may_work[rank] = rank == copied);
        Self { may_work, count: rng.random_range(0..=HIGHEST_COUNT) }
    }

    /// Returns whether every shortcut that answers `ask` rightly from `rows` is one that may.
    pub fn allows(&self, ask: Ask, rows: &[Row], rules: Rules) -> bool {
        let mut pairs = which_work(ask, rows, rules).into_iter().zip(self.may_work);
        pairs.all(|(works, may_work)| may_work || !works)
    }
}

/// Returns, for each shortcut, whether it gives the answer.
fn which_work(ask: Ask, rows: &[Row], rules: Rules) -> [bool; SHORTCUTS] {
    let times = |color: Color, row: &Row| row.guess().pegs().filter(|&peg| peg == color).count();
    let marks = |row: &Row| row.feedback().exact() + row.feedback().misplaced();
    let mut ranked = rows.to_vec();
    ranked.sort_by_key(|row| Reverse(row.feedback().exact()));
    let best = &ranked[0];
    let weakest = ranked.iter().rfind(|row| row.feedback().exact() > 0).unwrap_or(best);
    let most_marked = rows.iter().max_by_key(|row| marks(row)).unwrap_or(best);
    let copied = [best, &ranked[1], weakest, most_marked].map(|row| ask.is_true_of(row.guess()));
    let others = match ask {
        Ask::ColorOf { peg, answer } => {
            let in_all = |color| rows.iter().map(|row| times(color, row)).sum::<usize>();
            let at_peg = |row: &Row| row.guess().pegs().nth(peg);
            let elsewhere =
                rules.palette().filter(|&color| rows.iter().all(|row| at_peg(row) != Some(color)));
            [
                rules.palette().all(|color| in_all(color) <= in_all(answer)),
                rules.palette().all(|color| in_all(color) >= in_all(answer)),
                rules.palette().all(|color| times(color, best) <= times(answer, best)),
                rows.iter().filter(|row| ask.is_true_of(row.guess())).count() > 1,
                rows.iter().all(|row| times(answer, row) > 0),
                elsewhere.clone().any(|color| color == answer)
                    && elsewhere.clone().all(|color| in_all(color) <= in_all(answer)),
                most_alike(rows, peg).iter().any(|row| ask.is_true_of(row.guess())),
            ]
        }
        Ask::CountOf { color, answer } => {
            let fullest = rows.iter().max_by_key(|row| times(color, row)).unwrap_or(best);
            let fewest = rows.iter().map(|row| times(color, row)).min().unwrap_or(0);
            let exact = [best, fullest, weakest].map(|row| row.feedback().exact());
            let most = times(color, fullest);
            [most, fewest, marks(best), marks(fullest), exact[0], exact[1], exact[2]]
                .map(|count| count == answer)
        }
    };
    [&copied[..], &others].concat().try_into().expect("these are all of the shortcuts")
}

/// Returns the better row of each pair that is most alike, among the pairs that differ at `peg`.
/// Rows that differ at that peg alone are left out, since comparing those is a technique.
fn most_alike(rows: &[Row], peg: usize) -> Vec<Row> {
    let mut pairs = Vec::new();
    for (better, other) in rows.iter().flat_map(|one| rows.iter().map(move |other| (one, other))) {
        let apart = distance(better.guess(), other.guess());
        let differ = better.guess().pegs().nth(peg) != other.guess().pegs().nth(peg);
        if differ && apart > 1 && better.feedback().exact() >= other.feedback().exact() {
            pairs.push((apart, *better));
        }
    }
    let least = pairs.iter().map(|(apart, _)| *apart).min();
    pairs.into_iter().filter(|(apart, _)| Some(*apart) == least).map(|(_, row)| row).collect()
}
