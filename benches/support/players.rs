//! This module defines scripted players. Each one opens at random, picks at random among the
//! guesses that it allows itself, and never repeats a guess.

use mastermind::{Code, Control, Position, Row, Rules, Seed};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// This player checks a guess against only the last three rows, until the game has seven rows.
    Forgetful,
    /// This player leaves one row unchecked, four times in ten.
    Sloppy,
    /// This player obeys every fact about pegs and counts, but never checks a guess against a row.
    NoteTaker,
    /// This player guesses any code that fits all the rows.
    Careful,
}

impl Player {
    pub const ALL: [Self; 4] = [Self::Forgetful, Self::Sloppy, Self::NoteTaker, Self::Careful];

    /// Returns the guesses that this player would choose among after `rows`.
    pub fn allowed(self, rules: Rules, rows: &[Row], rng: &mut impl Rng) -> Vec<Code> {
        let (mut heeded, mut facts) = (rows.to_vec(), Vec::new());
        match self {
            Self::Forgetful if rows.len() < 7 => _ = heeded.drain(..rows.len().saturating_sub(3)),
            Self::Sloppy if !rows.is_empty() && rng.random_bool(0.4) => {
                _ = heeded.remove(rng.random_range(0..rows.len()))
            }
            Self::NoteTaker => {
                let found = Position::new(rules, rows).unwrap().facts(&Control::new()).unwrap();
                facts.extend(found.iter().map(|fact| fact.claim()));
                heeded.clear();
            }
            _ => {}
        }
        let is_allowed = |&code: &Code| {
            facts.iter().all(|fact| fact.holds(code)) && rows.iter().all(|row| row.guess() != code)
        };
        Position::new(rules, &heeded).unwrap().codes().filter(is_allowed).collect()
    }

    /// Plays the game of `seed` until it is won, however long that takes, and returns its rows.
    pub fn game(self, rules: Rules, seed: u64) -> Vec<Row> {
        let secret = Seed::new(seed).secret(rules);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1_000_000 * (self as u64 + 1) + seed);
        let mut rows: Vec<Row> = Vec::new();
        while !rows.last().is_some_and(|row| row.is_win()) {
            let guess = *self.allowed(rules, &rows, &mut rng).choose(&mut rng).unwrap();
            rows.push(Row::new(guess, secret.score(guess)));
        }
        rows
    }
}
