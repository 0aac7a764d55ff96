//! The computer breaks the player's code.

use mastermind::{Code, Control, Feedback, Position, Row, Rules, SolverError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crack {
    rules: Rules,
    rows: Vec<Row>,
    /// With the secret given, the computer scores itself.
    watched: Option<Code>,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for [`Crack::step`].
    Thinking,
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

impl Crack {
    pub fn new(rules: Rules, watched: Option<Code>) -> Result<Self, SolverError> {
        Position::check_size(rules)?;
        Ok(Self { rules, rows: Vec::new(), watched, stage: Stage::Thinking })
    }

    /// The slow step: scores the waiting guess if the secret was given, and works out what is next.
    pub fn step(&mut self, control: &Control) {
        if let (Stage::Guessing { guess, .. }, Some(feedback)) = (&self.stage, self.own_score()) {
            self.rows.push(Row::new(*guess, feedback));
        }
        self.stage = self.think(control);
    }

    fn think(&self, control: &Control) -> Stage {
        let next = Position::new(self.rules, &self.rows).and_then(|position| {
            Ok(match self.rows.last() {
                Some(row) if row.is_win() => Stage::Cracked,
                _ if self.rows.len() == self.rules.guesses() => Stage::OutOfGuesses,
                _ => Stage::Guessing {
                    guess: position.advise(control)?.best.guess,
                    remaining: position.remaining(),
                },
            })
        });
        next.unwrap_or_else(Stage::Stuck)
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
        let row = Row::new(self.guesses()[index], feedback);
        Position::new(self.rules, &[row])?;
        match self.rows.get_mut(index) {
            Some(scored) => *scored = row,
            None => self.rows.push(row),
        }
        if row.is_win() {
            self.rows.truncate(index + 1);
        }
        self.stage = Stage::Thinking;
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
    fn lengths(mut crack: Crack, secrets: Vec<Code>) -> Vec<usize> {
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
        let lengths = lengths(Crack::new(Rules::CLASSIC, None).unwrap(), secrets.collect());
        assert_eq!((lengths.len(), lengths.iter().sum::<usize>()), (1296, 5625));
        assert!(lengths.iter().all(|&length| length <= 6));
    }
}
