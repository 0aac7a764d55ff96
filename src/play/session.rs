//! One game or puzzle, with where it came from and what help was had.

use jiff::civil::Date;
use mastermind::{
    Code, CodeError, Color, Control, Feedback, Game, Outcome, Puzzle, Row, Rules, Seed, SolverError,
};

use super::origin::Origin;
use super::{Daily, Label, Level, Notes, SaveInfo, Scoresheet, Task};

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) origin: Origin,
    scorer: Scorer,
    /// It is a game played again, from the start or from one of its rows.
    pub(super) practice: bool,
    pub(super) assisted: bool,
    pub(super) notes: Notes,
    pub(super) given_up: bool,
    /// The moves that practice from a row began with.
    pub(super) given_moves: Option<usize>,
    /// Since the last save. Every method that changes what is stored sets it.
    changed: bool,
    /// `None` until it has been saved.
    pub saved: Option<SaveInfo>,
}

/// Who gives the feedback.
#[derive(Clone, Debug)]
enum Scorer {
    /// It holds the secret. A puzzle plays no rows on it.
    Engine(Game),
    Player(Scoresheet),
}

impl Session {
    pub(super) fn new(origin: Origin, rules: Rules, secret: Code) -> Self {
        let game = Game::new(rules, secret).expect("the secret is of this board");
        Self::scored_by(Scorer::Engine(game), origin)
    }

    fn scored_by(scorer: Scorer, origin: Origin) -> Self {
        Self {
            origin,
            scorer,
            practice: false,
            assisted: false,
            notes: Notes::default(),
            given_up: false,
            given_moves: None,
            changed: false,
            saved: None,
        }
    }

    pub fn with_secret(rules: Rules, secret: Code) -> Self {
        Self::new(Origin::SetByHand, rules, secret)
    }

    /// A game whose feedback comes from the player, with the rows that it has so far.
    pub fn elsewhere(rules: Rules, rows: &[Row]) -> Result<Self, SolverError> {
        Ok(Self::scored_by(
            Scorer::Player(Scoresheet::new(rules, rows.to_vec())?),
            Origin::Elsewhere,
        ))
    }

    pub fn seeded(rules: Rules, seed: Seed) -> Self {
        Self::new(Origin::Seed(seed), rules, seed.secret(rules))
    }

    pub fn daily(date: Date) -> Self {
        let daily = Daily::started_now(date);
        Self::new(Origin::Daily(daily), Rules::CLASSIC, daily.seed().secret(Rules::CLASSIC))
    }

    pub fn puzzle(rules: Rules, seed: Seed) -> Result<Self, SolverError> {
        Self::puzzle_unless_cancelled(rules, seed, &Control::new())
    }

    pub fn puzzle_unless_cancelled(
        rules: Rules,
        seed: Seed,
        control: &Control,
    ) -> Result<Self, SolverError> {
        let Puzzle { clues, solution, .. } = Puzzle::new(rules, seed)?;
        let level = Some(Level::of(rules, &clues, control)?);
        Ok(Self::new(Origin::Puzzle { seed, clues, level, tries: Vec::new() }, rules, solution))
    }

    /// The same secret, if it is known, from the start. It is practice if anything has been learned of it.
    pub fn again(&self) -> Option<Self> {
        let practice = self.practice || self.assisted || self.given_up || !self.moves().is_empty();
        Some(Self {
            practice,
            ..Self::new(self.origin.unplayed(), self.rules_as_played(), self.secret()?)
        })
    }

    /// The game as it stood before a row, counted from 0.
    pub fn retry_from(&self, row: usize) -> Option<Self> {
        let mut retry = self.again()?;
        for earlier in &self.rows()[..row] {
            retry.submit(earlier.guess()).ok()?;
        }
        Some(Self { given_moves: Some(row), ..retry })
    }

    /// Plays a guess, or tries an answer to a puzzle.
    pub fn submit(&mut self, code: Code) -> Result<(), CodeError> {
        if self.is_over() {
            return Err(CodeError::GameOver);
        }
        match (&mut self.origin, &mut self.scorer) {
            (Origin::Puzzle { tries, .. }, _) => tries.push(code),
            (_, Scorer::Engine(game)) => _ = game.guess(code)?,
            // It is no move until it has its feedback.
            (_, Scorer::Player(sheet)) => return sheet.play(code),
        }
        self.changed = true;
        Ok(())
    }

    /// The true row, if `feedback` is given and the secret gives `guess` another.
    pub fn contradicts(&self, guess: Code, feedback: Option<Feedback>) -> Option<Row> {
        let earned = self.secret()?.score(guess);
        if earned == feedback? { None } else { Some(Row::new(guess, earned)) }
    }

    /// The rows as the player has scored them, unless the engine does that.
    pub fn sheet(&self) -> Option<&Scoresheet> {
        if let Scorer::Player(sheet) = &self.scorer { Some(sheet) } else { None }
    }

    /// Takes feedback or a correction, and says whether the rows have changed.
    pub fn set_sheet(&mut self, sheet: Scoresheet) -> bool {
        let rows_changed = sheet.rows() != self.rows();
        self.scorer = Scorer::Player(sheet);
        self.changed |= rows_changed;
        rows_changed
    }

    /// Ends it as a loss.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            (self.given_up, self.changed) = (true, true);
        }
    }

    /// Whether help would spoil a daily game, so that the player is to be asked first.
    pub fn guards_against_help(&self) -> bool {
        self.day().is_some() && self.can_count() && !self.is_over()
    }

    /// At a real board the coach is the whole point, and no mark is needed.
    pub fn mark_assisted(&mut self) {
        if self.sheet().is_none() && !self.assisted {
            (self.assisted, self.changed) = (true, true);
        }
    }

    pub fn toggle_note(&mut self, peg: usize, color: Color) {
        self.notes.toggle(peg, color);
        self.changed = true;
    }

    /// Whether there is a change to save. It says so once for each change.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed) && (self.saved.is_some() || self.is_begun())
    }

    /// A game that was only opened is not. A puzzle is, as soon as it has been worked on.
    fn is_begun(&self) -> bool {
        let has_moved = self.given_up || self.moves().len() > self.given_moves.unwrap_or(0);
        match self.task() {
            Task::Break => has_moved,
            Task::Solve => has_moved || self.assisted || !self.notes.is_empty(),
        }
    }

    /// Whether it could count in the statistics, if its seed is new to the player.
    pub fn can_count(&self) -> bool {
        self.origin.counts() && !self.practice && !self.assisted
    }

    /// Whether it has ended, with choices in it to grade.
    pub fn can_be_reviewed(&self) -> bool {
        self.is_over() && self.task() == Task::Break && !self.rows().is_empty()
    }

    pub fn can_be_replayed(&self) -> bool {
        self.origin.replays()
    }

    /// The board for a new game after this one, unless this one's was not the player's choice.
    pub fn chosen_board(&self) -> Option<Rules> {
        if self.origin.board_was_chosen() { Some(self.rules()) } else { None }
    }

    pub fn task(&self) -> Task {
        self.origin.task()
    }

    pub fn label(&self) -> Label {
        self.origin.label()
    }

    /// As records and JSON spell it.
    pub fn mode(&self) -> &'static str {
        self.origin.mode(self.practice)
    }

    pub fn seed(&self) -> Option<Seed> {
        self.origin.seed()
    }

    /// A puzzle's, if it is known.
    pub fn level(&self) -> Option<Level> {
        if let Origin::Puzzle { level, .. } = self.origin { level } else { None }
    }

    /// Works out the level of a puzzle whose record lacks it.
    pub fn with_level(mut self) -> Self {
        let rules = self.rules();
        if let Origin::Puzzle { clues, level: level @ None, .. } = &mut self.origin {
            *level = Some(Level::of(rules, clues, &Control::new()).unwrap_or(Level::Hard));
        }
        self
    }

    /// The day whose daily game this is. Practice on one is not.
    pub fn day(&self) -> Option<Daily> {
        match self.origin {
            Origin::Daily(daily) if !self.practice => Some(daily),
            _ => None,
        }
    }

    /// Whether it is practice from a row of a review.
    pub fn is_retry(&self) -> bool {
        self.given_moves.is_some()
    }

    /// The rows played in this session, and not handed to it.
    pub fn own_rows(&self) -> std::ops::Range<usize> {
        self.given_moves.unwrap_or(0)..self.rows().len()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn was_given_up(&self) -> bool {
        self.given_up
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn rules(&self) -> Rules {
        match &self.scorer {
            Scorer::Engine(game) => game.rules(),
            Scorer::Player(sheet) => sheet.rules(),
        }
    }

    /// Without hard mode, where a correction has left a later guess that it would have refused.
    pub fn rules_as_played(&self) -> Rules {
        let (rules, rows) = (self.rules(), self.rows());
        let is_refused =
            |index: usize| rules.check_guess(rows[index].guess(), &rows[..index]).is_err();
        if self.sheet().is_some() && (0..rows.len()).any(is_refused) {
            return rules.adjust().hard(false).build().unwrap_or(rules);
        }
        rules
    }

    /// A game played elsewhere has none until it is found.
    pub fn secret(&self) -> Option<Code> {
        match &self.scorer {
            Scorer::Engine(game) => Some(game.secret()),
            Scorer::Player(sheet) => sheet.secret(),
        }
    }

    /// The scored rows: a game's guesses, or a puzzle's clues.
    pub fn rows(&self) -> &[Row] {
        match (&self.origin, &self.scorer) {
            (Origin::Puzzle { clues, .. }, _) => clues,
            (_, Scorer::Engine(game)) => game.rows(),
            (_, Scorer::Player(sheet)) => sheet.rows(),
        }
    }

    /// What the player has submitted. Their number is the score.
    pub fn moves(&self) -> Vec<Code> {
        if let Origin::Puzzle { tries, .. } = &self.origin {
            return tries.clone();
        }
        self.rows().iter().map(|row| row.guess()).collect()
    }

    pub fn outcome(&self) -> Outcome {
        match (&self.origin, &self.scorer) {
            _ if self.given_up => Outcome::Lost,
            (Origin::Puzzle { tries, .. }, _) if tries.last().copied() == self.secret() => {
                Outcome::Won
            }
            (_, Scorer::Engine(game)) => game.outcome(),
            (_, Scorer::Player(sheet)) => sheet.outcome(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }

    /// In a puzzle, the last wrong answer and the first clue that it breaks.
    pub fn broken_clue(&self) -> Option<(Code, usize)> {
        let Origin::Puzzle { clues, tries, .. } = &self.origin else { return None };
        let answer = *tries.last()?;
        Some((answer, answer.ruled_out_by(clues)?))
    }
}
