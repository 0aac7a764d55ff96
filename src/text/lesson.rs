//! This module puts the lesson of a row, or of a whole game, into sentences.

use mastermind::{Grade, RowReview, Terms};

use super::comparison::{fault, headline, merit, misfit};
use super::game_sum::GameSum;
use super::{grouped, uncapitalized};
use crate::teach::habit::distance;
use crate::teach::{Advantage, Analysis, Lesson};

/// Says what was wrong with the guess that was played, or in one short line that nothing was.
pub fn remark(row: &RowReview, lesson: &Lesson, terms: Terms) -> String {
    let comparison = &lesson.comparison;
    let (could_win, codes) = (comparison.worse().can_win(), grouped(row.before));
    let is_proven = row.cost().is_some();
    match row.grade {
        Grade::Forced => "It was the only code left.".into(),
        _ if comparison.is_last_guess() && could_win => {
            format!("It was your last guess, and had the best chance there was: 1 in {codes}.")
        }
        _ if comparison.is_last_guess() => {
            let why = misfit("it", row.played.guess, &comparison.rows, terms);
            let is_wasted = comparison.worse().rules_out_nothing();
            let wasted = if is_wasted { ", and ruled out no code" } else { "" };
            format!("Your last guess could not win{wasted}. {}", why.unwrap_or_default())
        }
        _ if lesson.has_something_to_teach() => fault("your guess", comparison, terms),
        Grade::Best if !is_proven => "No better guess was found.".into(),
        Grade::Best if could_win => "No guess was better.".into(),
        Grade::Best => "It could not win, but as a test no guess was better.".into(),
        _ if row.row.is_win() => format!("It was a good try at one of {codes} codes, and it won."),
        _ if could_win => "It was a good guess.".into(),
        _ => "It could not win, but it was a good test.".into(),
    }
}

/// Writes an amount such as `0.36 of a guess`, `a whole guess` or `1.25 guesses`.
pub fn guesses(amount: f64) -> String {
    if amount < 0.995 {
        format!("{:.2} of a guess", amount.max(0.01))
    } else if amount < 1.005 {
        "a whole guess".into()
    } else {
        format!("{amount:.2} guesses")
    }
}

/// Says what a row's better guess saves on average, rounded like the figures in the review's table.
/// Returns `None` if the row has no better guess or no known cost.
fn saving(analysis: &Analysis, index: usize) -> Option<String> {
    let (row, left) = (&analysis.review.rows()[index], analysis.lessons[index].better?.cost);
    let shown = GameSum::of(&analysis.review).map(|game_sum| game_sum.row_saving(index, left));
    let saving = shown.or(row.estimated_cost().map(|cost| cost - left))?;
    Some(format!("saves {} on average", guesses(saving)))
}

/// Names the better guess and says what it saves, if the row has something to teach.
pub fn remedy(analysis: &Analysis, index: usize) -> Option<String> {
    let (lesson, row) = (&analysis.lessons[index], &analysis.review.rows()[index]);
    if !lesson.has_something_to_teach() {
        return None;
    }
    let comparison = &lesson.comparison;
    let (guess, merit) = (comparison.better().guess, merit(comparison));
    let subject = match distance(guess, comparison.worse().guess) {
        1 => format!("One peg away, {guess}"),
        2 => format!("Two pegs away, {guess}"),
        _ => format!("Instead, {guess}"),
    };
    if comparison.is_last_guess() {
        return Some(format!("{subject} fits every row, so it could have won."));
    }
    Some(match saving(analysis, index) {
        None => format!("{subject} {merit}."),
        Some(saving) if row.row.is_win() => {
            format!("{subject} {merit}. Yours won this time, but the other {saving}.")
        }
        Some(saving) if comparison.advantage() == Advantage::OnAverage => {
            format!("{subject} {saving}.")
        }
        Some(saving) => format!("{subject} {merit}. That {saving}."),
    })
}

/// Returns all of a row's lesson: its headline, the remark and the remedy.
pub fn of_row(analysis: &Analysis, index: usize, terms: Terms) -> String {
    let (row, lesson) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let headline = headline(&lesson.comparison)
        .map(|headline| if lesson.is_fault { format!("{headline}.") } else { tip(&headline) });
    let sentences = [headline, Some(remark(row, lesson, terms)), remedy(analysis, index)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn tip(headline: &str) -> String {
    format!("A tip: {}.", uncapitalized(headline))
}

/// Returns the heading for a game without a real mistake. Only a win is praised.
fn praise(analysis: &Analysis) -> &'static str {
    match (analysis.is_won(), analysis.is_perfect()) {
        (true, true) => "Perfect play",
        (true, false) => "Well played",
        (false, _) => "No real mistake",
    }
}

/// Returns a heading and the game's main lesson.
pub fn of_game(analysis: &Analysis) -> (&'static str, String) {
    let Some(index) = analysis.row_to_learn_from() else {
        let rows = analysis.review.rows();
        let sentence = if analysis.is_perfect() {
            "Every guess was a best one."
        } else if rows.iter().all(|row| row.grade <= Grade::Best) {
            "No better guess was found in any row."
        } else if rows.iter().all(|row| row.grade <= Grade::Good) {
            "No guess was far from the best."
        } else if rows.len() == 1 {
            "Your first guess won."
        } else {
            "No guess before the winning one was far from the best."
        };
        return (praise(analysis), sentence.into());
    };
    let lesson = &analysis.lessons[index];
    match headline(&lesson.comparison) {
        Some(headline) if !lesson.is_fault => (praise(analysis), tip(&headline)),
        Some(headline) => ("One thing to learn", format!("{headline}. {}", gain(analysis, index))),
        None => ("No habit would have helped", gain(analysis, index)),
    }
}

/// Says in one sentence what the better guess would have gained in a row.
fn gain(analysis: &Analysis, index: usize) -> String {
    let (comparison, number) = (&analysis.lessons[index].comparison, index + 1);
    let better = comparison.better().guess;
    let saving = saving(analysis, index).unwrap_or("does better on average".into());
    if comparison.is_last_guess() {
        format!("In row {number}, {better} could have won.")
    } else {
        format!("In row {number}, {better} {saving}.")
    }
}

/// Returns a row's lesson in short, for the result card. The pair holds the headline, if there is
/// one, and a sentence that says what was wrong with the guess.
pub fn in_brief(analysis: &Analysis, index: usize, terms: Terms) -> (Option<String>, String) {
    let comparison = &analysis.lessons[index].comparison;
    let row = format!("row {}", index + 1);
    let reason = match misfit(&row, comparison.worse().guess, &comparison.rows, terms) {
        Some(misfit) if comparison.advantage() == Advantage::Fits => misfit,
        _ => format!("In {row}, {}", uncapitalized(&fault("your guess", comparison, terms))),
    };
    (headline(comparison).map(|headline| headline + "."), reason)
}
