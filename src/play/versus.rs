//! Two players, who take turns to set the secret.

use mastermind::{Code, Outcome, Rules};

use super::Session;
use super::origin::Origin;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pub rules: Rules,
    /// The guesses used in each round so far. A loss counts as one more than the limit.
    scores: Vec<usize>,
}

impl Match {
    pub fn new(rules: Rules) -> Self {
        Self { rules, scores: Vec::new() }
    }

    /// Player 1 or 2.
    pub fn setter(&self) -> usize {
        1 + self.scores.len() % 2
    }

    pub fn breaker(&self) -> usize {
        3 - self.setter()
    }

    pub fn round(&self, secret: Code) -> Session {
        Session::new(Origin::Friend { earlier_rounds: self.scores.clone() }, self.rules, secret)
    }

    /// The match that `round` belongs to, as it stood when the round began.
    pub fn before(round: &Session) -> Option<Self> {
        let Origin::Friend { earlier_rounds } = &round.origin else { return None };
        Some(Self { rules: round.rules(), scores: earlier_rounds.clone() })
    }

    /// The match that `round` belongs to, with its score once it is over.
    pub fn of(round: &Session) -> Option<Self> {
        let mut contest = Self::before(round)?;
        match round.outcome() {
            Outcome::Won => contest.scores.push(round.rows().len()),
            Outcome::Lost => contest.scores.push(contest.rules.guesses() + 1),
            Outcome::Unfinished => {}
        }
        Some(contest)
    }

    /// The match, if `round` has ended with one player still owed a turn.
    pub fn awaiting_swap(round: &Session) -> Option<Self> {
        Self::of(round).filter(|contest| round.is_over() && contest.totals().is_none())
    }

    pub fn has_a_loss(&self) -> bool {
        self.scores.iter().any(|&score| score > self.rules.guesses())
    }

    /// Each player's guesses, round by round. Player 2 breaks first.
    pub fn rounds(&self) -> [Vec<usize>; 2] {
        [1, 0].map(|first| self.scores.iter().skip(first).step_by(2).copied().collect())
    }

    pub fn totals_so_far(&self) -> [usize; 2] {
        self.rounds().map(|scores| scores.iter().sum())
    }

    /// The totals, when the players have had equally many turns.
    pub fn totals(&self) -> Option<[usize; 2]> {
        let is_even = self.setter() == 1 && !self.scores.is_empty();
        if is_even { Some(self.totals_so_far()) } else { None }
    }
}
