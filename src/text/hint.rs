//! What the coach says during a game.

use mastermind::Row;

use super::comparison::reason_to_play;
use super::grouped;
use super::steps::SEARCHED;
use crate::teach::{Hint, Insight, Suggestion};

/// Said before the first help in a daily game.
pub const DAILY_WARNING: &str = "With help, this daily game will not count.";

pub fn hint(hint: &Hint, rows: &[Row]) -> String {
    match hint {
        Hint::Count(codes) => codes_fit(*codes) + ".",
        Hint::Fact(Some(Insight::Explained(fact))) => format!("{fact}."),
        Hint::Fact(Some(Insight::Searched(fact))) => format!("{fact}. This {SEARCHED}."),
        Hint::Fact(None) if rows.is_empty() => "There are no rows yet to reason from.".into(),
        Hint::Fact(None) => "The rows show nothing new about any one peg.".into(),
        Hint::Guess(found) => suggestion(found),
        Hint::WrongNote(peg, color) => format!(
            "Your notes leave no code that fits. You crossed out {} at peg {}, and the rows still allow it.",
            color.name(),
            peg + 1
        ),
    }
}

/// In figures that a program can read.
pub fn codes_fit(codes: usize) -> String {
    format!("{codes} {}", still_fit(codes))
}

/// As [`codes_fit`], for the screen.
pub fn codes_fit_grouped(codes: usize) -> String {
    format!("{} {}", grouped(codes), still_fit(codes))
}

fn still_fit(codes: usize) -> &'static str {
    if codes == 1 { "code still fits" } else { "codes still fit" }
}

pub fn suggestion(Suggestion { advice, comparison }: &Suggestion) -> String {
    let best = advice.best;
    let lead = match (best.expected, advice.sampled) {
        (Some(1.0), _) => return format!("Only {} fits.", best.guess),
        (Some(_), _) => format!("A best guess is {}.", best.guess),
        (None, _) if best.estimate.is_some() => {
            format!("Try {}, the best guess found (an estimate).", best.guess)
        }
        (None, false) => format!("Try {}, the best split (an estimate).", best.guess),
        (None, true) => format!("Try {}, the best split on a sample (an estimate).", best.guess),
    };
    format!("{lead} {}.", reason_to_play(comparison))
}
