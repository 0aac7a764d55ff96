//! This module makes puzzles. A seed's puzzle is fixed for good, so nothing here may depend on the
//! solver's tuning.

use super::packed::{Packed, PackedRow};
use super::{Position, SolverError};
use crate::library::engine::{Code, Draws, Row, Rules, Seed};

/// This value is mixed into the seed, so that a puzzle does not give away the secret of the
/// ordinary game with the same seed.
const PUZZLE_STREAM: u64 = u64::from_be_bytes(*b"\0\0puzzle");

/// A puzzle is a list of scored rows that exactly one code fits. No clue has that code as its
/// guess, and no clue could be left out.
///
/// ```
/// use mastermind::{Position, Puzzle, Rules, Seed};
///
/// let puzzle = Puzzle::new(Rules::CLASSIC, Seed::new(12))?;
/// assert_eq!(Position::new(Rules::CLASSIC, &puzzle.clues)?.remaining(), 1);
/// assert_eq!(puzzle.solution.ruled_out_by(&puzzle.clues), None);
/// # Ok::<(), mastermind::SolverError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The player is given these rows to reason from.
    pub clues: Vec<Row>,
    /// Only this code fits all of the clues.
    pub solution: Code,
}

impl Puzzle {
    /// Returns the puzzle that a seed gives on a board. It is the same in every release.
    pub fn new(rules: Rules, seed: Seed) -> Result<Self, SolverError> {
        let Position { scorer, set: all, .. } = Position::new(rules, &[])?;
        let mut draws = Draws::new(Seed::new(seed.number() ^ PUZZLE_STREAM));
        let solution = draws.code(rules);

        // Guesses are drawn at random until only the solution fits. Each guess is kept as a clue if
        // it rules out some code.
        let (mut clues, mut fitting) = (Vec::new(), all.clone());
        while fitting.len() > 1 {
            let guess = draws.code(rules);
            let (row, before) = (Row::new(guess, solution.score(guess)), fitting.len());
            if guess != solution {
                let clue = scorer.clue(row);
                fitting.retain(|&code| scorer.fits(code, clue));
                if fitting.len() < before {
                    clues.push(row);
                }
            }
        }
        // Then the clues are checked from first to last, and each is dropped if the others still
        // leave only the solution.
        for row in clues.clone() {
            let others: Vec<PackedRow> =
                clues.iter().filter(|&&r| r != row).map(|&r| scorer.clue(r)).collect();
            let fits = |code: &&Packed| others.iter().all(|&clue| scorer.fits(**code, clue));
            if all.iter().filter(fits).nth(1).is_none() {
                clues.retain(|&other| other != row);
            }
        }
        Ok(Self { clues, solution })
    }
}
