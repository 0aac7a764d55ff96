//! This module reads a whole game from a file, the arguments or a paste. The text holds either
//! rows, or a seed and then the guesses that were played on it.

use mastermind::{Code, CodeError, Row, Rules, Seed};

use super::lookalikes::holds_guess;
use super::words::bare;
use super::{NotFeedback, NotRow, Order, RowReader, Written, check_row, is_meant_as_row};
use crate::play::Session;

/// Input is refused if more title lines than this stand before its game.
const MOST_TITLE_LINES: usize = 10;
/// Input is refused if more lines than this have to be skipped.
const MOST_SKIPPED_LINES: usize = 100;

/// A `GameFile` takes a game line by line, and holds what has been read so far.
pub struct GameFile {
    reader: RowReader,
    /// There is a session if the text or the caller gave a seed or the secret. The rows are
    /// then kept in the session, and `rows` stays empty.
    pub session: Option<Session>,
    rows: Vec<Row>,
    may_have_seed: bool,
    titles: usize,
    skipped: usize,
}

/// A notice tells the player about a line that was not simply taken as it stood.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// The line stands above the game, and is skipped. The error says why it is not a row.
    Title(NotRow),
    /// The line is a header, which puts the counts in this order.
    Header(Order),
    /// The line comes after the last row, and is skipped.
    Remark,
    /// The line is the winning row, and this remark at its end is skipped.
    EndsInRemark(String),
    /// The line is not a proper guess. Such a guess costs nothing in a game, so the line is
    /// skipped.
    Improper(NotRow),
    /// The line is the word `hint`, which asks for a hint in a piped game, and is skipped.
    Hint,
    /// The game of the seed has ended before this line, so the rest need not be read.
    Rest,
}

impl GameFile {
    /// Starts reading a file. If a `session` is given, the guesses are played on it, and no seed is
    /// looked for in the text.
    pub fn new(rules: Rules, session: Option<Session>) -> Self {
        Self { may_have_seed: session.is_none(), session, ..Self::after(rules, Vec::new()) }
    }

    /// Starts reading the rows that follow `rows`, in a text that cannot have a seed.
    pub fn after(rules: Rules, rows: Vec<Row>) -> Self {
        let reader = RowReader::new(rules);
        Self { reader, session: None, rows, may_have_seed: false, titles: 0, skipped: 0 }
    }

    pub fn rows(&self) -> &[Row] {
        self.session.as_ref().map_or(&self.rows, Session::rows)
    }

    /// Checks that the text has not stopped in the middle of a row.
    pub fn finish(&self) -> Result<(), NotRow> {
        self.reader.finish()
    }

    /// Takes the next line, and returns a notice if the player should be told something about it.
    pub fn take(&mut self, line: &str) -> Result<Option<Notice>, NotRow> {
        let Some(line) = self.reader.join(line)? else { return Ok(None) };
        let notice = self.take_line(&line)?;
        self.skipped += usize::from(notice.is_some());
        if self.skipped > MOST_SKIPPED_LINES {
            return Err(NotRow::TooManySkipped(MOST_SKIPPED_LINES));
        }
        Ok(notice)
    }

    fn take_line(&mut self, line: &str) -> Result<Option<Notice>, NotRow> {
        let (rules, due) = (self.reader.rules, self.rows().len() + 1);
        if self.may_have_seed
            && self.reader.read_row(line, due) != Ok(Written::Blank)
            && let Some(seed) = seed(line)
        {
            if let Ok(guess) = rules.parse(&bare(line)) {
                return Err(NotRow::SeedOrGuess(guess));
            }
            (self.session, self.may_have_seed) = (Some(Session::seeded(rules, seed)), false);
            return Ok(None);
        }
        let read = self.reader.read(line, due);
        self.may_have_seed &= !matches!(read, Ok(Written::Row { .. } | Written::Secret(_)));
        let is_over = self.session.as_ref().is_some_and(Session::is_over);
        let last = self.rows.last().filter(|row| row.is_win() || due > rules.guesses()).copied();
        let error = match read {
            Ok(Written::Blank) => return Ok(None),
            Ok(Written::Secret(secret)) => return self.take_secret(secret).map(|()| None),
            _ if is_over => return Ok(Some(Notice::Rest)),
            Ok(Written::Header(order)) => return Ok(Some(Notice::Header(order))),
            Ok(Written::Row { row, remark }) => {
                return Ok(self.take_row(row)?.or(remark.map(Notice::EndsInRemark)));
            }
            Ok(Written::Guess(guess)) => match self.session.as_ref().and_then(Session::secret) {
                Some(secret) => return self.take_row(Row::new(guess, secret.score(guess))),
                None => NotRow::NoFeedback,
            },
            Err(_) if bare(line).eq_ignore_ascii_case("hint") => return Ok(Some(Notice::Hint)),
            Err(error) => error,
        };
        Ok(Some(match last {
            _ if self.session.is_some() => improper(line, error, rules)?,
            Some(last) if error != NotRow::LateHeader => {
                self.reader.skip_remark(line, last, error).map(|()| Notice::Remark)?
            }
            _ if self.titles == MOST_TITLE_LINES => return Err(error),
            _ => {
                self.titles += 1;
                self.reader.skip_title(line, error.clone()).map(|()| Notice::Title(error))?
            }
        }))
    }

    /// Takes the secret that a line names, which the rows so far must agree with.
    fn take_secret(&mut self, secret: Code) -> Result<(), NotRow> {
        let session = self.session.get_or_insert(Session::with_secret(self.reader.rules, secret));
        if session.secret() != Some(secret) {
            return Err(NotRow::OtherSecret);
        }
        for (row, number) in self.rows.drain(..).zip(1..) {
            check_row(secret, row, number)?;
            session.submit(row.guess())?;
        }
        Ok(())
    }

    /// Plays a row's guess on the session, or adds the row if there is no session.
    fn take_row(&mut self, row: Row) -> Result<Option<Notice>, NotRow> {
        let due = self.rows().len() + 1;
        let Some(session) = &mut self.session else {
            if due > self.reader.rules.guesses() + 1 {
                return Ok(Some(Notice::Rest));
            }
            self.rows.push(row);
            return Ok(None);
        };
        session.secret().map_or(Ok(()), |secret| check_row(secret, row, due))?;
        Ok(session.submit(row.guess()).err().map(|error| Notice::Improper(error.into())))
    }
}

/// Skips a line after a seed as an improper guess. It fails if the line is meant as a row, or if a
/// proper guess stands among its other words.
fn improper(line: &str, error: NotRow, rules: Rules) -> Result<Notice, NotRow> {
    let hides_guess =
        holds_guess(line, rules) && matches!(rules.parse(line), Err(CodeError::NotAColor { .. }));
    let is_slip = matches!(
        error,
        NotRow::Guess(_)
            | NotRow::Label(_)
            | NotRow::Feedback(NotFeedback::Unknown | NotFeedback::Stray(_))
    );
    if is_slip && !hides_guess && !is_meant_as_row(line, rules) {
        Ok(Notice::Improper(error))
    } else {
        Err(error)
    }
}

/// Reads a line that gives a seed, such as `580` or `Seed: 580`.
fn seed(line: &str) -> Option<Seed> {
    let text = bare(line).to_lowercase();
    text.strip_prefix("seed").map_or(&text[..], |rest| rest.trim_start_matches(':')).parse().ok()
}
