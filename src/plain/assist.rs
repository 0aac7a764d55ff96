//! This module helps a person who is playing at a real board and types each guess with its
//! feedback.

use std::io;

use color_eyre::{Result, eyre::bail};
use mastermind::{Control, Outcome, Terms};

use super::game::LineGame;
use super::scoring::{self, CORRECT};
use super::spoken::{self, Word};
use crate::play::{
    NotRow, Notice, RowReader, Scoresheet, Session, Written, holds_guess_and_counts, parse_feedback,
};
use crate::system::lines::Line;
use crate::teach::{Analysis, Hints};
use crate::text::errors::notice;
use crate::text::report::{Luck, report};
use crate::text::{computer::corrections, count, hint::codes_fit, result, row_error};

const ROW: &str = "Enter your guess, then exact and misplaced: ";
const HOW: &str = "Type each guess and its feedback on one line. To correct a row, put its number \
and a colon first, as in 1: 2 0.\n\
There are also the words board, hint, why and quit.";

const MEND: &str = "Correct a row (as 1: 2 0), or press Enter to finish: ";

enum Typed {
    /// The line has changed the scoresheet. The string is any remark that followed a winning row.
    Row(Option<String>),
    Word(Word),
    /// The line is a header, and the notice tells the player how it was understood.
    Header(Notice),
}

impl LineGame<'_> {
    /// Takes rows, corrections and requests for help until the game is finished or the player
    /// leaves, and then prints a review.
    pub fn assist(&mut self, mut session: Session, mut sheet: Scoresheet) -> io::Result<()> {
        let (rules, mut hints, mut reader) =
            (session.rules(), Hints::default(), RowReader::new(session.rules()));
        self.console.say(format!("The pegs are {}. {HOW}", rules.letters()))?;
        spoken::clashes(rules).iter().try_for_each(|clash| self.console.say(clash))?;
        if !sheet.rows().is_empty() {
            self.console.say(spoken::board(sheet.rows(), "Guess"))?;
        }
        // At a terminal, a game that has ended stays open for corrections, since a slip may have
        // ended it.
        while !sheet.has_ended() || self.saver.is_some() {
            let (number, limit, has_ended) =
                (sheet.rows().len() + 1, rules.guesses(), sheet.has_ended());
            let (state, prompt) = match sheet.remaining() {
                _ if has_ended => (ending(&sheet), MEND),
                Ok(codes) => (format!("{}.\nGuess {number} of {limit}.", codes_fit(codes)), ROW),
                Err(conflict) => (conflict.to_string(), CORRECT),
            };
            self.console.say(format!("\n{state}"))?;
            let mut changed = sheet.clone();
            let typed = self.console.ask_line(prompt, |line| match line.text.as_str() {
                "" => has_ended.then_some(Ok(Typed::Word(Word::Quit))),
                _ => take(&mut changed, &mut reader, line).transpose(),
            })?;
            if !scoring::may_change(&mut self.console, &sheet, &changed, self.saver.is_some())? {
                continue;
            }
            sheet = changed;
            let reply = match typed {
                None | Some(Typed::Word(Word::Quit | Word::GiveUp)) => break,
                Some(Typed::Word(Word::Hint)) if has_ended || sheet.remaining().is_err() => {
                    "Hint: Correct a row first.".into()
                }
                Some(Typed::Word(Word::Hint)) => spoken::hint(&mut hints, &mut session),
                Some(Typed::Word(Word::Why)) => spoken::why(&hints),
                Some(Typed::Word(Word::Board)) => spoken::board(sheet.rows(), "Guess"),
                Some(Typed::Word(Word::Help)) => spoken::help(rules, HOW),
                Some(Typed::Header(header)) => format!("That {}", notice(&header)),
                Some(Typed::Row(remark)) => {
                    if let Some(remark) = remark {
                        self.console
                            .say(format!("That {}", notice(&Notice::EndsInRemark(remark))))?;
                    }
                    session.set_sheet(sheet.clone());
                    hints.rows_changed();
                    let Some(complaint) =
                        self.saver.as_mut().and_then(|saver| saver.save(&mut session))
                    else {
                        continue;
                    };
                    complaint
                }
            };
            self.console.say(reply)?;
        }
        if !sheet.has_ended() || self.saver.is_none() {
            self.console.say(format!("\n{}", ending(&sheet)))?;
        }
        if self.saver.as_ref().is_some_and(|saver| saver.can_resume(&session)) {
            self.console.say(result::RESUME)?;
        }
        if !sheet.rows().is_empty()
            && let Ok(analysis) =
                Analysis::new(session.rules_as_played(), sheet.rows(), &Control::new())
        {
            // The report's first line says how the game ended, which has already been printed.
            self.console.say(report(&session, &analysis, Luck::InWords)[1..].join("\n"))?;
        }
        Ok(())
    }
}

fn ending(sheet: &Scoresheet) -> String {
    let guesses = count(sheet.rows().len(), "guess");
    match sheet.outcome() {
        Outcome::Won => format!("Solved in {guesses}."),
        Outcome::Lost => format!("Not found in {guesses}."),
        Outcome::Unfinished if sheet.has_ended() => corrections(sheet, Terms::Words).join("\n"),
        Outcome::Unfinished => format!("Input ended after {guesses}."),
    }
}

/// Applies a typed line to the sheet, and returns what kind of line it was. Returns `None` for a
/// line with nothing on it.
fn take(sheet: &mut Scoresheet, reader: &mut RowReader, line: &Line) -> Result<Option<Typed>> {
    let (rules, next) = (sheet.rules(), sheet.rows().len() + 1);
    if let Some(word) = Word::of(&line.text, rules) {
        return Ok(Some(Typed::Word(word)));
    }
    let read = reader.read(&line.with_cells, next);
    // A colon does not always mean a correction. One may also follow the next row's own number, or
    // a guess of two digits.
    let correction = scoring::correction(&line.text)
        .filter(|(number, _)| read.is_err() && rules.parse(number).is_err());
    if let Some((number, text)) = correction {
        let index = scoring::row_index(number, sheet)?;
        // A correction is either a guess with its feedback, or new feedback alone for the guess
        // that is already in that row.
        match (reader.row(text, index + 1), parse_feedback(text)) {
            (Ok(row), _) => sheet.enter(index, row)?,
            (_, Ok(feedback)) => sheet.score(index, feedback)?,
            (Err(error), _) if holds_guess_and_counts(text, rules) => bail!(row_error(&error)),
            (_, Err(error)) => bail!(error),
        }
        return Ok(Some(Typed::Row(None)));
    }
    Ok(match read {
        Ok(Written::Blank) => None,
        Ok(Written::Header(order)) => Some(Typed::Header(Notice::Header(order))),
        _ if sheet.outcome() != Outcome::Unfinished => {
            bail!("The game is over. To correct a row, write it as 1: 2 0.")
        }
        _ if sheet.remaining().is_err() => {
            scoring::reveal(sheet, &line.text)?;
            Some(Typed::Row(None))
        }
        Ok(Written::Row { row, remark }) => {
            sheet.enter(next - 1, row)?;
            Some(Typed::Row(remark))
        }
        Ok(Written::Guess(_)) => bail!(NotRow::NoFeedback),
        Err(error) => bail!(row_error(&error)),
    })
}
