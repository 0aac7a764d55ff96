//! This module reasons forward from the rows. It always takes the easiest thought that makes
//! progress, and if there is none, the shortest supposition. `trim.rs` then works back from a
//! conclusion.

use std::cell::Cell;

use super::knowledge::{Finding, Knowledge};
use super::thought::Thought;
use crate::library::solver::{Control, SolverError};

/// Once this many thoughts have been tried, the search for suppositions and shorter chains stops.
/// The budget counts work and not time, so that every machine gives the same explanation.
const BUDGET: usize = 1_500_000;

/// A supposition should lead to ruling out at least this many pairs of a peg and a color. One that
/// rules out fewer is ranked as if it were longer.
const WORTHWHILE: usize = 3;

/// A link is one step of a chain of reasoning, before it is put into words.
#[derive(Clone, Debug)]
pub struct Link {
    pub how: How,
    /// The link proves these findings. The list is empty if the link reaches a contradiction, as at
    /// the end of a supposition.
    pub findings: Vec<Finding>,
    /// The link relies on these earlier findings. They are filled in when the chain is trimmed.
    pub premises: Vec<Finding>,
}

/// `How` says by what means a link reaches its findings.
#[derive(Clone, Debug)]
pub enum How {
    /// The link applies the thought that has this index.
    Thought(usize),
    /// The link assumes the opposite of its finding, and follows these inner links to a
    /// contradiction. The inner links are already trimmed.
    Suppose(Vec<Link>),
    /// The link only spells out what its premises plainly say.
    Restate,
}

impl Link {
    pub fn new(how: How, findings: Vec<Finding>) -> Self {
        Self { how, findings, premises: Vec::new() }
    }

    /// Returns how many sentences a person has to follow, including those inside a supposition.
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

/// Returns whether a chain ends in a contradiction.
pub fn is_broken(links: &[Link]) -> bool {
    links.last().is_some_and(|link| link.findings.is_empty())
}

/// A thinker builds chains out of thoughts, and counts the work that it does.
pub struct Thinker<'a> {
    pub thoughts: &'a [Thought],
    /// This knowledge comes from the board's rules alone, before any row is considered.
    pub blank: Knowledge,
    work: Cell<usize>,
}

impl<'a> Thinker<'a> {
    pub fn new(thoughts: &'a [Thought], blank: Knowledge) -> Self {
        Self { thoughts, blank, work: Cell::new(0) }
    }

    /// Returns what the thought with this index adds to `known`, or `None` if it finds a
    /// contradiction. Each call counts against the budget.
    pub fn think(&self, thought: usize, known: &Knowledge) -> Option<Vec<Finding>> {
        self.work.set(self.work.get() + 1);
        self.thoughts[thought].findings(known)
    }

    pub fn is_over_budget(&self) -> bool {
        self.work.get() > BUDGET
    }

    /// Applies these thoughts, starting from `known`, until none of them adds anything or one finds
    /// a contradiction.
    pub fn follow(
        &self,
        thoughts: impl Iterator<Item = usize> + Clone,
        mut known: Knowledge,
    ) -> Vec<Link> {
        let mut links = Vec::new();
        loop {
            let mut easiest = None;
            // The other thoughts are tried even after a step is found, since a contradiction ends
            // the chain sooner.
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

    pub fn follow_all(&self, known: Knowledge) -> Vec<Link> {
        self.follow(0..self.thoughts.len(), known)
    }

    /// Returns a chain of everything that can be found, in the order that it is found.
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

    /// Returns the shortest supposition that can follow `links`. A tie goes to the supposition that
    /// rules out the most. One that rules out next to nothing counts as longer, since another will
    /// have to follow it.
    fn best_supposition(&self, links: &[Link]) -> Option<Link> {
        let known = self.blank.with(findings(links));
        let mut best: Option<((usize, usize), Link)> = None;
        for finding in known.every_finding() {
            if self.is_over_budget() {
                break;
            }
            let Some(link) = self.supposition(links, known, finding) else { continue };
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
