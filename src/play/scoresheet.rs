//! A scoresheet holds rows that a person scores, against a secret that the program does not know.
//! People make slips, so any row can be corrected, and the rows may conflict.

use mastermind::{Code, CodeError, Feedback, Outcome, Position, Row, Rules, SolverError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    rules: Rules,
    rows: Vec<Row>,
    /// This guess has been played, but has not been scored yet.
    waiting: Option<Code>,
    /// The guesses are the computer's. It chooses each guess from the rows so far, so it chooses
    /// again when a row is corrected.
    is_of_computer: bool,
    /// This many codes fit the rows. If none does, the error names a smallest set of rows that
    /// conflict.
    remaining: Result<usize, SolverError>,
    /// The player gave this secret after a conflict, to find out which rows were scored wrongly.
    revealed: Option<Code>,
}

impl Scoresheet {
    pub fn new(rules: Rules, rows: Vec<Row>) -> Result<Self, SolverError> {
        Position::check_size(rules)?;
        let remaining = Position::new(rules, &rows).map(|position| position.remaining());
        Ok(Self { rules, rows, waiting: None, is_of_computer: false, remaining, revealed: None })
    }

    /// Starts a sheet for the guesses that the computer makes.
    pub fn of_computer(rules: Rules) -> Result<Self, SolverError> {
        Ok(Self { is_of_computer: true, ..Self::new(rules, Vec::new())? })
    }

    /// Returns whether no row can follow, because the last row is a win or the guess limit is
    /// reached. It makes no difference whether the rows conflict.
    fn is_full(&self) -> bool {
        self.rows.len() >= self.rules.guesses() || self.rows.last().is_some_and(|row| row.is_win())
    }

    /// Takes the next guess, which then waits for its feedback.
    pub fn play(&mut self, guess: Code) -> Result<(), CodeError> {
        if self.is_full() {
            return Err(CodeError::GameOver);
        }
        self.rules.check_guess(guess, &self.rows)?;
        self.waiting = Some(guess);
        Ok(())
    }

    /// Gives feedback to the guess at `index` in [`guesses`](Self::guesses), replacing any feedback
    /// that the guess already had.
    pub fn score(&mut self, index: usize, feedback: Feedback) -> Result<(), SolverError> {
        self.put(index, Row::new(self.guesses()[index], feedback))
    }

    /// Replaces the guess at `index` in [`guesses`](Self::guesses). A guess that was already scored
    /// passes its feedback on to the new one.
    pub fn change_guess(&mut self, index: usize, guess: Code) -> Result<(), SolverError> {
        match self.rows.get(index) {
            Some(row) => self.enter(index, Row::new(guess, row.feedback())),
            None => Ok(self.play(guess)?),
        }
    }

    /// Enters a whole row at `index`, either as the next row or in place of an earlier one.
    pub fn enter(&mut self, index: usize, row: Row) -> Result<(), SolverError> {
        self.rules.check_guess(row.guess(), &self.rows[..index])?;
        self.put(index, row)
    }

    /// Stores a row at `index` and counts the codes that fit again. A winning row removes any rows
    /// after it.
    fn put(&mut self, index: usize, row: Row) -> Result<(), SolverError> {
        let is_new = index == self.rows.len();
        if is_new && self.is_full() {
            return Err(CodeError::GameOver.into());
        }
        // Feedback that no code could give is refused at once.
        Position::new(self.rules, &[row])?;
        let later = if row.is_win() { &[] } else { self.rows.get(index + 1..).unwrap_or_default() };
        let rows = [&self.rows[..index], &[row], later].concat();
        let is_scored = |guess: &Code| is_new && *guess == row.guess();
        let waiting = self.waiting.filter(|guess| !self.is_of_computer && !is_scored(guess));
        let sheet = Self::new(self.rules, rows)?;
        let revealed = self.revealed.filter(|_| sheet.remaining.is_err());
        *self = Self { waiting, revealed, is_of_computer: self.is_of_computer, ..sheet };
        Ok(())
    }

    pub fn reveal(&mut self, secret: Code) {
        self.revealed = Some(secret);
    }

    /// Returns the index of each row that the secret shows to be scored wrongly, with the feedback
    /// that it should have had. There are none while the secret is unknown.
    pub fn corrections(&self) -> Vec<(usize, Feedback)> {
        let Some(secret) = self.secret() else { return Vec::new() };
        let wrong = self.rows.iter().enumerate().filter(|(_, row)| !row.fits(secret));
        wrong.map(|(index, row)| (index, secret.score(row.guess()))).collect()
    }

    /// Returns the sheet with all of its corrections made, or `None` if it has none.
    pub fn corrected(&self) -> Option<Self> {
        let (mut sheet, corrections) = (self.clone(), self.corrections());
        // The last row goes first, because a row that turns out to be the win removes those after it.
        for &(index, feedback) in corrections.iter().rev() {
            sheet.score(index, feedback).expect("the secret gives this feedback");
        }
        (!corrections.is_empty()).then_some(sheet)
    }

    /// Returns the guesses that can be scored: each row's guess, and then the guess that is waiting
    /// for feedback, if there is one.
    pub fn guesses(&self) -> Vec<Code> {
        self.rows.iter().map(|row| row.guess()).chain(self.waiting()).collect()
    }

    /// Returns the indexes of the rows that may be wrong. These are the rows that conflict or, once
    /// the secret is known, the rows that were scored wrongly.
    pub fn suspects(&self) -> Vec<usize> {
        match (self.secret(), &self.remaining) {
            (None, Err(SolverError::Conflict { rows, .. })) => rows.clone(),
            _ => self.corrections().into_iter().map(|(index, _)| index).collect(),
        }
    }

    /// Returns how the game stands. While the rows conflict it is unfinished, even if the last row
    /// is a win or the guess limit is reached.
    pub fn outcome(&self) -> Outcome {
        match self.rows.last() {
            _ if self.remaining.is_err() => Outcome::Unfinished,
            Some(row) if row.is_win() => Outcome::Won,
            _ if self.rows.len() >= self.rules.guesses() => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }

    /// Returns the secret, once it has been revealed or a winning row has given it. A winning row
    /// gives it even if earlier rows conflict with that one.
    pub fn secret(&self) -> Option<Code> {
        let win = self.rows.last().filter(|row| row.is_win());
        self.revealed.or(win.map(|row| row.guess()))
    }

    /// Returns the index of the winning row, if the secret rests on that row and the player typed
    /// its pegs.
    pub fn typed_win(&self) -> Option<usize> {
        let is_typed = self.revealed.is_none() && !self.is_of_computer;
        self.secret().filter(|_| is_typed).map(|_| self.rows.len() - 1)
    }

    /// Returns how many codes fit the rows, or an error that names the rows that conflict.
    pub fn remaining(&self) -> Result<usize, &SolverError> {
        self.remaining.as_ref().copied()
    }

    /// Returns the guess that is waiting for its feedback. The guess is set aside while the rows
    /// conflict or the sheet is full, and comes back when a correction has mended that.
    pub fn waiting(&self) -> Option<Code> {
        self.waiting.filter(|_| self.remaining.is_ok() && !self.is_full())
    }

    pub fn is_revealed(&self) -> bool {
        self.revealed.is_some()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}
