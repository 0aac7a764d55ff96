//! A game in a file or a paste: rows, or a seed and then its guesses.

use mastermind::{Row, Rules, Seed};

use super::Session;
use super::notation::parse_feedback;
use super::rows::{NotRow, RowReader, Written, bare, ends_in_feedback};

/// Input that has more lines than this before its game is no game.
const MOST_TITLE_LINES: usize = 10;

/// What has been read so far.
pub struct GameFile {
    rules: Rules,
    reader: RowReader,
    /// With a seed, or a secret from elsewhere. Then it has the rows.
    pub session: Option<Session>,
    pub rows: Vec<Row>,
    titles: usize,
}

/// What the player is to be told of a line that was not simply taken.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// It stands above the game, and is skipped.
    Title,
    Header {
        misplaced_first: bool,
    },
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
}

impl GameFile {
    /// With a `session`, the text has no seed.
    pub fn new(rules: Rules, session: Option<Session>) -> Self {
        Self { rules, reader: RowReader::new(rules), session, rows: Vec::new(), titles: 0 }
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
        let is_first = self.session.is_none() && self.rows.is_empty();
        if is_first && let Some(seed) = seed(line) {
            self.session = Some(Session::seeded(self.rules, seed));
            return Ok(self.rules.parse(&bare(line)).ok().map(|_| Notice::SeedOrGuess));
        }
        let (guess, feedback) = match self.reader.read(line, self.rows_read() + 1) {
            Ok(Written::Row(row)) => (row.guess(), Some(row.feedback())),
            Ok(Written::Guess(guess)) => (guess, None),
            Ok(Written::Header { misplaced_first }) => {
                return Ok(Some(Notice::Header { misplaced_first }));
            }
            Ok(Written::Blank) => return Ok(None),
            Err(_) if line.eq_ignore_ascii_case("hint") => return Ok(Some(Notice::Hint)),
            Err(NotRow::Guess(_))
                if is_first
                    && self.titles < MOST_TITLE_LINES
                    && !ends_in_feedback(line)
                    && parse_feedback(&bare(line)).is_err() =>
            {
                self.titles += 1;
                return Ok(Some(Notice::Title));
            }
            Err(error) if self.session.is_some() && !ends_in_feedback(line) => {
                return Ok(Some(Notice::Improper(error)));
            }
            Err(error) => return Err(BadLine::NotRow(error)),
        };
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
