//! This module reasons about the rows as a person does, without a list of codes.
//! `docs/reasoning.md` shows each technique.

mod chain;
mod clue;
mod difference;
pub mod knowledge;
mod sentence;
mod split;
mod step;
mod sum;
mod thought;
mod trim;
pub mod words;

pub use step::{Deduction, Step, Supposition, Technique};

use crate::library::engine::{Claim, Color, Row, Rules, Terms};
use crate::library::solver::conflict::needed_rows;
use crate::library::solver::position::check_rows;
use crate::library::solver::{Control, SolverError};
use chain::{How, Link, Thinker, findings, is_broken, length};
use clue::Clue;
use knowledge::Finding::{self, AtLeast, AtMost, Is, IsNot};
use knowledge::{Knowledge, claims};
use step::{StepWriter, rows_of};
use thought::Thought;
use words::Words;

/// With more rows than this, shortcuts are sought in each row alone, but not in each pair of rows.
const FEW_ROWS: usize = 12;

/// `Reasoning` holds what a person can work out from some rows, and the steps that lead there. It
/// accepts a board of any size, and does at most a fixed amount of work.
///
/// ```
/// use mastermind::{Control, Feedback, Reasoning, Row, Rules};
///
/// let row = |guess, feedback| Row::new(Rules::CLASSIC.parse(guess).unwrap(), feedback);
/// let rows = [row("gbyb", Feedback::new(2, 0)), row("cbwb", Feedback::new(0, 1))];
/// let steps = Reasoning::new(Rules::CLASSIC, &rows, &Control::new())?.steps();
/// assert!(steps[0].text.starts_with("Row 2 has no ●, so"));
/// # Ok::<(), mastermind::SolverError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reasoning {
    rules: Rules,
    terms: Terms,
    thoughts: Vec<Thought>,
    /// This chain holds everything that was found, whether or not a conclusion needs it.
    links: Vec<Link>,
    /// These chains come from each row alone and from each pair of rows. They often show a fact
    /// more directly than the whole chain does.
    short_cuts: Vec<Vec<Link>>,
    known: Knowledge,
}

impl Reasoning {
    /// Works out all that it can from the rows. It fails if its steps show that no code fits them.
    pub fn new(rules: Rules, rows: &[Row], control: &Control) -> Result<Self, SolverError> {
        check_rows(rules, rows)?;
        let clues: Vec<_> =
            rows.iter().enumerate().map(|(index, &row)| Clue::new(index, row)).collect();
        let (thoughts, blank) =
            (Thought::all(&clues, rules.pegs(), rules.colors()), Knowledge::new(rules));
        let thinker = Thinker::new(&thoughts, blank);
        let links = thinker.whole_chain(control)?;

        let rows_used: Vec<_> = thoughts.iter().map(Thought::rows).collect();
        let mut short_cuts = Vec::new();
        for last in 0..rows.len() {
            for first in if rows.len() <= FEW_ROWS { 0 } else { last }..=last {
                let is_within = |&index: &usize| {
                    rows_used[index].iter().all(|&row| row == first || row == last)
                };
                let within: Vec<_> = (0..thoughts.len()).filter(is_within).collect();
                short_cuts.push(thinker.follow(within.iter().copied(), blank));
            }
        }
        if let Some(broken) = short_cuts
            .iter()
            .chain([&links])
            .filter(|links| is_broken(links))
            .min_by_key(|links| links.len())
        {
            let steps = StepWriter { words: Words::of(rules), thoughts: &thoughts }
                .steps(&thinker.shortened(&[], broken, &[]));
            return Err(SolverError::no_code_fits(rows, needed_rows(rules, rows, rows_of(&steps))));
        }
        let known = blank.with(findings(&links));
        Ok(Self { rules, terms: Terms::of(rules), thoughts, links, short_cuts, known })
    }

    /// Makes the steps call the marks by these terms, in place of [the board's own](Terms::of).
    #[must_use]
    pub fn in_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    /// Returns, for each peg, the colors that the steps do not rule out.
    pub fn possible(&self) -> Vec<Vec<Color>> {
        let at = |peg| {
            self.rules
                .palette()
                .filter(|color| !self.known.has(IsNot { peg, color: color.index() }))
                .collect()
        };
        (0..self.rules.pegs()).map(at).collect()
    }

    /// Returns whether the steps prove `claim`.
    pub fn shows(&self, claim: &Claim) -> bool {
        let is_of_board = match claim {
            Claim::Peg { peg, .. } => *peg < self.rules.pegs(),
            Claim::Count { color, .. } => color.index() < self.rules.colors(),
        };
        is_of_board
            && Finding::all_of(claim, self.rules).into_iter().all(|finding| self.known.has(finding))
    }

    /// Returns a claim for each thing that was found, unless a plainer claim already implies it.
    /// Known pegs come first, then absent colors, then colors that are present, and then the lesser
    /// facts.
    pub fn claims(&self) -> Vec<Claim> {
        let mut so_far = Knowledge::new(self.rules);
        let mut found = Vec::new();
        for finding in self.known.every_finding() {
            if self.known.has(finding) && !so_far.has(finding) {
                so_far.add(finding);
                found.extend(claims(&[finding], self.rules));
            }
        }
        found
    }

    /// Returns the steps that lead to everything that was found, except for upper limits on a color
    /// that say little. If the secret was found, the steps are the path to it.
    pub fn steps(&self) -> Vec<Step> {
        let (thinker, goal) = (self.thinker(), self.conclusions());
        if goal.is_empty() {
            return Vec::new();
        }
        self.writer().steps(
            &self.with_short_suppositions(&thinker, thinker.shortened(&[], &self.links, &goal)),
        )
    }

    /// Returns the shortest chain of steps that it can find for `claim`, or `None` if the steps do
    /// not prove the claim.
    pub fn explain(&self, claim: &Claim) -> Option<Deduction> {
        if !self.shows(claim) {
            return None;
        }
        let (thinker, goal) = (self.thinker(), Finding::all_of(claim, self.rules));
        let mut chains = Vec::new();
        for links in self.short_cuts.iter().chain([&self.links]) {
            let known = thinker.blank.with(findings(links));
            if goal.iter().all(|&finding| known.has(finding)) {
                chains.push(thinker.trimmed(&[], links, &goal));
            }
        }
        // A hard technique counts as extra length, because it is worth taking a step or so more to
        // keep to the easier ones.
        let effort = |links: &Vec<Link>| {
            let is_hard = |link: &&Link| match link.how {
                How::Thought(index) => self.thoughts[index].technique() > Technique::Leftover,
                _ => false,
            };
            2 * length(links) + 3 * links.iter().filter(is_hard).count()
        };
        let shortest = thinker.shortened(&[], &chains.into_iter().min_by_key(effort)?, &goal);
        Some(self.writer().deduction(claim, &self.with_short_suppositions(&thinker, shortest)))
    }

    fn thinker(&self) -> Thinker<'_> {
        Thinker::new(&self.thoughts, Knowledge::new(self.rules))
    }

    fn writer(&self) -> StepWriter<'_> {
        StepWriter {
            words: Words { rules: self.rules, terms: self.terms },
            thoughts: &self.thoughts,
        }
    }

    /// Shortens the chain inside each supposition, using only the premises that it already had.
    fn with_short_suppositions(&self, thinker: &Thinker, mut links: Vec<Link>) -> Vec<Link> {
        for link in &mut links {
            if let How::Suppose(inner) = &mut link.how {
                let given = [&link.premises[..], &[link.findings[0].opposite()]].concat();
                *inner = thinker.shortened(&given, inner, &[]);
            }
        }
        links
    }

    /// Returns the findings that `steps` has to reach. They cover all that is known, except for
    /// counts that follow from the rest or are not worth their steps.
    fn conclusions(&self) -> Vec<Finding> {
        let thinker = self.thinker();
        let rowless =
            (0..self.thoughts.len()).filter(|&index| self.thoughts[index].rows().is_empty());
        let rowless: Vec<_> = rowless.collect();
        let direct = self.links.iter().take_while(|link| !matches!(link.how, How::Suppose(_)));
        let direct = thinker.blank.with(direct.flat_map(|link| link.findings.iter().copied()));
        let (mut conclusions, mut so_far) = (Vec::new(), thinker.blank);
        for finding in self.known.every_finding() {
            let goes_without_saying = match finding {
                _ if so_far.is_solved() || !self.known.has(finding) => continue,
                Is { .. } | IsNot { .. } | AtMost { count: 0, .. } | AtLeast { .. } => {
                    so_far.has(finding)
                }
                // "At most three reds" says next to nothing, and no limit short of the exact count
                // is worth a supposition.
                AtMost { color, count }
                    if self.known.least[color] < count
                        && (2 * count > self.rules.pegs() || !direct.has(finding)) =>
                {
                    continue;
                }
                AtMost { .. } => so_far
                    .with(findings(&thinker.follow(rowless.iter().copied(), so_far)))
                    .has(finding),
            };
            if !goes_without_saying {
                so_far.add(finding);
                conclusions.push(finding);
            }
        }
        conclusions
    }
}
