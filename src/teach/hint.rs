//! Hints, a little more at each asking. They are worked out from the rows alone.

use mastermind::{
    Advice, Claim, Code, Color, Control, Position, Reasoning, Row, Rules, SolverError, Terms,
};

use super::habit::{Habit, MOST_TO_TEST, new_colors, tried_colors};
use super::insight::{self, Insight};
use super::{Advantage, Comparison, PlayerKnowledge};
use crate::play::{Notes, Session, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub level: HintLevel,
    /// The facts given earlier in the game.
    pub told: Vec<Claim>,
    pub notes: Notes,
    /// Whether to say first if the notes leave no code.
    pub checks_notes: bool,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Count,
    Fact,
    Guess,
    /// One fact after another, where the board is too large for anything else.
    OnlyFacts,
    /// The next fact on the way to a puzzle's answer.
    Path,
}

pub enum Hint {
    Count(usize),
    Fact(Option<Insight>),
    Guess(Box<Suggestion>),
    /// The notes leave no code that fits, and this color at this peg should not be crossed out.
    WrongNote(usize, Color),
}

/// What the hints of one game have told.
#[derive(Default)]
pub struct Hints {
    /// Since the rows last changed.
    asked: usize,
    last_fact: Option<Insight>,
    /// In the whole game, so that no fact is given twice.
    told: Vec<Claim>,
    /// As they were at the last hint. The same notes are not found fault with twice running.
    notes_seen: Option<Notes>,
}

impl Hints {
    /// Marks the game assisted if the hint will tell anything.
    pub fn next(&mut self, session: &mut Session, terms: Terms) -> HintRequest {
        if self.next_tells(session) {
            session.mark_assisted();
        }
        let level = self.next_level(session);
        self.asked += 1;
        let notes = session.notes().clone();
        let checks_notes = self.notes_seen.replace(notes.clone()).as_ref() != Some(&notes);
        HintRequest {
            rules: session.rules(),
            rows: session.rows().to_vec(),
            level,
            told: self.told.clone(),
            notes,
            checks_notes,
            terms,
        }
    }

    fn next_level(&self, session: &Session) -> HintLevel {
        match (session.task(), self.asked) {
            (Task::Solve, _) => HintLevel::Path,
            (Task::Break, _) if Position::check_size(session.rules()).is_err() => {
                HintLevel::OnlyFacts
            }
            (Task::Break, 0) => HintLevel::Count,
            (Task::Break, 1) => HintLevel::Fact,
            (Task::Break, _) => HintLevel::Guess,
        }
    }

    /// With no rows, the count is the size of the board and there are no facts.
    pub fn next_tells(&self, session: &Session) -> bool {
        self.next_level(session) == HintLevel::Guess || !session.rows().is_empty()
    }

    pub fn remember(&mut self, hint: &Hint) {
        match hint {
            Hint::Fact(Some(fact)) => {
                self.told.push(fact.claim());
                self.last_fact = Some(fact.clone());
            }
            // It took the place of the hint that was asked for, which is still to come.
            Hint::WrongNote(..) => self.asked = self.asked.saturating_sub(1),
            Hint::Count(_) | Hint::Fact(None) | Hint::Guess(_) => {}
        }
    }

    /// Since the rows last changed.
    pub fn last_fact(&self) -> Option<&Insight> {
        self.last_fact.as_ref()
    }

    pub fn rows_changed(&mut self) {
        self.asked = 0;
        self.last_fact = None;
        self.notes_seen = None;
    }
}

impl HintRequest {
    pub fn answer(&self, control: &Control) -> Result<Hint, SolverError> {
        if self.checks_notes
            && let Some((peg, color)) = self.wrong_note(control)?
        {
            return Ok(Hint::WrongNote(peg, color));
        }
        let position = || Position::new(self.rules, &self.rows);
        Ok(match self.level {
            HintLevel::Count => Hint::Count(position()?.remaining()),
            HintLevel::Guess => Hint::Guess(Box::new(Suggestion::new(&position()?, control)?)),
            HintLevel::Fact | HintLevel::OnlyFacts | HintLevel::Path => {
                Hint::Fact(self.fact(control)?)
            }
        })
    }

    fn fact(&self, control: &Control) -> Result<Option<Insight>, SolverError> {
        let reasoning = Reasoning::new(self.rules, &self.rows, control)?.in_terms(self.terms);
        // Notes that cannot be right are nothing to go by.
        let notes =
            if self.wrong_note(control)?.is_some() { &Notes::default() } else { &self.notes };
        let knowledge = PlayerKnowledge::new(self.rules, notes.open(self.rules), &self.told);
        if self.level == HintLevel::Path
            && let Some(next) = insight::next_on_path(&knowledge, &reasoning)
        {
            return Ok(Some(next));
        }
        insight::best(self, &knowledge, &reasoning, control)
    }

    /// If the notes leave no code that fits, a crossed-out cell of the code that needs the fewest.
    fn wrong_note(&self, control: &Control) -> Result<Option<(usize, Color)>, SolverError> {
        if self.notes.is_empty() {
            return Ok(None);
        }
        let open = self.notes.open(self.rules);
        let is_crossed = |&(peg, color): &(usize, Color)| !open[peg].contains(&color);
        if Position::check_size(self.rules).is_err() {
            // With no list of codes, it shows only where a peg has no color left.
            let possible = Reasoning::new(self.rules, &self.rows, control)?.possible();
            let is_empty =
                |&peg: &usize| possible[peg].iter().all(|&color| is_crossed(&(peg, color)));
            return Ok((0..possible.len())
                .find(is_empty)
                .and_then(|peg| Some((peg, *possible[peg].first()?))));
        }
        let crossed = |code: Code| code.pegs().enumerate().filter(is_crossed);
        let nearest = Position::new(self.rules, &self.rows)?
            .codes()
            .min_by_key(|&code| crossed(code).count());
        Ok(nearest.and_then(|code| crossed(code).next()))
    }
}

/// A best guess, and what there is to show of why it works.
#[derive(Clone)]
pub struct Suggestion {
    pub advice: Advice,
    /// With the habit that the guess keeps. One that cannot win stands beside the best that can.
    pub comparison: Comparison,
}

impl Suggestion {
    pub fn new(position: &Position, control: &Control) -> Result<Self, SolverError> {
        let advice = position.advise(control)?;
        let (best, fitting, codes) =
            (advice.best.guess, advice.best_fitting.guess, position.remaining());
        let keeps = |habit: Habit| habit.guesses_that_keep(position).contains(&best);
        let brings_new_colors = new_colors(best, &tried_colors(position.rows())) > 0;
        let habit = if position.rows().is_empty() {
            Some(Habit::Opener)
        } else if codes <= MOST_TO_TEST && best != fitting {
            Some(Habit::Test)
        } else if keeps(Habit::Split) {
            Some(Habit::Split)
        } else if codes > MOST_TO_TEST && brings_new_colors && keeps(Habit::NewColors) {
            Some(Habit::NewColors)
        } else {
            None
        };
        let mut comparison = Comparison::new(habit, position, fitting, best);
        // A try beside it would only puzzle the player, if the picture could not show it to be worse.
        if comparison.advantage() == Advantage::OnAverage {
            comparison = Comparison::new(habit, position, best, best);
        }
        Ok(Self { advice, comparison })
    }
}
