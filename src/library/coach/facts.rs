//! Statements about the secret that the rows prove.

use std::fmt;

use crate::library::engine::{Claim, Color, Rules};
use crate::library::solver::error::name_rows;
use crate::library::solver::evidence::{Evidence, Properties};
use crate::library::solver::{Control, Position, SolverError};

/// Something true of every code that fits. It prints with its proof, as
/// `There is no blue: rows 1 and 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    statement: Statement,
    rules: Rules,
    rows: Vec<usize>,
}

impl Fact {
    /// What it says, without the proof.
    pub fn text(&self) -> String {
        self.statement.to_string()
    }

    /// What it says, as a value.
    pub fn claim(&self) -> Claim {
        let most = if self.rules.repeats() { self.rules.pegs() } else { 1 };
        match self.statement {
            Absent(color) => Claim::Count { color, least: 0, most: 0 },
            Exactly(count, color) => Claim::Count { color, least: count, most: count },
            AtLeast(least, color) => Claim::Count { color, least, most },
            AtMost(most, color) => Claim::Count { color, least: 0, most },
            PegIs(peg, color) => Claim::Peg { peg, colors: vec![color] },
            PegIsNot(peg, color) => {
                let others = self.rules.palette().filter(|&other| other != color);
                Claim::Peg { peg, colors: others.collect() }
            }
        }
    }

    /// A smallest set of rows that proves it, counted from 0. Among dozens of weak rows, where
    /// finding the smallest would take long, it is a set with no row to spare.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }
}

/// From the most telling kind to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Statement {
    Absent(Color),
    PegIs(usize, Color),
    Exactly(usize, Color),
    AtLeast(usize, Color),
    PegIsNot(usize, Color),
    AtMost(usize, Color),
}

use Statement::{Absent, AtLeast, AtMost, Exactly, PegIs, PegIsNot};

impl Statement {
    /// Each statement comes after all those that imply it.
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

    /// The properties that would make it false.
    fn denied(self, rules: Rules) -> Properties {
        let counts = |color: Color, denied: &dyn Fn(usize) -> bool| {
            let counts = (0..=rules.pegs()).filter(|&count| denied(count));
            counts
                .map(|n| Properties::count(color.index(), n))
                .fold(Properties::default(), Properties::union)
        };
        match self {
            Absent(color) => counts(color, &|count| count > 0),
            Exactly(n, color) => counts(color, &|count| count != n),
            AtLeast(n, color) => counts(color, &|count| count < n),
            AtMost(n, color) => counts(color, &|count| count > n),
            PegIsNot(peg, color) => Properties::place(peg, color.index()),
            PegIs(peg, color) => {
                let others = rules.palette().filter(|&other| other != color);
                others
                    .map(|c| Properties::place(peg, c.index()))
                    .fold(Properties::default(), Properties::union)
            }
        }
    }

    /// For two statements that are both true.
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
        write!(f, "{}: {}", self.statement, name_rows(&self.rows))
    }
}

impl fmt::Display for Statement {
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
        for statement in Statement::all(rules) {
            control.check()?;
            let denied = statement.denied(rules);
            if denied.overlaps(now) || !denied.overlaps(at_first) {
                continue;
            }
            let stronger = facts.iter().filter(|fact| fact.statement.implies(statement));
            let most = stronger.map(|fact| fact.rows.len() - 1).min().unwrap_or(self.rows.len());
            if let Some(rows) = evidence.fewest_rows_against(denied, most) {
                facts.push(Fact { statement, rules, rows });
            }
        }
        let guess = Properties::of(self.scorer.pack(last.guess()), &self.scorer);
        facts.sort_by_key(|fact| {
            let denied = fact.statement.denied(rules);
            let went_against = denied.overlaps(guess);
            let overlooked = went_against && !denied.overlaps(before);
            let is_minor = matches!(fact.statement, PegIsNot(..) | AtMost(..));
            (!overlooked, !went_against, is_minor, fact.rows.len(), fact.statement)
        });
        Ok(facts)
    }
}
