//! Cutting a link that is too much for one step into parts.

use super::chain::{How, Link};
use super::sentence::Sentence;
use super::thought::Thought;
use super::words::Words;
use crate::library::engine::{Rules, Terms};

/// A longer step has to be read twice.
const MOST_WORDS: usize = 35;

/// How much of its link a step tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// What it rests on, in the thought's own terms.
    Grounds,
    /// Some of its premises, as they are.
    Recall,
    /// The grounds, after their premises have been recalled.
    BriefGrounds,
    /// All that the grounds or recalls just before it leave.
    Rest,
    /// The findings that the step before had no room for.
    Also,
}

impl Part {
    /// Whether it only prepares for the `Rest`, and shows nothing new.
    pub fn is_preamble(self) -> bool {
        matches!(self, Self::Grounds | Self::Recall | Self::BriefGrounds)
    }

    pub fn text(self, link: &Link, thought: &Thought, words: Words) -> String {
        let sentence = Sentence::new(words, &link.premises, &link.findings);
        match self {
            Self::Whole => sentence.of(thought),
            Self::Grounds => sentence.grounds(thought),
            Self::Recall => sentence.recalled(),
            Self::BriefGrounds => sentence.brief().grounds(thought),
            Self::Rest => sentence.brief().of(thought),
            Self::Also => sentence.also(),
        }
    }
}

/// The steps that `link` takes to tell.
pub fn split(link: &Link, thoughts: &[Thought], rules: Rules) -> Vec<(Link, Part)> {
    let whole = vec![(link.clone(), Part::Whole)];
    let How::Thought(index) = link.how else { return whole };
    // Always counted in signs, so that steps have the same numbers in any terms.
    let (thought, words) = (&thoughts[index], Words { rules, terms: Terms::Signs });
    let fits =
        |part: Part, link: &Link| part.text(link, thought, words).split(' ').count() <= MOST_WORDS;
    // As many findings as fit, and then the others.
    let told_as = |part: Part| {
        let with = |findings: &[_]| Link { findings: findings.to_vec(), ..link.clone() };
        let all = link.findings.len();
        let room = (all.min(1)..=all).rfind(|&room| fits(part, &with(&link.findings[..room])))?;
        let mut parts = vec![(with(&link.findings[..room]), part)];
        parts.extend((room < all).then(|| (with(&link.findings[room..]), Part::Also)));
        Some(parts)
    };

    let has_two_reasons =
        Sentence::new(words, &link.premises, &link.findings).has_two_reasons(thought);
    if !has_two_reasons && let Some(parts) = told_as(Part::Whole) {
        return parts;
    }
    let preamble = if fits(Part::Grounds, link) {
        vec![(link.clone(), Part::Grounds)]
    } else {
        let recall = |premises: &[_]| Link { premises: premises.to_vec(), ..link.clone() };
        let halves = link.premises.chunks(link.premises.len().div_ceil(2).max(1));
        let argument = has_two_reasons.then(|| (link.clone(), Part::BriefGrounds));
        halves.map(|half| (recall(half), Part::Recall)).chain(argument).collect()
    };
    match told_as(Part::Rest) {
        Some(rest) => [preamble, rest].concat(),
        None if has_two_reasons => [preamble, vec![(link.clone(), Part::Rest)]].concat(),
        None => whole,
    }
}
