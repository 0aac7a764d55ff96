//! What tells which game this is, and how far it has come.

use mastermind::Rules;
use ratatui::text::{Line, Span};

use super::Picture;
use crate::play::{Match, Named, Scoresheet, Session, Task};
use crate::text::{board_name, count, grouped, result};
use crate::tui::theme::Theme;

pub struct Status {
    name: &'static str,
    value: String,
    /// For the one line that a narrow terminal has.
    brief: String,
}

impl Status {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        let value = value.to_string();
        Self { name, brief: format!("{name} {value}"), value }
    }

    pub fn briefly(self, brief: impl ToString) -> Self {
        Self { brief: brief.to_string(), ..self }
    }

    /// The guesses that each of two players has used in the rounds that have ended.
    pub fn score(contest: &Match) -> Self {
        let [first, second] = contest.totals_so_far();
        Self::new("Score", format!("P1 {first}, P2 {second}"))
            .briefly(format!("Score {first}:{second}"))
    }

    pub fn line(&self, theme: Theme) -> Line<'static> {
        let name = Span::styled(format!("{:<9}", self.name), theme.faint());
        Line::from_iter([name, self.value.clone().into()])
    }
}

pub fn of_sheet(sheet: &Scoresheet) -> Vec<Status> {
    let (rows, limit) = (sheet.rows().len(), sheet.rules().guesses());
    let progress = |number: usize| Status::new("Guess", format!("{number} of {limit}"));
    match sheet.remaining() {
        Ok(codes) if !sheet.has_ended() => {
            let left = Status::new("Codes", format!("{} left", grouped(codes)));
            vec![progress(rows + 1), left.briefly(count(codes, "code") + " left")]
        }
        _ => vec![progress(rows)],
    }
}

pub fn of_session(session: &Session, is_editing: bool) -> Vec<Status> {
    if let Some(sheet) = session.sheet() {
        return of_sheet(sheet);
    }
    let (label, turn) = (session.label(), session.moves().len() + usize::from(is_editing));
    let mut status = match Match::before(session).zip(Match::of(session)) {
        Some((before, now)) => {
            vec![
                Status::new("Player", format!("{} to break", before.breaker()))
                    .briefly(format!("Player {}", before.breaker())),
                Status::score(&now),
            ]
        }
        None => vec![Status::new(label.field.0, label.field.1).briefly(label.name)],
    };
    status.extend(
        session.level().map(|level| Status::new("Level", level.name()).briefly(level.name())),
    );
    status.push(match session.task() {
        Task::Break => Status::new("Guess", format!("{turn} of {}", session.rules().guesses())),
        Task::Solve => Status::new("Try", turn),
    });
    if let Some(standing) = result::standing(session) {
        status.push(Status::new("Game", standing).briefly(standing));
    }
    status
}

/// The status, and then the rules.
pub fn lines(status: &[Status], rules: Rules, theme: Theme) -> Picture {
    let mut lines: Picture = status.iter().map(|status| status.line(theme)).collect();
    lines.push(Status::new("Board", board_name::size(rules)).line(theme));
    let repeats = if rules.repeats() { "allowed" } else { "not allowed" };
    lines.push(Status::new("Repeats", repeats).line(theme));
    if rules.hard() {
        lines.push(Status::new("Hard", "guesses must fit").line(theme));
    }
    lines
}

/// As much as fits on one line. The title is dropped first, then the rules, then the seed.
pub fn heading(title: &str, status: &[Status], rules: Rules, width: u16) -> String {
    let mut parts = vec![title];
    parts.extend(status.iter().map(|status| status.brief.as_str()));
    if rules.hard() {
        parts.push("hard");
    }
    if !rules.repeats() {
        parts.push("no repeats");
    }
    let is_too_long = |parts: &[&str]| parts.join(" · ").chars().count() > width.into();
    if is_too_long(&parts) {
        parts.remove(0);
    }
    while is_too_long(&parts) {
        parts.remove(if parts.len() > status.len() { parts.len() - 1 } else { 0 });
    }
    parts.join(" · ")
}
