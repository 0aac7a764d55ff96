//! This module works out which rows a conflict needs. It builds codes peg by peg and never lists
//! them, so it works on a board of any size.

use crate::library::engine::{MAX_COLORS, Row, Rules};

/// At most this many pegs are tried for one set of rows. The budget counts work and not time, so
/// that every machine blames the same rows.
const BUDGET: usize = 20_000_000;

/// Takes the indexes of some rows that no code fits, and returns the ones that the conflict needs.
/// A row is dropped if the search shows, within its budget, that no code fits the others either.
pub fn needed_rows(rules: Rules, rows: &[Row], mut blamed: Vec<usize>) -> Vec<usize> {
    for spare in blamed.clone().into_iter().rev() {
        let others = blamed.iter().filter(|&&index| index != spare);
        let mut builder = Builder {
            rules,
            rows: others.map(|&index| Need::new(rows[index])).collect(),
            used: [0; MAX_COLORS],
            budget: BUDGET,
        };
        if !builder.may_complete(0) {
            blamed.retain(|&index| index != spare);
        }
    }
    blamed
}

/// A need holds a row's guess, and the marks that the pegs still to come must earn for the row.
struct Need {
    guess: Vec<usize>,
    /// The guess has this many pegs of each color.
    plays: [u8; MAX_COLORS],
    exact: isize,
    /// The row still needs this many marks, counting both exact and misplaced ones.
    marks: isize,
}

impl Need {
    fn new(row: Row) -> Self {
        let guess: Vec<_> = row.guess().pegs().map(|color| color.index()).collect();
        let mut plays = [0; MAX_COLORS];
        guess.iter().for_each(|&color| plays[color] += 1);
        let (exact, misplaced) =
            (row.feedback().exact() as isize, row.feedback().misplaced() as isize);
        Self { guess, plays, exact, marks: exact + misplaced }
    }
}

/// A builder searches, one peg at a time, for a code that fits all of its rows.
struct Builder {
    rules: Rules,
    rows: Vec<Need>,
    /// The pegs placed so far use each color this many times.
    used: [u8; MAX_COLORS],
    budget: usize,
}

impl Builder {
    /// Returns true if some code that fits begins with the pegs placed before `peg`, or if the
    /// budget ran out before that could be decided.
    fn may_complete(&mut self, peg: usize) -> bool {
        let left = 0..=(self.rules.pegs() - peg) as isize;
        if !self.rows.iter().all(|row| left.contains(&row.exact) && left.contains(&row.marks)) {
            return false;
        }
        if peg == self.rules.pegs() || self.budget == 0 {
            return true;
        }
        for color in 0..self.rules.colors() {
            if self.rules.repeats() || self.used[color] == 0 {
                self.budget = self.budget.saturating_sub(1);
                self.count(peg, color, -1);
                self.used[color] += 1;
                if self.may_complete(peg + 1) {
                    return true;
                }
                self.used[color] -= 1;
                self.count(peg, color, 1);
            }
        }
        false
    }

    /// Takes the marks that `color` earns at `peg` away from what each row still needs when `sign`
    /// is -1, and gives them back when `sign` is 1.
    fn count(&mut self, peg: usize, color: usize, sign: isize) {
        for row in &mut self.rows {
            row.exact += sign * isize::from(row.guess[peg] == color);
            row.marks += sign * isize::from(self.used[color] < row.plays[color]);
        }
    }
}
