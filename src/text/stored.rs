//! This module describes stored games, for the screens and for the commands alike.

use jiff::tz::TimeZone;
use mastermind::Rules;

use super::{board_name, chart, count_in_figures, result};
use crate::play::{Named, Task};
use crate::store::{Stats, StoredGame};

pub const DAILY_UNREADABLE: &str =
    "A record of this daily game could not be read. \"mastermind history\" says why.";

/// Returns a game's line in the history.
pub fn summary(entry: &StoredGame, zone: &TimeZone) -> String {
    let (session, started) = (&entry.session, zone.to_datetime(entry.saved.started));
    let (name, score, remarks) = (session.label().name, result::score(session), remarks(entry));
    let started = started.strftime("%Y-%m-%d %H:%M");
    format!("{started}  {score:<10}  {name:<16}  {remarks}").trim_end().into()
}

/// Lists whatever sets a stored game apart from a classic game that counts.
pub fn remarks(entry: &StoredGame) -> String {
    let session = &entry.session;
    let is_counted =
        if session.task() == Task::Solve { entry.is_allowed_to_count } else { entry.counted };
    let mut remarks = Vec::new();
    remarks.extend(session.level().map(|level| level.name().into()));
    if let Some(caveat) = result::caveat(session) {
        remarks.push(caveat.into());
    } else if session.is_over() && !is_counted {
        remarks.push("not counted".into());
    }
    if session.rules() != Rules::CLASSIC {
        remarks.push(board_name::tag(session.rules()));
    }
    remarks.join("; ")
}

/// Returns the main figures of the statistics as labeled lines, such as games played and streaks.
pub fn figures(stats: &Stats) -> Vec<String> {
    let mut lines = vec![format!("Played   {}", stats.played)];
    if let Some(share) = stats.percent_won() {
        lines.push(format!("Won      {} ({share}%)", stats.won()));
    }
    let par = stats.par.map(|par| format!(", par {par:.2}")).unwrap_or_default();
    lines.extend(stats.average().map(|average| format!("Average  {average:.2} guesses{par}")));
    let wins = count_in_figures(stats.streak, "win");
    lines.push(format!("Streak   {wins} in a row, best {}", stats.best_streak));
    if stats.rules == Rules::CLASSIC {
        let days = count_in_figures(stats.daily_streak.days, "day");
        lines.push(format!("Daily    {days} in a row, best {}", stats.daily_streak.best));
    }
    if stats.unfinished + stats.uncounted > 0 {
        lines.push(format!("Also     {} unfinished", stats.unfinished));
        lines.push(format!("         {} not counted", stats.uncounted));
    }
    lines
}

/// Returns a heading and a chart of how many guesses the wins took, with a bar for any losses.
/// There are no lines before the first game.
pub fn lengths(stats: &Stats) -> Vec<String> {
    if stats.played == 0 {
        return Vec::new();
    }
    let longest = stats.histogram.iter().rposition(|&games| games > 0).map_or(0, |last| last + 1);
    let wins = stats.histogram[..longest]
        .iter()
        .zip(1..)
        .map(|(&games, length)| (format!("{length}"), games));
    let losses = (stats.lost() > 0).then(|| ("lost".into(), stats.lost()));
    [vec!["Wins by guesses".into()], chart::bars(&Vec::from_iter(wins.chain(losses)))].concat()
}

/// Returns a heading, a chart of what the player's choices cost in each game, and notes on it.
/// There are no lines before the first graded game.
pub fn cost_chart(stats: &Stats) -> Vec<String> {
    if stats.costs.is_empty() {
        return Vec::new();
    }
    let mean = stats.costs.iter().sum::<f64>() / stats.costs.len() as f64;
    let mut lines = vec!["Cost of your choices, per game".into()];
    lines.extend(chart::columns(&stats.costs));
    lines.push("Skill without luck: lower is better.".into());
    lines.push(format!("Average {mean:.2}, oldest game first."));
    lines
}
