use super::{Code, CodeError, Feedback, Row, Rules};

/// A secret and the rows played against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    rows: Vec<Row>,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// More guesses can be made.
    Unfinished,
    /// The last guess was the secret.
    Won,
    /// Every guess is used, and none was the secret.
    Lost,
}

impl Game {
    /// Starts a game, unless the secret is a code of some other board.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        Ok(Self { rules, secret: rules.code(secret.pegs())?, rows: Vec::new() })
    }

    /// Plays and scores a guess. One that is refused costs nothing.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback, CodeError> {
        if self.outcome() != Outcome::Unfinished {
            return Err(CodeError::GameOver);
        }
        self.rules.check_guess(guess, &self.rows)?;
        let feedback = self.secret.score(guess);
        self.rows.push(Row::new(guess, feedback));
        Ok(feedback)
    }

    /// The board.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to be found.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The rows played, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether it is won, lost or still going.
    pub fn outcome(&self) -> Outcome {
        if self.rows.last().is_some_and(|row| row.is_win()) {
            Outcome::Won
        } else if self.rows.len() == self.rules.guesses() {
            Outcome::Lost
        } else {
            Outcome::Unfinished
        }
    }
}
