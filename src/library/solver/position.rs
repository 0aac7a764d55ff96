use std::fmt;

use fearless_simd::{Level, dispatch};

use super::SolverError;
use super::evidence::Evidence;
use super::optimal::Node;
use super::packed::{Packed, Scorer};
use super::symmetry::{Alike, Symmetry};
use crate::library::engine::{Code, CodeError, Feedback, Row, Rules};

/// A position holds the rows played so far and the codes that fit them. It knows nothing of the
/// secret.
#[derive(Clone)]
pub struct Position {
    pub(crate) scorer: Scorer,
    pub(crate) rows: Vec<Row>,
    /// The codes that fit are kept in ascending order, and there is always at least one.
    pub(crate) set: Vec<Packed>,
    pub(crate) symmetry: Symmetry,
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("rules", &self.rules())
            .field("rows", &self.rows)
            .field("remaining", &self.remaining())
            .finish()
    }
}

/// A part is the group of codes that would all give a guess the same feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Every code in the part gives the guess this feedback.
    pub feedback: Feedback,
    /// The part holds this many codes.
    pub codes: usize,
}

impl Position {
    /// Checks that the solver accepts this board, which it does if the board has at most a million
    /// codes. The check answers at once.
    pub fn check_size(rules: Rules) -> Result<(), SolverError> {
        if rules.code_count() > 1_000_000 { Err(SolverError::TooLarge) } else { Ok(()) }
    }

    /// Finds the codes that fit `rows`, or says why none does.
    pub fn new(rules: Rules, rows: &[Row]) -> Result<Self, SolverError> {
        Self::check_size(rules)?;
        let scorer = Scorer::new(rules);
        check_rows(rules, rows)?;
        let clues: Vec<_> = rows.iter().map(|&row| scorer.clue(row)).collect();
        let symmetry = clues.iter().fold(Symmetry::new(rules), |left, clue| left.after(clue.guess));
        let mut set = Vec::new();
        dispatch!(Level::new(), _ => Alike::default().each_code(&scorer, |code| {
            if clues.iter().all(|&clue| scorer.fits(code, clue)) {
                set.push(code);
            }
        }));
        Self { scorer, rows: rows.to_vec(), set, symmetry }.unless_empty()
    }

    /// Returns the position after one more row, or says why no code would fit.
    pub fn after(&self, row: Row) -> Result<Self, SolverError> {
        let (scorer, rows) = (self.scorer, [&self.rows[..], &[row]].concat());
        check_rows(self.rules(), &rows)?;
        let clue = scorer.clue(row);
        let set = self.set.iter().copied().filter(|&code| scorer.fits(code, clue)).collect();
        Self { scorer, rows, set, symmetry: self.symmetry.after(clue.guess) }.unless_empty()
    }

    /// Returns the position if some code fits, and otherwise an error that names the rows to blame.
    fn unless_empty(self) -> Result<Self, SolverError> {
        if !self.set.is_empty() {
            return Ok(self);
        }
        let rows = Evidence::new(&self.scorer, &self.rows).smallest_conflict();
        Err(SolverError::no_code_fits(&self.rows, rows))
    }

    /// Returns how many codes fit the rows.
    pub fn remaining(&self) -> usize {
        self.set.len()
    }

    /// Returns the codes that fit the rows, in ascending order.
    pub fn codes(&self) -> impl ExactSizeIterator<Item = Code> + Clone {
        self.set.iter().map(|&code| self.scorer.unpack(code))
    }

    /// Returns the parts that `guess` splits the fitting codes into, in order of their feedback.
    ///
    /// ```
    /// use mastermind::{Feedback, Position, Rules};
    ///
    /// let parts = Position::new(Rules::CLASSIC, &[])?.split(Rules::CLASSIC.parse("wwrr")?)?;
    /// assert_eq!((parts[0].feedback, parts[0].codes), (Feedback::new(0, 0), 256));
    /// # Ok::<(), mastermind::SolverError>(())
    /// ```
    pub fn split(&self, guess: Code) -> Result<Vec<Part>, CodeError> {
        let packed = self.scorer.pack(self.rules().code(guess.pegs())?);
        // Each class of feedback gets a count of its codes, and one of those codes as an example.
        let mut classes = vec![(0, packed); self.scorer.classes()];
        for &code in &self.set {
            let class = &mut classes[self.scorer.class(packed, code)];
            *class = (class.0 + 1, code);
        }
        let mut parts = Vec::new();
        for (codes, example) in classes {
            if codes > 0 {
                parts.push(Part { feedback: self.scorer.unpack(example).score(guess), codes });
            }
        }
        Ok(parts)
    }

    /// Returns the rules of the board.
    pub fn rules(&self) -> Rules {
        self.scorer.rules
    }

    /// Returns the rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(crate) fn guesses_left(&self) -> usize {
        self.rules().guesses().saturating_sub(self.rows.len())
    }

    /// Returns the position as a node to search, in which each code may take at most `guesses` more
    /// guesses.
    pub(crate) fn node(&self, guesses: u32) -> Node<'_> {
        Node { set: &self.set, symmetry: &self.symmetry, guesses }
    }

    /// Packs `guess`, or says why the rules do not allow it in this position.
    pub(crate) fn playable(&self, guess: Code) -> Result<Packed, CodeError> {
        self.rules().check_guess(guess, &self.rows)?;
        Ok(self.scorer.pack(guess))
    }
}

/// Checks that there are not too many rows, and that each guess is a code of the board.
pub(crate) fn check_rows(rules: Rules, rows: &[Row]) -> Result<(), SolverError> {
    if rows.len() > Evidence::MOST_ROWS {
        return Err(SolverError::TooManyRows);
    }
    Ok(rows.iter().try_for_each(|row| rules.code(row.guess().pegs()).map(drop))?)
}
