//! This module holds the reasons for which a line of a written game is refused, with their words.

use mastermind::{Code, CodeError, Feedback, Rules};

use super::lookalikes::holds_guess;
use super::notation::{LONGEST_QUOTE, NotFeedback};
use super::words::words;
use crate::system::printable::visible;

/// This ends the advice to take out a line that may be a header.
const IF_EXACT_IS_FIRST: &str = "if the exact count comes first. If not, put the header \
    Guess,Misplaced,Exact in its place, above the rows.";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotRow {
    #[error(transparent)]
    Guess(#[from] CodeError),
    #[error(transparent)]
    Feedback(#[from] NotFeedback),
    #[error("The guess needs its feedback after it, such as 2 0.")]
    NoFeedback,
    #[error(
        "It is numbered {found}, but is row {expected}. Rows go oldest first, with none left out."
    )]
    Misnumbered { found: usize, expected: usize },
    #[error("A header has to stand before the first row.")]
    LateHeader,
    #[error("Its cells do not line up with the columns of the header.")]
    OutOfLine,
    #[error("'{}' stands where the header has the row's number.", visible(.0, LONGEST_QUOTE))]
    NotNumber(String),
    #[error("Two columns name the guess. If one holds the secret, give it the heading Secret.")]
    TwoGuessColumns,
    #[error("It holds more than one row. Each row takes a line of its own.")]
    TwoRows,
    /// The line does not begin with a guess. The example is a guess in the board's letters.
    #[error(
        "'{}' is not a row. Write a row as {example} 1 0, or take this line out{}",
        visible(line, 2 * LONGEST_QUOTE),
        if *may_head { format!(" {IF_EXACT_IS_FIRST}") } else { ".".into() }
    )]
    Unknown { line: String, example: String, may_head: bool },
    /// The line is like an `Unknown` one, but taking it out could lose a row.
    #[error(
        "'{}' is not a row, but holds a guess. If that was played, write it as a row, such as {example} 1 0. If it is the secret, name it on a line such as Secret: {example}.",
        visible(line, 2 * LONGEST_QUOTE)
    )]
    HoldsGuess { line: String, example: String },
    #[error("The first row wins, so the rows are probably newest first. Put the oldest first.")]
    NewestFirst,
    #[error(
        "It seems to say what a mark means, which could change the game. Write each row in the form 2 exact 1 misplaced, and take this line out."
    )]
    Legend,
    #[error(
        "It seems to change the order. Write the oldest row first and the exact count first, and take this line out."
    )]
    TurnedRound,
    /// This line was not understood, and may say what the bare counts of the rows mean.
    #[error(
        "'{}' leaves in doubt which count is which. Take it out {IF_EXACT_IS_FIRST}",
        visible(.0, 2 * LONGEST_QUOTE)
    )]
    InDoubt(String),
    #[error("It can be read in two ways. Write each guess as one word, and head its column Guess.")]
    TwoReadings,
    #[error(
        "It could be the seed or a guess. For a seed, write +{0} or Seed: {0}. For a guess, name the game with --seed or --secret."
    )]
    SeedOrGuess(Code),
    #[error("Row {number} does not fit the secret: it earns {earned}.")]
    Contradicts { number: usize, earned: Feedback },
    #[error("It names another secret than the one that the game has.")]
    OtherSecret,
    #[error(
        "It seems to belong to another game. Keep each game in a file of its own, with any seed above its guesses."
    )]
    OtherGame,
    /// This line opens a quoted cell that would hide the rows after it.
    #[error(
        "The quote in '{}' is never closed in its row. Close it, or take it out.",
        visible(.0, 2 * LONGEST_QUOTE)
    )]
    OpenQuote(String),
    #[error("Over {0} lines had to be skipped, so this is no game.")]
    TooManySkipped(usize),
}

impl NotRow {
    /// Returns the reason for refusing a line that does not begin with a guess.
    pub(super) fn unknown(line: &str, rules: Rules) -> Self {
        let example = rules.letters().chars().cycle().take(rules.pegs()).collect();
        let line = line.trim().to_owned();
        if !holds_guess(&line, rules) {
            return Self::Unknown { line, example, may_head: false };
        }
        let guess = words(&line).into_iter().rfind(|word| rules.parse(word).is_ok());
        Self::HoldsGuess { line, example: guess.unwrap_or(example) }
    }

    /// Returns whether the line does not begin with a guess, so that the reason quotes all of it.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown { .. } | Self::HoldsGuess { .. })
    }
}
