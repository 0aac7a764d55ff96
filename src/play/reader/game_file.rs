//! This module reads a whole game from a file, the arguments or a paste. The text holds either
//! rows, or a seed and then the guesses that were played on it.

use mastermind::{Code, CodeError, Feedback, Position, Row, Rules, Seed, SolverError};

use super::lookalikes::{
    holds_feedback, holds_guess, is_color_list, may_put_misplaced_first, order_named,
    turns_order_round, without_question,
};
use super::words::{bare, words};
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
    /// then kept in the session, and `guesses` stays empty.
    pub session: Option<Session>,
    /// Each guess has its feedback, unless it waits for a later line to name the secret.
    guesses: Vec<(Code, Option<Feedback>)>,
    /// This many of the guesses were there before the text.
    known: usize,
    may_have_seed: bool,
    /// The text has given its seed or a guess.
    has_begun: bool,
    /// The row that is being read begins on this line.
    line: usize,
    /// The text is refused with this unless its secret turns out to be known and to fit every row.
    held: Option<Refusal>,
    /// A title has named both marks, with the misplaced one first.
    is_turned_round: bool,
    /// Some line that was skipped may have said that the misplaced count comes first.
    may_be_turned_round: bool,
    /// A remark has followed an unfinished game, and is refused with this if another row comes.
    remark: Option<Refusal>,
    /// Each line that was skipped above the game is kept here with its number.
    titles: Vec<(String, usize)>,
    skipped: usize,
}

/// A refusal says why a game cannot be read, and which line is the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub line: usize,
    pub error: NotRow,
}

/// A notice tells the player about a line that was not simply taken as it stood.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// The line stands above the game, and is skipped. The error says why it is not a row.
    Title(NotRow),
    /// The line is a header, which puts the counts in this order.
    Header(Order),
    /// The line comes after the last row, and is skipped. The error says why it is not a row.
    Remark(NotRow),
    /// The line is the winning row, and this remark at its end is skipped.
    EndsInRemark(String),
    /// The line is not a proper guess. Such a guess costs nothing in a game, so the line is
    /// skipped.
    Improper(NotRow),
    /// The line is the word `hint`, which asks for a hint in a piped game, and is skipped.
    Hint,
    /// The game has ended before this line.
    Rest,
}

impl GameFile {
    /// Starts reading a file. If a `session` is given, the guesses are played on it, and no seed is
    /// looked for in the text.
    pub fn new(rules: Rules, session: Option<Session>) -> Self {
        Self { may_have_seed: true, session, ..Self::after(rules, &[]) }
    }

    /// Starts reading the rows that follow `rows`, in a text that cannot have a seed.
    pub fn after(rules: Rules, rows: &[Row]) -> Self {
        Self {
            reader: RowReader::new(rules),
            session: None,
            guesses: rows.iter().map(|row| (row.guess(), Some(row.feedback()))).collect(),
            known: rows.len(),
            may_have_seed: false,
            has_begun: false,
            line: 0,
            held: None,
            is_turned_round: false,
            may_be_turned_round: false,
            remark: None,
            titles: Vec::new(),
            skipped: 0,
        }
    }

    /// Returns the rows so far, up to the first guess that has no feedback.
    pub fn rows(&self) -> Vec<Row> {
        if let Some(session) = &self.session {
            return session.rows().to_vec();
        }
        self.guesses.iter().map_while(|&(guess, marks)| Some(Row::new(guess, marks?))).collect()
    }

    /// Returns whether bare counts were read with the exact one first, though no header said so.
    pub fn has_assumed_order(&self) -> bool {
        self.reader.has_assumed_order
    }

    /// Returns whether to stop reading. The lines after the end of a game are searched for a second
    /// game, but only up to the limit on skipped lines.
    pub fn has_read_enough(&self) -> bool {
        self.skipped > MOST_SKIPPED_LINES
    }

    /// Checks that the text has not stopped in the middle of a row, and leaves nothing in doubt.
    pub fn finish(&self) -> Result<(), Refusal> {
        self.reader.finish().map_err(|error| self.refusal(error))?;
        match &self.held {
            Some(held) if self.session.is_none() && !self.is_checked_by_win() => Err(held.clone()),
            _ => Ok(()),
        }
    }

    /// Returns whether the last guess fits every row, its own included, and so is the secret. Only
    /// an earlier row with unequal counts can show that the counts were read in the right order.
    fn is_checked_by_win(&self) -> bool {
        let rows = self.rows();
        let Some((last, earlier)) = rows.split_last() else { return false };
        let is_unequal = |row: &Row| row.feedback().exact() != row.feedback().misplaced();
        rows.len() == self.guesses.len()
            && last.guess().ruled_out_by(&rows).is_none()
            && earlier.iter().skip(self.known).any(is_unequal)
            && !self.would_overrule_text(&rows)
    }

    /// Returns whether taking the last of `rows` for a win could go against what the text says of
    /// the order. A line that only may say so matters only if the other order gives a game too.
    fn would_overrule_text(&self, rows: &[Row]) -> bool {
        let turned = |row: &Row| {
            let counts = row.feedback();
            Row::new(row.guess(), Feedback::new(counts.misplaced() as u8, counts.exact() as u8))
        };
        let rows = Vec::from_iter(rows[self.known..].iter().map(turned));
        let is_game = || {
            matches!(Position::new(self.reader.rules, &rows), Ok(_) | Err(SolverError::TooLarge))
        };
        self.has_assumed_order()
            && (self.is_turned_round || (self.may_be_turned_round && is_game()))
    }

    fn refusal(&self, error: NotRow) -> Refusal {
        Refusal { line: self.line, error }
    }

    fn hold(&mut self, error: NotRow) {
        self.held.get_or_insert(Refusal { line: self.line, error });
    }

    /// Takes line `number`, and returns a notice if the player should be told something about it.
    pub fn take(&mut self, line: &str, number: usize) -> Result<Option<Notice>, Refusal> {
        if self.reader.finish().is_ok() {
            self.line = number;
        }
        let due = self.next_row();
        let taken = match self.reader.join(line) {
            Ok(Some(line)) => self.take_line(&line),
            joined => joined.map(|_| None),
        };
        let notice = taken.map_err(|error| self.first_cause(self.refusal(error)))?;
        self.skipped += usize::from(notice.is_some());
        match &self.remark {
            Some(remark) if self.next_row() > due => Err(self.first_cause(remark.clone())),
            _ if self.has_read_enough() && notice != Some(Notice::Rest) => {
                Err(self.refusal(NotRow::TooManySkipped(MOST_SKIPPED_LINES)))
            }
            _ => Ok(notice),
        }
    }

    /// Returns the refusal that was held if it explains the `later` one, and otherwise that one.
    fn first_cause(&self, later: Refusal) -> Refusal {
        let is_cause = |held: &Refusal| match held.error {
            NotRow::NoFeedback => self.session.is_none() && later.error != NotRow::OtherGame,
            _ => matches!(later.error, NotRow::Contradicts { .. }),
        };
        self.held.clone().filter(is_cause).unwrap_or(later)
    }

    fn next_row(&self) -> usize {
        self.session.as_ref().map_or(self.guesses.len(), |session| session.rows().len()) + 1
    }

    fn take_line(&mut self, line: &str) -> Result<Option<Notice>, NotRow> {
        let (rules, due) = (self.reader.rules, self.next_row());
        if self.has_begun && words(line).first().is_some_and(|word| word == "seed") {
            return Err(NotRow::OtherGame);
        } else if self.may_have_seed
            && !self.has_begun
            && self.session.is_none()
            && self.reader.read_row(line, due) != Ok(Written::Blank)
            && let Some(seed) = seed(line)
        {
            if let Ok(guess) = rules.parse(&bare(line)) {
                return Err(NotRow::SeedOrGuess(guess));
            }
            (self.session, self.has_begun) = (Some(Session::seeded(rules, seed)), true);
            return Ok(None);
        }
        let mut read = self.reader.read(line, due);
        if let Err(NotRow::InDoubt(title)) = read {
            let found = self.titles.iter().rfind(|(text, _)| *text == title);
            let number = found.map_or(self.line, |&(_, number)| number);
            self.held.get_or_insert(Refusal { line: number, error: NotRow::InDoubt(title) });
            self.reader.doubt = None;
            read = self.reader.read(line, due);
        }
        match read {
            Ok(Written::Blank) => Ok(None),
            Ok(Written::Secret(secret)) => self.take_secret(secret).map(|()| None),
            Err(NotRow::OtherGame) => Err(NotRow::OtherGame),
            Ok(Written::Row { .. }) if matches!(self.rows()[..], [first] if first.is_win()) => {
                Err(NotRow::NewestFirst)
            }
            _ if self.session.as_ref().is_some_and(Session::is_over) => Ok(Some(Notice::Rest)),
            Ok(Written::Header(order)) => Ok(Some(Notice::Header(order))),
            Ok(Written::Row { row, remark }) => {
                let notice = self.take_guess(row.guess(), Some(row.feedback()))?;
                Ok(notice.or(remark.map(Notice::EndsInRemark)))
            }
            Ok(Written::Guess(guess)) => self.take_guess(guess, None),
            Err(_) if bare(line).eq_ignore_ascii_case("hint") => Ok(Some(Notice::Hint)),
            Err(error) => self.skip(line, error).map(Some),
        }
    }

    /// Skips a line that was refused with `error`, or fails if the line can matter.
    fn skip(&mut self, line: &str, error: NotRow) -> Result<Notice, NotRow> {
        let rules = self.reader.rules;
        let is_won = self.rows().last().is_some_and(|row| row.is_win());
        let has_ended = is_won || self.next_row() > rules.guesses();
        let stated = if self.next_row() > 1 { without_question(line) } else { line };
        if !is_color_list(line, rules) {
            self.is_turned_round |=
                !self.has_begun && order_named(line) == Some(Order::MisplacedFirst);
            self.may_be_turned_round |= may_put_misplaced_first(stated);
        }
        if !has_ended && turns_order_round(stated) {
            return Err(if holds_guess(line, rules) { error } else { NotRow::TurnedRound });
        } else if !has_ended && self.next_row() > 1 && self.reader.is_shaped_like_a_row(line) {
            return Err(error);
        } else if self.session.is_some() {
            return improper(line, error, rules);
        }
        let (skipped, notice) = match self.guesses.last() {
            _ if error == NotRow::LateHeader => return Err(error),
            Some(&(last, _)) if has_ended => {
                (self.reader.skip_remark(line, last, error.clone()), Notice::Remark(error))
            }
            Some(&(last, _)) if self.has_begun => {
                let is_unread = error.is_unknown() || error == NotRow::OutOfLine;
                if !is_unread || holds_feedback(line, rules) {
                    return Err(error);
                }
                self.remark.get_or_insert(Refusal { line: self.line, error: error.clone() });
                (self.reader.skip_remark(line, last, error.clone()), Notice::Remark(error))
            }
            _ if self.titles.len() == MOST_TITLE_LINES => return Err(error),
            _ => {
                self.titles.push((line.into(), self.line));
                (self.reader.skip_title(line, error.clone()), Notice::Title(error))
            }
        };
        match skipped {
            // The advice for these is to take the line out, which could lose a row.
            Err(NotRow::Legend | NotRow::InDoubt(_) | NotRow::TurnedRound)
                if holds_guess(line, rules) =>
            {
                return Err(NotRow::unknown(line, rules));
            }
            Err(doubt @ (NotRow::Legend | NotRow::InDoubt(_))) => self.hold(doubt),
            _ => skipped?,
        }
        Ok(notice)
    }

    /// Takes the secret that a line names, which the rows so far must agree with.
    fn take_secret(&mut self, secret: Code) -> Result<(), NotRow> {
        let session = self.session.get_or_insert(Session::with_secret(self.reader.rules, secret));
        if session.secret() != Some(secret) {
            return Err(NotRow::OtherSecret);
        }
        for (guess, feedback) in std::mem::take(&mut self.guesses) {
            if let Some(Notice::Improper(error)) = self.take_guess(guess, feedback)? {
                return Err(error);
            }
        }
        Ok(())
    }

    /// Plays a guess on the session, or keeps it if there is no session.
    fn take_guess(
        &mut self,
        guess: Code,
        feedback: Option<Feedback>,
    ) -> Result<Option<Notice>, NotRow> {
        let due = self.next_row();
        self.has_begun = true;
        let Some(session) = &mut self.session else {
            if due > self.reader.rules.guesses() + 1 {
                return Ok(Some(Notice::Rest));
            } else if feedback.is_none() {
                self.hold(NotRow::NoFeedback);
            }
            self.guesses.push((guess, feedback));
            return Ok(None);
        };
        if let (Some(secret), Some(feedback)) = (session.secret(), feedback) {
            check_row(secret, Row::new(guess, feedback), due)?;
        }
        Ok(session.submit(guess).err().map(|error| Notice::Improper(error.into())))
    }
}

/// Skips a line after a seed as an improper guess. It fails if the line is meant as a row, or if a
/// proper guess stands among its other words.
fn improper(line: &str, error: NotRow, rules: Rules) -> Result<Notice, NotRow> {
    let hides_guess =
        holds_guess(line, rules) && matches!(rules.parse(line), Err(CodeError::NotAColor { .. }));
    let is_slip = error.is_unknown()
        || matches!(
            error,
            NotRow::Guess(_) | NotRow::Feedback(NotFeedback::Unknown | NotFeedback::Stray(_))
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
