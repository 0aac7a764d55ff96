//! This module writes the phrases for pegs, colors, marks and findings.

use super::knowledge::Finding::{self, AtLeast, AtMost, Is, IsNot};
use crate::library::engine::{Rules, Terms};
use crate::library::english::{count_in_words, list};

const ORDINALS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// Names pegs for the player, as in `peg 1` or `pegs 1 and 3`. The indices count from 0.
pub fn pegs(pegs: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<_> = pegs.into_iter().map(|peg| (peg + 1).to_string()).collect();
    format!("peg{} {}", if numbers.len() > 1 { "s" } else { "" }, list(numbers, "and"))
}

/// `Words` writes phrases with one board's color names and one set of terms for the marks.
#[derive(Clone, Copy)]
pub struct Words {
    pub rules: Rules,
    pub terms: Terms,
}

impl Words {
    pub fn of(rules: Rules) -> Self {
        Self { rules, terms: Terms::of(rules) }
    }

    pub fn name(self, color: usize) -> &'static str {
        self.rules.palette().nth(color).expect("the color is of this board").name()
    }

    /// Writes a number of pegs of one color, as in `a red`, `an 8` or `two reds`.
    pub fn some(self, count: usize, color: usize) -> String {
        let name = self.name(color);
        match count {
            1 if name.starts_with([
                'o', '8', 'A', 'E', 'F', 'H', 'I', 'L', 'M', 'N', 'O', 'R', 'S', 'X',
            ]) =>
            {
                format!("an {name}")
            }
            1 => format!("a {name}"),
            _ => count_in_words(count, name),
        }
    }

    /// Returns the words for a color that follow `peg 2 is`. A digit or a letter gets an article,
    /// because a bare digit there would read as another peg's number.
    pub fn value(self, color: usize) -> String {
        if self.name(color).chars().count() == 1 {
            self.some(1, color)
        } else {
            self.name(color).into()
        }
    }

    /// Names the `nth` peg of a color, counted from 1: `red` for the first, then `second red`.
    pub fn nth(self, nth: usize, color: usize) -> String {
        let name = self.name(color);
        if nth > 1 { format!("{} {name}", ORDINALS[nth - 1]) } else { name.into() }
    }

    /// Returns the color's name in the form that suits `count`, as in `red` or `reds`.
    pub fn plural(self, count: usize, color: usize) -> String {
        format!("{}{}", self.name(color), if count > 1 { "s" } else { "" })
    }

    /// Writes one finding, or the two findings of an exact count, so that it can stand alone in a
    /// list of facts.
    pub fn fact(self, findings: &[Finding]) -> String {
        let (bound, count, color) = match *findings {
            [Is { peg, color }] => return format!("peg {} is {}", peg + 1, self.name(color)),
            [IsNot { peg, color }] => {
                return format!("peg {} is not {}", peg + 1, self.name(color));
            }
            [AtLeast { color, count: 1 }] if self.is_digit(color) => {
                return format!("the digit {} is in the secret", self.name(color));
            }
            [AtLeast { color, count }] => ("at least", count, color),
            [AtMost { color, count: count @ 1.. }] => ("at most", count, color),
            [AtLeast { color, count }, _] => ("exactly", count, color),
            _ => return self.clause(findings),
        };
        let name = self.name(color);
        match count {
            1 => format!("there is {bound} one {name} peg"),
            // The count is spelled out, because two figures side by side would read as one number.
            _ if self.is_digit(color) => {
                format!("there are {bound} {}", count_in_words(count, name))
            }
            _ => format!("there are {bound} {count} {name} pegs"),
        }
    }

    fn is_digit(self, color: usize) -> bool {
        self.name(color).starts_with(|c: char| c.is_ascii_digit())
    }

    /// Writes all of `findings` as one clause.
    pub fn clause(self, findings: &[Finding]) -> String {
        self.worded(findings, false)
    }

    /// Writes the findings that a step builds on as one clause. On a board without repeats, the
    /// wording for a known peg also says that its color is nowhere else.
    pub fn premises(self, findings: &[Finding]) -> String {
        self.worded(findings, !self.rules.repeats())
    }

    /// Writes `findings` as one clause. With `says_where`, a known peg reads `the red is at peg 1`
    /// in place of `peg 1 is red`.
    fn worded(self, findings: &[Finding], says_where: bool) -> String {
        let mut findings = findings.to_vec();
        findings.sort();
        let (mut placed, mut ruled_out, mut absent, mut present, mut counts) =
            (vec![], vec![], vec![], vec![], vec![]);
        let mut limits = Vec::new();
        let there = |count: usize, bound: &str, color: usize| {
            format!(
                "there {} {bound} {}",
                if count == 1 { "is" } else { "are" },
                count_in_words(count, self.name(color))
            )
        };
        for &finding in &findings {
            match finding {
                Is { peg, color } => placed.push((color, peg)),
                IsNot { peg, color } => ruled_out.push((color, peg)),
                AtMost { color, count: 0 } => absent.push(self.name(color).into()),
                AtLeast { color, count } if findings.contains(&AtMost { color, count }) => {
                    counts.push(there(count, "exactly", color))
                }
                AtMost { color, count } if findings.contains(&AtLeast { color, count }) => {}
                AtLeast { color, count: 1 } => present.push(self.some(1, color)),
                AtLeast { color, count } => counts.push(there(count, "at least", color)),
                AtMost { color, count } => limits.push((count, color)),
            }
        }
        let mut clauses = Vec::new();
        match (list(present, "and"), list(absent, "or")) {
            (present, absent) if present.is_empty() && absent.is_empty() => {}
            (present, absent) if absent.is_empty() => clauses.push(format!("there is {present}")),
            (present, absent) if present.is_empty() => {
                clauses.push(format!("there is no {absent}"))
            }
            (present, absent) => clauses.push(format!("there is {present} but no {absent}")),
        }
        clauses.extend(counts);
        if let Some((&(count, color), others)) = limits.split_first() {
            let others =
                others.iter().map(|&(count, color)| count_in_words(count, self.name(color)));
            clauses.push(list([there(count, "at most", color)].into_iter().chain(others), "and"));
        }
        let placed = grouped(&placed);
        for (color, at) in placed.iter().cloned() {
            if says_where && at.len() == 1 {
                // The word "only" is kept for a single color. Repeated for several, it would crowd
                // out the rest.
                let only = if placed.len() == 1 { "only " } else { "" };
                clauses.push(format!("the {only}{} is at {}", self.name(color), pegs(at)));
                continue;
            }
            let value = if at.len() == 1 {
                format!("is {}", self.value(color))
            } else {
                format!("are {}", self.values(color))
            };
            clauses.push(format!("{} {value}", pegs(at)));
        }
        clauses.extend(self.denials(&ruled_out));
        // Without a comma, "there is no green and peg 3" would read as one list.
        if clauses.len() == 2 && clauses[0].starts_with("there") {
            clauses.join(", and ")
        } else {
            list(clauses, "and")
        }
    }

    /// Returns the words for a color that follow `pegs 1 and 2 are`, such as `red` or `8s`.
    fn values(self, color: usize) -> String {
        self.plural(if self.value(color) == self.name(color) { 1 } else { 2 }, color)
    }

    /// Writes clauses that rule out these pairs of a color and a peg. They are grouped by peg or by
    /// color, whichever takes fewer clauses.
    fn denials(self, ruled_out: &[(usize, usize)]) -> Vec<String> {
        let by_color = grouped(ruled_out);
        let by_peg =
            grouped(&ruled_out.iter().map(|&(color, peg)| (peg, color)).collect::<Vec<_>>());
        if by_peg.len() < by_color.len() {
            let clause = |(peg, colors): (usize, Vec<usize>)| {
                format!(
                    "peg {} is not {}",
                    peg + 1,
                    list(colors.into_iter().map(|color| self.value(color)), "or")
                )
            };
            return by_peg.into_iter().map(clause).collect();
        }
        let clause = |(color, at): (usize, Vec<usize>)| match at[..] {
            [peg] => format!("peg {} is not {}", peg + 1, self.value(color)),
            [a, b] => format!("neither peg {} nor peg {} is {}", a + 1, b + 1, self.value(color)),
            _ => format!("{} are not {}", pegs(at), self.values(color)),
        };
        by_color.into_iter().map(clause).collect()
    }
}

/// Groups pairs by their first value, and lists the second values of each group. Both keep the
/// order in which they first appear.
fn grouped(pairs: &[(usize, usize)]) -> Vec<(usize, Vec<usize>)> {
    let mut groups: Vec<(usize, Vec<usize>)> = Vec::new();
    for &(key, value) in pairs {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
