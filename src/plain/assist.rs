//! Beside a real board: a person types each guess with its feedback.

use std::io;

use color_eyre::{Result, eyre::eyre};
use mastermind::{Control, Outcome, Terms};

use super::game::LineGame;
use super::scoring::{self, CORRECT};
use super::spoken::{self, Word};
use crate::play::{Notice, RowReader, Scoresheet, Session, Written, parse_feedback};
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
    /// It has changed the sheet.
    Row,
    Word(Word),
    /// A header, with what to say of it.
    Header(Notice),
}

impl LineGame<'_> {
    pub fn assist(&mut self, mut session: Session, mut sheet: Scoresheet) -> io::Result<()> {
        let (rules, mut hints, mut reader) =
            (session.rules(), Hints::default(), RowReader::new(session.rules()));
        self.console.say(format!("The pegs are {}. {HOW}", rules.letters()))?;
        spoken::clashes(rules).iter().try_for_each(|clash| self.console.say(clash))?;
        if !sheet.rows().is_empty() {
            self.console.say(spoken::board(sheet.rows(), "Guess"))?;
        }
        // At a terminal a game that has ended stays open, since a slip may have ended it.
        while !sheet.has_ended() || self.saver.is_some() {
            let (number, limit, has_ended) =
                (sheet.rows().len() + 1, rules.guesses(), sheet.has_ended());
            let (state, prompt) = match sheet.remaining() {
                _ if has_ended => (ending(&sheet), MEND),
                Ok(codes) => (format!("{}.\nGuess {number} of {limit}.", codes_fit(codes)), ROW),
                Err(conflict) => (conflict.to_string(), CORRECT),
            };
            self.console.say(format!("\n{state}"))?;
            let typed = self.console.ask_or_blank(prompt, |entry| match entry {
                "" => has_ended.then_some(Ok(Typed::Word(Word::Quit))),
                _ => take(&mut sheet, &mut reader, entry).transpose(),
            })?;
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
                Some(Typed::Row) => {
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
            // Its first line is how the game ended, which has been said.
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

/// `None` for a line with nothing on it.
fn take(sheet: &mut Scoresheet, reader: &mut RowReader, entry: &str) -> Result<Option<Typed>> {
    let (rules, next) = (sheet.rules(), sheet.rows().len() + 1);
    if let Some(word) = Word::of(entry, rules) {
        return Ok(Some(Typed::Word(word)));
    }
    let read = reader.read(entry, next);
    // A row such as `gbyb:2,0` has a colon too, and so may the next row's own number.
    let is_number =
        |text: &str| rules.parse(text).is_err() && text.contains(|c: char| c.is_ascii_digit());
    let correction = entry.split_once(':').filter(|(before, _)| read.is_err() && is_number(before));
    match read {
        Ok(Written::Blank) => return Ok(None),
        Ok(Written::Header { misplaced_first }) => {
            return Ok(Some(Typed::Header(Notice::Header { misplaced_first })));
        }
        _ if correction.is_none() && sheet.outcome() != Outcome::Unfinished => {
            return Err(eyre!("The game is over. To correct a row, write it as 1: 2 0."));
        }
        _ => {}
    }
    // A guess with its feedback, or feedback alone for a guess that is there.
    scoring::take(sheet, entry, correction, |sheet, index, text| {
        match reader.row(text, index + 1) {
            Ok(row) => Ok(sheet.enter(index, row)?),
            Err(error) if index == sheet.guesses().len() => Err(eyre!(row_error(&error))),
            Err(_) => Ok(sheet.score(index, parse_feedback(text)?)?),
        }
    })?;
    Ok(Some(Typed::Row))
}
