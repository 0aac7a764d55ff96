//! A chain as it is told: steps in words, with their rows and claims.

use std::fmt;

use super::chain::{How, Link};
use super::knowledge::{Finding, claims};
use super::sentence::Sentence;
use super::split::{Part, split};
use super::thought::Thought;
use super::words::Words;
use crate::library::engine::Claim;
use crate::library::english::capitalized;
use crate::library::english::rows_named;

/// A way of reasoning. They are ordered from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A row's exact marks are all accounted for, or all its possible places are needed.
    Places,
    /// A row's marks in all are used up, or are all needed.
    Counting,
    /// One place is left for a color, one color for a peg, or too few colors for the pegs.
    Leftover,
    /// What a row's two counts prove together.
    Both,
    /// What two rows prove side by side.
    Compare,
    /// One thing is assumed, followed until it breaks a row, and ruled out.
    Suppose,
}

impl Technique {
    /// In lower case, such as `places`.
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

/// One thought that a person can check in their head. Its claims hold for every code that fits
/// its rows and the claims of the steps that it uses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it reasons.
    pub technique: Technique,
    /// One or two sentences. They call the marks by the [`Terms`](crate::Terms) of their reasoning.
    pub text: String,
    /// The rows that it looks at, counted from 0.
    pub rows: Vec<usize>,
    /// The earlier steps of the chain that it builds on, counted from 0.
    pub uses: Vec<usize>,
    /// What it shows.
    pub claims: Vec<Claim>,
    /// The inside of a [`Technique::Suppose`] step.
    pub supposition: Option<Supposition>,
}

/// Something assumed, and the steps that show it to be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Supposition {
    /// What is assumed.
    pub assumed: Claim,
    /// Such as `Suppose peg 1 is red.`
    pub opening: String,
    /// They hold only under the assumption, and each may build on those before it. Their `uses`
    /// are steps of the outer chain. The last has no claims: it is where the assumption breaks.
    pub steps: Vec<Step>,
    /// Such as `So peg 1 is not red.`
    pub closing: String,
}

/// A fact, with only the steps that it needs. It prints as `There is no blue: rows 1 and 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The fact, as a value.
    pub claim: Claim,
    /// The fact, as a sentence with no full stop.
    pub text: String,
    /// The rows that its steps look at, counted from 0.
    pub rows: Vec<usize>,
    /// The steps.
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

    /// `links` is a trimmed chain.
    pub fn steps(&self, links: &[Link]) -> Vec<Step> {
        let parts = self.parts(links);
        (0..parts.len()).map(|index| self.step(&parts[index], &parts[..index])).collect()
    }

    fn parts(&self, links: &[Link]) -> Vec<(Link, Part)> {
        links.iter().flat_map(|link| split(link, self.thoughts, self.words.rules)).collect()
    }

    fn step(&self, (link, part): &(Link, Part), earlier: &[(Link, Part)]) -> Step {
        let words = self.words;
        let preamble =
            earlier.iter().rposition(|(_, part)| !part.is_preamble()).map_or(0, |last| last + 1);
        let is_used = |&index: &usize| match &earlier[index] {
            (_, before) if before.is_preamble() => *part == Part::Rest && index >= preamble,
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

pub(super) fn rows_of(steps: &[Step]) -> Vec<usize> {
    let mut rows: Vec<_> = steps.iter().flat_map(|step| step.rows.iter().copied()).collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}
