//! Which rows a conflict needs, on a board of any size. Codes are built peg by peg, and none is listed.

use crate::library::engine::{MAX_COLORS, Row, Rules};

/// The pegs that may be tried for one set of rows. Work, not time, so that every machine blames the same.
const BUDGET: usize = 20_000_000;

/// Of rows that no code fits, leaves out each one without which there is still none.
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

/// A row, and the marks that the pegs still to come must earn it.
struct Need {
    guess: Vec<usize>,
    plays: [u8; MAX_COLORS],
    exact: isize,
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

struct Builder {
    rules: Rules,
    rows: Vec<Need>,
    /// How often each color comes in the pegs so far.
    used: [u8; MAX_COLORS],
    budget: usize,
}

impl Builder {
    /// Whether some code that fits begins with the pegs so far, or the budget ran out first.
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

    /// Takes a peg's marks from what each row still needs, or gives them back.
    fn count(&mut self, peg: usize, color: usize, sign: isize) {
        for row in &mut self.rows {
            row.exact += sign * isize::from(row.guess[peg] == color);
            row.marks += sign * isize::from(self.used[color] < row.plays[color]);
        }
    }
}
