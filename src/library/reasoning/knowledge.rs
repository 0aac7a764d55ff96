//! This module tracks what a person would keep on paper: the colors still possible at each peg, and
//! the least and most pegs of each color. Pegs and colors are indices here.

use crate::library::engine::{Claim, Color, MAX_COLORS, MAX_PEGS, Rules};

/// A finding is the smallest statement about the secret that a step can prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Is { peg: usize, color: usize },
    IsNot { peg: usize, color: usize },
    AtLeast { color: usize, count: usize },
    AtMost { color: usize, count: usize },
}

use Finding::{AtLeast, AtMost, Is, IsNot};

impl Finding {
    /// Returns the finding that is true exactly when this one is false.
    pub fn opposite(self) -> Self {
        match self {
            Is { peg, color } => IsNot { peg, color },
            IsNot { peg, color } => Is { peg, color },
            AtLeast { color, count } => AtMost { color, count: count - 1 },
            AtMost { color, count } => AtLeast { color, count: count + 1 },
        }
    }

    /// Returns the findings that together prove `claim`, leaving out any that the rules alone give.
    pub fn all_of(claim: &Claim, rules: Rules) -> Vec<Self> {
        let mut findings = match *claim {
            Claim::Peg { peg, ref colors } if colors.len() == 1 => {
                vec![Is { peg, color: colors[0].index() }]
            }
            Claim::Peg { peg, ref colors } => {
                let others = rules.palette().filter(|color| !colors.contains(color));
                others.map(|color| IsNot { peg, color: color.index() }).collect()
            }
            Claim::Count { color, least, most } => {
                vec![
                    AtLeast { color: color.index(), count: least },
                    AtMost { color: color.index(), count: most },
                ]
            }
        };
        findings.retain(|&finding| !Knowledge::new(rules).has(finding));
        findings
    }
}

/// Turns findings into claims, with one claim for each peg and each color that they are about.
pub fn claims(findings: &[Finding], rules: Rules) -> Vec<Claim> {
    let mut claims = Vec::new();
    for peg in 0..rules.pegs() {
        let is_left = |color: &Color| {
            findings.iter().all(|&finding| match finding {
                Is { peg: other, color: only } if other == peg => only == color.index(),
                finding => finding != IsNot { peg, color: color.index() },
            })
        };
        let colors: Vec<_> = rules.palette().filter(is_left).collect();
        if colors.len() < rules.colors() {
            claims.push(Claim::Peg { peg, colors });
        }
    }
    let unbounded = (0, Knowledge::new(rules).most[0]);
    for color in rules.palette() {
        let (mut least, mut most) = unbounded;
        for &finding in findings {
            match finding {
                AtLeast { color: of, count } if of == color.index() => least = least.max(count),
                AtMost { color: of, count } if of == color.index() => most = most.min(count),
                _ => {}
            }
        }
        if (least, most) != unbounded {
            claims.push(Claim::Count { color, least, most });
        }
    }
    claims
}

/// `Knowledge` records the findings so far. By itself it draws only the conclusions that need no
/// sentence. A known peg has no other color, and adds to its own color's count. An absent color is
/// at no peg, and on a board without repeats a placed color is at no other peg.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge {
    pub pegs: usize,
    pub colors: usize,
    repeats: bool,
    /// For each color, a bit mask marks the pegs where it can still be.
    pub open: [u8; MAX_COLORS],
    /// For each color, a bit mask marks the pegs where it is known to be.
    pub placed: [u8; MAX_COLORS],
    /// The secret has at least this many pegs of each color.
    pub least: [usize; MAX_COLORS],
    /// The secret has at most this many pegs of each color.
    pub most: [usize; MAX_COLORS],
}

impl Knowledge {
    pub fn new(rules: Rules) -> Self {
        Self {
            pegs: rules.pegs(),
            colors: rules.colors(),
            repeats: rules.repeats(),
            open: [u8::MAX >> (MAX_PEGS - rules.pegs()); MAX_COLORS],
            placed: [0; MAX_COLORS],
            least: [0; MAX_COLORS],
            most: [if rules.repeats() { rules.pegs() } else { 1 }; MAX_COLORS],
        }
    }

    pub fn with(mut self, findings: impl IntoIterator<Item = Finding>) -> Self {
        findings.into_iter().for_each(|finding| self.add(finding));
        self
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Is { peg, color } => {
                self.open.iter_mut().for_each(|open| *open &= !(1 << peg));
                self.placed[color] |= 1 << peg;
                self.open[color] =
                    self.placed[color] | if self.repeats { self.open[color] } else { 0 };
                self.least[color] = self.least[color].max(count(self.placed[color]));
            }
            IsNot { peg, color } => self.open[color] &= !(1 << peg),
            AtLeast { color, count } => self.least[color] = self.least[color].max(count),
            AtMost { color, count } => {
                self.most[color] = self.most[color].min(count);
                if count == 0 {
                    self.open[color] = 0;
                }
            }
        }
    }

    /// Returns whether `finding` is known to be true. If not, it may be false or still undecided.
    pub fn has(&self, finding: Finding) -> bool {
        match finding {
            Is { peg, color } => self.placed[color] >> peg & 1 == 1,
            IsNot { peg, color } => self.open[color] >> peg & 1 == 0,
            AtLeast { color, count } => self.least[color] >= count,
            AtMost { color, count } => self.most[color] <= count,
        }
    }

    /// Lists everything that a step could ever prove on this board, whatever is known so far. The
    /// list runs from what helps a player most to what helps least: a peg's color, a color that is
    /// absent, a color that is present, a color that a peg is not, and a limit on a color's count.
    pub fn every_finding(&self) -> Vec<Finding> {
        let (colors, most) = (0..self.colors, if self.repeats { self.pegs } else { 1 });
        let mut findings = Vec::new();
        for peg in 0..self.pegs {
            findings.extend(colors.clone().map(|color| Is { peg, color }));
        }
        findings.extend(colors.clone().map(|color| AtMost { color, count: 0 }));
        for count in (1..=most).rev() {
            findings.extend(colors.clone().map(|color| AtLeast { color, count }));
        }
        for peg in 0..self.pegs {
            findings.extend(colors.clone().map(|color| IsNot { peg, color }));
        }
        for count in 1..most {
            findings.extend(colors.clone().map(|color| AtMost { color, count }));
        }
        findings
    }

    /// Returns how many pairs of a peg and a color are still possible.
    pub fn open_cells(&self) -> usize {
        self.open[..self.colors].iter().map(|&open| count(open)).sum()
    }

    pub fn is_solved(&self) -> bool {
        count(self.placed.iter().fold(0, |all, placed| all | placed)) == self.pegs
    }
}

/// Counts the pegs in a bit mask.
pub fn count(pegs: u8) -> usize {
    pegs.count_ones() as usize
}

/// Returns the index of each peg in a bit mask, from left to right on the board.
pub fn each_peg(pegs: u8) -> impl Iterator<Item = usize> + Clone {
    (0..MAX_PEGS).filter(move |peg| pegs >> peg & 1 == 1)
}
