//! This module words a review's grades, its remarks on luck and its summary.

use mastermind::{Grade, Review, RowReview, Terms};

use super::comparison::headline;
use super::game_sum::GameSum;
use super::{count_in_figures, lesson, rows_named, uncapitalized};
use crate::teach::Analysis;

pub const COST: &str = "A cost is the guesses that a choice adds on average, over all the codes that\ncould have been the secret. Up to 0.2 is good, and up to 0.5 is loose.";

/// Explains what par means. Where par is an estimate, the sentence does not claim that it is what
/// perfect play takes.
pub fn meaning_of_par(review: &Review) -> &'static str {
    if review.par().is_some() {
        "Par is how many guesses perfect play takes on average."
    } else {
        "Par is how many guesses the best play that was found takes on average."
    }
}

/// Returns the word for a grade. Playing the last code left was no choice to grade, so its word
/// just says that the code was found.
pub fn word(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced => "found",
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Loose => "loose",
        Grade::Costly => "costly",
    }
}

/// Returns the grade and the lesson of a row that was tried again, to be said at once.
pub fn of_retry(analysis: &Analysis, index: usize, terms: Terms) -> String {
    let (row, taught) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let habit =
        headline(&taught.comparison).map(|headline| format!(": {}", uncapitalized(&headline)));
    let grade = format!("Row {} is {}{}.", index + 1, word(row.grade), habit.unwrap_or_default());
    let sentences =
        [Some(grade), Some(lesson::remark(row, taught, terms)), lesson::remedy(analysis, index)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Says how lucky or unlucky the row's feedback was, if it saved or added at least a quarter of a
/// guess. `luck` is the amount in words, such as `saved 0.30`.
pub fn luck_remark(row: &RowReview, luck: &str) -> Option<String> {
    let saved = row.estimated_luck.filter(|luck| luck.abs() >= 0.25)?;
    let luck = luck
        .strip_suffix("1.00")
        .map_or(format!("{luck} guesses"), |verb| format!("{verb}a whole guess"));
    Some(if saved < 0.0 && row.after == 1 {
        format!("Unlucky: it was not the secret itself, which {luck}.")
    } else if saved < 0.0 && row.after as f64 <= row.played.codes_left {
        format!("Unlucky: this feedback left more work than usual, which {luck}.")
    } else if saved < 0.0 {
        format!("Unlucky: the feedback told you less than usual, which {luck}.")
    } else if row.row.is_win() {
        format!("Lucky: you hit a 1 in {} chance, which {luck}.", super::grouped(row.before))
    } else if row.after as f64 >= row.played.codes_left {
        format!("Lucky: this feedback left less work than usual, which {luck}.")
    } else {
        format!("Lucky: the feedback told you more than usual, which {luck}.")
    })
}

/// Names the rows whose figures are only estimates. Returns `None` if all are proven, or if some
/// row has no figures at all.
pub fn estimates(review: &Review) -> Option<String> {
    review.estimated_cost()?;
    let is_estimate = |&index: &usize| {
        review.rows()[index].cost().is_none() || review.rows()[index].luck.is_none()
    };
    let rows: Vec<_> = (0..review.rows().len()).filter(is_estimate).collect();
    let named = match rows[..] {
        [] => return None,
        [first, _, .., last] if last - first + 1 == rows.len() => {
            format!("rows {} to {}", first + 1, last + 1)
        }
        _ => rows_named(&rows),
    };
    Some(format!("Estimated in {named}."))
}

/// Sums up the game in one line. For a win, the line is the sum that gives the game's length.
pub fn summary(review: &Review) -> String {
    let rows = review.rows();
    let Some(game_sum) = GameSum::of(review) else {
        let estimates = rows.iter().filter(|row| row.cost().is_none()).count();
        return format!(
            "No par: {estimates} of {} had too many codes to prove.",
            count_in_figures(rows.len(), "row")
        );
    };
    Vec::from_iter(game_sum.sum().into_iter().filter(|phrase| !phrase.is_empty())).join(" ")
}

/// Names the play that par stands for, to begin a sentence. Only a proven par is called perfect.
pub fn name_of_best_play(par_is_proven: bool) -> &'static str {
    if par_is_proven { "Perfect play" } else { "The best play found" }
}
