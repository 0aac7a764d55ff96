use super::{Code, CodeError, Feedback, Row, Rules};

/// A game holds a secret and the rows that have been played against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    rows: Vec<Row>,
}

/// An outcome says whether a game is won, lost or still going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// More guesses can be made.
    Unfinished,
    /// The last guess was the secret.
    Won,
    /// Every guess has been used, and none of them was the secret.
    Lost,
}

impl Game {
    /// Starts a game. It fails if the secret is not a valid code on this board.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        Ok(Self { rules, secret: rules.code(secret.pegs())?, rows: Vec::new() })
    }

    /// Plays a guess and returns its feedback. A refused guess does not count against the limit.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback, CodeError> {
        if self.outcome() != Outcome::Unfinished {
            return Err(CodeError::GameOver);
        }
        self.rules.check_guess(guess, &self.rows)?;
        let feedback = self.secret.score(guess);
        self.rows.push(Row::new(guess, feedback));
        Ok(feedback)
    }

    /// Returns the board that the game is played on.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the code that the player has to find.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// Returns the rows played so far, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Returns whether the game is won, lost or still going.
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
