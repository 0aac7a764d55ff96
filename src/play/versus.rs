//! Two players, who take turns to set the secret.

use mastermind::{Code, Outcome, Rules};

use super::{Mode, Session};

#[derive(Clone, Debug)]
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
        let mut round = Session::with_secret(self.rules, secret).in_mode(Mode::Versus);
        round.earlier_rounds.clone_from(&self.scores);
        round
    }

    /// The match that `round` belongs to, with its score once it is over.
    pub fn of(round: &Session) -> Option<Self> {
        let score = round.rows().len() + usize::from(round.outcome() == Outcome::Lost);
        let scores = round.earlier_rounds.iter().copied().chain(round.is_over().then_some(score));
        (round.mode == Mode::Versus)
            .then(|| Self { rules: round.rules(), scores: scores.collect() })
    }

    pub fn has_a_loss(&self) -> bool {
        self.scores.iter().any(|&score| score > self.rules.guesses())
    }

    /// Each player's guesses in all, when they have had equally many turns.
    pub fn totals(&self) -> Option<[usize; 2]> {
        let total = |first: usize| self.scores.iter().skip(first).step_by(2).sum();
        (self.setter() == 1 && !self.scores.is_empty()).then(|| [total(1), total(0)])
    }
}
