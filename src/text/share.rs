//! This module writes a finished game as a few lines that can be shared without spoiling the
//! secret.

use mastermind::{Outcome, Row, Rules};

use super::{board_name, result, reward};
use crate::play::{Named, Scoresheet, Session, Task};

/// Returns the text to share for a game or puzzle. It gives `daily_streak` unless that is zero.
pub fn game(session: &Session, daily_streak: usize, ascii: bool) -> String {
    let mut name = session.label().name;
    name.extend(session.level().map(|level| format!(" ({})", level.name())));
    let score = match session.task() {
        Task::Solve if session.was_given_up() => "gave up".into(),
        Task::Solve => format!("solved in {}", result::moves(session)),
        Task::Break => out_of(session.outcome() == Outcome::Won, session.rows(), session.rules()),
    };
    let caveat = result::caveat(session).unwrap_or("unassisted");
    let heading = format!("{}: {score}, {caveat}", name.to_lowercase());
    let mut text = lines(&heading, session.rules(), session.rows(), ascii);
    if daily_streak > 0 {
        text = format!("{text}\n{}", reward::daily_streak(daily_streak));
    }
    match result::command(session).or_else(|| result::match_score(session)) {
        Some(last_line) => format!("{text}\n{last_line}"),
        None => text,
    }
}

/// Returns the text to share for a game in which the computer guessed.
pub fn computer(sheet: &Scoresheet, ascii: bool) -> String {
    let score = match sheet.outcome() {
        Outcome::Unfinished => "scored wrongly".into(),
        outcome => out_of(outcome == Outcome::Won, sheet.rows(), sheet.rules()),
    };
    lines(&format!("with the computer guessing: {score}"), sheet.rules(), sheet.rows(), ascii)
}

/// Writes a score such as `4/10`, or `X/10` for a game that was not won.
fn out_of(won: bool, rows: &[Row], rules: Rules) -> String {
    format!("{}/{}", if won { rows.len().to_string() } else { "X".into() }, rules.guesses())
}

/// Returns the heading, the board's name unless it is the classic one, and each row's marks.
fn lines(heading: &str, rules: Rules, rows: &[Row], ascii: bool) -> String {
    let [exact, misplaced, blank] = if ascii { ["#", "o", "."] } else { ["🔴", "⚪", "➖"] };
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
