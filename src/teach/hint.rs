//! This module works out hints, which tell a little more each time the player asks. They come from
//! the rows, and never from a look at the secret.

use std::cmp::Reverse;

use mastermind::{
    Advice, Claim, Code, Color, Control, Position, Reasoning, Row, Rules, SolverError, Terms,
};

use super::habit::{Habit, MOST_TO_TEST, new_colors, tried_colors};
use super::insight::{self, Insight};
use super::{Advantage, Comparison, Grouping, PlayerKnowledge};
use crate::play::{Notes, Session, Task};

/// A hinted test is compared with the tries only if at most this many codes fit.
const MOST_TRIES_TO_COMPARE: usize = 2000;

/// A request holds everything that is needed to work out one hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub level: HintLevel,
    /// Hints have already given these facts in this game.
    pub told: Vec<Claim>,
    pub notes: Notes,
    /// If this is set and the notes leave no code that fits, the hint points that out instead.
    pub checks_notes: bool,
    pub terms: Terms,
}

/// A hint's level decides how much it tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// The hint says how many codes still fit.
    Count,
    /// The hint tells one fact about the secret.
    Fact,
    /// The hint suggests a best guess.
    Guess,
    /// Every hint tells another fact, because the board is too large to count codes or find a
    /// guess.
    OnlyFacts,
    /// The hint tells the next fact on the way to a puzzle's answer.
    Path,
}

pub enum Hint {
    /// This many codes still fit.
    Count(usize),
    /// The hint tells one fact about the secret, or holds `None` if there is nothing new to tell.
    Fact(Option<Insight>),
    Guess(Box<Suggestion>),
    /// The notes leave no code that fits, and this color at this peg should not be crossed out.
    WrongNote(usize, Color),
}

/// This state remembers what the hints of one game have told the player.
#[derive(Default)]
pub struct Hints {
    /// The player has asked for this many hints since the rows last changed.
    asked: usize,
    last_fact: Option<Insight>,
    /// The facts told in the whole game are kept, so that none is given twice.
    told: Vec<Claim>,
    /// The notes stood like this at the last hint. They are kept so that the same notes are not
    /// corrected twice in a row.
    notes_seen: Option<Notes>,
}

impl Hints {
    /// Returns the request for the next hint, and marks the game as assisted if that hint will tell
    /// the player anything.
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

    /// Returns whether the next hint will tell the player anything. Before the first row only a
    /// suggested guess does, since the count is just the size of the board and there are no facts.
    pub fn next_tells(&self, session: &Session) -> bool {
        self.next_level(session) == HintLevel::Guess || !session.rows().is_empty()
    }

    /// Records a hint that was given, so that later hints follow on from it.
    pub fn remember(&mut self, hint: &Hint) {
        match hint {
            Hint::Fact(Some(fact)) => {
                self.told.push(fact.claim());
                self.last_fact = Some(fact.clone());
            }
            // The correction took the place of the hint that was asked for, which is still to come.
            Hint::WrongNote(..) => self.asked = self.asked.saturating_sub(1),
            Hint::Count(_) | Hint::Fact(None) | Hint::Guess(_) => {}
        }
    }

    /// Returns the latest fact that a hint has told since the rows last changed.
    pub fn last_fact(&self) -> Option<&Insight> {
        self.last_fact.as_ref()
    }

    /// Starts the hints again from the first level. The facts already told are still remembered.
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
        // Notes that cannot be right say nothing about what the player knows.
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

    /// Returns a peg and a color that should not be crossed out, if the notes leave no code that
    /// fits. They are taken from the fitting code that has the fewest of its pegs crossed out.
    fn wrong_note(&self, control: &Control) -> Result<Option<(usize, Color)>, SolverError> {
        if self.notes.is_empty() {
            return Ok(None);
        }
        let open = self.notes.open(self.rules);
        let is_crossed = |&(peg, color): &(usize, Color)| !open[peg].contains(&color);
        if Position::check_size(self.rules).is_err() {
            // The board is too large to list its codes, so a wrong note shows only where a peg has
            // no color left.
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

/// A suggestion holds a best guess, and what can be shown of why it works.
#[derive(Clone)]
pub struct Suggestion {
    pub advice: Advice,
    /// The comparison names the habit that the guess keeps, if any. A guess that cannot win stands
    /// beside the best try on the measure that is quoted, provided that it beats that try.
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
        let rival = if best == fitting { None } else { best_try(position, best) };
        let comparison = Comparison::new(habit, position, rival.unwrap_or(best), best);
        Ok(Self { advice, comparison })
    }
}

/// Returns the try that does best on a measure on which `test` beats every try: the largest group,
/// or else the number of groups. Returns `None` if there is no such measure, since a second guess
/// would then only puzzle the player.
fn best_try(position: &Position, test: Code) -> Option<Code> {
    if position.remaining() > MOST_TRIES_TO_COMPARE {
        return None;
    }
    let tries: Vec<_> = position.codes().map(|code| Grouping::new(code, position)).collect();
    let by_largest = tries.iter().min_by_key(|one| (one.largest(), Reverse(one.parts.len())))?;
    let by_groups = tries.iter().min_by_key(|one| (Reverse(one.parts.len()), one.largest()))?;
    let rivals = [(by_largest, Advantage::SmallerLargestGroup), (by_groups, Advantage::MoreGroups)];
    let loses_so = |(rival, measure): &(&Grouping, Advantage)| {
        Comparison::new(None, position, rival.guess, test).advantage() == *measure
    };
    rivals.into_iter().find(loses_so).map(|(rival, _)| rival.guess)
}
