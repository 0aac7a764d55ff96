//! Sentences about a row's two counts together.

use super::{Sentence, only};
use crate::library::english::{counted, list, number};
use crate::library::reasoning::clue::Clue;
use crate::library::reasoning::knowledge::Finding::{self, AtLeast, AtMost, Is};
use crate::library::reasoning::knowledge::{count, each_peg};

impl Sentence<'_> {
    pub(super) fn misplaced_used_up(&self, clue: &Clue, color: usize) -> String {
        let (row, has) = (clue.row + 1, self.words.terms.misplaced(clue.misplaced));
        let earners: Vec<_> =
            self.colors().filter(|&color| clue.sure_misplaced(color, &self.known) > 0).collect();
        let its =
            list(earners.iter().map(|&color| self.words.plural(clue.plays(color), color)), "and");
        if self.breaks() {
            let earned = earners.iter().map(|&color| clue.sure_misplaced(color, &self.known)).sum();
            let would = self.words.terms.misplaced(earned);
            return format!(
                "row {row} would get {would} from its {its}{}. But it has {}.",
                self.since(),
                only(clue.misplaced)
            );
        }
        // What is said of the colors that earn them goes first, and the rest with the conclusion.
        let is_of_color = |premise: &Finding| match *premise {
            Is { peg, color: placed } => placed == color || clue.guess[peg] == color,
            Finding::IsNot { color: other, .. }
            | AtLeast { color: other, .. }
            | AtMost { color: other, .. } => other == color,
        };
        let is_of_earner = |premise: &Finding| {
            !is_of_color(premise)
                || matches!(*premise, Is { peg, color } if earners.contains(&color) || earners.contains(&clue.guess[peg]))
        };
        let why: Vec<_> = self.premises.iter().copied().filter(is_of_earner).collect();
        let rest: Vec<_> = self.premises.iter().copied().filter(is_of_color).collect();
        let (mut lead, mut another) = (format!("row {row} has {has}"), "one");
        if clue.misplaced > 0 {
            let them = if clue.misplaced == 1 { "it" } else { "them" };
            lead +=
                &format!(", and its {its} must earn {them}, since {}", self.words.premises(&why));
            another = "another";
        }
        let (name, found, rest) =
            (self.words.name(color), self.found(), self.words.premises(&rest));
        match self.findings[0] {
            AtMost { count, .. } => {
                let extra = if count == 0 {
                    self.words.some(1, color)
                } else {
                    format!("a {}", self.words.nth(count + 1, color))
                };
                format!(
                    "{lead}. As {rest}, {extra} in the secret would earn {another}, so {found}."
                )
            }
            Is { .. } => format!(
                "{lead}. As {rest}, its {} must be in the right place, so {found}.",
                self.words.plural(self.findings.len(), color)
            ),
            _ => {
                let elsewhere = self.findings.iter().filter_map(|finding| match *finding {
                    Finding::IsNot { peg, .. } => Some(format!("peg {}", peg + 1)),
                    _ => None,
                });
                let (one, elsewhere) = (self.words.some(1, color), list(elsewhere, "or"));
                let most = counted(self.known.most[color], name);
                format!(
                    "{lead}. With at most {most} in the secret, {one} at {elsewhere} would earn {another}, so {found}."
                )
            }
        }
    }

    pub(super) fn exact_by_color(&self, clue: &Clue) -> String {
        let (row, has) = (clue.row + 1, self.words.terms.exact(clue.exact));
        let is_limited = |&color: &usize| {
            count(clue.at[color] & self.known.open[color]) > self.known.most[color]
        };
        let limit = |color: usize| {
            format!("its {} can earn {}", self.words.plural(2, color), only(self.known.most[color]))
        };
        let limits = list(self.colors().filter(is_limited).map(limit), "and");
        if limits.is_empty() {
            self.exact_all_needed(clue)
        } else if self.breaks() {
            format!("row {row} has {has}, but {limits}, and the rest too few{}.", self.since())
        } else {
            format!(
                "row {row} has {has}, and {limits}. As {}, the rest can be earned only if {}.",
                self.given(),
                self.found()
            )
        }
    }

    pub(super) fn exact_takes_all(&self, clue: &Clue, color: usize) -> String {
        let (row, has, most) =
            (clue.row + 1, self.words.terms.exact(clue.exact), self.known.most[color]);
        let mut others = self.premises.to_vec();
        others.retain(|&premise| premise != AtMost { color, count: most });
        let since = if others.is_empty() {
            String::new()
        } else {
            format!(", since {}", self.words.clause(&others))
        };
        let (its, limit) = (
            self.words.plural(clue.plays(color), color),
            self.words.clause(&[AtMost { color, count: most }]),
        );
        format!(
            "row {row} has {has}, and its {its} must earn {}{since}. As {limit}, {}.",
            number(most),
            self.found()
        )
    }

    /// Why the colors of a row cannot earn more misplaced marks.
    fn since_not_misplaced(&self, clue: &Clue) -> String {
        let (mut absent, mut reasons) = (Vec::new(), Vec::new());
        for color in self
            .colors()
            .filter(|&color| clue.most_misplaced(color, &self.known) < clue.plays(color))
        {
            let (name, most) = (self.words.name(color), self.known.most[color]);
            let (exact, elsewhere) = (
                clue.at[color] & self.known.placed[color],
                count(self.known.open[color] & !clue.at[color]),
            );
            if most == 0 {
                absent.push(AtMost { color, count: 0 });
            } else if clue.most_misplaced(color, &self.known)
                < most.min(clue.plays(color)).saturating_sub(count(exact))
            {
                let or_one_more = if elsewhere == 0 {
                    String::new()
                } else {
                    format!(" or at {}", counted(elsewhere, "other peg"))
                };
                reasons.push(format!(
                    "{} can only be where the row has it{or_one_more}",
                    self.words.value(color)
                ));
            } else {
                if most < clue.plays(color) {
                    reasons.push(self.words.clause(&[AtMost { color, count: most }]));
                }
                reasons.extend(
                    each_peg(exact)
                        .map(|peg| format!("its {name} at peg {} is in the right place", peg + 1)),
                );
            }
        }
        if !absent.is_empty() {
            reasons.insert(0, self.words.clause(&absent));
        }
        if reasons.is_empty() { String::new() } else { format!(", since {}", list(reasons, "and")) }
    }

    pub(super) fn misplaced_needed(&self, clue: &Clue) -> String {
        let since = self.since_not_misplaced(clue);
        let (row, has) = (clue.row + 1, self.words.terms.misplaced(clue.misplaced));
        let earners = self.colors().filter(|&color| clue.most_misplaced(color, &self.known) > 0);
        let its = list(earners.map(|color| self.words.plural(clue.plays(color), color)), "and");
        if self.breaks() {
            let most = self.colors().map(|color| clue.most_misplaced(color, &self.known)).sum();
            return format!("row {row} has {has}, but it could earn {}{since}.", only(most));
        }
        let (them, they) =
            if clue.misplaced == 1 { ("it", "That peg is") } else { ("them", "Those pegs are") };
        format!(
            "row {row} has {has}, and only its {its} can earn {them}{since}. {they} in the wrong place, so {}.",
            self.found()
        )
    }
}
