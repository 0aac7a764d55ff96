//! Statistics, derived from the records with no search.

use std::collections::HashSet;

use jiff::civil::Date;
use mastermind::{Outcome, Rules};

use super::{Archive, Entry};

/// One board's figures. All but `unfinished` and `uncounted` are of the games that count.
pub struct Stats {
    pub rules: Rules,
    pub played: usize,
    /// Games won with one guess, with two, and so on up to the limit.
    pub histogram: Vec<usize>,
    pub par: Option<f64>,
    pub streak: usize,
    pub best_streak: usize,
    pub daily_streak: usize,
    /// Of each wholly proven game, oldest first.
    pub costs: Vec<f64>,
    pub unfinished: usize,
    pub uncounted: usize,
}

impl Stats {
    pub fn won(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// Over the games that were won.
    pub fn average(&self) -> Option<f64> {
        let total: usize =
            self.histogram.iter().zip(1..).map(|(games, length)| games * length).sum();
        (total > 0).then(|| total as f64 / self.won() as f64)
    }
}

impl Archive {
    fn games(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| !entry.session.is_puzzle())
    }

    /// The boards that have been played, the latest first.
    pub fn boards(&self) -> Vec<Rules> {
        let mut seen = HashSet::new();
        self.games()
            .map(|entry| entry.session.rules())
            .filter(|&rules| seen.insert(rules))
            .collect()
    }

    pub fn stats(&self, rules: Rules, today: Date) -> Stats {
        let games = self.games().filter(|entry| entry.session.rules() == rules);
        let mut counted: Vec<_> = games.clone().filter(|entry| entry.counted).collect();
        counted.sort_by_key(|entry| entry.filing.updated);
        let unfinished = games.clone().filter(|entry| !entry.session.is_over()).count();
        let mut stats = Stats {
            rules,
            played: counted.len(),
            histogram: vec![0; rules.guesses()],
            par: games.clone().find_map(|entry| Some(entry.filing.skill?.par)),
            streak: 0,
            best_streak: 0,
            daily_streak: 0,
            costs: counted.iter().filter_map(|entry| Some(entry.filing.skill?.cost)).collect(),
            unfinished,
            uncounted: games.count() - counted.len() - unfinished,
        };
        let mut days = HashSet::new();
        for Entry { session, .. } in counted {
            let won = session.outcome() == Outcome::Won;
            stats.histogram[session.rows().len() - 1] += usize::from(won);
            stats.streak = if won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            days.extend(session.mode.date().map(|date| (date, won)));
        }
        // Today's game, until it is played, does not break the streak.
        let unplayed = !days.contains(&(today, true)) && !days.contains(&(today, false));
        let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        stats.daily_streak =
            back.skip(unplayed.into()).take_while(|&day| days.contains(&(day, true))).count();
        stats
    }
}
