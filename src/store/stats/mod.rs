//! This module derives the statistics from the records, without running any search.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use jiff::ZonedDateTime;
use mastermind::{Outcome, Rules};

use super::daily::DailyStreak;
use super::{Archive, StoredGame};
use crate::play::{Level, Named, Session, Task};
use crate::teach::strength::{recent_cost, strength};
use crate::teach::{GameCosts, Habit, Rank, to_work_on};

/// These statistics describe one board. The figures cover only the games that count, except for
/// `par`, `ungraded`, `unfinished` and `uncounted`.
pub struct Stats {
    pub rules: Rules,
    pub played: usize,
    /// The histogram counts the games won with one guess, with two, and so on up to the limit.
    pub histogram: Vec<usize>,
    /// Par is the average length of a perfectly played game. It comes from the newest graded game,
    /// and is `None` if there is no such game.
    pub par: Option<f64>,
    pub streak: usize,
    pub best_streak: usize,
    pub daily_streak: DailyStreak,
    pub par_is_proven: bool,
    /// Each graded game that was played to its end has its cost here, oldest first.
    pub costs: Vec<f64>,
    /// This list holds only the entries of `costs` that are proven.
    pub proven_costs: Vec<f64>,
    /// Each habit, in teaching order, is paired with what breaking it costs in an average game.
    /// `None` comes last and stands for the rows that broke no habit.
    pub costs_by_habit: Vec<(Option<Habit>, f64)>,
    /// `costs_by_habit` holds averages over this many games.
    pub graded: usize,
    /// This many games on the board have yet to be graded.
    pub ungraded: usize,
    /// Each habit is paired with what it has cost per game, over the same games as strength. The
    /// rows that broke no habit come last, so the costs add up to the gap between strength and par.
    pub recent_costs: Vec<(Option<Habit>, f64)>,
    /// The player should work on this habit next.
    pub next: Option<Habit>,
    /// Each level is paired with the number of puzzles solved at it, not counting practice.
    pub puzzles: Vec<(Level, usize)>,
    pub unfinished: usize,
    /// This many games on the board are finished but do not count.
    pub uncounted: usize,
    /// The last game in `costs` is stored under this file name.
    latest_file: Option<String>,
}

impl Stats {
    /// Returns the player's strength, which is par plus the mean cost of the latest games. Returns
    /// `None` if too few games are graded.
    pub fn strength(&self) -> Option<f64> {
        strength(self.par?, &self.costs)
    }

    /// Returns the rank that the player's strength earns. Only the classic board has ranks.
    pub fn rank(&self) -> Option<Rank> {
        self.rank_after(self.costs.len())
    }

    /// Returns the rank that the player held after the first `games` entries of `costs`.
    fn rank_after(&self, games: usize) -> Option<Rank> {
        let strength = strength(self.par?, &self.costs[..games])?;
        if self.rules == Rules::CLASSIC { Some(Rank::of(strength)) } else { None }
    }

    /// Returns the player's rank, if `session` is the latest game and has raised the player to that
    /// rank.
    pub fn rank_reached_by(&self, session: &Session) -> Option<Rank> {
        let is_latest = self.latest_file.as_ref()? == &session.saved.as_ref()?.file;
        self.rank().filter(|&rank| is_latest && Some(rank) > self.rank_after(self.costs.len() - 1))
    }

    pub fn lost(&self) -> usize {
        self.played - self.won()
    }

    pub fn won(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// Returns the share of the games that were won as a whole percentage, or `None` before the
    /// first game. It is 100 only if no game was lost.
    pub fn percent_won(&self) -> Option<usize> {
        let rounded = (100 * self.won() + self.played / 2).checked_div(self.played)?;
        Some(if self.lost() > 0 { rounded.min(99) } else { rounded })
    }

    /// Returns the average number of guesses in the games that were won, or `None` if no game was
    /// won.
    pub fn average(&self) -> Option<f64> {
        let total: usize =
            self.histogram.iter().zip(1..).map(|(games, length)| games * length).sum();
        if total == 0 { None } else { Some(total as f64 / self.won() as f64) }
    }
}

impl Archive {
    /// Counts the puzzles that were solved the first time that their seed was played, and not as
    /// practice.
    fn puzzles_solved(&self, rules: Rules, level: Level) -> usize {
        let is_wanted = |puzzle: &Session| {
            puzzle.level() == Some(level)
                && puzzle.rules().without_symbols() == rules
                && puzzle.outcome() == Outcome::Won
                && !puzzle.is_practice()
        };
        self.entries
            .iter()
            .filter(|entry| entry.is_allowed_to_count && is_wanted(&entry.session))
            .count()
    }

    /// Returns each board that has been played, starting with the most recent.
    pub fn boards(&self) -> Vec<Rules> {
        let mut seen = HashSet::new();
        self.entries
            .iter()
            .map(|entry| entry.session.rules().without_symbols())
            .filter(|&rules| seen.insert(rules))
            .collect()
    }

    pub fn stats(&self, rules: Rules, now: &ZonedDateTime) -> Stats {
        let rules = rules.without_symbols();
        let games = self.entries.iter().filter(|entry| {
            entry.session.task() == Task::Break && entry.session.rules().without_symbols() == rules
        });
        let mut counted: Vec<_> = games.clone().filter(|entry| entry.counted).collect();
        counted.sort_by_key(|entry| entry.saved.updated);
        let unfinished = games.clone().filter(|entry| !entry.session.is_over()).count();
        let latest_skill = games.clone().find_map(|entry| entry.skill);
        // A game that was given up is a loss, and says nothing of how its player chooses.
        let ended = counted.iter().copied().filter(|entry| !entry.session.was_given_up());
        let skills = ended.clone().filter_map(|entry| entry.skill);
        let graded: Vec<_> = ended.clone().filter(|entry| !entry.grades.is_empty()).collect();
        let played = played_games(ended.clone());
        let mut stats = Stats {
            rules,
            played: counted.len(),
            histogram: vec![0; rules.guesses()],
            par: latest_skill.map(|skill| skill.par),
            par_is_proven: latest_skill.is_some_and(|skill| skill.par_is_proven),
            streak: 0,
            best_streak: 0,
            daily_streak: if rules == Rules::CLASSIC {
                self.daily_streak(now.date(), now)
            } else {
                DailyStreak::default()
            },
            costs: skills.clone().map(|skill| skill.cost).collect(),
            proven_costs: skills
                .filter(|skill| skill.cost_is_proven)
                .map(|skill| skill.cost)
                .collect(),
            costs_by_habit: costs_by_habit(&graded),
            graded: graded.len(),
            ungraded: games.clone().filter(|entry| entry.is_ungraded()).count(),
            recent_costs: habits_and_other()
                .map(|habit| (habit, recent_cost(&played, habit)))
                .collect(),
            next: to_work_on(&played, &self.progress),
            latest_file: ended
                .rev()
                .find(|entry| entry.skill.is_some())
                .map(|entry| entry.saved.file.clone()),
            puzzles: Level::all().map(|level| (level, self.puzzles_solved(rules, level))).collect(),
            unfinished,
            uncounted: games.count() - counted.len() - unfinished,
        };
        let is_won = |entry: &StoredGame| entry.session.outcome() == Outcome::Won;
        let place_in_streak = |entry: &StoredGame| {
            if is_won(entry) { entry.saved.updated } else { entry.ends_streaks_at(now) }
        };
        counted.sort_by_key(|entry| place_in_streak(entry));
        for entry in counted {
            if is_won(entry) {
                stats.histogram[entry.session.rows().len() - 1] += 1;
                stats.streak += 1;
            } else if place_in_streak(entry) <= now.timestamp() {
                stats.streak = 0;
            }
            stats.best_streak = stats.best_streak.max(stats.streak);
        }
        stats
    }
}

/// Returns the costs of the games that were played to their end and graded, oldest first.
pub(super) fn played_games<'a>(entries: impl Iterator<Item = &'a StoredGame>) -> Vec<GameCosts> {
    let mut ended: Vec<_> = entries.filter(|entry| !entry.session.was_given_up()).collect();
    ended.sort_by_key(|entry| entry.saved.updated);
    let costs = |entry: &StoredGame| Some(GameCosts::new(entry.skill?.cost, &entry.grades));
    ended.into_iter().filter_map(costs).collect()
}

/// Returns each habit, and then `None` for the rows that broke no habit.
fn habits_and_other() -> impl Iterator<Item = Option<Habit>> {
    Habit::all().map(Some).chain([None])
}

fn costs_by_habit(graded: &[&StoredGame]) -> Vec<(Option<Habit>, f64)> {
    if graded.is_empty() {
        return Vec::new();
    }
    let mean_cost = |habit| {
        let rows = graded.iter().flat_map(|entry| &entry.grades).filter(|row| row.habit() == habit);
        rows.fold(0.0, |sum, row| sum + row.cost / graded.len() as f64)
    };
    habits_and_other().map(|habit| (habit, mean_cost(habit))).collect()
}
