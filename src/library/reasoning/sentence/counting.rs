//! This module writes the sentences about a row's total marks, and about the pegs that rows miss.

use super::{Sentence, only};
use crate::library::english::{count_in_words, list, number, rows_named};
use crate::library::reasoning::clue::Clue;
use crate::library::reasoning::knowledge::Finding::{AtLeast, AtMost};
use crate::library::reasoning::sum::Sum;

impl Sentence<'_> {
    /// Lists the pegs that are known to take a share of `sum`, as in `a green and two reds`.
    fn takers(&self, sum: &Sum) -> String {
        let mut takers = Vec::new();
        for color in self.colors() {
            let (share, skipped) = (sum.least(color, &self.known), usize::from(sum.skipped[color]));
            if skipped > 0 && share > 1 {
                let more = count_in_words(share, self.words.name(color));
                takers.push(format!("{more} beyond the {} played", number(skipped)));
            } else if skipped > 0 && share > 0 {
                takers.push(format!("a {}", self.words.nth(skipped + 1, color)));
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
                count_in_words(earned, "mark"),
                only(clue.marks())
            );
        }
        if clue.marks() == 0 {
            return format!("row {row} has no marks, so {}.", self.found());
        }
        let has = count_in_words(clue.marks(), "mark");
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

    /// Returns whether the step concludes something about this color's count.
    fn is_about(&self, color: usize) -> bool {
        self.findings.iter().any(|finding| match *finding {
            AtLeast { color: counted, .. } | AtMost { color: counted, .. } => counted == color,
            _ => false,
        })
    }

    pub(super) fn marks_needed(&self, clue: &Clue, sum: &Sum) -> String {
        let (row, most, found) = (clue.row + 1, sum.most_in_all(&self.known), self.found());
        let has = format!("row {row} has {} in all", count_in_words(clue.marks(), "mark"));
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
            let them = if most == 1 { "it" } else { "them" };
            let earners = list(self.colors().filter_map(earner), "and");
            format!("{has}, and only {earners} can earn {them}{}. So {found}.", self.since())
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

    /// Says how many pegs the rows miss, as in
    /// `row 1 has three marks, so it misses one peg of the secret`.
    fn misses(&self, clues: &[Clue], sum: &Sum) -> String {
        let marks = count_in_words(clues.iter().map(Clue::marks).sum(), "mark");
        let rows = rows_named(&Vec::from_iter(clues.iter().map(|clue| clue.row)));
        let (kind, missed) = (self.words.rules.kind(), sum.total);
        match clues {
            [_] => {
                format!(
                    "{rows} has {marks}, so it misses {} of the secret",
                    count_in_words(missed, "peg")
                )
            }
            _ => format!(
                "{rows} share no {kind} and total {marks}, so they miss {}",
                count_in_words(missed, "secret peg")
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
                    count_in_words(taken, "peg"),
                    number(sum.total)
                ),
                Some(0) => format!("{takers} already found fill every peg. So {found}."),
                Some(left) => format!(
                    "besides {takers} already found, the secret has only {}. So {found}.",
                    count_in_words(left, "other peg")
                ),
            };
        }
        let misses = self.misses(clues, sum);
        let they = if clues.len() == 1 { "it" } else { "they" };
        if self.breaks() {
            return format!("{misses}. But {they} would miss {}: {takers}.", number(taken));
        }
        let known = match (taken, self.is_brief) {
            (0, _) => String::new(),
            (2.., true) if taken == sum.total => ", all already found".into(),
            (_, true) => format!(", {} already found", number(taken)),
            _ if taken == sum.total => format!(": {takers}"),
            _ => format!(", including {takers}"),
        };
        let limits = self.findings.iter().filter_map(|finding| match *finding {
            AtMost { color, count } => Some((count, color)),
            _ => None,
        });
        let limits: Vec<_> = limits.collect();
        let too_many = limits.iter().map(|&(count, color)| self.words.some(count + 1, color));
        let (too_many, more) = (list(too_many, "or"), number(sum.total + 1));
        let found = match limits[..] {
            [(most @ 1.., _), _, ..] if limits.iter().all(|limit| limit.0 == most) => {
                format!("there can be at most {} of each", number(most))
            }
            _ => found,
        };
        format!("{misses}{known}. With {too_many} {they} would miss {more}, so {found}.")
    }

    pub(super) fn missed_needed(&self, clues: &[Clue], sum: &Sum) -> String {
        let (most, kind, found) =
            (sum.most_in_all(&self.known), self.words.rules.kind(), self.found());
        if clues.is_empty() {
            return if self.breaks() {
                format!(
                    "the {kind}s could fill only {}{}.",
                    count_in_words(most, "peg"),
                    self.since()
                )
            } else if let [AtLeast { color, .. }] = *self.findings {
                let others = count_in_words(most - sum.most(color, &self.known), "peg");
                format!("the other {kind}s can fill only {others}{}. So {found}.", self.since())
            } else {
                format!("every peg must be filled{}, so {found}.", self.and_given())
            };
        }
        let misses = self.misses(clues, sum);
        let mut left = Vec::new();
        for color in self.colors().filter(|&color| sum.most(color, &self.known) > 0) {
            let (share, skipped) = (sum.most(color, &self.known), usize::from(sum.skipped[color]));
            left.push(match (skipped, share) {
                _ if self.known.most[color] == self.known.pegs && skipped == 0 => {
                    self.words.name(color).into()
                }
                (0, _) => self.words.some(share, color),
                (_, 1) => format!("a {}", self.words.nth(skipped + 1, color)),
                _ => format!("more {}", self.words.plural(2, color)),
            });
        }
        let since = self.since();
        if !self.breaks() {
            let only = match sum.total {
                1 => format!("That peg can only be {}", list(left, "or")),
                _ => format!("Those can only come from {}", list(left, "and")),
            };
            let pause = if since.is_empty() { ',' } else { ';' };
            format!("{misses}. {only}{since}{pause} so {found}.")
        } else if left.is_empty() {
            format!("{misses}. But nothing is left to miss{since}.")
        } else {
            format!("{misses}. But only {} could be missed{since}.", list(left, "and"))
        }
    }
}
