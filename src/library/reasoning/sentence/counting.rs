//! Sentences about marks in all, and the pegs that have no match.

use super::{Sentence, only};
use crate::library::english::{counted, list, number};
use crate::library::reasoning::clue::Clue;
use crate::library::reasoning::knowledge::Finding::{AtLeast, AtMost};
use crate::library::reasoning::sum::Sum;

impl Sentence<'_> {
    /// `a green and two reds`: the pegs that are known to take a share of `sum`.
    fn takers(&self, sum: &Sum) -> String {
        let mut takers = Vec::new();
        for color in self.colors() {
            let (share, skipped) = (sum.least(color, &self.known), usize::from(sum.skipped[color]));
            if skipped > 0 {
                takers.extend(
                    (1..=share).map(|nth| format!("a {}", self.words.nth(skipped + nth, color))),
                );
            } else if share > 0 {
                takers.push(self.words.some(share, color));
            }
        }
        list(takers, "and")
    }

    pub(super) fn marks_used_up(&self, clue: &Clue, sum: &Sum) -> String {
        let (row, earned, takers) = (clue.row + 1, sum.least_in_all(&self.known), self.takers(sum));
        if self.breaks() {
            return format!(
                "row {row} would get {} from {takers}, but it has {}.",
                counted(earned, "mark"),
                only(clue.marks())
            );
        }
        if clue.marks() == 0 {
            return format!("row {row} has no marks, so {}.", self.found());
        }
        let has = counted(clue.marks(), "mark");
        if earned == 0 {
            let bounded = self.colors().filter(|&color| self.is_about(color));
            let played =
                list(bounded.map(|color| self.words.some(clue.plays(color), color)), "and");
            return format!(
                "row {row} plays {played} but has only {has} in all. So {}.",
                self.found()
            );
        }
        let share = match earned {
            _ if earned < clue.marks() => format!("{} of them", number(earned)),
            1 => "it".into(),
            2 => "both".into(),
            _ => "them all".into(),
        };
        let verb = if earned == 1 { "earns" } else { "earn" };
        format!(
            "row {row} has {has} in all, and {takers} already found {verb} {share}. So {}.",
            self.found()
        )
    }

    /// Whether the step concludes something of this color's count.
    fn is_about(&self, color: usize) -> bool {
        self.findings.iter().any(|finding| match *finding {
            AtLeast { color: counted, .. } | AtMost { color: counted, .. } => counted == color,
            _ => false,
        })
    }

    pub(super) fn marks_needed(&self, clue: &Clue, sum: &Sum) -> String {
        let (row, most, found) = (clue.row + 1, sum.most_in_all(&self.known), self.found());
        let has = format!("row {row} has {} in all", counted(clue.marks(), "mark"));
        if self.breaks() {
            return format!("{has}, but it could earn {}{}.", only(most), self.since());
        }
        if clue.marks() == self.known.pegs {
            return format!("every peg of row {row} earns a mark, so {found}.");
        }
        let needed: Vec<_> = self.colors().filter(|&color| self.is_about(color)).collect();
        let its = |color: usize| self.words.plural(clue.plays(color), color);
        if most == clue.marks() {
            let earner = |color: usize| match sum.most(color, &self.known) {
                0 => None,
                share if share < clue.plays(color) => {
                    Some(format!("{} of its {}", number(share), its(color)))
                }
                _ => Some(format!("its {}", its(color))),
            };
            let (them, then) = if most == 1 { ("it", "So") } else { ("them", "Each must, so") };
            let earners = list(self.colors().filter_map(earner), "and");
            format!("{has}, and only {earners} can earn {them}{}. {then} {found}.", self.since())
        } else if let [color] = needed[..] {
            let others = most - sum.most(color, &self.known);
            format!(
                "{has}, and without its {} it could earn {}{}. So {found}.",
                its(color),
                only(others),
                self.since()
            )
        } else {
            let each =
                list(needed.into_iter().map(|color| format!("without its {}", its(color))), "or");
            format!("{has}, too many to earn {each}{}. So {found}.", self.since())
        }
    }

    /// `row 1 has three marks in all, so one peg of the secret has no match in it`.
    fn misses(&self, clues: &[Clue], sum: &Sum) -> String {
        let marks = counted(clues.iter().map(Clue::marks).sum(), "mark");
        let missed = match sum.total {
            0 => "every peg of the secret has a match".into(),
            1 => "one peg of the secret has no match".into(),
            pegs => format!("{} pegs of the secret have no match", number(pegs)),
        };
        match clues {
            [clue] => format!("row {} has {marks} in all, so {missed} in it", clue.row + 1),
            _ => format!(
                "rows {} and {} share no {} and have {marks} between them, so {missed} in them",
                clues[0].row + 1,
                clues[1].row + 1,
                self.words.kind()
            ),
        }
    }

    pub(super) fn missed_used_up(&self, clues: &[Clue], sum: &Sum) -> String {
        let (taken, takers, found) =
            (sum.least_in_all(&self.known), self.takers(sum), self.found());
        if clues.is_empty() {
            return match sum.total.checked_sub(taken) {
                None => format!(
                    "{takers} would take {}, but there are only {}.",
                    counted(taken, "peg"),
                    number(sum.total)
                ),
                Some(0) => format!("{takers} already found fill every peg. So {found}."),
                Some(left) => format!(
                    "besides {takers} already found, the secret has only {}. So {found}.",
                    counted(left, "other peg")
                ),
            };
        }
        let misses = self.misses(clues, sum);
        let rows = if clues.len() == 1 { "the row" } else { "the rows" };
        let (that, is) = if taken == 1 { ("That", "is") } else { ("Those", "are") };
        if self.breaks() {
            format!("{misses}. But {takers} would make {} with no match.", number(taken))
        } else if sum.total == 0 {
            format!("{misses}. So {found}.")
        } else if taken == sum.total {
            format!(
                "{misses}. {that} {is} {takers} already found, so the rest come from {rows}: {found}."
            )
        } else if taken == 0
            && self.colors().all(|color| !self.is_about(color) || sum.skipped[color] == 0)
        {
            let lacked = self
                .colors()
                .filter(|&color| self.is_about(color))
                .map(|color| self.words.name(color).into());
            format!("{misses}. With no {} in {rows}, {found}.", list(lacked, "or"))
        } else if taken == 0 {
            let those = if sum.total == 1 { "that peg" } else { "those pegs" };
            format!("{misses}. Counting {those} and any match in {rows}, {found}.")
        } else {
            format!(
                "{misses}, and among them {is} {takers} already found. Counting the rest and any match in {rows}, {found}."
            )
        }
    }

    pub(super) fn missed_needed(&self, clues: &[Clue], sum: &Sum) -> String {
        let (most, kind, found) = (sum.most_in_all(&self.known), self.words.kind(), self.found());
        if clues.is_empty() {
            return if self.breaks() {
                format!("the {kind}s could fill only {}{}.", counted(most, "peg"), self.since())
            } else if let [AtLeast { color, .. }] = *self.findings {
                let others = counted(most - sum.most(color, &self.known), "peg");
                format!("the other {kind}s can fill only {others}{}. So {found}.", self.since())
            } else {
                format!("{}. To fill every peg, {found}.", self.given())
            };
        }
        let (misses, them) = (self.misses(clues, sum), if sum.total == 1 { "it" } else { "them" });
        let mut left = Vec::new();
        for color in self.colors().filter(|&color| sum.most(color, &self.known) > 0) {
            let (share, skipped) = (sum.most(color, &self.known), usize::from(sum.skipped[color]));
            left.push(match (skipped, share) {
                _ if self.known.most[color] == self.known.pegs && skipped == 0 => {
                    self.words.name(color).into()
                }
                (0, _) => counted(share, self.words.name(color)),
                (_, 1) => format!("a {}", self.words.nth(skipped + 1, color)),
                _ => format!("more {}", self.words.plural(2, color)),
            });
        }
        let left =
            if left.is_empty() { "nothing".into() } else { format!("only {}", list(left, "and")) };
        // The list says it all, where the reasons for it would run on.
        let since = if self.premises.len() <= 3 { self.since() } else { String::new() };
        if self.breaks() {
            format!("{misses}. But what is known leaves {left} for {them}{since}.")
        } else {
            format!("{misses}. What is known leaves {left} for {them}{since}, so {found}.")
        }
    }
}
