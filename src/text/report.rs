//! This module writes a game's review as lines of text.

use mastermind::Terms;

use super::comparison::groups_in_words;
use super::game_sum::GameSum;
use super::{grouped, lesson, paragraph, result, review};
use crate::play::Session;
use crate::teach::Analysis;

/// Returns the whole review: the result, a table of the rows, each row's lesson and a summary.
pub fn report(session: &Session, analysis: &Analysis) -> Vec<String> {
    let (review, game_sum) = (&analysis.review, GameSum::of(&analysis.review));
    let name =
        if session.sheet().is_some() { "Played elsewhere".into() } else { session.label().name };
    let mut lines = vec![format!("{name}. {}", result::verdict(session))];
    if review.rows().is_empty() {
        return lines;
    }
    let width = session.rules().pegs().max(5);
    let table_line = |[number, guess, feedback, before, after, choice, luck]: [&str; 7]| {
        let codes = format!("{before:>7} {after:<9}");
        let line =
            format!("{number:>2}  {guess:<width$}  {feedback:<8} {codes}  {choice:<18} {luck}");
        line.trim_end().to_owned()
    };
    lines.extend([
        "".into(),
        table_line(["", "Guess", "Feedback", "Codes", "left", "Choice", "Luck"]),
    ]);
    let luck =
        |index| game_sum.as_ref().map(|game_sum| game_sum.row_luck(index)).unwrap_or_default();
    for (index, row) in review.rows().iter().enumerate() {
        let (feedback, grade) = (row.row.feedback(), review::word(row.grade));
        let choice = match game_sum.as_ref().map(|game_sum| game_sum.row_cost(index)) {
            None if row.cost().is_none() => format!("{grade} (estimate)"),
            None | Some(None) => grade.into(),
            Some(Some(cost)) => format!("{grade}, cost {cost}"),
        };
        let cells = [
            format!("{}", index + 1),
            row.row.guess().to_string(),
            format!("{},{}", feedback.exact(), feedback.misplaced()),
            grouped(row.before),
            format!("-> {}", grouped(row.after)),
            choice,
            luck(index),
        ];
        lines.push(table_line(cells.each_ref().map(String::as_str)));
    }
    for (index, (row, taught)) in review.rows().iter().zip(&analysis.lessons).enumerate() {
        let mut sentences = vec![lesson::of_row(analysis, index, Terms::Words)];
        // A good row that broke no habit gets one line, and the table has its luck.
        if game_sum.is_some() && taught.has_something_to_teach() {
            sentences.extend(review::luck_remark(row, &luck(index)));
        }
        lines.extend([
            "".into(),
            format!("Row {}", index + 1),
            paragraph(&sentences.join(" "), "  "),
        ]);
        if taught.has_something_to_teach() {
            let groups = taught
                .comparison
                .guesses
                .iter()
                .filter_map(|guess| groups_in_words(&taught.comparison, guess));
            lines.extend(groups.map(|groups| paragraph(&groups, "  ")));
        }
    }
    let (heading, main_lesson) = lesson::of_game(analysis);
    lines.extend(["".into(), paragraph(&format!("{heading}. {main_lesson}"), "")]);
    lines.extend(["".into(), review::summary(review)]);
    lines.extend(review::estimates(review));
    if game_sum.is_some() {
        lines.extend([review::meaning_of_par(review).into(), review::COST.into()]);
    }
    lines
}
