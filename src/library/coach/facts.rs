//! This module finds the statements about the secret that the rows prove.

use std::fmt;

use crate::library::engine::{Claim, Color, Rules};
use crate::library::english::{capitalized, rows_named};
use crate::library::reasoning::knowledge::Finding::{self, AtLeast, AtMost, Is, IsNot};
use crate::library::reasoning::knowledge::{Knowledge, claims};
use crate::library::reasoning::words::Words;
use crate::library::solver::evidence::{Evidence, Properties};
use crate::library::solver::{Control, Position, SolverError};

/// A fact is a statement that is true of every code that fits the rows. It prints with its proof,
/// as in `There is no blue: rows 1 and 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// A fact has one finding, except that an exact count has two: a lower and an upper bound.
    findings: Vec<Finding>,
    rules: Rules,
    rows: Vec<usize>,
}

impl Fact {
    /// Returns the fact in words, without its proof.
    pub fn text(&self) -> String {
        capitalized(&Words::of(self.rules).fact(&self.findings))
    }

    /// Returns the fact as a [`Claim`], which a program can inspect.
    pub fn claim(&self) -> Claim {
        claims(&self.findings, self.rules).remove(0)
    }

    /// Returns a smallest set of rows that proves the fact, counted from 0. Among dozens of weak
    /// rows, finding the smallest would take too long, so it returns a set with no row to spare.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.text(), rows_named(&self.rows))
    }
}

/// Lists every statement that a fact could make on this board. Each statement comes after all the
/// statements that imply it.
fn candidates(rules: Rules) -> Vec<Vec<Finding>> {
    let most = Knowledge::new(rules).most[0];
    let mut all: Vec<_> =
        Knowledge::new(rules).every_finding().into_iter().map(|f| vec![f]).collect();
    for count in 1..most {
        all.extend(
            (0..rules.colors())
                .map(|color| vec![AtLeast { color, count }, AtMost { color, count }]),
        );
    }
    all.sort_by_key(|findings| order(findings).0);
    all
}

/// A fact is minor if its kind, as `order` numbers the kinds, is this or higher.
const MINOR: usize = 4;

/// Returns a sort key for a fact: first its kind, numbered from the most telling to the least, then
/// its peg or count, and then its color.
fn order(findings: &[Finding]) -> (usize, usize, usize) {
    match findings[0] {
        AtMost { color, count: 0 } => (0, 0, color),
        Is { peg, color } => (1, peg, color),
        AtLeast { color, count } if findings.len() == 2 => (2, count, color),
        AtLeast { color, count } => (3, count, color),
        IsNot { peg, color } => (MINOR, peg, color),
        AtMost { color, count } => (MINOR + 1, count, color),
    }
}

/// Returns the properties of a code that would make at least one of `findings` false.
fn denied(findings: &[Finding], rules: Rules) -> Properties {
    let mut denied = Vec::new();
    for &finding in findings {
        match finding {
            AtLeast { color, count } => {
                denied.extend((0..count).map(|n| Properties::count(color, n)))
            }
            AtMost { color, count } => {
                denied.extend((count + 1..=rules.pegs()).map(|n| Properties::count(color, n)))
            }
            IsNot { peg, color } => denied.push(Properties::place(peg, color)),
            Is { peg, color } => {
                let others = (0..rules.colors()).filter(|&other| other != color);
                denied.extend(others.map(|other| Properties::place(peg, other)));
            }
        }
    }
    denied.into_iter().fold(Properties::default(), Properties::union)
}

/// Returns whether `stronger` implies `weaker` by what the findings say alone, without using the
/// rule against repeats. An exact count is never treated as implied.
fn implies(stronger: &[Finding], weaker: &[Finding], rules: Rules) -> bool {
    let blank = Knowledge::new(rules.adjust().repeats(true).build().unwrap_or(rules));
    let known = blank.with(stronger.iter().copied());
    matches!(*weaker, [finding] if known.has(finding))
}

impl Position {
    /// Returns, for each peg, the colors that some fitting code has at that peg.
    pub fn possible(&self) -> Vec<Vec<Color>> {
        let at = |peg| {
            let seen = self.set.iter().fold(0u16, |seen, code| seen | 1 << code.peg(peg));
            self.rules().palette().filter(|color| seen >> color.index() & 1 == 1).collect()
        };
        (0..self.rules().pegs()).map(at).collect()
    }

    /// Returns the facts that the rows prove, with the most useful first. Facts that the last guess
    /// went against lead the list, starting with those that were already known before that guess. A
    /// fact is left out when a stronger fact needs no more rows to prove.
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
        for findings in candidates(rules) {
            control.check()?;
            let denied = denied(&findings, rules);
            if denied.overlaps(now) || !denied.overlaps(at_first) {
                continue;
            }
            let stronger = facts.iter().filter(|fact| implies(&fact.findings, &findings, rules));
            let most = stronger.map(|fact| fact.rows.len() - 1).min().unwrap_or(self.rows.len());
            if let Some(rows) = evidence.fewest_rows_against(denied, most) {
                facts.push(Fact { findings, rules, rows });
            }
        }
        let guess = Properties::of(self.scorer.pack(last.guess()), &self.scorer);
        facts.sort_by_key(|fact| {
            let denied = denied(&fact.findings, rules);
            let went_against = denied.overlaps(guess);
            let overlooked = went_against && !denied.overlaps(before);
            let order = order(&fact.findings);
            (!overlooked, !went_against, order.0 >= MINOR, fact.rows.len(), order)
        });
        Ok(facts)
    }
}
