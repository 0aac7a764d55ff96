use fearless_simd::{Level, dispatch};

use super::SolverError;
use super::optimal::Node;
use super::packed::{Packed, Scorer};
use super::symmetry::{Alike, Symmetry};
use crate::engine::{Code, CodeError, Row, Rules};

/// The rows played so far, and the codes that fit them. It knows nothing of the secret.
#[derive(Clone)]
pub struct Position {
    pub(super) scorer: Scorer,
    pub(super) rows: Vec<Row>,
    /// In order, and never empty.
    pub(super) set: Vec<Packed>,
    pub(super) symmetry: Symmetry,
}

impl Position {
    /// The most codes that a board may have for the solver to take it.
    pub const MOST_CODES: usize = 1_000_000;

    /// Whether the solver takes this board. It answers at once.
    pub fn check_size(rules: Rules) -> Result<(), SolverError> {
        let codes = rules.code_count();
        if codes > Self::MOST_CODES { Err(SolverError::TooLarge { codes }) } else { Ok(()) }
    }

    /// Finds the codes that fit `rows`, or says why none does.
    pub fn new(rules: Rules, rows: &[Row]) -> Result<Self, SolverError> {
        Self::check_size(rules)?;
        let scorer = Scorer::new(rules);
        let mut symmetry = Symmetry::new(rules);
        let mut clues = Vec::new();
        for row in rows {
            let guess = scorer.pack(rules.code(row.guess().pegs())?);
            symmetry = symmetry.after(guess);
            clues.push((guess, scorer.class_of(row.feedback())));
        }
        let mut set = Vec::new();
        dispatch!(Level::new(), _ => Alike::default().each_code(&scorer, |code| {
            if clues.iter().all(|&(guess, class)| Some(scorer.class(guess, code)) == class) {
                set.push(code);
            }
        }));
        if set.is_empty() {
            return Err(SolverError::Cancelled);
        }
        Ok(Self { scorer, rows: rows.to_vec(), set, symmetry })
    }

    /// How many codes fit.
    pub fn remaining(&self) -> usize {
        self.set.len()
    }

    pub(super) fn rules(&self) -> Rules {
        self.scorer.rules
    }

    pub(super) fn guesses_left(&self) -> usize {
        self.rules().guesses().saturating_sub(self.rows.len())
    }

    pub(super) fn node(&self, guesses: u32) -> Node<'_> {
        Node { set: &self.set, symmetry: &self.symmetry, guesses }
    }

    /// Packs a guess that the rules allow here.
    pub(super) fn playable(&self, guess: Code) -> Result<Packed, CodeError> {
        self.rules().check_guess(guess, &self.rows)?;
        Ok(self.scorer.pack(guess))
    }
}
