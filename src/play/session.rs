//! One game, with where its secret came from.

use mastermind::{
    Code, CodeError, Feedback, Game, Outcome, Position, Row, Rules, Seed, SolverError,
};

use super::{HintRequest, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Game,
    /// A game taken up again from one of its rows.
    Practice,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub mode: Mode,
    /// `None` when the secret was set by hand.
    pub seed: Option<Seed>,
    pub assisted: bool,
    game: Game,
    /// Hints given since the last guess.
    hints: usize,
}

impl Session {
    pub fn seeded(rules: Rules, seed: Seed) -> Self {
        Self { seed: Some(seed), ..Self::with_secret(rules, seed.secret(rules)) }
    }

    pub fn with_secret(rules: Rules, secret: Code) -> Self {
        let game = Game::new(rules, secret).expect("the secret is of this board");
        Self { mode: Mode::Game, seed: None, assisted: false, game, hints: 0 }
    }

    /// The same secret, from the start.
    pub fn again(&self) -> Self {
        Self { seed: self.seed, ..Self::with_secret(self.rules(), self.secret()) }
    }

    /// The game as it stood before a row, counted from 0.
    pub fn retry_from(&self, row: usize) -> Self {
        let mut retry = Self { mode: Mode::Practice, ..self.again() };
        for earlier in &self.rows()[..row] {
            retry.submit(earlier.guess()).expect("these rows were played once already");
        }
        retry
    }

    pub fn submit(&mut self, guess: Code) -> Result<Feedback, CodeError> {
        self.game.guess(guess).inspect(|_| self.hints = 0)
    }

    /// Marks the game assisted, unless the board is too large for any hint.
    pub fn next_hint(&mut self) -> Result<HintRequest, SolverError> {
        Position::check_size(self.rules())?;
        let step = [Step::Count, Step::Fact, Step::Guess][self.hints.min(2)];
        self.hints += 1;
        self.assisted = true;
        Ok(HintRequest { rules: self.rules(), rows: self.rows().to_vec(), step })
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
