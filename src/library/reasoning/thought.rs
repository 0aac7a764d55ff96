//! This module defines the single thoughts that steps are made of. Each thought looks at two rows
//! at most.

use super::Technique;
use super::clue::Clue;
use super::difference::Difference;
use super::knowledge::Finding::{self, AtMost, Is, IsNot};
use super::knowledge::{Knowledge, count, each_peg};
use super::sum::Sum;

/// Two rows are compared only if they are at most this many rows apart.
const NEIGHBORS: usize = 12;

/// A thought is one rule of deduction, applied to particular rows, to a peg or to a color.
#[derive(Clone, Debug)]
pub enum Thought {
    /// A row's exact marks are all accounted for.
    ExactUsedUp(Clue),
    /// Every peg of a row that can be exact has to be.
    ExactAllNeeded(Clue),
    /// A row's marks leave little or nothing for other colors.
    MarksUsedUp(Clue, Sum),
    /// A row's marks cannot be earned without a certain color.
    MarksNeeded(Clue, Sum),
    /// These rows miss few pegs of the secret, which limits how many pegs a color can have. The
    /// list holds no rows, one row, or two rows that share no color.
    MissedUsedUp(Vec<Clue>, Sum),
    /// The pegs of the secret that these rows miss cannot be filled without a certain color.
    MissedNeeded(Vec<Clue>, Sum),
    /// This peg has one color left.
    LastColor(usize),
    /// This color has only as many pegs left as it needs.
    LastPlaces(usize),
    /// Every peg of this color has been placed.
    AllPlaced(usize),
    /// This color has few pegs left, or none.
    FewPlaces(usize),
    /// A row's misplaced marks are all accounted for, so this color can earn only exact ones.
    MisplacedUsedUp(Clue, usize),
    /// A row plays a color more often than the secret can have it, so other pegs must be exact.
    ExactByColor(Clue),
    /// A row's exact marks take every peg that the secret has of this color.
    ExactTakesAll(Clue, usize),
    /// A row's misplaced marks cannot be earned unless certain pegs of the row are out of place.
    MisplacedNeeded(Clue),
    /// Two rows have more marks than there are pegs, so colors that both play must earn some.
    Shared([Clue; 2], Sum),
    /// Two rows differ little, so the difference in their marks tells about the pegs that differ.
    Compare(Difference),
}

use Thought::*;

impl Thought {
    /// Lists every thought that applies to these rows, with the easiest first.
    pub fn all(clues: &[Clue], pegs: usize, colors: usize) -> Vec<Self> {
        let marks_used_up = |&clue: &Clue| MarksUsedUp(clue, Sum::marks(&clue));
        let missed = |clues: Vec<Clue>| {
            let sum = Sum::missed(&clues, pegs);
            [MissedUsedUp(clues.clone(), sum), MissedNeeded(clues, sum)]
        };
        let mut thoughts: Vec<_> =
            clues.iter().filter(|clue| clue.marks() == 0).map(marks_used_up).collect();
        let marked = clues.iter().filter(|clue| clue.marks() > 0);
        thoughts.extend(marked.clone().flat_map(|&clue| [ExactUsedUp(clue), ExactAllNeeded(clue)]));
        thoughts.extend(
            marked
                .clone()
                .flat_map(|clue| [marks_used_up(clue), MarksNeeded(*clue, Sum::marks(clue))]),
        );
        thoughts.extend((0..pegs).map(LastColor));
        thoughts.extend(
            (0..colors).flat_map(|color| [LastPlaces(color), AllPlaced(color), FewPlaces(color)]),
        );
        thoughts.extend(missed(Vec::new()));
        thoughts.extend(marked.clone().flat_map(|&clue| missed(vec![clue])));
        for &clue in marked.clone() {
            let played = (0..colors).filter(|&color| clue.plays(color) > 0);
            thoughts.extend(played.clone().map(|color| MisplacedUsedUp(clue, color)));
            thoughts.extend([MisplacedNeeded(clue), ExactByColor(clue)]);
            thoughts.extend(played.map(|color| ExactTakesAll(clue, color)));
        }

        let mut differences = Vec::new();
        for first in marked.clone() {
            for second in marked
                .clone()
                .filter(|second| (1..=NEIGHBORS).contains(&first.row.abs_diff(second.row)))
            {
                differences.extend(Difference::in_exact_marks(first, second, pegs));
                differences.extend(Difference::in_marks(first, second, colors));
                let share_a_color =
                    (0..colors).any(|color| first.at[color] != 0 && second.at[color] != 0);
                let pair = [*first, *second];
                if first.row < second.row {
                    thoughts.extend(Sum::shared(&pair, pegs).map(|sum| Shared(pair, sum)));
                    if !share_a_color {
                        thoughts.extend(missed(pair.to_vec()));
                    }
                }
            }
        }
        differences.sort_by_key(|difference| difference.gains.len());
        thoughts.extend(differences.into_iter().map(Compare));
        thoughts
    }

    /// Returns the indices of the rows that the thought looks at.
    pub fn rows(&self) -> Vec<usize> {
        match self {
            ExactUsedUp(clue)
            | ExactAllNeeded(clue)
            | MarksUsedUp(clue, _)
            | MarksNeeded(clue, _)
            | MisplacedUsedUp(clue, _)
            | ExactByColor(clue)
            | ExactTakesAll(clue, _)
            | MisplacedNeeded(clue) => vec![clue.row],
            MissedUsedUp(clues, _) | MissedNeeded(clues, _) => {
                clues.iter().map(|clue| clue.row).collect()
            }
            LastColor(_) | LastPlaces(_) | AllPlaced(_) | FewPlaces(_) => Vec::new(),
            Shared(clues, _) => clues.map(|clue| clue.row).to_vec(),
            Compare(Difference { rows: [a, b], .. }) => vec![*a.min(b), *a.max(b)],
        }
    }

    pub fn technique(&self) -> Technique {
        match self {
            ExactUsedUp(_) | ExactAllNeeded(_) => Technique::Places,
            MarksUsedUp(..) | MarksNeeded(..) => Technique::Counting,
            MissedUsedUp(clues, _) | MissedNeeded(clues, _) => match clues.len() {
                0 => Technique::Leftover,
                1 => Technique::Counting,
                _ => Technique::Compare,
            },
            LastColor(_) | LastPlaces(_) | AllPlaced(_) | FewPlaces(_) => Technique::Leftover,
            MisplacedUsedUp(..) | ExactByColor(_) | ExactTakesAll(..) | MisplacedNeeded(_) => {
                Technique::Both
            }
            Shared(..) | Compare(_) => Technique::Compare,
        }
    }

    /// Returns the premises to cite whenever they are known, even if weaker ones would do. Saying
    /// where a color cannot go, when it is known to be absent, would suggest that it is present.
    pub fn plainest_reasons(&self) -> Vec<Finding> {
        let MisplacedNeeded(clue) = self else { return Vec::new() };
        let played = (0..clue.at.len()).filter(|&color| clue.plays(color) > 0);
        played.map(|color| AtMost { color, count: 0 }).collect()
    }

    /// Returns the findings that this thought adds to `known`, or `None` if it shows that `known`
    /// is impossible.
    pub fn findings(&self, known: &Knowledge) -> Option<Vec<Finding>> {
        let mut findings = Vec::new();
        match *self {
            ExactUsedUp(ref clue) => {
                let sure = clue.sure(known);
                if clue.exact.checked_sub(count(sure))? == 0 {
                    let others = each_peg(clue.open(known) & !sure);
                    findings.extend(others.map(|peg| IsNot { peg, color: clue.guess[peg] }));
                }
            }
            ExactAllNeeded(ref clue) => {
                let open = clue.open(known);
                if count(open).checked_sub(clue.exact)? == 0 {
                    let unsure = each_peg(open & !clue.sure(known));
                    findings.extend(unsure.map(|peg| Is { peg, color: clue.guess[peg] }));
                }
            }
            MarksUsedUp(_, ref sum) | MissedUsedUp(_, ref sum) => return sum.upper_bounds(known),
            MarksNeeded(_, ref sum) | MissedNeeded(_, ref sum) | Shared(_, ref sum) => {
                return sum.lower_bounds(known);
            }
            LastColor(peg) => {
                let mut left = (0..known.colors).filter(|&color| !known.has(IsNot { peg, color }));
                let color = left.next()?;
                if left.next().is_none() && !known.has(Is { peg, color }) {
                    findings.push(Is { peg, color });
                }
            }
            LastPlaces(color) => {
                if count(known.open[color]).checked_sub(known.least[color])? == 0 {
                    let unsure = each_peg(known.open[color] & !known.placed[color]);
                    findings.extend(unsure.map(|peg| Is { peg, color }));
                }
            }
            AllPlaced(color) => {
                if known.least[color] > known.most[color] {
                    return None;
                }
                if count(known.placed[color]) == known.most[color] {
                    let others = each_peg(known.open[color] & !known.placed[color]);
                    findings.extend(others.map(|peg| IsNot { peg, color }));
                }
            }
            FewPlaces(color) => {
                if count(known.open[color]) < known.most[color] {
                    findings.push(AtMost { color, count: count(known.open[color]) });
                }
            }
            MisplacedUsedUp(ref clue, color) => return misplaced_used_up(clue, color, known),
            ExactByColor(ref clue) => {
                let most: usize =
                    (0..known.colors).map(|color| clue.most_exact(color, known)).sum();
                if most.checked_sub(clue.exact)? == 0 {
                    for peg in each_peg(clue.open(known) & !clue.sure(known)) {
                        let color = clue.guess[peg];
                        if count(clue.at[color] & known.open[color]) <= known.most[color] {
                            findings.push(Is { peg, color });
                        }
                    }
                }
            }
            ExactTakesAll(ref clue, color) => {
                let most =
                    || (0..known.colors).map(|color| clue.most_exact(color, known)).sum::<usize>();
                // If the row could earn too few exact marks, `ExactByColor` reports the
                // contradiction.
                if clue.most_exact(color, known) == known.most[color] && most() == clue.exact {
                    let elsewhere = each_peg(known.open[color] & !clue.at[color]);
                    findings.extend(elsewhere.map(|peg| IsNot { peg, color }));
                }
            }
            MisplacedNeeded(ref clue) => {
                let most: usize =
                    (0..known.colors).map(|color| clue.most_misplaced(color, known)).sum();
                if most.checked_sub(clue.misplaced)? == 0 {
                    for color in 0..known.colors {
                        let unsure = clue.at[color] & !known.placed[color];
                        if clue.most_misplaced(color, known) == count(unsure) {
                            findings.extend(
                                each_peg(unsure & known.open[color])
                                    .map(|peg| IsNot { peg, color }),
                            );
                        }
                    }
                }
            }
            Compare(ref difference) => return difference.findings(known),
        }
        Some(findings)
    }
}

/// Returns the findings of `Thought::MisplacedUsedUp`, or `None` if the colors must earn more
/// misplaced marks than the row has.
fn misplaced_used_up(clue: &Clue, color: usize, known: &Knowledge) -> Option<Vec<Finding>> {
    let mut findings = Vec::new();
    let earned: usize = (0..known.colors).map(|color| clue.sure_misplaced(color, known)).sum();
    if clue.misplaced.checked_sub(earned)? > 0 || clue.sure_misplaced(color, known) > 0 {
        return Some(findings);
    }
    let open = clue.at[color] & known.open[color];
    // Only one kind of finding is returned at a time, since each kind has a reason of its own.
    if count(open) < clue.plays(color).min(known.most[color]) {
        findings.push(AtMost { color, count: count(open) });
    } else if known.least[color] >= count(open) && open & !known.placed[color] != 0 {
        findings.extend(each_peg(open & !known.placed[color]).map(|peg| Is { peg, color }));
    } else if known.most[color] <= clue.plays(color) && open != 0 {
        let elsewhere = each_peg(known.open[color] & !clue.at[color]);
        findings.extend(elsewhere.map(|peg| IsNot { peg, color }));
    }
    Some(findings)
}
