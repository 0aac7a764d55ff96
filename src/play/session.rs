//! One game or puzzle, with where it came from and what help was had.

use jiff::civil::Date;
use mastermind::{
    Claim, Code, CodeError, Color, Game, Outcome, Position, Puzzle, Row, Rules, Seed, SolverError,
};

use super::origin::Origin;
use super::{Daily, Label, Level, Notes, SaveInfo, Task};
use crate::teach::{Hint, HintLevel, HintRequest};

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) origin: Origin,
    /// The board and the secret. A puzzle plays no rows on it.
    pub(super) game: Game,
    /// It is a game played again, from the start or from one of its rows.
    pub(super) practice: bool,
    pub(super) assisted: bool,
    pub(super) notes: Notes,
    pub(super) given_up: bool,
    /// The moves that practice from a row began with.
    given_moves: Option<usize>,
    /// Hints given since the rows last changed.
    hints: usize,
    /// The facts that hints have given.
    told: Vec<Claim>,
    /// Since the last save. Every method that changes what is stored sets it.
    changed: bool,
    /// `None` until it has been saved.
    pub saved: Option<SaveInfo>,
}

impl Session {
    pub(super) fn new(origin: Origin, rules: Rules, secret: Code) -> Self {
        Self {
            origin,
            game: Game::new(rules, secret).expect("the secret is of this board"),
            practice: false,
            assisted: false,
            notes: Notes::default(),
            given_up: false,
            given_moves: None,
            hints: 0,
            told: Vec::new(),
            changed: false,
            saved: None,
        }
    }

    pub fn with_secret(rules: Rules, secret: Code) -> Self {
        Self::new(Origin::SetByHand, rules, secret)
    }

    /// A game that was played elsewhere, of which only the rows are known.
    pub fn elsewhere(rules: Rules, rows: &[Row]) -> Result<Self, Box<dyn std::error::Error>> {
        let stand_in = Position::new(rules, rows)?.codes().next().expect("a position has a code");
        Self::with_stand_in(rules, rows, stand_in)
    }

    /// The same, given some code that fits the rows.
    pub(super) fn with_stand_in(
        rules: Rules,
        rows: &[Row],
        stand_in: Code,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let mut session = Self::new(Origin::Elsewhere, rules, stand_in);
        for (row, number) in rows.iter().zip(1..) {
            session.submit(row.guess()).map_err(|error| format!("Row {number}: {error}"))?;
        }
        Ok(session)
    }

    pub fn seeded(rules: Rules, seed: Seed) -> Self {
        Self::new(Origin::Seed(seed), rules, seed.secret(rules))
    }

    pub fn daily(date: Date) -> Self {
        let daily = Daily::started_now(date);
        Self::new(Origin::Daily(daily), Rules::CLASSIC, daily.seed().secret(Rules::CLASSIC))
    }

    pub fn puzzle(rules: Rules, seed: Seed) -> Result<Self, SolverError> {
        let Puzzle { clues, solution, .. } = Puzzle::new(rules, seed)?;
        let level = Some(Level::of(rules, &clues));
        Ok(Self::new(Origin::Puzzle { seed, clues, level, tries: Vec::new() }, rules, solution))
    }

    /// The same secret, from the start. It is practice if anything has been learned of it.
    pub fn again(&self) -> Self {
        let practice = self.practice || self.assisted || self.given_up || !self.moves().is_empty();
        Self { practice, ..Self::new(self.origin.unplayed(), self.rules(), self.secret()) }
    }

    /// The game as it stood before a row, counted from 0.
    pub fn retry_from(&self, row: usize) -> Self {
        let mut retry = self.again();
        for earlier in &self.rows()[..row] {
            retry.submit(earlier.guess()).expect("these rows were played once already");
        }
        Self { given_moves: Some(row), ..retry }
    }

    /// Plays a guess, or tries an answer to a puzzle.
    pub fn submit(&mut self, code: Code) -> Result<(), CodeError> {
        if self.is_over() {
            return Err(CodeError::GameOver);
        }
        if let Origin::Puzzle { tries, .. } = &mut self.origin {
            tries.push(code);
        } else {
            self.game.guess(code)?;
            self.hints = 0;
        }
        self.changed = true;
        Ok(())
    }

    /// Ends it as a loss.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            (self.given_up, self.changed) = (true, true);
        }
    }

    /// Marks the game assisted if the hint will tell anything.
    pub fn next_hint(&mut self) -> HintRequest {
        if self.next_hint_tells() {
            self.mark_assisted();
        }
        let level = self.next_hint_level();
        self.hints += 1;
        let (told, notes) = (self.told.clone(), self.notes.clone());
        HintRequest { rules: self.rules(), rows: self.rows().to_vec(), level, told, notes }
    }

    /// So that no later hint gives the same fact.
    pub fn remember(&mut self, hint: &Hint) {
        if let Hint::Fact(Some(insight)) = hint {
            self.told.push(insight.claim());
        }
    }

    fn next_hint_level(&self) -> HintLevel {
        match (self.task(), self.hints) {
            (Task::Solve, _) => HintLevel::Path,
            (Task::Break, _) if Position::check_size(self.rules()).is_err() => HintLevel::OnlyFacts,
            (Task::Break, 0) => HintLevel::Count,
            (Task::Break, 1) => HintLevel::Fact,
            (Task::Break, _) => HintLevel::Guess,
        }
    }

    /// With no rows, the count is the size of the board and there are no facts.
    pub fn next_hint_tells(&self) -> bool {
        self.next_hint_level() == HintLevel::Guess || !self.rows().is_empty()
    }

    /// Whether help would spoil a daily game, so that the player is to be asked first.
    pub fn guards_against_help(&self) -> bool {
        self.day().is_some() && self.can_count() && !self.is_over()
    }

    pub fn mark_assisted(&mut self) {
        self.changed |= !self.assisted;
        self.assisted = true;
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
        self.is_over() && !self.game.rows().is_empty()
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

    /// `None` when the secret was set by hand.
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
            *level = Some(Level::of(rules, clues));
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
        self.game.rules()
    }

    pub fn secret(&self) -> Code {
        self.game.secret()
    }

    /// A game played elsewhere has none until it is won.
    pub fn known_secret(&self) -> Option<Code> {
        let is_stand_in =
            matches!(self.origin, Origin::Elsewhere) && self.outcome() != Outcome::Won;
        if is_stand_in { None } else { Some(self.secret()) }
    }

    /// The scored rows: a game's guesses, or a puzzle's clues.
    pub fn rows(&self) -> &[Row] {
        if let Origin::Puzzle { clues, .. } = &self.origin { clues } else { self.game.rows() }
    }

    /// What the player has submitted. Their number is the score.
    pub fn moves(&self) -> Vec<Code> {
        if let Origin::Puzzle { tries, .. } = &self.origin {
            return tries.clone();
        }
        self.game.rows().iter().map(|row| row.guess()).collect()
    }

    pub fn outcome(&self) -> Outcome {
        match &self.origin {
            _ if self.given_up => Outcome::Lost,
            Origin::Puzzle { tries, .. } if tries.last() == Some(&self.secret()) => Outcome::Won,
            _ => self.game.outcome(),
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
