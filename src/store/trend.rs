//! This module judges whether a player's choices are getting better.

use crate::teach::strength::RECENT_GAMES;

/// A trend needs at least this many games before the recent ones, to compare them with.
const FEWEST_EARLIER: usize = 5;
/// A change of fewer standard errors than this is put down to chance.
const NOISE: f64 = 2.5;

pub struct Trend {
    pub direction: Direction,
    /// The most recent games cost this many guesses each, on average.
    pub recent: f64,
    /// The games before the recent ones cost this many guesses each, on average.
    pub earlier: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Improving,
    Unclear,
    Slipping,
}

impl Trend {
    /// Finds the trend in `costs`, which holds each game's cost, oldest first. If there are too few
    /// games, the error says how many more are needed.
    pub fn of(costs: &[f64]) -> Result<Self, usize> {
        if costs.len() < RECENT_GAMES + FEWEST_EARLIER {
            return Err(RECENT_GAMES + FEWEST_EARLIER - costs.len());
        }
        let (earlier, recent) = costs.split_at(costs.len() - RECENT_GAMES);
        let mean = |costs: &[f64]| costs.iter().sum::<f64>() / costs.len() as f64;
        let squares = |costs: &[f64]| {
            let mean = mean(costs);
            costs.iter().map(|cost| (cost - mean).powi(2)).sum::<f64>()
        };
        // The variance is pooled over both groups, since ten games that happen to lack a blunder
        // would understate their own spread.
        let variance = (squares(earlier) + squares(recent)) / (costs.len() - 2) as f64;
        let error = (variance / earlier.len() as f64 + variance / recent.len() as f64).sqrt();
        let (earlier, recent) = (mean(earlier), mean(recent));
        let direction = if (earlier - recent).abs() <= (NOISE * error).max(0.02) {
            Direction::Unclear
        } else if recent < earlier {
            Direction::Improving
        } else {
            Direction::Slipping
        };
        Ok(Self { direction, recent, earlier })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn chance_is_seldom_called_a_change_and_a_real_one_is() {
        let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let mut games = |count, scale: f64| {
            Vec::from_iter((0..count).map(|_| scale * rng.random::<f64>().powi(2)))
        };
        let direction = |costs: Vec<f64>| Trend::of(&costs).ok().unwrap().direction;
        let false_claims =
            (0..200).filter(|_| direction(games(30, 2.0)) == Direction::Improving).count();
        assert!(false_claims <= 4, "{false_claims}");
        assert_eq!(direction([vec![1.2; 10], games(10, 0.4)].concat()), Direction::Improving);
        assert_eq!(direction([games(10, 0.4), vec![1.2; 10]].concat()), Direction::Slipping);
        assert_eq!(Trend::of(&[0.5; 12]).err(), Some(3));
    }
}
