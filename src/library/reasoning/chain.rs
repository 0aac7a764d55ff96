//! Thinking forward: always the easiest thought that makes progress, and failing that the shortest
//! supposition. `trim.rs` then works back from a conclusion.

use std::cell::Cell;

use super::knowledge::{Finding, Knowledge};
use super::thought::Thought;
use crate::library::solver::{Control, SolverError};

/// The thoughts that may be tried before suppositions stop. Work, not time, so that every machine
/// explains the same.
const BUDGET: usize = 1_500_000;

/// The pairs of a peg and a color that a supposition should lead to ruling out.
const WORTHWHILE: usize = 3;

/// One step of a chain, before it is put into words.
#[derive(Clone, Debug)]
pub struct Link {
    pub how: How,
    /// Empty in a link that shows a supposition to be impossible.
    pub findings: Vec<Finding>,
    /// The earlier findings that it needs. Known once the chain is trimmed.
    pub premises: Vec<Finding>,
}

#[derive(Clone, Debug)]
pub enum How {
    /// The index of a thought.
    Thought(usize),
    /// The opposite of the link's finding, followed to where it breaks. The inner links are trimmed.
    Suppose(Vec<Link>),
    /// It only spells out what its premises plainly say.
    Restate,
}

impl Link {
    pub fn new(how: How, findings: Vec<Finding>) -> Self {
        Self { how, findings, premises: Vec::new() }
    }

    /// How many sentences a person has to follow.
    pub fn length(&self) -> usize {
        if let How::Suppose(inner) = &self.how { 1 + inner.len() } else { 1 }
    }
}

pub fn length(links: &[Link]) -> usize {
    links.iter().map(Link::length).sum()
}

pub fn findings(links: &[Link]) -> impl Iterator<Item = Finding> {
    links.iter().flat_map(|link| link.findings.iter().copied())
}

/// Whether a chain has run into something impossible.
pub fn is_broken(links: &[Link]) -> bool {
    links.last().is_some_and(|link| link.findings.is_empty())
}

pub struct Thinker<'a> {
    pub thoughts: &'a [Thought],
    /// What the board's rules alone say.
    pub blank: Knowledge,
    work: Cell<usize>,
}

impl<'a> Thinker<'a> {
    pub fn new(thoughts: &'a [Thought], blank: Knowledge) -> Self {
        Self { thoughts, blank, work: Cell::new(0) }
    }

    pub fn think(&self, thought: usize, known: &Knowledge) -> Option<Vec<Finding>> {
        self.work.set(self.work.get() + 1);
        self.thoughts[thought].findings(known)
    }

    pub fn is_over_budget(&self) -> bool {
        self.work.get() > BUDGET
    }

    /// Follows these thoughts from `known` until none adds anything, or one breaks.
    pub fn follow(
        &self,
        thoughts: impl Iterator<Item = usize> + Clone,
        mut known: Knowledge,
    ) -> Vec<Link> {
        let mut links = Vec::new();
        loop {
            let mut easiest = None;
            // Even after a step is found the others are tried, since a break ends the chain sooner.
            for thought in thoughts.clone() {
                let Some(findings) = self.think(thought, &known) else {
                    links.push(Link::new(How::Thought(thought), Vec::new()));
                    return links;
                };
                if easiest.is_none() && !findings.is_empty() {
                    easiest = Some(Link::new(How::Thought(thought), findings));
                }
            }
            let Some(link) = easiest else { return links };
            known = known.with(link.findings.iter().copied());
            links.push(link);
        }
    }

    fn follow_all(&self, known: Knowledge) -> Vec<Link> {
        self.follow(0..self.thoughts.len(), known)
    }

    /// All that can be found, in order.
    pub fn whole_chain(&self, control: &Control) -> Result<Vec<Link>, SolverError> {
        let mut links = self.follow_all(self.blank);
        while !is_broken(&links) {
            control.check()?;
            let Some(link) = self.best_supposition(&links) else { break };
            links.push(link);
            links.extend(self.follow_all(self.blank.with(findings(&links))));
        }
        Ok(links)
    }

    /// The shortest, and of those the one that rules out the most. One that rules out next to
    /// nothing counts as longer, since another will have to follow it.
    fn best_supposition(&self, links: &[Link]) -> Option<Link> {
        let known = self.blank.with(findings(links));
        let mut best: Option<((usize, usize), Link)> = None;
        for finding in known.every_finding() {
            if known.has(finding) || known.has(finding.opposite()) || self.is_over_budget() {
                continue;
            }
            let inner = self.follow_all(known.with([finding.opposite()]));
            if !is_broken(&inner) {
                continue;
            }
            let link = self.supposition(links, finding, inner);
            if best.as_ref().is_some_and(|((shortest, _), _)| link.length() > *shortest) {
                continue;
            }
            let next = known.with([finding]);
            let left = next.with(findings(&self.follow_all(next))).open_cells();
            let rank = (link.length() + WORTHWHILE.saturating_sub(known.open_cells() - left), left);
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, link));
            }
        }
        best.map(|(_, link)| link)
    }
}
