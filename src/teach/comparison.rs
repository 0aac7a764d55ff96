//! Guesses side by side in one position: what a lesson's sentences and picture are made from.

use std::cmp::Reverse;

use mastermind::{Code, Part, Position, Row, Rules};

use super::habit::{Habit, MOST_TO_TEST};

#[derive(Clone)]
pub struct Comparison {
    /// What it is meant to show.
    pub habit: Option<Habit>,
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub remaining: usize,
    /// The codes that fit, if they are few. Those that the first guess cannot tell apart are together.
    pub codes: Vec<Code>,
    /// One or two. Of two, the worse comes first.
    pub guesses: Vec<Grouping>,
}

/// A guess, and the groups that it sorts the codes into, the largest first.
#[derive(Clone)]
pub struct Grouping {
    pub guess: Code,
    pub parts: Vec<Part>,
}

impl Grouping {
    pub fn largest(&self) -> usize {
        self.parts[0].codes
    }

    pub fn can_win(&self) -> bool {
        self.parts.iter().any(|part| Row::new(self.guess, part.feedback).is_win())
    }
}

impl Comparison {
    /// The two guesses may be one and the same.
    pub fn new(habit: Option<Habit>, position: &Position, worse: Code, better: Code) -> Self {
        let grouping = |guess| {
            let mut parts = position.split(guess).expect("the guess is of this board");
            parts.sort_by_key(|part| Reverse(part.codes));
            Grouping { guess, parts }
        };
        let mut guesses = vec![grouping(worse)];
        if better != worse {
            guesses.push(grouping(better));
        }
        let remaining = position.remaining();
        let mut codes =
            if remaining <= MOST_TO_TEST { position.codes().collect() } else { Vec::new() };
        codes.sort_by_key(|code| {
            let group = guesses[0].parts.iter().position(|part| part.feedback == code.score(worse));
            (group, Reverse(code.score(better)))
        });
        Self {
            habit,
            rules: position.rules(),
            rows: position.rows().to_vec(),
            remaining,
            codes,
            guesses,
        }
    }

    pub fn worse(&self) -> &Grouping {
        &self.guesses[0]
    }

    pub fn better(&self) -> &Grouping {
        &self.guesses[self.guesses.len() - 1]
    }

    pub fn is_last_guess(&self) -> bool {
        self.rows.len() + 1 == self.rules.guesses()
    }

    /// What it takes to make a picture of the codes one by one.
    pub fn lists_codes(&self) -> bool {
        matches!(self.habit, None | Some(Habit::Split | Habit::Test)) && self.codes.len() > 1
    }
}
