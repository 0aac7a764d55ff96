//! This module turns a chain of links into steps in words, each with its rows and its claims.

use std::fmt;

use super::chain::{How, Link};
use super::knowledge::{Finding, claims};
use super::sentence::Sentence;
use super::split::{Portion, split};
use super::thought::Thought;
use super::words::Words;
use crate::library::engine::Claim;
use crate::library::english::{capitalized, rows_named};

/// A technique is a way of reasoning. The techniques are ordered from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A row's exact marks are all accounted for, or every peg that could earn one is needed.
    Places,
    /// A row's marks, counting both kinds together, are all accounted for or are all needed.
    Counting,
    /// One place is left for a color, one color for a peg, or too few colors for the pegs.
    Leftover,
    /// A row's exact and misplaced counts prove something when they are taken together.
    Both,
    /// Two rows prove something when they are put side by side.
    Compare,
    /// One thing is assumed, followed until it breaks a row, and ruled out.
    Suppose,
}

impl Technique {
    /// Returns the technique's name in lowercase, such as `places`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Places => "places",
            Self::Counting => "counting",
            Self::Leftover => "leftover",
            Self::Both => "both",
            Self::Compare => "compare",
            Self::Suppose => "suppose",
        }
    }
}

/// A step is one thought that a person can check in their head. Its claims hold for every code that
/// fits both its rows and the claims of the steps that it uses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The step reasons by this technique.
    pub technique: Technique,
    /// The text explains the step in one or two sentences. It calls the marks by the
    /// [`Terms`](crate::Terms) of the reasoning that the step came from.
    pub text: String,
    /// The step looks at these rows, counted from 0.
    pub rows: Vec<usize>,
    /// The step builds on these earlier steps of the chain, counted from 0. They include the step
    /// before it, if its words lean on that one.
    pub uses: Vec<usize>,
    /// The step proves these claims, or recalls them if it only prepares for a later step.
    pub claims: Vec<Claim>,
    /// A [`Technique::Suppose`] step keeps its assumption and its inner steps here.
    pub supposition: Option<Supposition>,
}

/// A supposition is an assumption, together with the steps that show it to be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Supposition {
    /// This claim is assumed for the sake of the argument.
    pub assumed: Claim,
    /// The opening sentence states the assumption, as in `Suppose peg 1 is red.`
    pub opening: String,
    /// These steps hold only under the assumption, and each may build on the steps before it. Their
    /// `uses` refer to steps of the outer chain. The last step has no claims, because it is where
    /// the assumption breaks.
    pub steps: Vec<Step>,
    /// The closing sentence draws the conclusion, as in `So peg 1 is not red.`
    pub closing: String,
}

/// A deduction is a fact together with only the steps that it needs. It prints as
/// `There is no blue: rows 1 and 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The claim states the fact in a form that a program can inspect.
    pub claim: Claim,
    /// The text states the fact as a sentence with no final period.
    pub text: String,
    /// The steps look at these rows, counted from 0.
    pub rows: Vec<usize>,
    /// These steps prove the fact, in order.
    pub steps: Vec<Step>,
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows.is_empty() {
            f.write_str(&self.text)
        } else {
            write!(f, "{}: {}", self.text, rows_named(&self.rows))
        }
    }
}

pub(super) struct StepWriter<'a> {
    pub words: Words,
    pub thoughts: &'a [Thought],
}

impl StepWriter<'_> {
    pub fn deduction(&self, claim: &Claim, links: &[Link]) -> Deduction {
        let steps = self.steps(links);
        let text = capitalized(&self.words.clause(&Finding::all_of(claim, self.words.rules)));
        Deduction { claim: claim.clone(), text, rows: rows_of(&steps), steps }
    }

    /// Puts a chain into words. `links` must already be trimmed, so that each link has its
    /// premises.
    pub fn steps(&self, links: &[Link]) -> Vec<Step> {
        let parts = self.parts(links);
        let step = |index: usize| {
            let mut step = self.step(&parts[index], &parts[..index]);
            // "For the same reason" cannot be read without the step before it.
            if parts[index].1 == Portion::Also {
                step.uses.push(index - 1);
            }
            step
        };
        (0..parts.len()).map(step).collect()
    }

    fn parts(&self, links: &[Link]) -> Vec<(Link, Portion)> {
        links.iter().flat_map(|link| split(link, self.thoughts, self.words.rules)).collect()
    }

    /// Writes one step. `earlier` holds the steps before it, which its `uses` refer to.
    fn step(&self, (link, part): &(Link, Portion), earlier: &[(Link, Portion)]) -> Step {
        let words = self.words;
        let preamble =
            earlier.iter().rposition(|(_, part)| !part.is_preamble()).map_or(0, |last| last + 1);
        let is_used = |&index: &usize| match &earlier[index] {
            (_, before) if before.is_preamble() => *part == Portion::Rest && index >= preamble,
            (before, _) => before.findings.iter().any(|found| link.premises.contains(found)),
        };
        let (technique, text, rows, supposition) = match &link.how {
            How::Thought(index) => {
                let thought = &self.thoughts[*index];
                (thought.technique(), part.text(link, thought, words), thought.rows(), None)
            }
            How::Restate => {
                let sentence = Sentence::new(words, &link.premises, &link.findings);
                (Technique::Leftover, sentence.restated(), Vec::new(), None)
            }
            How::Suppose(inner) => {
                let assumed = [link.findings[0].opposite()];
                let steps: Vec<_> =
                    self.parts(inner).iter().map(|part| self.step(part, earlier)).collect();
                let (opening, found) =
                    (format!("Suppose {}.", words.clause(&assumed)), words.clause(&link.findings));
                let text = match steps.last().map_or(&[][..], |step| &step.rows) {
                    [] => format!("{opening} That leads to no code, so {found}."),
                    rows => format!("{opening} That breaks {}, so {found}.", rows_named(rows)),
                };
                let (assumed, closing) =
                    (claims(&assumed, self.words.rules).remove(0), format!("So {found}."));
                (
                    Technique::Suppose,
                    text,
                    rows_of(&steps),
                    Some(Supposition { assumed, opening, steps, closing }),
                )
            }
        };
        let uses = (0..earlier.len()).filter(is_used).collect();
        let shown = if part.is_preamble() { &link.premises } else { &link.findings };
        Step { technique, text, rows, uses, claims: claims(shown, self.words.rules), supposition }
    }
}

/// Returns the rows that any of the steps look at, sorted and without duplicates.
pub(super) fn rows_of(steps: &[Step]) -> Vec<usize> {
    let mut rows: Vec<_> = steps.iter().flat_map(|step| step.rows.iter().copied()).collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}
