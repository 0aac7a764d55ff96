//! In a match, two players take turns to set a secret for the other to break.

use mastermind::{Code, Outcome, Rules};

use super::Session;
use super::origin::Origin;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pub rules: Rules,
    /// Each score is the number of guesses used in one finished round. A loss counts as one more
    /// than the guess limit.
    scores: Vec<usize>,
}

impl Match {
    pub fn new(rules: Rules) -> Self {
        Self { rules, scores: Vec::new() }
    }

    /// Returns the number of the player who sets the next secret, which is 1 or 2.
    pub fn setter(&self) -> usize {
        1 + self.scores.len() % 2
    }

    /// Returns the number of the player who breaks the next secret, which is 1 or 2.
    pub fn breaker(&self) -> usize {
        3 - self.setter()
    }

    /// Starts the next round, with the secret that the setter chose.
    pub fn round(&self, secret: Code) -> Session {
        Session::new(Origin::Friend { earlier_rounds: self.scores.clone() }, self.rules, secret)
    }

    /// Returns the match as it stood when `round` began, or `None` if `round` is not part of a
    /// match.
    pub fn before(round: &Session) -> Option<Self> {
        let Origin::Friend { earlier_rounds } = &round.origin else { return None };
        Some(Self { rules: round.rules(), scores: earlier_rounds.clone() })
    }

    /// Returns the match that `round` belongs to, if there is one. The round's own score is
    /// included once the round is over.
    pub fn of(round: &Session) -> Option<Self> {
        let mut contest = Self::before(round)?;
        match round.outcome() {
            Outcome::Won => contest.scores.push(round.rows().len()),
            Outcome::Lost => contest.scores.push(contest.rules.guesses() + 1),
            Outcome::Unfinished => {}
        }
        Some(contest)
    }

    /// Returns the match if `round` has ended and one player is still owed a turn.
    pub fn awaiting_swap(round: &Session) -> Option<Self> {
        Self::of(round).filter(|contest| round.is_over() && contest.totals().is_none())
    }

    pub fn has_a_loss(&self) -> bool {
        self.scores.iter().any(|&score| score > self.rules.guesses())
    }

    /// Returns each player's scores, round by round, with player 1's list first. Player 2 is the
    /// one who breaks in the first round.
    pub fn rounds(&self) -> [Vec<usize>; 2] {
        [1, 0].map(|first| self.scores.iter().skip(first).step_by(2).copied().collect())
    }

    pub fn totals_so_far(&self) -> [usize; 2] {
        self.rounds().map(|scores| scores.iter().sum())
    }

    /// Returns the totals of player 1 and player 2, or `None` unless both have played and have had
    /// equally many turns.
    pub fn totals(&self) -> Option<[usize; 2]> {
        let is_even = self.setter() == 1 && !self.scores.is_empty();
        if is_even { Some(self.totals_so_far()) } else { None }
    }
}
