//! This module puts a player's progress into words.

use super::game_sum::{hundredths, shares};
use super::{capitalized, count_in_figures, habit, uncapitalized};
use crate::play::Named;
use crate::store::{Direction, Stats, Trend};
use crate::teach::strength::{FEWEST_GAMES, RECENT_GAMES};
use crate::teach::{Habit, Rank};

/// States the player's strength, or else how many more games it takes to know it, or that the board
/// is too large to grade. The sentence has no final period.
pub fn strength(stats: &Stats) -> String {
    let more = count_in_figures(FEWEST_GAMES.saturating_sub(stats.costs.len()), "more game");
    match stats.strength() {
        Some(strength) => format!("Without luck, you need {strength:.2} guesses a game"),
        None if stats.rules.code_count() > crate::store::MOST_CODES_TO_GRADE => {
            "This board is too large to grade".into()
        }
        None => format!("Finish {more} to see how good you are"),
    }
}

/// Says where the next rank begins, and how many guesses the best play needs. Returns `None` if the
/// board's par is not known.
pub fn yardsticks(stats: &Stats) -> Option<String> {
    let play = super::review::name_of_best_play(stats.par_is_proven);
    let par = format!("{play} needs {:.2}.", stats.par?);
    let next = stats.rank().and_then(|rank| Rank::FROM.into_iter().find(|&(next, _)| next > rank));
    Some(match next {
        Some((rank, from)) => format!("{} begins at {from:.2}. {par}", capitalized(rank.name())),
        None => par,
    })
}

/// Returns each habit with its recent cost, both as a number and as the figure to show. `None`
/// stands for the rows that broke no habit. The figures are rounded so that they add up to the gap
/// between strength and par, as those two are shown.
pub fn recent_costs(stats: &Stats) -> Vec<(Option<Habit>, f64, String)> {
    let costs: Vec<f64> = stats.recent_costs.iter().map(|&(_, cost)| cost).collect();
    let (par, in_hundredths) = (stats.par.unwrap_or(0.0), |x: f64| (x * 100.0).round() as i64);
    let gap = in_hundredths(par + costs.iter().sum::<f64>()) - in_hundredths(par);
    let rounded = stats.recent_costs.iter().zip(shares(costs, gap));
    rounded.map(|(&(habit, cost), share)| (habit, cost, hundredths(share))).collect()
}

/// Names the games that strength and the recent costs are taken over.
pub fn recent_games(stats: &Stats) -> String {
    match stats.costs.len().min(RECENT_GAMES) {
        1 => "last game".into(),
        games => format!("last {games} games"),
    }
}

/// Returns the opening sentences, which give the player's rank, their strength and what to work on.
pub fn lead(stats: &Stats) -> Vec<String> {
    let rank = stats.rank().map(|rank| capitalized(rank.name()) + ". ").unwrap_or_default();
    let mut sentences = vec![format!("{rank}{}.", strength(stats))];
    if let Some(next) = stats.next {
        let title = habit::title(next, stats.rules);
        sentences.push(format!("Work on this next: {}.", uncapitalized(&title)));
    }
    sentences
}

/// Returns a verdict on whether the player is improving, and the figures behind it.
fn trend(stats: &Stats) -> String {
    match Trend::of(&stats.costs) {
        Err(missing) => {
            format!("No trend yet: it takes {}.", count_in_figures(missing, "more game"))
        }
        Ok(Trend { direction, recent, earlier }) => {
            let verdict = match direction {
                Direction::Improving => "Improving:",
                Direction::Unclear => "No clear change:",
                Direction::Slipping => "Slipping:",
            };
            let par = stats.par.unwrap_or(0.0);
            format!("{verdict} {:.2} now, {:.2} before.", par + recent, par + earlier)
        }
    }
}

/// Lists the puzzles solved at each level, such as `3 easy, 1 medium, 0 hard`.
fn puzzles(stats: &Stats) -> String {
    let levels = stats.puzzles.iter().map(|(level, solved)| format!("{solved} {}", level.name()));
    levels.collect::<Vec<_>>().join(", ")
}

/// Describes the trend, what each habit costs, the games still to be graded and the puzzles solved.
pub fn sentences(stats: &Stats) -> Vec<String> {
    let mut lines = Vec::new();
    if !stats.costs.is_empty() {
        lines.push(trend(stats));
        lines.push(format!("Where the guesses go, per game, over the {}:", recent_games(stats)));
        for (habit, _, figure) in recent_costs(stats) {
            let name = habit.map_or("Other".into(), |habit| habit::title(habit, stats.rules));
            lines.push(format!("{name}: {figure}."));
        }
    }
    if stats.ungraded > 0 {
        lines.push(format!(
            "Still to be graded: {}. Run this again for more.",
            count_in_figures(stats.ungraded, "game")
        ));
    }
    if stats.puzzles.iter().any(|&(_, solved)| solved > 0) {
        lines.push(format!("Puzzles solved: {}.", puzzles(stats)));
    }
    lines
}

/// Gives the chart of wins as a sentence, or returns `None` if no game has been won or lost.
pub fn wins(stats: &Stats) -> Option<String> {
    let lengths = stats.histogram.iter().zip(1..).filter(|(wins, _)| **wins > 0);
    let mut wins: Vec<_> = lengths
        .map(|(&wins, guesses)| {
            format!("{} in {}", count_in_figures(wins, "win"), count_in_figures(guesses, "guess"))
        })
        .collect();
    wins.extend((stats.lost() > 0).then(|| format!("{} lost", stats.lost())));
    if wins.is_empty() { None } else { Some(wins.join(", ") + ".") }
}
