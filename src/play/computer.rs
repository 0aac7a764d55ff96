//! In this way of playing, the computer guesses a code that the player has thought of.

use mastermind::{Code, Control, Feedback, Position, Rules, SolverError};

use super::Scoresheet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerGame {
    pub sheet: Scoresheet,
    /// If the player gave the secret, the computer scores its own guesses against this code while
    /// the player watches.
    pub watched: Option<Code>,
}

impl ComputerGame {
    pub fn new(rules: Rules, watched: Option<Code>) -> Result<Self, SolverError> {
        Ok(Self { sheet: Scoresheet::of_computer(rules)?, watched })
    }

    /// Returns whether it is the computer's turn to guess.
    pub fn is_thinking(&self) -> bool {
        !self.sheet.has_ended() && self.sheet.remaining().is_ok() && self.sheet.waiting().is_none()
    }

    /// Returns the feedback for the waiting guess, if there is such a guess and the computer has
    /// been told the secret.
    pub fn own_score(&self) -> Option<Feedback> {
        Some(self.watched?.score(self.sheet.waiting()?))
    }

    /// Scores the waiting guess if the secret was given, and then chooses the next guess if one is
    /// due. Choosing can be slow.
    pub fn step(&mut self, control: &Control) -> Result<(), SolverError> {
        if let Some(feedback) = self.own_score() {
            self.sheet.score(self.sheet.rows().len(), feedback)?;
        }
        if self.is_thinking() {
            let position = Position::new(self.sheet.rules(), self.sheet.rows())?;
            self.sheet.play(position.advise(control)?.best.guess)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// Returns how many guesses the computer takes for each of `secrets`, in no particular order.
    /// The secrets are played all at once, so that each position is thought about only once.
    fn lengths(mut game: ComputerGame, secrets: Vec<Code>) -> Vec<usize> {
        game.step(&Control::new()).unwrap();
        let Some(guess) = game.sheet.waiting() else {
            assert_eq!(
                (game.sheet.outcome(), game.sheet.secret()),
                (mastermind::Outcome::Won, Some(secrets[0]))
            );
            return vec![game.sheet.rows().len()];
        };
        assert_eq!(game.sheet.remaining(), Ok(secrets.len()));
        let mut parts = HashMap::<_, Vec<_>>::new();
        secrets.into_iter().for_each(|code| parts.entry(code.score(guess)).or_default().push(code));
        let follow = |(feedback, part)| {
            let mut next = game.clone();
            next.sheet.score(game.sheet.rows().len(), feedback).unwrap();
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
