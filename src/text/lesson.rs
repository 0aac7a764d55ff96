//! A row's lesson as one plain sentence.

use mastermind::{Claim, Code, Deduction, RowReview};

use super::{count, counted, grouped, rows_named, uncapitalized};
use crate::teach::{Analysis, Lesson, Point};

/// The lesson of a row, told of "it".
pub fn of_row(analysis: &Analysis, index: usize) -> String {
    sentence("It", &analysis.review.rows()[index], &analysis.lessons[index])
}

/// The game's main lesson, with a heading for it.
pub fn of_game(analysis: &Analysis) -> (&'static str, String) {
    match analysis.main_fault() {
        Some(index) => {
            let subject = format!("Row {}", index + 1);
            (
                "One thing to learn",
                sentence(&subject, &analysis.review.rows()[index], &analysis.lessons[index]),
            )
        }
        None => ("Well played", "No guess was far from the best.".into()),
    }
}

fn sentence(it: &str, row: &RowReview, lesson: &Lesson) -> String {
    let guess = row.played.guess;
    match &lesson.point {
        Point::Found => format!("{it} was the only code left."),
        Point::Best { could_win: true } => "No guess was better.".into(),
        Point::Best { could_win: false } => {
            format!("{it} could not win, but as a test no guess was better.")
        }
        Point::Good { .. } if row.row.is_win() => {
            format!("{it} was a good try at one of {} codes, and it won.", grouped(row.before))
        }
        Point::Good { could_win: true } => format!("{it} was a good guess, close to the best."),
        Point::Good { could_win: false } => {
            format!("{it} could not win, but as a test it was nearly as good as the best.")
        }
        Point::LastChance => format!(
            "{it} was your last guess, and had the best chance there was: 1 in {}.",
            grouped(row.before)
        ),
        Point::LastChanceWasted(Some(reason)) => {
            format!("{it} was your last guess and could not win: {}.", shown(reason))
        }
        Point::LastChanceWasted(None) => {
            format!("{it} was your last guess, and the earlier rows had ruled it out.")
        }
        Point::MissedLastCode(Some(reason)) => {
            format!("{it} missed {}, the only code left: {}.", lesson.best, shown(reason))
        }
        Point::MissedLastCode(None) => {
            format!("{it} missed {}, the only code that the earlier rows had left.", lesson.best)
        }
        Point::WeakOpener => weak_opener(it, guess, lesson.best),
        Point::Repeated(same) => {
            format!("{it} repeated row {}, so it could tell you nothing new.", same + 1)
        }
        Point::Overlooked(reason) => {
            format!("{it} {}, but {}.", slip(&reason.claim, guess), shown(reason))
        }
        Point::ToldLittle { could_win } => told_little(it, row, lesson, *could_win),
    }
}

/// `rows 1 and 2 had shown that there is no blue`.
fn shown(reason: &Deduction) -> String {
    format!("{} had shown that {}", rows_named(&reason.rows), uncapitalized(&reason.text))
}

/// What the guess did that `claim` rules out.
fn slip(claim: &Claim, guess: Code) -> String {
    match *claim {
        Claim::Peg { peg, .. } => {
            let played = guess.pegs().nth(peg).expect("the claim is of this board");
            format!("put {} at peg {}", played.name(), peg + 1)
        }
        Claim::Count { color, least, most, .. } => {
            let (name, played) = (color.name(), guess.pegs().filter(|&peg| peg == color).count());
            let pegs = counted(played, name);
            match played {
                0 => format!("left out {name}"),
                _ if played < least => format!("had only {pegs}"),
                _ if most == 0 => format!("used {name}"),
                _ => format!("used {pegs}"),
            }
        }
        _ => "could not win".into(),
    }
}

fn weak_opener(it: &str, guess: Code, best: Code) -> String {
    let kinds = |code: Code| code.pegs().collect::<std::collections::BTreeSet<_>>().len();
    let noun = if guess.pegs().all(|peg| peg.name().len() == 1) { "digit" } else { "color" };
    if kinds(guess) < kinds(best) {
        let (few, more) = (count(kinds(guess), noun), kinds(best));
        format!("{it} was a weak opener: it tested only {few}, where {best} tests {more}.")
    } else {
        format!("{it} was a weak opener: one like {best} tells more.")
    }
}

fn told_little(it: &str, row: &RowReview, lesson: &Lesson, could_win: bool) -> String {
    let (codes, ours, theirs) = (grouped(row.before), &lesson.parts, &lesson.best_parts);
    let lead = if row.row.is_win() {
        format!("{it} won, but was a weak try")
    } else {
        format!("{it} was a weak test")
    };
    if row.before == 2 {
        format!(
            "{it} could not win, and either of the 2 codes left would have told as much and might have won."
        )
    } else if ours.len() == 1 {
        format!("{it} could tell you nothing: all {codes} codes left give it the same marks.")
    } else if ours.len() < theirs.len() {
        format!(
            "{lead}: with {codes} codes left it could get only {} different sets of marks, and the best guess {}.",
            ours.len(),
            theirs.len()
        )
    } else if ours[0].codes > theirs[0].codes {
        let [worst, best] = [ours[0].codes, theirs[0].codes].map(grouped);
        format!(
            "{lead}: it could leave {worst} of the {codes} codes, where the best guess leaves {best} at most."
        )
    } else if could_win {
        format!("{lead}: the groups that it made were harder to finish than the best guess's.")
    } else {
        format!(
            "{it} could not win, and trying one of the {codes} codes left would have told as much."
        )
    }
}
