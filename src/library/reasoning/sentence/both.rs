//! This module writes the sentences that use a row's exact and misplaced counts together.

use super::{Sentence, only};
use crate::library::english::{count_in_words, list, number};
use crate::library::reasoning::clue::Clue;
use crate::library::reasoning::knowledge::Finding::{self, AtLeast, AtMost, Is};
use crate::library::reasoning::knowledge::{count, each_peg};
use crate::library::reasoning::words::pegs;

impl Sentence<'_> {
    /// Returns the colors that are sure to earn the row a misplaced mark.
    fn earners(&self, clue: &Clue) -> Vec<usize> {
        self.colors().filter(|&color| clue.sure_misplaced(color, &self.known) > 0).collect()
    }

    /// Lists the colors as in `red and blues`, with a plural for each that the row plays more than
    /// once.
    fn played(&self, clue: &Clue, colors: &[usize]) -> String {
        list(colors.iter().map(|&color| self.words.plural(clue.plays(color), color)), "and")
    }

    /// Explains why colors other than `color` earn all of the row's misplaced marks.
    pub(super) fn misplaced_earned(&self, clue: &Clue, color: usize) -> String {
        let earners = self.earners(clue);
        let is_of_earner = |premise: &Finding| {
            !is_about(*premise, clue, color)
                || earners.iter().any(|&earner| is_about(*premise, clue, earner))
        };
        let why: Vec<_> = self.premises.iter().copied().filter(is_of_earner).collect();
        format!(
            "row {}'s {} must earn {}{}.",
            clue.row + 1,
            self.played(clue, &earners),
            self.words.terms.misplaced(clue.misplaced),
            self.because(self.words.premises(&why))
        )
    }

    pub(super) fn misplaced_used_up(&self, clue: &Clue, color: usize) -> String {
        let (row, has) = (clue.row + 1, self.words.terms.misplaced(clue.misplaced));
        if self.breaks() {
            let earned = self.colors().map(|color| clue.sure_misplaced(color, &self.known)).sum();
            return format!(
                "row {row} would get {} from its {}{}. But it has {}.",
                self.words.terms.misplaced(earned),
                self.played(clue, &self.earners(clue)),
                self.since(),
                only(clue.misplaced)
            );
        }
        let (lead, another) = match clue.misplaced {
            0 => (format!("row {row} has {has}"), "one"),
            _ => (format!("row {row} has only {has}"), "another"),
        };
        let mut rest = self.premises.to_vec();
        rest.retain(|&premise| is_about(premise, clue, color));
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
                "{lead}. As {rest}, the row's {} would earn {another} if out of place, so {found}.",
                self.words.plural(self.findings.len(), color)
            ),
            _ => {
                let elsewhere = self.findings.iter().filter_map(|finding| match *finding {
                    Finding::IsNot { peg, .. } => Some(format!("peg {}", peg + 1)),
                    _ => None,
                });
                let (one, elsewhere) = (self.words.some(1, color), list(elsewhere, "or"));
                if !self.words.rules.repeats() {
                    return format!(
                        "{lead}, and {one} at {elsewhere} would earn {another}. So {found}."
                    );
                }
                let most = count_in_words(self.known.most[color], name);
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
        let (mut sources, mut rest) = (Vec::new(), clue.open(&self.known));
        for color in self.colors().filter(is_limited) {
            let (most, its) = (number(self.known.most[color]), self.words.plural(2, color));
            sources.push(format!("{most} from its {its}"));
            rest &= !clue.at[color];
        }
        if sources.is_empty() {
            return self.exact_all_needed(clue);
        } else if rest != 0 {
            sources.push(format!("{} from {}", number(count(rest)), pegs(each_peg(rest))));
        }
        let (sources, since) = (list(sources, "and"), self.since());
        if self.breaks() {
            format!("row {row} has {has}, but it could earn only {sources}{since}.")
        } else {
            format!("row {row} has {has}, which can only be {sources}{since}. So {}.", self.found())
        }
    }

    pub(super) fn exact_takes_all(&self, clue: &Clue, color: usize) -> String {
        let (row, has, most) =
            (clue.row + 1, self.words.terms.exact(clue.exact), self.known.most[color]);
        let mut others = self.premises.to_vec();
        others.retain(|&premise| premise != AtMost { color, count: most });
        let since = self.because(self.words.clause(&others));
        let (its, limit) = (
            self.words.plural(clue.plays(color), color),
            self.words.clause(&[AtMost { color, count: most }]),
        );
        format!(
            "row {row} has {has}, and its {its} must earn {}{since}. That leaves no other, as {limit}, so {}.",
            number(most),
            self.found()
        )
    }

    /// Explains why the colors of a row cannot earn more misplaced marks. The text speaks of the
    /// row's pegs, since the secret may not have their colors at all.
    pub(super) fn why_not_misplaced(&self, clue: &Clue) -> String {
        let (mut limits, mut reasons, mut stuck, mut in_place) = (vec![], vec![], vec![], 0);
        for color in self.colors() {
            let (earns, most) = (clue.most_misplaced(color, &self.known), self.known.most[color]);
            let exact = clue.at[color] & self.known.placed[color];
            if earns == most.min(clue.plays(color)).saturating_sub(count(exact)) {
                in_place |= exact;
                if most < clue.plays(color) {
                    limits.push(AtMost { color, count: most });
                }
            } else if earns == 0 {
                stuck.push(color);
            } else {
                let (its, others) =
                    (self.words.plural(2, color), count_in_words(earns, "other peg"));
                reasons.push(format!("its {its} fit only {others}"));
            }
        }
        if in_place != 0 {
            reasons.push(format!("it is right at {}", pegs(each_peg(in_place))));
        }
        if !stuck.is_empty() {
            let is_one = matches!(stuck[..], [color] if clue.plays(color) == 1);
            let fit = if is_one { "fits" } else { "fit" };
            reasons.push(format!("its {} {fit} no other peg", self.played(clue, &stuck)));
        }
        let (absent, few): (Vec<_>, Vec<_>) =
            limits.iter().partition(|limit| matches!(limit, AtMost { count: 0, .. }));
        let limits = [absent, few].into_iter().filter(|limits| !limits.is_empty());
        reasons.splice(..0, limits.map(|limits| self.words.clause(&limits)));
        list(reasons, "and")
    }

    pub(super) fn misplaced_needed(&self, clue: &Clue) -> String {
        let since = self.because(self.why_not_misplaced(clue));
        let (row, has) = (clue.row + 1, self.words.terms.misplaced(clue.misplaced));
        let most = |color: usize| clue.most_misplaced(color, &self.known);
        if self.breaks() {
            let most = only(self.colors().map(most).sum());
            return format!("row {row} has {has}, but it could earn {most}{since}.");
        }
        let earners = Vec::from_iter(self.colors().filter(|&color| most(color) > 0));
        let its = self.played(clue, &earners);
        let played: usize = earners.iter().map(|&color| clue.plays(color)).sum();
        let them = if clue.misplaced == 1 { "it" } else { "them" };
        // Where those colors have more pegs than marks to earn, some of them may be in place.
        let so = match played {
            _ if played > clue.misplaced => "So",
            1 => "It is out of place, so",
            _ => "They are out of place, so",
        };
        format!(
            "row {row} has {has}, and only its {its} can earn {them}{since}. {so} {}.",
            self.found()
        )
    }
}

/// Returns whether `premise` affects the marks that `color` earns in the row.
fn is_about(premise: Finding, clue: &Clue, color: usize) -> bool {
    match premise {
        Is { peg, color: placed } => placed == color || clue.guess[peg] == color,
        Finding::IsNot { color: of, .. } | AtLeast { color: of, .. } | AtMost { color: of, .. } => {
            of == color
        }
    }
}
