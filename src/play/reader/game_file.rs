//! This module reads a whole game from a file or a paste. The text holds either rows, or a seed and
//! then the guesses that were played on it.

use mastermind::{Code, Feedback, Row, Rules, Seed};

use super::words::bare;
use super::{NotRow, Order, RowReader, Written, holds_guess_and_counts, is_meant_as_row};
use crate::play::Session;

/// Input is refused if more title lines than this stand before its game.
const MOST_TITLE_LINES: usize = 10;
/// Input is refused if more lines than this have to be skipped.
pub const MOST_SKIPPED_LINES: usize = 100;

/// A `GameFile` takes a game line by line, and holds what has been read so far.
pub struct GameFile {
    rules: Rules,
    reader: RowReader,
    /// There is a session if the text gave a seed or the caller supplied the secret. The rows are
    /// then kept in the session, and `rows` stays empty.
    pub session: Option<Session>,
    pub rows: Vec<Row>,
    titles: usize,
    skipped: usize,
}

/// A notice tells the player about a line that was not simply taken as it stood.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// The line stands above the game, and is skipped.
    Title,
    /// The line is a header, which puts the counts in this order.
    Header(Order),
    /// The line comes after the winning row, and is skipped.
    Remark,
    /// The line is the winning row, and this remark at its end is skipped.
    EndsInRemark(String),
    /// The line is not a proper guess. Such a guess costs nothing in a game, so the line is
    /// skipped.
    Improper(NotRow),
    /// The line is the word `hint`, which asks for a hint in a piped game, and is skipped.
    Hint,
    /// The line was taken for the seed, but could also have been a guess.
    SeedOrGuess,
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadLine {
    NotRow(NotRow),
    /// The line's feedback is not what the secret gives its guess. This row has the correct
    /// feedback.
    Contradicts(Row),
    TooManySkipped,
}

impl GameFile {
    /// Starts reading a game. If a `session` is given, the guesses are played on it, and no seed is
    /// looked for in the text.
    pub fn new(rules: Rules, session: Option<Session>) -> Self {
        Self {
            rules,
            reader: RowReader::new(rules),
            session,
            rows: Vec::new(),
            titles: 0,
            skipped: 0,
        }
    }

    pub fn rows_read(&self) -> usize {
        self.session.as_ref().map_or(self.rows.len(), |session| session.rows().len())
    }

    /// Returns whether the game has ended, or has more rows than the rules allow.
    pub fn is_full(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_over)
            || self.rows.len() > self.rules.guesses()
    }

    /// Takes the next line, and returns a notice if the player should be told something about it.
    pub fn take(&mut self, line: &str) -> Result<Option<Notice>, BadLine> {
        let notice = self.take_line(line)?;
        self.skipped += usize::from(notice.is_some());
        if self.skipped > MOST_SKIPPED_LINES { Err(BadLine::TooManySkipped) } else { Ok(notice) }
    }

    fn is_won(&self) -> bool {
        let rows = self.session.as_ref().map_or(&self.rows[..], Session::rows);
        rows.last().is_some_and(|row| row.is_win())
    }

    fn take_line(&mut self, line: &str) -> Result<Option<Notice>, BadLine> {
        let (is_first, due) =
            (self.session.is_none() && self.rows.is_empty(), self.rows_read() + 1);
        if self.reader.read_row(line, due) == Ok(Written::Blank) {
            return Ok(None);
        }
        if is_first && let Some(seed) = seed(line) {
            self.session = Some(Session::seeded(self.rules, seed));
            return Ok(self.rules.parse(&bare(line)).ok().map(|_| Notice::SeedOrGuess));
        }
        match self.reader.read(line, due) {
            Ok(Written::Row { row, remark }) => {
                let notice = self.take_guess(row.guess(), Some(row.feedback()))?;
                Ok(notice.or(remark.map(Notice::EndsInRemark)))
            }
            _ if self.is_won() && !holds_guess_and_counts(line, self.rules) => {
                Ok(Some(Notice::Remark))
            }
            Ok(Written::Guess(guess)) => self.take_guess(guess, None),
            Ok(Written::Header(order)) => Ok(Some(Notice::Header(order))),
            Ok(Written::Blank) => Ok(None),
            Err(_) if bare(line).eq_ignore_ascii_case("hint") => Ok(Some(Notice::Hint)),
            Err(error)
                if self.session.is_none()
                    && self.titles < MOST_TITLE_LINES
                    && self.reader.is_title(line, &error) =>
            {
                self.titles += 1;
                Ok(Some(Notice::Title))
            }
            Err(error @ (NotRow::Guess(_) | NotRow::Feedback(_)))
                if self.session.is_some() && !is_meant_as_row(line, self.rules) =>
            {
                Ok(Some(Notice::Improper(error)))
            }
            Err(error) => Err(BadLine::NotRow(error)),
        }
    }

    /// Plays a guess on the session. If there is no session, it adds a row, which needs `feedback`.
    fn take_guess(
        &mut self,
        guess: Code,
        feedback: Option<Feedback>,
    ) -> Result<Option<Notice>, BadLine> {
        let Some(session) = &mut self.session else {
            self.rows.push(Row::new(guess, feedback.ok_or(BadLine::NotRow(NotRow::NoFeedback))?));
            return Ok(None);
        };
        if let Some(earned) = session.contradicts(guess, feedback) {
            return Err(BadLine::Contradicts(earned));
        }
        Ok(session.submit(guess).err().map(|error| Notice::Improper(error.into())))
    }
}

/// Reads a line that gives a seed, such as `580` or `Seed: 580`.
fn seed(line: &str) -> Option<Seed> {
    let text = bare(line).to_lowercase();
    text.strip_prefix("seed").map_or(&text[..], |rest| rest.trim_start_matches(':')).parse().ok()
}
