//! A player's progress in words.

use super::count;
use crate::play::Named;
use crate::store::{Direction, RECENT_GAMES, Stats, Trend};
use crate::teach::Habit;

pub const COSTS: &str = "Cost of your choices, per game";
pub const HABITS: &str = "Where the guesses go";

pub fn habit(habit: Option<Habit>, stats: &Stats) -> String {
    habit.map_or("Other".into(), |habit| super::habit::title(habit, stats.rules))
}

/// A verdict, and the figures behind it.
pub fn trend(stats: &Stats) -> (&'static str, String) {
    match Trend::of(&stats.costs) {
        Err(missing) => ("No trend yet:", format!("it takes {}.", count(missing, "more game"))),
        Ok(Trend { direction, recent, earlier }) => {
            let verdict = match direction {
                Direction::Improving => "Improving:",
                Direction::Unclear => "No clear change:",
                Direction::Slipping => "Slipping:",
            };
            (verdict, format!("{recent:.2} in your last {RECENT_GAMES}, {earlier:.2} before."))
        }
    }
}

/// `3 easy, 1 medium, 0 hard`.
pub fn puzzles(stats: &Stats) -> String {
    let levels = stats.puzzles.iter().map(|(level, solved)| format!("{solved} {}", level.name()));
    levels.collect::<Vec<_>>().join(", ")
}

/// The trend, the habits and the puzzles, in sentences. `has_chart` says that the trend's chart is
/// just above, and has named it.
pub fn sentences(stats: &Stats, has_chart: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if !stats.costs.is_empty() {
        let (verdict, figures) = trend(stats);
        let name = if has_chart { String::new() } else { format!("{COSTS}. ") };
        lines.push(format!("{name}{verdict} {figures}"));
    }
    if !stats.method.is_empty() {
        lines.push(format!("{HABITS}, per game, over {}:", count(stats.graded, "game")));
        lines.extend(
            stats.method.iter().map(|&(kind, cost)| format!("{}: {cost:.2}.", habit(kind, stats))),
        );
    }
    if stats.puzzles.iter().any(|&(_, solved)| solved > 0) {
        lines.push(format!("Puzzles solved: {}.", puzzles(stats)));
    }
    lines
}

/// The chart of wins, in a sentence.
pub fn wins(stats: &Stats) -> Option<String> {
    let lengths = stats.histogram.iter().zip(1..).filter(|(wins, _)| **wins > 0);
    let wins: Vec<_> = lengths
        .map(|(&wins, guesses)| format!("{} in {}", count(wins, "win"), count(guesses, "guess")))
        .collect();
    if wins.is_empty() { None } else { Some(wins.join(", ") + ".") }
}
