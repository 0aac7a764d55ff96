//! This module puts a thought into words. A sentence is given only the premises that its thought
//! needs, so it mentions no others.

mod both;
mod compare;
mod counting;

use super::clue::Clue;
use super::knowledge::Finding::{self, AtLeast, AtMost, Is};
use super::knowledge::{Knowledge, count, each_peg};
use super::thought::Thought::{self, *};
use super::words::{Words, pegs};
use crate::library::english::{capitalized, count_in_words, list, number};

pub struct Sentence<'a> {
    words: Words,
    premises: &'a [Finding],
    known: Knowledge,
    /// The sentence concludes these findings. There are none if the thought reaches a
    /// contradiction, which breaks a supposition.
    findings: &'a [Finding],
    /// The step before has already given the grounds, so this sentence leaves them out.
    is_brief: bool,
}

impl<'a> Sentence<'a> {
    pub fn new(words: Words, premises: &'a [Finding], findings: &'a [Finding]) -> Self {
        Self {
            words,
            premises,
            known: Knowledge::new(words.rules).with(premises.iter().copied()),
            findings,
            is_brief: false,
        }
    }

    /// Returns a version of the sentence that leaves out its grounds.
    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    /// Writes the grounds that `thought` rests on, as a step to go before the brief sentence.
    pub fn grounds(&self, thought: &Thought) -> String {
        capitalized(&match thought {
            MisplacedUsedUp(clue, color) if self.has_two_reasons(thought) => {
                self.misplaced_earned(clue, *color)
            }
            MisplacedNeeded(clue) => {
                format!("look at row {}: {}.", clue.row + 1, self.why_not_misplaced(clue))
            }
            Compare(difference) => self.settled(difference),
            LastColor(peg) => format!("{}.", self.ruled_out(*peg)),
            _ => self.recalled(),
        })
    }

    /// Writes a step that only reminds the reader of the premises.
    pub fn recalled(&self) -> String {
        format!("Recall that {}.", self.given())
    }

    /// Writes a step that adds findings to those of the step before, for the same reason.
    pub fn also(&self) -> String {
        format!("For the same reason, {}.", self.found())
    }

    /// Returns whether the thought's grounds are an argument in themselves, in which case they
    /// always get a step of their own.
    pub fn has_two_reasons(&self, thought: &Thought) -> bool {
        matches!(thought, MisplacedUsedUp(clue, _) if clue.misplaced > 0 && !self.breaks())
    }

    /// Writes the text that explains `thought` and states its conclusion.
    pub fn of(&self, thought: &Thought) -> String {
        capitalized(&match thought {
            ExactUsedUp(clue) => self.exact_used_up(clue),
            ExactAllNeeded(clue) => self.exact_all_needed(clue),
            MarksUsedUp(clue, sum) => self.marks_used_up(clue, sum),
            MarksNeeded(clue, sum) => self.marks_needed(clue, sum),
            MissedUsedUp(clues, sum) => self.missed_used_up(clues, sum),
            MissedNeeded(clues, sum) => self.missed_needed(clues, sum),
            LastColor(peg) => self.last_color(*peg),
            LastPlaces(color) => self.last_places(*color),
            AllPlaced(color) => self.all_placed(*color),
            FewPlaces(color) => self.few_places(*color),
            MisplacedUsedUp(clue, color) => self.misplaced_used_up(clue, *color),
            ExactByColor(clue) => self.exact_by_color(clue),
            ExactTakesAll(clue, color) => self.exact_takes_all(clue, *color),
            MisplacedNeeded(clue) => self.misplaced_needed(clue),
            Shared(clues, sum) => self.shared(clues, sum),
            Compare(difference) => self.compare(difference),
        })
    }

    /// Writes a step whose findings follow directly from its premises, with no thought between
    /// them.
    pub fn restated(&self) -> String {
        capitalized(&format!("{}, so {}.", self.given(), self.found()))
    }

    /// Returns whether the thought ends in a contradiction and not in findings.
    fn breaks(&self) -> bool {
        self.findings.is_empty()
    }

    /// Writes the premises as one clause.
    fn given(&self) -> String {
        self.words.premises(self.premises)
    }

    /// Writes the premises as a reason, such as `, since there is no blue`. The result is empty if
    /// the sentence is brief or has no premises.
    fn since(&self) -> String {
        self.because(self.given())
    }

    fn because(&self, reason: String) -> String {
        if self.is_brief || reason.is_empty() { String::new() } else { format!(", since {reason}") }
    }

    /// Writes the premises as an added clause, such as `, and there is no blue`. The result is
    /// empty if the sentence is brief or has no premises.
    fn and_given(&self) -> String {
        if self.is_brief || self.premises.is_empty() {
            String::new()
        } else {
            format!(", and {}", self.given())
        }
    }

    /// Writes the findings as one clause.
    fn found(&self) -> String {
        self.words.clause(self.findings)
    }

    fn colors(&self) -> std::ops::Range<usize> {
        0..self.known.colors
    }

    fn exact_used_up(&self, clue: &Clue) -> String {
        let (row, has, sure) =
            (clue.row + 1, self.words.terms.exact(clue.exact), clue.sure(&self.known));
        if self.breaks() {
            let would = self.words.terms.exact(count(sure));
            format!(
                "row {row} would get {would}, at {}, but it has {}.",
                pegs(each_peg(sure)),
                only(clue.exact)
            )
        } else if clue.exact == 0 {
            format!("row {row} has {has}, so {}.", self.found())
        } else {
            let earn = if clue.exact == 1 { "it" } else { "them" };
            let earners = each_peg(sure)
                .map(|peg| format!("the {} at peg {}", self.words.name(clue.guess[peg]), peg + 1));
            let verb = if clue.exact == 1 { "earns" } else { "earn" };
            format!(
                "row {row} has {has}, and {} {verb} {earn}. So {}.",
                list(earners, "and"),
                self.found()
            )
        }
    }

    fn exact_all_needed(&self, clue: &Clue) -> String {
        let (row, has, open) =
            (clue.row + 1, self.words.terms.exact(clue.exact), clue.open(&self.known));
        let left =
            if open == 0 { "no peg".into() } else { format!("only {}", pegs(each_peg(open))) };
        if self.breaks() {
            format!("row {row} has {has}, but {left} could earn one{}.", self.since())
        } else if self.premises.is_empty() {
            format!("row {row} has {has}, so {}.", self.found())
        } else {
            let them = if clue.exact == 1 { "it" } else { "them" };
            format!(
                "row {row} has {has}, and {left} can earn {them}{}. So {}.",
                self.since(),
                self.found()
            )
        }
    }

    /// Explains why the other colors cannot be at `peg`.
    fn ruled_out(&self, peg: usize) -> String {
        let is_elsewhere = |color: &usize| self.known.placed[*color] & !(1 << peg) != 0;
        let used: Vec<_> = self.colors().filter(is_elsewhere).collect();
        if used.len() < 2 {
            return self.given();
        }
        let used =
            list(used.into_iter().map(|color| format!("the {}", self.words.name(color))), "and");
        self.with_unplaced(format!("{used} are at other pegs"))
    }

    /// Writes the premises, with the text in `placed` standing for all those that place a color.
    fn with_unplaced(&self, placed: String) -> String {
        let mut others = self.premises.to_vec();
        others.retain(|premise| !matches!(premise, Is { .. }));
        if others.is_empty() { placed } else { format!("{}; {placed}", self.words.clause(&others)) }
    }

    fn last_color(&self, peg: usize) -> String {
        match self.findings {
            [Is { color, .. }] if self.is_brief => {
                format!("that leaves only {} for peg {}.", self.words.value(*color), peg + 1)
            }
            [Is { color, .. }] => format!(
                "{}. So peg {} can only be {}.",
                self.ruled_out(peg),
                peg + 1,
                self.words.value(*color)
            ),
            _ => format!(
                "no {} would be left for peg {}{}.",
                self.words.rules.kind(),
                peg + 1,
                self.because(self.ruled_out(peg))
            ),
        }
    }

    fn last_places(&self, color: usize) -> String {
        let (least, open) = (self.known.least[color], self.known.open[color]);
        let there = self.words.clause(&[AtLeast { color, count: least }]);
        let mut others = self.premises.to_vec();
        others.retain(|premise| !matches!(*premise, AtLeast { color: c, .. } if c == color));
        let (them, others) = (if least == 1 { "it" } else { "them" }, self.words.premises(&others));
        if self.breaks() {
            let left =
                if open == 0 { "no peg".into() } else { format!("only {}", pegs(each_peg(open))) };
            format!("{there}, but {left} could hold {them}{}.", self.because(others))
        } else if self.is_brief {
            format!(
                "with nowhere else for the {} to go, {}.",
                self.words.plural(least, color),
                self.found()
            )
        } else if others.is_empty() {
            format!("{there}, so {}.", self.found())
        } else {
            format!("{there}, but {others}. With nowhere else for {them} to go, {}.", self.found())
        }
    }

    fn all_placed(&self, color: usize) -> String {
        let most = self.known.most[color];
        let limit = self.words.clause(&[AtMost { color, count: most }]);
        if self.breaks() {
            return format!(
                "that would make {}, but {limit}.",
                self.words.some(self.known.least[color], color)
            );
        }
        let (they, at) = (
            if most == 1 { "it is" } else { "they are" },
            pegs(each_peg(self.known.placed[color])),
        );
        format!("{limit}, and {they} at {at}. So {}.", self.found())
    }

    fn few_places(&self, color: usize) -> String {
        let left = count(self.known.open[color]);
        let left = if left == 0 {
            "no peg".into()
        } else {
            format!("only {}", count_in_words(left, "peg"))
        };
        let taken = self.known.placed.iter().fold(0, |taken, placed| taken | placed);
        let given = match count(taken) {
            0 | 1 => self.given(),
            _ => self.with_unplaced(format!("{} are taken", pegs(each_peg(taken)))),
        };
        format!("{given}. That leaves {left} for {}, so {}.", self.words.value(color), self.found())
    }
}

/// Writes a count that falls short, as in `none` or `only two`.
fn only(count: usize) -> String {
    if count == 0 { "none".into() } else { format!("only {}", number(count)) }
}
