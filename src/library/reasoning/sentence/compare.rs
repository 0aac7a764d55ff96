//! Sentences about two rows side by side.

use super::Sentence;
use crate::library::english::{counted, list, number};
use crate::library::reasoning::difference::Difference;
use crate::library::reasoning::knowledge::Finding::{AtLeast, Is};
use crate::library::reasoning::words::pegs;

impl Sentence<'_> {
    pub(super) fn compare(&self, difference: &Difference) -> String {
        // The row with more marks is named first.
        let (mut rows, mut sides) =
            (difference.rows.map(|row| row + 1), [&difference.gains, &difference.losses]);
        if difference.lead < 0 {
            rows.reverse();
            sides.reverse();
        }
        let ([first, second], lead) = (rows, difference.lead.unsigned_abs());
        let (mut at, mut colors) = (Vec::new(), [Vec::new(), Vec::new()]);
        for (side, colors) in sides.into_iter().zip(&mut colors) {
            at.clear();
            for &finding in side {
                match finding {
                    Is { peg, .. } => at.push(peg),
                    AtLeast { color, count: 1 } if side.contains(&AtLeast { color, count: 2 }) => {}
                    AtLeast { color, count: 2 } if side.contains(&AtLeast { color, count: 1 }) => {
                        colors.push(self.words.some(2, color))
                    }
                    AtLeast { color, count: 1 } => colors.push(self.words.some(1, color)),
                    AtLeast { color, count } => {
                        colors.push(format!("a {}", self.words.nth(count, color)))
                    }
                    _ => {}
                }
            }
        }
        let [gained, lost] = colors.map(|colors| list(colors, "and"));
        let more = match (at.is_empty(), lead) {
            (true, 0) => "both have as many marks".into(),
            (true, _) => format!("row {first} has {} more", counted(lead, "mark")),
            (false, 0) => {
                format!("both have as many {}", self.words.terms.marks()[0])
            }
            (false, _) => format!("row {first} has {} more", self.words.terms.exact(lead)),
        };
        let differ = if at.is_empty() {
            format!(
                "apart from the {}s that they share, row {first} plays {gained} where row {second} plays {lost}, and {more}",
                self.words.kind()
            )
        } else {
            format!(
                "rows {} and {} differ only at {}, and {more}",
                first.min(second),
                first.max(second),
                pegs(at)
            )
        };
        if self.breaks() {
            let ([ahead, behind], largest) =
                (difference.rows.map(|row| row + 1), difference.largest_lead(&self.known));
            let instead = match largest {
                0 => format!("row {ahead} could not have more"),
                1.. => {
                    format!("row {ahead} could have only {} more", number(largest.unsigned_abs()))
                }
                -1 => format!("row {behind} would have more"),
                _ => format!(
                    "row {behind} would have at least {} more",
                    number(largest.unsigned_abs())
                ),
            };
            format!("{differ}. But {instead}{}.", self.since())
        } else if self.premises.is_empty() {
            format!("{differ}. So {}.", self.found())
        } else {
            format!("{differ}. As {}, that can only be if {}.", self.given(), self.found())
        }
    }
}
