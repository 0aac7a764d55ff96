//! One game or puzzle, with where it came from and what help was had.

use jiff::civil::Date;
use mastermind::{Code, CodeError, Game, Outcome, Position, Puzzle, Row, Rules, Seed, SolverError};

use super::{Filing, HintRequest, Notes, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Game,
    Daily(Date),
    /// The secret was set by the other player.
    Versus,
    /// A game played again, from the start or from one of its rows.
    Practice,
    Puzzle,
}

impl Mode {
    /// As records and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Daily(_) => "daily",
            Self::Versus => "versus",
            Self::Practice => "practice",
            Self::Puzzle => "puzzle",
        }
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Session {
    pub mode: Mode,
    /// `None` when the secret was set by hand.
    pub seed: Option<Seed>,
    pub assisted: bool,
    pub notes: Notes,
    /// With two players, the score of each round before this one.
    pub earlier_rounds: Vec<usize>,
    /// `None` until it has been saved.
    pub filing: Option<Filing>,
    play: Play,
    /// Hints given since the rows last changed.
    hints: usize,
}

#[derive(Clone, Debug)]
enum Play {
    Game(Game),
    Puzzle { rules: Rules, clues: Vec<Row>, solution: Code, tries: Vec<Code> },
}

impl Session {
    fn new(mode: Mode, seed: Option<Seed>, play: Play) -> Self {
        Self {
            mode,
            seed,
            assisted: false,
            notes: Notes::default(),
            earlier_rounds: Vec::new(),
            filing: None,
            play,
            hints: 0,
        }
    }

    pub fn with_secret(rules: Rules, secret: Code) -> Self {
        let game = Game::new(rules, secret).expect("the secret is of this board");
        Self::new(Mode::Game, None, Play::Game(game))
    }

    pub fn seeded(rules: Rules, seed: Seed) -> Self {
        Self { seed: Some(seed), ..Self::with_secret(rules, seed.secret(rules)) }
    }

    /// The classic game whose seed is the date, such as 20261225.
    pub fn daily(date: Date) -> Self {
        let number =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        let seed = Seed::new(number.cast_unsigned());
        Self::seeded(Rules::CLASSIC, seed).in_mode(Mode::Daily(date))
    }

    pub fn puzzle(rules: Rules, seed: Seed) -> Result<Self, SolverError> {
        let Puzzle { clues, solution, .. } = Puzzle::new(rules, seed)?;
        Ok(Self::with_clues(rules, seed, clues, solution))
    }

    pub fn with_clues(rules: Rules, seed: Seed, clues: Vec<Row>, solution: Code) -> Self {
        Self::new(
            Mode::Puzzle,
            Some(seed),
            Play::Puzzle { rules, clues, solution, tries: Vec::new() },
        )
    }

    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    pub fn filed(self, filing: Filing) -> Self {
        Self { filing: Some(filing), ..self }
    }

    /// The same secret, from the start.
    pub fn again(&self) -> Self {
        match (self.seed, self.is_puzzle()) {
            (Some(seed), true) => {
                Self::with_clues(self.rules(), seed, self.rows().to_vec(), self.secret())
            }
            (seed, _) => {
                let mode = if self.rows().is_empty() { self.mode } else { Mode::Practice };
                Self { mode, seed, ..Self::with_secret(self.rules(), self.secret()) }
            }
        }
    }

    /// The game as it stood before a row, counted from 0.
    pub fn retry_from(&self, row: usize) -> Self {
        let mut retry = self.again();
        for earlier in &self.rows()[..row] {
            retry.submit(earlier.guess()).expect("these rows were played once already");
        }
        retry
    }

    /// Plays a guess, or tries an answer to a puzzle.
    pub fn submit(&mut self, code: Code) -> Result<(), CodeError> {
        if self.is_over() {
            return Err(CodeError::GameOver);
        }
        match &mut self.play {
            Play::Game(game) => self.hints = game.guess(code).map(|_| 0)?,
            Play::Puzzle { tries, .. } => tries.push(code),
        }
        Ok(())
    }

    /// Marks the game assisted, unless the board is too large for any hint.
    pub fn next_hint(&mut self) -> Result<HintRequest, SolverError> {
        Position::check_size(self.rules())?;
        let step = match self.is_puzzle() {
            true => Step::PuzzleFact(self.hints),
            false => [Step::Count, Step::Fact, Step::Guess][self.hints.min(2)],
        };
        self.hints += 1;
        self.assisted = true;
        Ok(HintRequest { rules: self.rules(), rows: self.rows().to_vec(), step })
    }

    /// Whether it could count in the statistics, if its seed is new to the player.
    pub fn is_fair(&self) -> bool {
        matches!(self.mode, Mode::Game | Mode::Daily(_)) && self.seed.is_some() && !self.assisted
    }

    /// A game that was only opened is not. A puzzle is, as soon as it has been worked on.
    pub fn is_worth_saving(&self) -> bool {
        !self.moves().is_empty() || (self.is_puzzle() && (self.assisted || !self.notes.is_empty()))
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.play, Play::Puzzle { .. })
    }

    pub fn rules(&self) -> Rules {
        match &self.play {
            Play::Game(game) => game.rules(),
            Play::Puzzle { rules, .. } => *rules,
        }
    }

    pub fn secret(&self) -> Code {
        match &self.play {
            Play::Game(game) => game.secret(),
            Play::Puzzle { solution, .. } => *solution,
        }
    }

    /// The scored rows: a game's guesses, or a puzzle's clues.
    pub fn rows(&self) -> &[Row] {
        match &self.play {
            Play::Game(game) => game.rows(),
            Play::Puzzle { clues, .. } => clues,
        }
    }

    /// What the player has submitted. Their number is the score.
    pub fn moves(&self) -> Vec<Code> {
        match &self.play {
            Play::Game(game) => game.rows().iter().map(|row| row.guess()).collect(),
            Play::Puzzle { tries, .. } => tries.clone(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match &self.play {
            Play::Game(game) => game.outcome(),
            Play::Puzzle { solution, tries, .. } if tries.last() == Some(solution) => Outcome::Won,
            Play::Puzzle { .. } => Outcome::Unfinished,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }

    /// In a puzzle, the last wrong answer and the first clue that it breaks.
    pub fn broken_clue(&self) -> Option<(Code, usize)> {
        let Play::Puzzle { clues, tries, .. } = &self.play else { return None };
        tries.last().and_then(|&answer| Some((answer, answer.ruled_out_by(clues)?)))
    }
}
