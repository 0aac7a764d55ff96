//! A finished game as a few lines that spoil nothing.

use mastermind::{Outcome, Row, Rules};

use super::game_sum::GameSum;
use super::{board_name, result};
use crate::play::{Named, Scoresheet, Session, Task};
use crate::teach::Analysis;

/// A piped game's text stays as programs know it, with no level and no review.
pub fn piped(session: &Session) -> String {
    text(session, session.label().name, None, true)
}

pub fn game(session: &Session, review: Option<&Analysis>, ascii: bool) -> String {
    let level = session.level().map(|level| format!(" ({})", level.name())).unwrap_or_default();
    text(session, session.label().name + &level, review, ascii)
}

fn text(session: &Session, name: String, review: Option<&Analysis>, ascii: bool) -> String {
    let score = match session.task() {
        Task::Solve if session.was_given_up() => "gave up".into(),
        Task::Solve => format!("solved in {}", result::moves(session)),
        Task::Break => out_of(session.outcome() == Outcome::Won, session.rows(), session.rules()),
    };
    let caveat = result::caveat(session).unwrap_or("unassisted");
    let heading = format!("{}: {score}, {caveat}", name.to_lowercase());
    let mut text = lines(&heading, session.rules(), session.rows(), ascii);
    if let Some(game_sum) = review.and_then(|analysis| GameSum::of(&analysis.review)) {
        text = format!("{text}\n{}", game_sum.skill_and_luck());
    }
    match result::command(session).or_else(|| result::match_score(session)) {
        Some(last_line) => format!("{text}\n{last_line}"),
        None => text,
    }
}

pub fn computer(sheet: &Scoresheet, ascii: bool) -> String {
    let score = match sheet.revealed() {
        Some(_) => "scored wrongly".into(),
        None => out_of(sheet.outcome() == Outcome::Won, sheet.rows(), sheet.rules()),
    };
    lines(&format!("with the computer guessing: {score}"), sheet.rules(), sheet.rows(), ascii)
}

fn out_of(won: bool, rows: &[Row], rules: Rules) -> String {
    format!("{}/{}", if won { rows.len().to_string() } else { "X".into() }, rules.guesses())
}

fn lines(heading: &str, rules: Rules, rows: &[Row], ascii: bool) -> String {
    let [exact, misplaced, blank] = if ascii { ["#", "o", "."] } else { ["●", "○", "·"] };
    let marks = |row: &Row| {
        let counts = (row.feedback().exact(), row.feedback().misplaced());
        let rest = rules.pegs() - counts.0 - counts.1;
        exact.repeat(counts.0) + &misplaced.repeat(counts.1) + &blank.repeat(rest)
    };
    let mut lines = vec![format!("Mastermind {heading}")];
    if rules != Rules::CLASSIC {
        lines.push(board_name::name(rules));
    }
    lines.extend(rows.iter().map(marks));
    lines.join("\n")
}
