//! The status tells the player which game this is, and how far it has come.

use mastermind::Rules;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Picture;
use crate::play::{Match, Named, Scoresheet, Session, Task};
use crate::text::{cut, grouped, result};
use crate::tui::theme::Theme;

const SEPARATOR: &str = " · ";

#[derive(Default)]
pub struct Status {
    /// The progress says how far the game has come, for example `Guess 3 of 10`.
    pub progress: String,
    /// The name says which game this is, for example `Seed 580`.
    pub name: String,
    /// The caveat says why the game will not count, for example `assisted`.
    pub caveat: Option<&'static str>,
    /// The remarks say how the game differs from the classic one, for example in its rules. The
    /// most important remark comes first.
    pub remarks: Vec<String>,
}

impl Status {
    pub fn of_session(session: &Session, is_editing: bool) -> Self {
        if let Some(sheet) = session.sheet() {
            return Self::of_sheet(sheet, &session.label().name);
        }
        let (rules, turn) = (session.rules(), session.moves().len() + usize::from(is_editing));
        let mut status = Self {
            progress: match session.task() {
                Task::Break => guess_number(turn, rules),
                Task::Solve => format!("Try {turn}"),
            },
            name: if session.seed_is_unchecked { String::new() } else { session.label().name },
            caveat: result::caveat(session),
            remarks: Vec::from_iter(session.level().map(|level| format!("Level {}", level.name()))),
        };
        if let Some((before, now)) = Match::before(session).zip(Match::of(session)) {
            status.name = format!("Player {}", before.breaker());
            status.remarks.push(score(&now));
        }
        status.remarks.extend(unusual_rules(rules));
        status
    }

    /// Makes the status for a scoresheet. `mode` names the way of playing, such as
    /// `At a real board`.
    pub fn of_sheet(sheet: &Scoresheet, mode: &str) -> Self {
        let (rules, codes) = (sheet.rules(), sheet.remaining().ok().filter(|_| !sheet.has_ended()));
        Self {
            progress: guess_number(sheet.rows().len() + usize::from(codes.is_some()), rules),
            name: match codes {
                Some(1) => "1 code left".into(),
                Some(codes) => format!("{} codes left", grouped(codes)),
                None => String::new(),
            },
            caveat: None,
            remarks: [vec![mode.into()], unusual_rules(rules)].concat(),
        }
    }

    pub fn of_secret_being_set(contest: &Match) -> Self {
        Self {
            progress: "Set a secret".into(),
            name: format!("Player {}", contest.setter()),
            caveat: None,
            remarks: [vec![score(contest)], unusual_rules(contest.rules)].concat(),
        }
    }

    /// Draws as much of the status as one line holds. The remarks are dropped first, and then the
    /// name.
    pub fn line(&self, width: u16, theme: Theme) -> Picture {
        let mut left = self.progress.clone();
        left.extend(self.caveat.map(|caveat| format!("{SEPARATOR}{caveat}")));
        let has_room = |left: &str| left.chars().count() + self.name.len() < width.into();
        for remark in &self.remarks {
            let longer = format!("{left}{SEPARATOR}{remark}");
            if has_room(&longer) {
                left = longer;
            }
        }
        let name = if has_room(&left) { self.name.clone() } else { String::new() };
        ends(cut(&left, width.into()).bold(), name, width, theme)
    }

    /// Draws the progress and the name, and under them a line for whatever is unusual.
    pub fn two_lines(&self, width: u16, theme: Theme) -> Picture {
        let (mut name, mut remarks) = (self.name.clone(), self.remarks.clone());
        if self.progress.len() + name.len() >= width.into() {
            remarks.insert(0, std::mem::take(&mut name));
        }
        let caveat = self.caveat.unwrap_or_default();
        let room = usize::from(width) - caveat.len() - usize::from(!caveat.is_empty());
        let remarks = Span::styled(cut(&remarks.join(SEPARATOR), room), theme.faint());
        let lines = [(self.progress.clone().bold(), name), (remarks, caveat.into())];
        Picture::column(lines.map(|(left, right)| ends(left, right, width, theme)), 0)
    }
}

/// Draws `left` and `right` at the two ends of a line, with `right` in faint type. If they would
/// meet, `right` is left out.
fn ends(left: Span<'static>, right: String, width: u16, theme: Theme) -> Picture {
    let right = Span::styled(right, theme.faint());
    Picture::spread(Picture::line(left), Picture::line(right), width).cropped(width, 0..1)
}

fn guess_number(number: usize, rules: Rules) -> String {
    format!("Guess {number} of {}", rules.guesses())
}

/// Returns the score of a match, which is the guesses that each player has used in the rounds that
/// have ended.
fn score(contest: &Match) -> String {
    let [first, second] = contest.totals_so_far();
    format!("Score {first} to {second}")
}

fn unusual_rules(rules: Rules) -> Vec<String> {
    let mut names = Vec::new();
    if rules.hard() {
        names.push("Hard mode".into());
    }
    if !rules.repeats() {
        names.push("No repeats".into());
    }
    names
}
