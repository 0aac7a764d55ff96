//! A code that only a person knows, who therefore scores each guess. The guesses are the computer's,
//! or beside a real board the player's own.

use std::error::Error;

use mastermind::{Code, Control, Feedback, Position, Row, Rules, SolverError};

use super::Session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerGame {
    rules: Rules,
    rows: Vec<Row>,
    /// With the secret given, the computer scores itself.
    watched: Option<Code>,
    player_guesses: bool,
    stage: Stage,
    /// Some code that fit the rows at the last step.
    stand_in: Option<Code>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for [`ComputerGame::step`].
    Thinking,
    /// Waiting for the player's own guess.
    Choosing {
        remaining: usize,
    },
    /// Waiting for feedback.
    Guessing {
        guess: Code,
        remaining: usize,
    },
    /// No code fits. The error names a smallest set of rows that conflict.
    Stuck(SolverError),
    Cracked,
    OutOfGuesses,
    Revealed(Code),
}

impl ComputerGame {
    pub fn new(rules: Rules, watched: Option<Code>) -> Result<Self, SolverError> {
        Position::check_size(rules)?;
        let (rows, stand_in) = (Vec::new(), rules.codes().next());
        Ok(Self { rules, rows, watched, player_guesses: false, stage: Stage::Thinking, stand_in })
    }

    /// For a game on a real board.
    pub fn assist(rules: Rules) -> Result<Self, SolverError> {
        let stage = Stage::Choosing { remaining: rules.code_count() };
        Ok(Self { player_guesses: true, stage, ..Self::new(rules, None)? })
    }

    /// Another game of the same kind.
    pub fn next_game(&self) -> Result<Self, SolverError> {
        if self.player_guesses { Self::assist(self.rules) } else { Self::new(self.rules, None) }
    }

    pub fn player_guesses(&self) -> bool {
        self.player_guesses
    }

    /// Takes the player's next guess, or another in place of a row's.
    pub fn choose(
        &mut self,
        index: usize,
        guess: Code,
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        if let Some(row) = self.rows.get(index) {
            return self.enter(index, Row::new(guess, row.feedback()));
        }
        let (Stage::Choosing { remaining } | Stage::Guessing { remaining, .. }) = self.stage else {
            return Err("No code fits these rows. Correct one of them first.".into());
        };
        self.rules.check_guess(guess, &self.rows)?;
        self.stage = Stage::Guessing { guess, remaining };
        Ok(())
    }

    /// Takes the player's next row, or another in place of an earlier one.
    pub fn enter(&mut self, index: usize, row: Row) -> Result<(), Box<dyn Error + Send + Sync>> {
        self.rules.check_guess(row.guess(), &self.rows[..index])?;
        Ok(self.put(index, row)?)
    }

    /// The rows as a game, for the coach. `None` while they conflict.
    pub fn as_game(&self) -> Option<Session> {
        let on_board = |rules| Session::with_stand_in(rules, &self.rows, self.stand_in?).ok();
        // A correction can leave a later guess that hard mode would have refused.
        on_board(self.rules).or_else(|| on_board(self.rules.adjust().hard(false).build().ok()?))
    }

    /// The slow step: scores the waiting guess if the secret was given, and works out what is next.
    pub fn step(&mut self, control: &Control) {
        if let (Stage::Guessing { guess, .. }, Some(feedback)) = (&self.stage, self.own_score()) {
            self.rows.push(Row::new(*guess, feedback));
        }
        let position = Position::new(self.rules, &self.rows);
        self.stand_in = position.as_ref().ok().and_then(|position| position.codes().next());
        self.stage = position
            .and_then(|position| self.think(&position, control))
            .unwrap_or_else(Stage::Stuck);
    }

    fn think(&self, position: &Position, control: &Control) -> Result<Stage, SolverError> {
        let remaining = position.remaining();
        Ok(match self.rows.last() {
            Some(row) if row.is_win() => Stage::Cracked,
            _ if self.rows.len() == self.rules.guesses() => Stage::OutOfGuesses,
            _ if self.player_guesses => Stage::Choosing { remaining },
            _ => Stage::Guessing { guess: position.advise(control)?.best.guess, remaining },
        })
    }

    pub fn reveal(&mut self, code: Code) {
        self.stage = Stage::Revealed(code);
    }

    /// What the guess scores, when the computer has been told the secret.
    pub fn own_score(&self) -> Option<Feedback> {
        let Stage::Guessing { guess, .. } = self.stage else { return None };
        Some(self.watched?.score(guess))
    }

    /// The guesses that can be scored: the rows, and then the one waiting for feedback.
    pub fn guesses(&self) -> Vec<Code> {
        let waiting =
            if let Stage::Guessing { guess, .. } = self.stage { Some(guess) } else { None };
        self.rows.iter().map(|row| row.guess()).chain(waiting).collect()
    }

    /// Scores one of [`guesses`](Self::guesses), anew if it had been. Feedback that no code could
    /// give is refused.
    pub fn score(&mut self, index: usize, feedback: Feedback) -> Result<(), SolverError> {
        self.put(index, Row::new(self.guesses()[index], feedback))
    }

    fn put(&mut self, index: usize, row: Row) -> Result<(), SolverError> {
        Position::new(self.rules, &[row])?;
        match self.rows.get_mut(index) {
            Some(scored) => *scored = row,
            None => self.rows.push(row),
        }
        if row.is_win() {
            self.rows.truncate(index + 1);
        }
        (self.stage, self.stand_in) = (Stage::Thinking, None);
        Ok(())
    }

    /// The rows to blame: those that conflict, or once the code is revealed, those scored wrongly.
    pub fn suspects(&self) -> Vec<usize> {
        match &self.stage {
            Stage::Stuck(SolverError::Conflict { rows, .. }) => rows.clone(),
            Stage::Revealed(code) => {
                (0..self.rows.len()).filter(|&i| !self.rows[i].fits(*code)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The secret, once it is known.
    pub fn secret(&self) -> Option<Code> {
        match self.stage {
            Stage::Revealed(code) => Some(code),
            Stage::Cracked => self.rows.last().map(|row| row.guess()),
            _ => self.watched,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Cracked | Stage::OutOfGuesses | Stage::Revealed(_))
    }

    pub fn is_watched(&self) -> bool {
        self.watched.is_some()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// Plays all of `secrets` at once, so that each position is thought about only once.
    fn lengths(mut crack: ComputerGame, secrets: Vec<Code>) -> Vec<usize> {
        crack.step(&Control::new());
        let Stage::Guessing { guess, remaining } = crack.stage else {
            assert_eq!((&crack.stage, crack.secret()), (&Stage::Cracked, Some(secrets[0])));
            return vec![crack.rows.len()];
        };
        assert_eq!(remaining, secrets.len());
        let mut parts = HashMap::<_, Vec<_>>::new();
        secrets.into_iter().for_each(|code| parts.entry(code.score(guess)).or_default().push(code));
        let follow = |(feedback, part)| {
            let mut next = crack.clone();
            next.score(crack.rows.len(), feedback).unwrap();
            lengths(next, part)
        };
        parts.into_iter().flat_map(follow).collect()
    }

    #[test]
    fn all_classic_games_total_5625_and_none_takes_over_six() {
        let secrets = Rules::CLASSIC.codes();
        let lengths = lengths(ComputerGame::new(Rules::CLASSIC, None).unwrap(), secrets.collect());
        assert_eq!((lengths.len(), lengths.iter().sum::<usize>()), (1296, 5625));
        assert!(lengths.iter().all(|&length| length <= 6));
    }
}
