//! A game in a file or a paste: rows, or a seed and then its guesses.

use mastermind::{Code, Feedback, Row, Rules, Seed};

use super::words::bare;
use super::{NotRow, Order, RowReader, Written, holds_guess_and_counts, is_meant_as_row};
use crate::play::Session;

/// Input that has more lines than this before its game is no game.
const MOST_TITLE_LINES: usize = 10;
/// Nor is input in which more lines than this have to be skipped.
pub const MOST_SKIPPED_LINES: usize = 100;

/// What has been read so far.
pub struct GameFile {
    rules: Rules,
    reader: RowReader,
    /// With a seed, or a secret from elsewhere. Then it has the rows.
    pub session: Option<Session>,
    pub rows: Vec<Row>,
    titles: usize,
    skipped: usize,
}

/// What the player is to be told of a line that was not simply taken.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// It stands above the game, and is skipped.
    Title,
    Header(Order),
    /// It comes after the winning row, and is skipped.
    Remark,
    /// It is the winning row, and this remark at its end is skipped.
    EndsInRemark(String),
    /// In a game an improper guess costs nothing, so it is skipped.
    Improper(NotRow),
    /// The word that asks for a hint in a piped game.
    Hint,
    /// It was taken for the seed, and could have been a guess.
    SeedOrGuess,
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadLine {
    NotRow(NotRow),
    /// The secret gives its guess other feedback, which is in this row.
    Contradicts(Row),
    TooManySkipped,
}

impl GameFile {
    /// With a `session`, the text has no seed.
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

    /// Whether the game has ended, or has a row too many.
    pub fn is_full(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_over)
            || self.rows.len() > self.rules.guesses()
    }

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

/// `580`, or `Seed: 580`.
fn seed(line: &str) -> Option<Seed> {
    let text = bare(line).to_lowercase();
    text.strip_prefix("seed").map_or(&text[..], |rest| rest.trim_start_matches(':')).parse().ok()
}
