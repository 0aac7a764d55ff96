//! A row's lesson, and a game's, in sentences.

use mastermind::{Grade, RowReview, Terms};

use super::comparison::{broken_row, fault, merit, misfit};
use super::tally::Tally;
use super::{grouped, habit, uncapitalized};
use crate::teach::habit::distance;
use crate::teach::{Analysis, Habit, Lesson};

/// What there is to say of the guess that was played.
pub fn remark(row: &RowReview, lesson: &Lesson, terms: Terms) -> String {
    let comparison = &lesson.comparison;
    let (could_win, codes) = (comparison.worse().can_win(), grouped(row.before));
    match row.grade {
        Grade::Forced => "It was the only code left.".into(),
        _ if comparison.is_last_guess() && could_win => {
            format!("It was your last guess, and had the best chance there was: 1 in {codes}.")
        }
        _ if comparison.is_last_guess() => {
            let why = misfit("it", row.played.guess, &comparison.rows, terms);
            format!("Your last guess could not win. {}", why.unwrap_or_default())
        }
        _ if lesson.better.is_some() || lesson.is_fault => fault("your guess", comparison, terms),
        Grade::Best if could_win => "No guess was better.".into(),
        Grade::Best => "It could not win, but as a test no guess was better.".into(),
        _ if row.row.is_win() => format!("It was a good try at one of {codes} codes, and it won."),
        _ if could_win => "It was a good guess, close to the best.".into(),
        _ => "It could not win, but as a test it was nearly as good as the best.".into(),
    }
}

/// `0.36 of a guess`, `1.00 guesses`.
pub fn guesses(amount: f64) -> String {
    if amount < 0.995 {
        format!("{:.2} of a guess", amount.max(0.01))
    } else {
        format!("{amount:.2} guesses")
    }
}

/// What a row's better guess saves, in step with the figures of the table.
pub fn saving(analysis: &Analysis, index: usize) -> Option<f64> {
    let (row, left) = (&analysis.review.rows()[index], analysis.lessons[index].better?.cost);
    let shown = Tally::of(&analysis.review).map(|tally| tally.row_saving(index, left));
    shown.or(row.estimated_cost().map(|cost| cost - left))
}

/// The better guess, and what it saves.
pub fn remedy(analysis: &Analysis, index: usize) -> Option<String> {
    let (lesson, saving) = (&analysis.lessons[index], guesses(saving(analysis, index)?));
    let (guess, merit) = (lesson.better?.guess, merit(&lesson.comparison));
    let subject = match distance(guess, lesson.comparison.worse().guess) {
        1 => format!("One peg away, {guess}"),
        2 => format!("Two pegs away, {guess}"),
        _ => format!("Instead, {guess}"),
    };
    Some(match lesson.habit() {
        _ if lesson.comparison.is_last_guess() => {
            format!("{subject} {merit}, so it could have won.")
        }
        Some(Habit::Opener) => format!("{subject} saves {saving} in an average game."),
        _ => format!("{subject} {merit}. That saves {saving}."),
    })
}

/// Unless the guess or the better one was as good.
pub fn best_guess(lesson: &Lesson) -> Option<String> {
    let is_beaten = lesson.better.map_or(lesson.is_fault, |better| better.cost > 1e-9);
    let is_other = lesson.better.is_none_or(|better| better.guess != lesson.best);
    if is_beaten && is_other { Some(format!("The best guess was {}", lesson.best)) } else { None }
}

/// All of a row's lesson: its habit, the remark, the remedy and the best guess.
pub fn of_row(analysis: &Analysis, index: usize, terms: Terms) -> String {
    let (row, lesson) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let tip =
        if lesson.better.is_some() && !lesson.is_fault { Some("A tip:".into()) } else { None };
    let title = lesson.habit().map(|habit| habit::title(habit, lesson.comparison.rules) + ".");
    let best = best_guess(lesson).map(|best| best + ".");
    let sentences = [tip, title, Some(remark(row, lesson, terms)), remedy(analysis, index), best];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The game's main lesson, with a heading for it. `is_whole` unless the game was given up.
pub fn of_game(analysis: &Analysis, is_whole: bool) -> (&'static str, String) {
    let index = analysis.main_row();
    let (lesson, number) = (&analysis.lessons[index], index + 1);
    let rules = lesson.comparison.rules;
    let gain = match lesson.better.zip(saving(analysis, index)) {
        _ if lesson.comparison.is_last_guess() => {
            format!("In row {number}, {} could have won.", lesson.comparison.better().guess)
        }
        Some((better, saving)) => {
            format!("In row {number}, {} would have saved {}.", better.guess, guesses(saving))
        }
        None => format!("In row {number}, {} would have told more.", lesson.best),
    };
    let praise = if is_whole { "Well played" } else { "No fault so far" };
    match (lesson.habit(), analysis.lessons.iter().any(|lesson| lesson.is_fault)) {
        (Some(habit), true) => {
            ("One thing to learn", format!("{}. {gain}", habit::title(habit, rules)))
        }
        (None, true) => ("No habit would have helped", gain),
        (Some(habit), false) => {
            (praise, format!("A tip: {}.", uncapitalized(&habit::title(habit, rules))))
        }
        (None, false) => (praise, "No guess was far from the best.".into()),
    }
}

/// Returns the habit of a row's lesson, if it has one, and the reason, for the result card.
pub fn in_brief(analysis: &Analysis, index: usize, terms: Terms) -> (Option<String>, String) {
    let comparison = &analysis.lessons[index].comparison;
    let headline = comparison.habit.map(|habit| habit::title(habit, comparison.rules) + ".");
    let yours = comparison.worse().guess;
    let reason = match (comparison.habit, broken_row(yours, &comparison.rows, terms)) {
        (Some(Habit::Check), Some(broken)) => format!("yours could not be the secret: {broken}."),
        _ => uncapitalized(&fault("your guess", comparison, terms)),
    };
    (headline, format!("In row {}, {reason}", index + 1))
}
