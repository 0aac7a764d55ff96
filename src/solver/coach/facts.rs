//! Statements about the secret that the rows prove.

use std::fmt;

use super::proof::{Evidence, Traits};
use crate::engine::{Color, Rules};
use crate::solver::error::name_rows;
use crate::solver::{Control, Position, SolverError};

/// Something true of every code that fits. It prints with its proof, as
/// `There is no blue: rows 1 and 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    claim: Claim,
    rows: Vec<usize>,
}

impl Fact {
    /// What it says, without the proof.
    pub fn text(&self) -> String {
        self.claim.to_string()
    }

    /// A smallest set of rows that proves it, counted from 0.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }
}

/// From the most telling kind to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Absent(Color),
    PegIs(usize, Color),
    Exactly(usize, Color),
    AtLeast(usize, Color),
    PegIsNot(usize, Color),
    AtMost(usize, Color),
}

use Claim::{Absent, AtLeast, AtMost, Exactly, PegIs, PegIsNot};

impl Claim {
    /// Each claim comes after all those that imply it.
    fn all(rules: Rules) -> Vec<Self> {
        let (pegs, most) = (0..rules.pegs(), if rules.repeats() { rules.pegs() } else { 1 });
        let each = |make: fn(usize, Color) -> Self, numbers: Vec<usize>| {
            numbers.into_iter().flat_map(move |n| rules.palette().map(move |color| make(n, color)))
        };
        let absent = rules.palette().map(Absent);
        absent
            .chain(each(PegIs, pegs.clone().collect()))
            .chain(each(Exactly, (1..most).collect()))
            .chain(each(AtLeast, (1..=most).rev().collect()))
            .chain(each(PegIsNot, pegs.collect()))
            .chain(each(AtMost, (1..most).collect()))
            .collect()
    }

    /// The traits that would make it false.
    fn denied(self, rules: Rules) -> Traits {
        let counts = |color: Color, denied: &dyn Fn(usize) -> bool| {
            let counts = (0..=rules.pegs()).filter(|&count| denied(count));
            counts.map(|n| Traits::count(color.index(), n)).fold(Traits::default(), Traits::and)
        };
        match self {
            Absent(color) => counts(color, &|count| count > 0),
            Exactly(n, color) => counts(color, &|count| count != n),
            AtLeast(n, color) => counts(color, &|count| count < n),
            AtMost(n, color) => counts(color, &|count| count > n),
            PegIsNot(peg, color) => Traits::place(peg, color.index()),
            PegIs(peg, color) => {
                let others = rules.palette().filter(|&other| other != color);
                others.map(|c| Traits::place(peg, c.index())).fold(Traits::default(), Traits::and)
            }
        }
    }

    /// For two claims that are both true.
    fn implies(self, other: Self) -> bool {
        match (self, other) {
            (Absent(a), PegIsNot(_, b) | AtMost(_, b))
            | (Exactly(_, a), AtLeast(_, b) | AtMost(_, b))
            | (PegIs(_, a), AtLeast(1, b)) => a == b,
            (PegIs(a, _), PegIsNot(b, _)) => a == b,
            (AtLeast(n, a), AtLeast(m, b)) => a == b && n > m,
            (AtMost(n, a), AtMost(m, b)) => a == b && n < m,
            _ => false,
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.claim, name_rows(&self.rows))
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bound, count, color) = match *self {
            Absent(color) => return write!(f, "There is no {}", color.name()),
            PegIs(peg, color) => return write!(f, "Peg {} is {}", peg + 1, color.name()),
            PegIsNot(peg, color) => return write!(f, "Peg {} is not {}", peg + 1, color.name()),
            AtLeast(1, digit) if digit.letter().is_ascii_digit() => {
                return write!(f, "The digit {} is in the secret", digit.name());
            }
            Exactly(count, color) => ("exactly", count, color),
            AtLeast(count, color) => ("at least", count, color),
            AtMost(count, color) => ("at most", count, color),
        };
        match count {
            1 => write!(f, "There is {bound} one {} peg", color.name()),
            _ => write!(f, "There are {bound} {count} {} pegs", color.name()),
        }
    }
}

impl Position {
    /// For each peg, the colors that some fitting code has there.
    pub fn possible(&self) -> Vec<Vec<Color>> {
        let at = |peg| {
            let seen = self.set.iter().fold(0u16, |seen, code| seen | 1 << code.peg(peg));
            self.rules().palette().filter(|color| seen >> color.index() & 1 == 1).collect()
        };
        (0..self.rules().pegs()).map(at).collect()
    }

    /// What the rows prove, the most useful first: facts that the last guess went against, and of
    /// those, ones that were known before it. A fact is left out when a stronger one needs no more
    /// rows.
    ///
    /// ```
    /// use mastermind::{Control, Feedback, Position, Row, Rules};
    ///
    /// let row = |guess, feedback| Row::new(Rules::CLASSIC.parse(guess).unwrap(), feedback);
    /// let rows = [row("gbyb", Feedback::new(2, 0)), row("cbwb", Feedback::new(0, 1))];
    /// let facts = Position::new(Rules::CLASSIC, &rows)?.facts(&Control::new())?;
    /// assert_eq!(facts[0].to_string(), "There is no blue: rows 1 and 2");
    /// # Ok::<(), mastermind::SolverError>(())
    /// ```
    pub fn facts(&self, control: &Control) -> Result<Vec<Fact>, SolverError> {
        let Some((last, earlier)) = self.rows.split_last() else { return Ok(Vec::new()) };
        let (rules, evidence) = (self.rules(), Evidence::new(&self.scorer, &self.rows));
        let [at_first, before, now] =
            [0, earlier.len(), self.rows.len()].map(|rows| evidence.possible_after(rows));

        let mut facts: Vec<Fact> = Vec::new();
        for claim in Claim::all(rules) {
            control.check()?;
            let denied = claim.denied(rules);
            if denied.overlaps(now) || !denied.overlaps(at_first) {
                continue;
            }
            let stronger = facts.iter().filter(|fact| fact.claim.implies(claim));
            let most = stronger.map(|fact| fact.rows.len() - 1).min().unwrap_or(self.rows.len());
            facts.extend(
                evidence.fewest_rows_against(denied, most).map(|rows| Fact { claim, rows }),
            );
        }
        let guess = Traits::of(self.scorer.pack(last.guess()), &self.scorer);
        facts.sort_by_key(|fact| {
            let denied = fact.claim.denied(rules);
            let went_against = denied.overlaps(guess);
            let overlooked = went_against && !denied.overlaps(before);
            let is_minor = matches!(fact.claim, PegIsNot(..) | AtMost(..));
            (!overlooked, !went_against, is_minor, fact.rows.len(), fact.claim)
        });
        Ok(facts)
    }
}
