//! This module measures how good a player is, and decides what they should work on.
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::training::Progress;
use super::{Habit, RowGrade};
use crate::play::Named;

/// Strength is measured over this many of the latest games.
pub const RECENT_GAMES: usize = 10;
/// A player has no strength until this many games have been graded.
pub const FEWEST_GAMES: usize = 5;
/// A habit that costs less than this many guesses per game is not worth going back to.
const WORTH_WORKING_ON: f64 = 0.03;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Rank {
    Beginner,
    Player,
    Careful,
    Expert,
    Master,
}

impl Rank {
    /// Each rank begins at this strength on the classic board. A lower figure is stronger.
    pub const FROM: [(Self, f64); 4] =
        [(Self::Player, 5.40), (Self::Careful, 4.75), (Self::Expert, 4.55), (Self::Master, 4.42)];

    /// Returns the rank for `strength`, judged by the figure as it is shown, to two decimal places.
    pub fn of(strength: f64) -> Self {
        let reached = Self::FROM.into_iter().rfind(|&(_, from)| strength < from + 0.005);
        reached.map_or(Self::Beginner, |(rank, _)| rank)
    }
}

/// Returns how many guesses a game takes the player with luck taken out, which is `par` plus the
/// mean cost of their latest games. Returns `None` if there are too few games. `costs` has one cost
/// for each game, oldest first.
pub fn strength(par: f64, costs: &[f64]) -> Option<f64> {
    let recent = latest(costs);
    if recent.len() < FEWEST_GAMES {
        None
    } else {
        Some(par + recent.iter().sum::<f64>() / recent.len() as f64)
    }
}

/// Returns the last [`RECENT_GAMES`] of `games`, or all of them if there are fewer.
fn latest<T>(games: &[T]) -> &[T] {
    &games[games.len().saturating_sub(RECENT_GAMES)..]
}

/// A played game records what the player's choices cost, in guesses, both in total and by habit.
#[derive(Clone, Copy)]
pub struct GameCosts {
    total: f64,
    by_habit: [f64; Habit::VARIANTS.len()],
}

impl GameCosts {
    pub fn new(total: f64, grades: &[RowGrade]) -> Self {
        let mut by_habit = [0.0; Habit::VARIANTS.len()];
        for grade in grades {
            if let Some(habit) = grade.habit() {
                by_habit[habit as usize] += grade.cost;
            }
        }
        Self { total, by_habit }
    }

    /// Returns what breaking `habit` cost, or for `None`, what the rows that broke no habit cost.
    fn cost(&self, habit: Option<Habit>) -> f64 {
        match habit {
            Some(habit) => self.by_habit[habit as usize],
            None => (self.total - self.by_habit.iter().sum::<f64>()).max(0.0),
        }
    }
}

/// Returns what `habit` has cost per game, over the same games as strength. `None` stands for the
/// rows that broke no habit. `games` come oldest first.
pub fn recent_cost(games: &[GameCosts], habit: Option<Habit>) -> f64 {
    let recent = latest(games);
    recent.iter().fold(0.0, |sum, game| sum + game.cost(habit) / recent.len() as f64)
}

/// Returns the habit that has cost the most lately, whether or not it is practiced. If no habit
/// costs much, it returns the first that is not practiced. It returns `None` if all are then
/// practiced, or if the player has no games.
pub fn to_work_on(games: &[GameCosts], progress: &Progress) -> Option<Habit> {
    if games.is_empty() {
        return None;
    }
    let cost = |habit: Habit| recent_cost(games, Some(habit));
    // `max_by` gives a tie to the last item, so the habits go in backward.
    let costliest = Habit::all().rev().max_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
    if cost(costliest) >= WORTH_WORKING_ON {
        Some(costliest)
    } else {
        progress.first_habit_to_practice()
    }
}
