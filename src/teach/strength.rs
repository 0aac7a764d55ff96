//! How good a player is, and what they should work on.

use jiff::Timestamp;

use super::training::Progress;
use super::{Habit, RowGrade};
use crate::play::Named;

/// Strength is taken over this many games, once there are at least the fewest.
pub const RECENT_GAMES: usize = 10;
pub const FEWEST_GAMES: usize = 5;
/// What a habit costs is spread more thinly, and takes more games to show.
pub const HABIT_GAMES: usize = 20;
/// A learned habit has slipped when it costs this much a game, and was broken in more than one.
const SLIPPING: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Beginner,
    Player,
    Careful,
    Expert,
    Master,
}

impl Named for Rank {
    const NAMES: &[(Self, &str)] = &[
        (Self::Beginner, "beginner"),
        (Self::Player, "player"),
        (Self::Careful, "careful"),
        (Self::Expert, "expert"),
        (Self::Master, "master"),
    ];
}

impl Rank {
    /// The strength at which each begins, on the classic board.
    pub const FROM: [(Self, f64); 4] =
        [(Self::Player, 5.40), (Self::Careful, 4.75), (Self::Expert, 4.55), (Self::Master, 4.42)];

    /// By the strength as it is shown, to two places.
    pub fn of(strength: f64) -> Self {
        let reached = Self::FROM.into_iter().rfind(|&(_, from)| strength < from + 0.005);
        reached.map_or(Self::Beginner, |(rank, _)| rank)
    }
}

/// The guesses that the latest games' choices are worth, with luck taken out. `costs` come oldest first.
pub fn strength(par: f64, costs: &[f64]) -> Option<f64> {
    let recent = latest(costs, RECENT_GAMES);
    if recent.len() < FEWEST_GAMES {
        None
    } else {
        Some(par + recent.iter().sum::<f64>() / recent.len() as f64)
    }
}

pub fn latest<T>(all: &[T], most: usize) -> &[T] {
    &all[all.len().saturating_sub(most)..]
}

/// What a graded game lost to each habit.
#[derive(Clone, Copy)]
pub struct PlayedGame {
    ended: Timestamp,
    costs: [f64; Habit::ALL.len()],
}

impl PlayedGame {
    pub fn new(ended: Timestamp, grades: &[RowGrade]) -> Self {
        let mut costs = [0.0; Habit::ALL.len()];
        for (habit, cost) in grades.iter().filter_map(|grade| Some((grade.habit()?, grade.cost))) {
            costs[habit as usize] += cost;
        }
        Self { ended, costs }
    }
}

/// In a game, over the latest of `games`, which come oldest first.
pub fn habit_cost(games: &[PlayedGame], habit: Habit) -> f64 {
    let recent = latest(games, HABIT_GAMES);
    recent.iter().fold(0.0, |sum, game| sum + game.costs[habit as usize] / recent.len() as f64)
}

/// Whether it was learned, and the games since then do not show it slipping.
pub fn is_kept(habit: Habit, games: &[PlayedGame], progress: &Progress) -> bool {
    let Some(learned) = progress.learned(habit) else { return false };
    let since = latest(&games[games.partition_point(|game| game.ended <= learned)..], RECENT_GAMES);
    let broken = since.iter().filter(|game| game.costs[habit as usize] > 0.0).count();
    since.len() < FEWEST_GAMES || broken < 2 || habit_cost(since, habit) <= SLIPPING
}

/// The habit that costs the most, of those that are not kept. Of equals, the first.
pub fn to_work_on(games: &[PlayedGame], progress: &Progress) -> Option<Habit> {
    let open = Habit::ALL
        .into_iter()
        .rev()
        .filter(|&habit| habit_cost(games, habit) > 0.0 && !is_kept(habit, games, progress));
    open.max_by(|&a, &b| habit_cost(games, a).total_cmp(&habit_cost(games, b)))
}
