//! This module words what the coach says during a game.

use mastermind::{Color, Row};

use super::comparison::{amount, colors_played, difference, way_of_better};
use super::habit::shape_of;
use super::steps::SEARCHED;
use super::{grouped, reward};
use crate::play::Task;
use crate::teach::{Advantage, Comparison, Habit, Hint, Insight, Suggestion};

/// Returns the warning that comes before the first help in a game that would count. It names the
/// `daily_streak` that is at stake, unless that is zero.
pub fn will_not_count(daily_streak: usize) -> String {
    reward::will_not_count("With help", Task::Break, daily_streak)
}

pub fn hint(hint: &Hint, rows: &[Row]) -> String {
    match hint {
        Hint::Count(codes) => codes_fit(*codes) + ".",
        Hint::Fact(Some(Insight::Explained(fact))) => format!("{fact}."),
        Hint::Fact(Some(Insight::Searched(fact))) => format!("{fact}. This {SEARCHED}."),
        Hint::Fact(None) if rows.is_empty() => "There are no rows yet to reason from.".into(),
        Hint::Fact(None) => "The rows show nothing new about any one peg.".into(),
        Hint::Guess(found) => suggestion(found),
        Hint::WrongNote(peg, color) => {
            format!("Your notes leave no code that fits. {}", wrong_note(*peg, *color))
        }
    }
}

/// Says that a color which the player has crossed out at a peg is still possible there.
pub fn wrong_note(peg: usize, color: Color) -> String {
    format!("You crossed out {} at peg {}, and the rows still allow it.", color.name(), peg + 1)
}

/// Says how many codes still fit, in plain digits that a program can read.
pub fn codes_fit(codes: usize) -> String {
    format!("{codes} {}", still_fit(codes))
}

/// Says the same as [`codes_fit`], with commas in a large number, for the screen.
pub fn codes_fit_grouped(codes: usize) -> String {
    format!("{} {}", grouped(codes), still_fit(codes))
}

fn still_fit(codes: usize) -> &'static str {
    if codes == 1 { "code still fits" } else { "codes still fit" }
}

/// Names a hinted guess, and says why it works.
pub fn suggestion(suggestion: &Suggestion) -> String {
    let (advice, best) = (suggestion.advice, suggestion.advice.best);
    let lead = match (best.expected, advice.sampled) {
        (Some(1.0), _) => return format!("Only {} fits.", best.guess),
        (Some(_), _) => format!("A best guess is {}.", best.guess),
        (None, _) if best.estimate.is_some() => {
            format!("Try {}, the best guess found (an estimate).", best.guess)
        }
        (None, false) => format!("Try {}, the best split (an estimate).", best.guess),
        (None, true) => format!("Try {}, the best split on a sample (an estimate).", best.guess),
    };
    format!("{lead} {}.", reason_to_play(suggestion))
}

/// Says why a hinted guess works. The sentence has no final period.
pub fn reason_to_play(Suggestion { advice, comparison }: &Suggestion) -> String {
    let (hinted, codes) = (comparison.better(), amount(comparison.remaining));
    let is_proven = advice.best.expected.is_some();
    let on_average = if is_proven {
        "no guess does better on average"
    } else {
        "no guess was found that does better on average"
    };
    if comparison.remaining == 1 {
        return "It is the only code that fits".into();
    }
    if comparison.is_last_guess() {
        return "It could be the secret, as a last guess has to".into();
    }
    if let Some(row) = hinted.guess.ruled_out_by(&comparison.rows) {
        let reason = as_a_test(comparison).unwrap_or(format!("as a test {on_average}"));
        return format!("It cannot be the secret (row {}), but {reason}", row + 1);
    }
    let reason = match comparison.habit {
        Some(Habit::Opener) => {
            let best = if is_proven { "the best way" } else { "the best way found" };
            return format!("It is {}, {best} to open here", shape_of(hinted.guess));
        }
        _ if hinted.largest() == 1 => {
            format!("it gets different feedback from each of the {codes} codes")
        }
        Some(Habit::NewColors) => format!("it {}", colors_played(comparison)),
        Some(Habit::Split) => format!(
            "it sorts the {codes} codes into {} groups, which none of the others beats",
            amount(hinted.parts.len())
        ),
        Some(Habit::Check | Habit::Test) | None => on_average.into(),
    };
    format!("It could be the secret, and {reason}")
}

/// Compares a hinted guess that cannot win with the try that comes nearest to it. Returns `None` if
/// their groups do not show why the hinted guess is better.
fn as_a_test(comparison: &Comparison) -> Option<String> {
    let (attempt, codes) = (comparison.worse(), amount(comparison.remaining));
    let tests = match difference(comparison) {
        Some(difference) => format!("it tests the {codes} codes, which {difference}"),
        None => format!("it tests the {codes} codes"),
    };
    let (measure, name) = (way_of_better(comparison), attempt.guess);
    match comparison.advantage() {
        Advantage::SmallerLargestGroup => {
            let largest = amount(attempt.largest());
            Some(format!("{tests}. It {measure}, where a try at {name} can leave {largest}"))
        }
        Advantage::MoreGroups => {
            let groups = amount(attempt.parts.len());
            Some(format!("{tests}. It {measure}, where a try at {name} makes {groups}"))
        }
        _ => None,
    }
}
