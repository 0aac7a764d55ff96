//! This module writes the sentences that compare two rows.

use super::Sentence;
use crate::library::english::{count_in_words, list, number, rows_named};
use crate::library::reasoning::clue::Clue;
use crate::library::reasoning::difference::Difference;
use crate::library::reasoning::knowledge::Finding::{self, AtLeast, Is};
use crate::library::reasoning::sum::Sum;
use crate::library::reasoning::words::pegs;

impl Sentence<'_> {
    pub(super) fn shared(&self, [first, second]: &[Clue; 2], sum: &Sum) -> String {
        let share = format!(
            "{} have {} between them for only {}, so {} must count in both",
            rows_named(&[first.row, second.row]),
            count_in_words(first.marks() + second.marks(), "mark"),
            count_in_words(self.known.pegs, "peg"),
            count_in_words(sum.total, "peg")
        );
        let in_both = |color| {
            let count = first.plays(color).min(second.plays(color));
            (count > 0).then(|| self.words.some(count, color))
        };
        let common = match list(self.colors().filter_map(in_both), "and") {
            none if none.is_empty() => format!("no {}", self.words.rules.kind()),
            some => format!("only {some}"),
        };
        if self.breaks() {
            format!("{share}. But they share {common}{}.", self.and_given())
        } else {
            format!("{share}. They share {common}{}, so {}.", self.and_given(), self.found())
        }
    }

    /// Two rows are being compared. Writes what is already known about the marks earned by the pegs
    /// in which those rows differ.
    pub(super) fn settled(&self, difference: &Difference) -> String {
        let mut settled = Vec::new();
        for (row, side) in difference.rows.into_iter().zip([&difference.gains, &difference.losses])
        {
            for &finding in side {
                let earns = usize::from(self.known.has(finding));
                let (what, mark) = match finding {
                    _ if earns == 0 && !self.known.has(finding.opposite()) => continue,
                    Is { peg, .. } => (pegs([peg]), self.words.terms.exact(earns)),
                    AtLeast { color, count } => {
                        (self.words.nth(count, color), count_in_words(earns, "mark"))
                    }
                    _ => continue,
                };
                settled.push(format!("row {}'s {what} earns {mark}", row + 1));
            }
        }
        // The reasons are given for two pegs at most. With more they would run on, and each reason
        // is plain from what it shows.
        let since = if settled.len() <= 2 { self.since() } else { String::new() };
        format!("{}{since}.", list(settled, "and"))
    }

    /// Lists the colors that one row plays and the other does not, as in `blue and second green`.
    fn extra_colors(&self, side: &[Finding]) -> String {
        let extra = side.iter().filter_map(|finding| match *finding {
            AtLeast { color, count } => Some((count, color)),
            _ => None,
        });
        let mut extra: Vec<_> = extra.collect();
        // The plain names are sorted first, because "second green and blue" would read as a second
        // blue.
        extra.sort_unstable();
        match extra[..] {
            [(1, color), (_, same)] if color == same => self.words.some(2, color),
            [(_, color), (_, same)] if color == same => {
                format!("two extra {}", self.words.plural(2, color))
            }
            _ => list(extra.iter().map(|&(nth, color)| self.words.nth(nth, color)), "and"),
        }
    }

    pub(super) fn compare(&self, difference: &Difference) -> String {
        // The row with more marks is named first.
        let (mut rows, mut sides) =
            (difference.rows.map(|row| row + 1), [&difference.gains, &difference.losses]);
        if difference.lead < 0 {
            rows.reverse();
            sides.reverse();
        }
        let ([first, second], lead) = (rows, difference.lead.unsigned_abs());
        let at = difference.gains.iter().filter_map(|gain| match *gain {
            Is { peg, .. } => Some(peg),
            _ => None,
        });
        let at: Vec<_> = at.collect();
        let [gained, lost] = sides.map(|side| self.extra_colors(side));
        let marks = |count| {
            if at.is_empty() {
                count_in_words(count, "mark")
            } else {
                self.words.terms.exact(count)
            }
        };
        let more = match (lead, difference.marks) {
            (0, 0) => format!("Both have {}", marks(0)),
            (0, each) => format!("Each has {}", marks(each)),
            _ => format!("Row {first} has {} more", marks(lead)),
        };
        let both = rows_named(&[first.min(second) - 1, first.max(second) - 1]);
        let differ = if at.is_empty() {
            let sides = [format!("row {first}'s {gained}"), format!("row {second}'s {lost}")];
            format!("ignoring order, {both} differ only in {}. {more}", list(sides, "and"))
        } else {
            format!("{both} differ only at {}. {more}", pegs(at))
        };
        if self.breaks() {
            let largest = difference.largest_lead(&self.known);
            let by = number(largest.unsigned_abs());
            let instead = match difference.lead {
                ..0 => format!("would have at least {by} more"),
                0 => format!("row {second} would have more"),
                _ if largest > 0 => format!("could have only {by} more"),
                _ => "could not have more".into(),
            };
            format!("{differ}, but {instead}{}.", self.since())
        } else {
            format!("{differ}{}, so {}.", self.and_given(), self.found())
        }
    }
}
