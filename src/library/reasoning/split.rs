//! This module cuts a link into several steps when it is too much to say in one.

use super::chain::{How, Link};
use super::sentence::Sentence;
use super::thought::Thought;
use super::words::Words;
use crate::library::engine::{Rules, Terms};

/// A step should have at most this many words, because a longer one has to be read twice.
const MOST_WORDS: usize = 35;

/// A `Portion` says how much of its link a step tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Portion {
    /// The step tells the whole link, or the whole argument with as many findings as fit.
    Whole,
    /// The step gives the grounds that the link rests on, worded to suit its thought.
    Grounds,
    /// The step recalls some of the link's premises, just as they are.
    Recall,
    /// The step gives the grounds briefly, because their premises have just been recalled.
    BriefGrounds,
    /// The step tells what remains after the grounds or the recalled premises just before it.
    Rest,
    /// The step gives the findings that the step before it had no room for.
    Also,
}

impl Portion {
    /// Returns whether this part only prepares for the `Rest`, and proves nothing new.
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

/// Returns the steps that it takes to tell `link`. Each is a copy of the link, cut down to what the
/// step needs, and the part of it that the step tells.
pub fn split(link: &Link, thoughts: &[Thought], rules: Rules) -> Vec<(Link, Portion)> {
    let whole = vec![(link.clone(), Portion::Whole)];
    let How::Thought(index) = link.how else { return whole };
    // Words are always counted with the marks written as signs, so that the steps are numbered the
    // same whichever terms the player sees.
    let (thought, words) = (&thoughts[index], Words { rules, terms: Terms::Signs });
    let fits = |part: Portion, link: &Link| {
        part.text(link, thought, words).split(' ').count() <= MOST_WORDS
    };
    // This closure puts as many findings as fit into one step, and any others into a second.
    let told_as = |part: Portion| {
        let with = |findings: &[_]| Link { findings: findings.to_vec(), ..link.clone() };
        let all = link.findings.len();
        let room = (all.min(1)..=all).rfind(|&room| fits(part, &with(&link.findings[..room])))?;
        let mut parts = vec![(with(&link.findings[..room]), part)];
        parts.extend((room < all).then(|| (with(&link.findings[room..]), Portion::Also)));
        Some(parts)
    };

    let has_two_reasons =
        Sentence::new(words, &link.premises, &link.findings).has_two_reasons(thought);
    if !has_two_reasons && let Some(parts) = told_as(Portion::Whole) {
        return parts;
    }
    let preamble = if fits(Portion::Grounds, link) {
        vec![(link.clone(), Portion::Grounds)]
    } else {
        let recall = |premises: &[_]| Link { premises: premises.to_vec(), ..link.clone() };
        let halves = link.premises.chunks(link.premises.len().div_ceil(2).max(1));
        let argument = has_two_reasons.then(|| (link.clone(), Portion::BriefGrounds));
        halves.map(|half| (recall(half), Portion::Recall)).chain(argument).collect()
    };
    match told_as(Portion::Rest) {
        Some(rest) => [preamble, rest].concat(),
        None if has_two_reasons => [preamble, vec![(link.clone(), Portion::Rest)]].concat(),
        None => whole,
    }
}
