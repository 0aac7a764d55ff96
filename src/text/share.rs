//! A finished game as a few lines that spoil nothing.

use mastermind::{Outcome, Row, Rules};

use super::{board, result};
use crate::play::{Crack, Session, Stage};

pub fn game(session: &Session, ascii: bool) -> String {
    let score = match session.is_puzzle() {
        true => format!("solved in {}", result::moves(session)),
        false => out_of(session.outcome() == Outcome::Won, session.rows(), session.rules()),
    };
    let standing = result::standing(session).unwrap_or("unassisted");
    let heading = format!("{}: {score}, {standing}", result::name(session).to_lowercase());
    let text = lines(&heading, session.rules(), session.rows(), ascii);
    let last_line = result::command(session).or_else(|| result::match_score(session));
    last_line.into_iter().fold(text, |text, line| text + "\n" + &line)
}

pub fn crack(crack: &Crack, ascii: bool) -> String {
    let score = match crack.stage() {
        Stage::Revealed(_) => "scored wrongly".into(),
        stage => out_of(*stage == Stage::Cracked, crack.rows(), crack.rules()),
    };
    lines(&format!("with the computer guessing: {score}"), crack.rules(), crack.rows(), ascii)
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
    lines.extend((rules != Rules::CLASSIC).then(|| board::name(rules)));
    lines.extend(rows.iter().map(marks));
    lines.join("\n")
}
