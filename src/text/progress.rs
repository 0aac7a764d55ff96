//! A player's progress in words.

use super::{capitalized, count, habit, uncapitalized};
use crate::play::Named;
use crate::store::{Direction, Stats, Trend};
use crate::teach::strength::{FEWEST_GAMES, HABIT_GAMES};

pub const COSTS: &str = "Cost of your choices, per game";

/// The player's strength, or how many more games it takes to know. It has no full stop.
pub fn strength(stats: &Stats) -> String {
    let more = count(FEWEST_GAMES.saturating_sub(stats.costs.len()), "more game");
    match stats.strength() {
        Some(strength) => format!("Without luck, you need {strength:.2} guesses a game"),
        None if stats.rules.code_count() > crate::store::MOST_CODES_TO_GRADE => {
            "This board is too large to grade".into()
        }
        None => format!("Finish {more} to see how good you are"),
    }
}

/// What to work on.
pub fn next(stats: &Stats) -> Option<String> {
    Some(format!("Work on this next: {}.", uncapitalized(&habit::title(stats.next?, stats.rules))))
}

/// The rank, the strength and what to work on.
pub fn lead(stats: &Stats) -> Vec<String> {
    let rank = stats.rank().map(|rank| capitalized(rank.name()) + ". ").unwrap_or_default();
    [Some(format!("{rank}{}.", strength(stats))), next(stats)].into_iter().flatten().collect()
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
            let par = stats.par.unwrap_or(0.0);
            (verdict, format!("{:.2} now, {:.2} before.", par + recent, par + earlier))
        }
    }
}

/// `3 easy, 1 medium, 0 hard`.
pub fn puzzles(stats: &Stats) -> String {
    let levels = stats.puzzles.iter().map(|(level, solved)| format!("{solved} {}", level.name()));
    levels.collect::<Vec<_>>().join(", ")
}

/// The trend, the habits and the puzzles, in sentences.
pub fn sentences(stats: &Stats) -> Vec<String> {
    let mut lines = Vec::new();
    if !stats.costs.is_empty() {
        let (verdict, figures) = trend(stats);
        lines.push(format!("{verdict} {figures}"));
    }
    if stats.graded > 0 {
        let games = count(stats.graded.min(HABIT_GAMES), "game");
        lines.push(format!("Where the guesses go, per game, over the last {games}:"));
        lines.extend(
            stats
                .habits
                .map(|(kind, cost, _)| format!("{}: {cost:.2}.", habit::title(kind, stats.rules))),
        );
    }
    if stats.ungraded > 0 {
        lines.push(format!(
            "Still to be graded: {}. Run this again for more.",
            count(stats.ungraded, "game")
        ));
    }
    if stats.puzzles.iter().any(|&(_, solved)| solved > 0) {
        lines.push(format!("Puzzles solved: {}.", puzzles(stats)));
    }
    lines
}

/// The chart of wins, in a sentence.
pub fn wins(stats: &Stats) -> Option<String> {
    let lengths = stats.histogram.iter().zip(1..).filter(|(wins, _)| **wins > 0);
    let mut wins: Vec<_> = lengths
        .map(|(&wins, guesses)| format!("{} in {}", count(wins, "win"), count(guesses, "guess")))
        .collect();
    wins.extend((stats.lost() > 0).then(|| format!("{} lost", stats.lost())));
    if wins.is_empty() { None } else { Some(wins.join(", ") + ".") }
}
