//! One game, with where its secret came from.

use mastermind::{Code, CodeError, Feedback, Game, Outcome, Row, Rules, Seed};

#[derive(Clone, Debug)]
pub struct Session {
    pub seed: Option<Seed>,
    game: Game,
}

impl Session {
    pub fn seeded(rules: Rules, seed: Seed) -> Self {
        Self { seed: Some(seed), ..Self::with_secret(rules, seed.secret(rules)) }
    }

    pub fn with_secret(rules: Rules, secret: Code) -> Self {
        Self { seed: None, game: Game::new(rules, secret).expect("the secret is of this board") }
    }

    /// The same secret, from the start.
    pub fn again(&self) -> Self {
        Self { seed: self.seed, ..Self::with_secret(self.rules(), self.secret()) }
    }

    pub fn submit(&mut self, guess: Code) -> Result<Feedback, CodeError> {
        self.game.guess(guess)
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn secret(&self) -> Code {
        self.game.secret()
    }

    pub fn rows(&self) -> &[Row] {
        self.game.rows()
    }

    pub fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }
}
