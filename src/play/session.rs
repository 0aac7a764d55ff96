//! A session is one game or puzzle, together with where it came from and what help the player had.

use jiff::civil::Date;
use mastermind::{
    Code, CodeError, Color, Control, Game, Outcome, Puzzle, Row, Rules, Seed, SolverError,
};

use super::fresh::fresh_seed;
use super::origin::Origin;
use super::{Daily, Earlier, Label, Level, Mode, Notes, Prospect, SaveInfo, Scoresheet, Task};

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) origin: Origin,
    scorer: Scorer,
    /// The game is being played again, from the start or from one of its rows.
    pub(super) practice: bool,
    pub(super) assisted: bool,
    pub(super) notes: Notes,
    pub(super) given_up: bool,
    /// If the game is retried from one of its rows, this many earlier moves were handed to the
    /// player.
    pub(super) given_moves: Option<usize>,
    /// The session has changed since the last save. Every method that changes what is stored sets
    /// this flag.
    changed: bool,
    /// This describes the session's record, and is `None` until the session has been saved.
    pub saved: Option<SaveInfo>,
    pub earlier: Earlier,
    /// The seed was picked at random, and the records have yet to show that it is new to the
    /// player. Until then it is not shown.
    pub seed_is_unchecked: bool,
}

/// The scorer is whoever gives the feedback.
#[derive(Clone, Debug)]
enum Scorer {
    /// The engine holds the secret and scores each guess. A puzzle uses the `Game` only for its
    /// rules and secret, and plays no rows on it.
    Engine(Game),
    /// The player enters the feedback, and the program does not know the secret.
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
            earlier: Earlier::NOTHING,
            seed_is_unchecked: false,
        }
    }

    pub fn with_secret(rules: Rules, secret: Code) -> Self {
        Self::new(Origin::SetByHand, rules, secret)
    }

    /// Starts a game whose feedback comes from the player, with the rows that it has so far.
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

    /// Makes the puzzle of a random seed.
    pub fn fresh_puzzle(rules: Rules, control: &Control) -> Result<Self, SolverError> {
        Ok(Self::puzzle_unless_cancelled(rules, fresh_seed(), control)?.unchecked())
    }

    fn puzzle_unless_cancelled(
        rules: Rules,
        seed: Seed,
        control: &Control,
    ) -> Result<Self, SolverError> {
        let Puzzle { clues, solution, .. } = Puzzle::new(rules, seed)?;
        let level = Some(Level::of(rules, &clues, control)?);
        Ok(Self::new(Origin::Puzzle { seed, clues, level, tries: Vec::new() }, rules, solution))
    }

    /// Returns a new session on the same secret, or `None` if the secret is not known. The new
    /// session is practice if the player may have learned anything about the secret.
    pub fn again(&self) -> Option<Self> {
        let practice = self.practice || self.assisted || self.given_up || !self.moves().is_empty();
        Some(Self {
            practice,
            ..Self::new(self.origin.unplayed(), self.rules_as_played(), self.secret()?)
        })
    }

    /// Returns a new session that stands as this game did before `row`, which is counted from 0.
    /// Returns `None` if the secret is not known or an earlier row cannot be replayed.
    pub fn retry_from(&self, row: usize) -> Option<Self> {
        let mut retry = self.again()?;
        for earlier in &self.rows()[..row] {
            retry.submit(earlier.guess()).ok()?;
        }
        Some(Self { given_moves: Some(row), ..retry })
    }

    /// Makes this the game of a seed that is new to the player, and whose secret fits every row.
    pub(super) fn exchange_seed(&mut self, seed: Seed) {
        let mut other = Self::seeded(self.rules(), seed);
        for guess in self.moves() {
            other.submit(guess).expect("the same rows allow the same guesses");
        }
        (self.origin, self.scorer) = (other.origin, other.scorer);
        (self.earlier, self.changed) = (Earlier::NOTHING, true);
    }

    /// Plays a guess, or tries an answer to a puzzle.
    pub fn submit(&mut self, code: Code) -> Result<(), CodeError> {
        if self.is_over() {
            return Err(CodeError::GameOver);
        }
        match (&mut self.origin, &mut self.scorer) {
            (Origin::Puzzle { tries, .. }, _) => tries.push(code),
            (_, Scorer::Engine(game)) => _ = game.guess(code)?,
            // The guess is not a move until it has its feedback, so there is nothing to save yet.
            (_, Scorer::Player(sheet)) => return sheet.play(code),
        }
        self.changed = true;
        Ok(())
    }

    /// Returns the sheet on which the player scores the rows, or `None` if the engine scores them.
    pub fn sheet(&self) -> Option<&Scoresheet> {
        if let Scorer::Player(sheet) = &self.scorer { Some(sheet) } else { None }
    }

    /// Replaces the scoresheet after new feedback or a correction, and returns whether the rows
    /// have changed.
    pub fn set_sheet(&mut self, sheet: Scoresheet) -> bool {
        let rows_changed = sheet.rows() != self.rows();
        self.scorer = Scorer::Player(sheet);
        self.changed |= rows_changed;
        rows_changed
    }

    /// Ends the game as a loss, unless it is already over.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            (self.given_up, self.changed) = (true, true);
        }
    }

    /// Returns whether help would stop the game from counting, in which case the player should be
    /// asked first.
    pub fn guards_against_help(&self) -> bool {
        self.can_count() && self.may_yet_count()
    }

    /// Returns whether this game or puzzle is unfinished, and nothing so far keeps it from counting.
    pub fn may_yet_count(&self) -> bool {
        self.counts_if_allowed() && !self.was_played_before() && !self.is_over()
    }

    /// Records that the player has had help. A game at a real board is not marked, since getting
    /// help is the whole point there.
    pub fn mark_assisted(&mut self) {
        if self.sheet().is_none() && !self.assisted {
            (self.assisted, self.changed) = (true, true);
        }
    }

    pub fn toggle_note(&mut self, peg: usize, color: Color) {
        self.notes.toggle(peg, color);
        self.changed = true;
    }

    /// Returns whether there is a change to save, and clears the flag so that each change is
    /// reported once. A session that has been neither begun nor saved has nothing to save.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed) && (self.saved.is_some() || self.is_begun())
    }

    /// Returns whether the player has begun. A game that was only opened has not begun: that takes
    /// a move or giving up. A puzzle also begins when the player takes help or makes a note.
    fn is_begun(&self) -> bool {
        let has_moved = self.given_up || self.moves().len() > self.given_moves.unwrap_or(0);
        match self.task() {
            Task::Break => has_moved,
            Task::Solve => has_moved || self.assisted || !self.notes.is_empty(),
        }
    }

    /// Returns whether the game could count in the statistics, provided that the other records of
    /// its seed let it.
    pub fn can_count(&self) -> bool {
        self.origin.counts() && !self.practice && !self.assisted
    }

    /// Returns whether this game or puzzle counts, provided that the other records of its seed let
    /// it. A puzzle is solved with help or without.
    pub fn counts_if_allowed(&self) -> bool {
        self.can_count() || (self.task() == Task::Solve && !self.practice)
    }

    pub fn prospect(&self) -> Prospect<'_> {
        self.earlier.prospect_of(self)
    }

    /// Returns whether it is certain that another game of the same seed keeps this one from
    /// counting.
    pub fn was_played_before(&self) -> bool {
        self.prospect() == Prospect::PlayedBefore
    }

    /// Returns whether the game has ended and has guesses that a review can grade.
    pub fn can_be_reviewed(&self) -> bool {
        self.is_over() && self.task() == Task::Break && !self.rows().is_empty()
    }

    pub fn can_be_replayed(&self) -> bool {
        self.origin.can_be_replayed()
    }

    /// Returns the board for a new game after this one, or `None` if the player did not choose this
    /// game's board.
    pub fn chosen_board(&self) -> Option<Rules> {
        if self.origin.board_was_chosen() { Some(self.rules()) } else { None }
    }

    pub fn task(&self) -> Task {
        self.origin.task()
    }

    pub fn label(&self) -> Label {
        self.origin.label()
    }

    pub fn mode(&self) -> Mode {
        self.origin.mode(self.practice)
    }

    pub fn seed(&self) -> Option<Seed> {
        self.origin.seed()
    }

    /// Returns the puzzle's level, or `None` if this is not a puzzle or its level is not known.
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

    /// Returns the day if this is a daily game. Practice on a daily game returns `None`.
    pub fn day(&self) -> Option<Daily> {
        match self.origin {
            Origin::Daily(daily) if !self.practice => Some(daily),
            _ => None,
        }
    }

    /// Returns whether this is a daily game, or practice on one.
    pub fn has_a_date(&self) -> bool {
        matches!(self.origin, Origin::Daily(_))
    }

    /// Returns whether this is practice that started from a row of a review.
    pub fn is_retry(&self) -> bool {
        self.given_moves.is_some()
    }

    /// Returns the indexes of the rows that were played in this session, leaving out any that a
    /// retry began with.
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

    /// Returns the rules that the rows really obey. Hard mode is turned off in them if a correction
    /// has left a later guess that hard mode would have refused.
    pub fn rules_as_played(&self) -> Rules {
        let (rules, rows) = (self.rules(), self.rows());
        let is_refused =
            |index: usize| rules.check_guess(rows[index].guess(), &rows[..index]).is_err();
        if self.sheet().is_some() && (0..rows.len()).any(is_refused) {
            return rules.adjust().hard(false).build().unwrap_or(rules);
        }
        rules
    }

    /// Returns the secret. For a game played elsewhere, this is `None` until the secret is found or
    /// revealed.
    pub fn secret(&self) -> Option<Code> {
        match &self.scorer {
            Scorer::Engine(game) => Some(game.secret()),
            Scorer::Player(sheet) => sheet.secret(),
        }
    }

    /// Returns the scored rows, which are a game's guesses or a puzzle's clues.
    pub fn rows(&self) -> &[Row] {
        match (&self.origin, &self.scorer) {
            (Origin::Puzzle { clues, .. }, _) => clues,
            (_, Scorer::Engine(game)) => game.rows(),
            (_, Scorer::Player(sheet)) => sheet.rows(),
        }
    }

    /// Returns the guesses or puzzle answers that the player has submitted. Their number is the
    /// player's score.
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

    /// If the last answer to a puzzle was wrong, returns that answer and the index of the first
    /// clue that it breaks.
    pub fn broken_clue(&self) -> Option<(Code, usize)> {
        let Origin::Puzzle { clues, tries, .. } = &self.origin else { return None };
        let answer = *tries.last()?;
        Some((answer, answer.ruled_out_by(clues)?))
    }
}
