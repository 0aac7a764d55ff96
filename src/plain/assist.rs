//! This module helps a person who is playing at a real board and types each guess with its
//! feedback.

use color_eyre::{Result, eyre::bail};
use mastermind::{Code, Control, Outcome, Terms};

use super::game::LineGame;
use super::scoring;
use super::spoken::{self, Word};
use crate::play::{
    NotRow, Notice, RowReader, Scoresheet, Session, Written, check_row, is_meant_as_row,
    parse_feedback,
};
use crate::system::failure::Failure;
use crate::system::lines::Line;
use crate::teach::{Analysis, Hints};
use crate::text::errors::notice;
use crate::text::report::report;
use crate::text::{computer::corrections, count_in_figures, hint::codes_fit, result, row_error};

const ROW: &str = "Enter your guess, then exact and misplaced: ";
const HOW: &str = "Type each guess and its feedback on one line. To correct a row, put its number \
and a colon first, as in 1: 2 0.\n\
There are also the words board, hint, why and quit.";

const MEND: &str = "Correct a row (as 1: 2 0), or press Enter to finish: ";

enum Typed {
    /// The line has changed the scoresheet. The string is any remark that followed a winning row.
    Row(Option<String>),
    Word(Word),
    /// The line is no row, and this sentence tells the player how it was understood.
    Noted(String),
    /// The line says how to read the rows, so those that follow it in a pipe cannot be trusted.
    Legend(NotRow),
    /// The counts of a piped row are in doubt. Reading on without it would give another game.
    InDoubt(NotRow),
}

impl LineGame<'_> {
    /// Takes rows, corrections and requests for help until the game is finished or the player
    /// leaves, and then prints a review.
    pub fn assist(&mut self, mut session: Session, mut sheet: Scoresheet) -> Result<()> {
        let (rules, mut hints, mut reader) =
            (session.rules(), Hints::default(), RowReader::new(session.rules()));
        let (mut named_secret, is_person) = (None, self.console.typed);
        self.console.say(format!("The pegs are {}. {HOW}", rules.letters()))?;
        spoken::clashes(rules).iter().try_for_each(|clash| self.console.say(clash))?;
        if !sheet.rows().is_empty() {
            self.console.say(spoken::board(sheet.rows(), "Guess"))?;
        }
        // At a terminal, a game that has ended stays open for corrections, since a slip may have
        // ended it.
        while !scoring::is_done(&self.console, &sheet) || is_person {
            let (number, limit, has_ended) =
                (sheet.rows().len() + 1, rules.guesses(), sheet.has_ended());
            let (state, prompt) = match sheet.remaining() {
                _ if has_ended => (ending(&sheet), MEND),
                Ok(codes) => (format!("{}.\nGuess {number} of {limit}.", codes_fit(codes)), ROW),
                Err(conflict) => scoring::way_out(&self.console, &sheet, conflict),
            };
            self.console.say(format!("\n{state}"))?;
            let mut changed = sheet.clone();
            let typed = self.console.ask_line(prompt, |line| {
                if let Some(corrected) = scoring::accepted(&sheet, &line.text, is_person) {
                    changed = corrected;
                    return Some(Ok(Typed::Row(None)));
                }
                if line.text.is_empty() {
                    return has_ended.then_some(Ok(Typed::Word(Word::Quit)));
                }
                take(&mut changed, &mut reader, &mut named_secret, line, is_person).transpose()
            })?;
            if !scoring::may_change(&mut self.console, &sheet, &changed)? {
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
                Some(Typed::Noted(sentence)) => sentence,
                Some(Typed::InDoubt(error)) => {
                    self.console.say(format!("Error: {error}"))?;
                    break;
                }
                Some(Typed::Legend(error)) if is_person => format!("Error: {error}"),
                Some(Typed::Legend(error)) => {
                    bail!(Failure::usage(format!("The last line read is a legend. {error}")))
                }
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
        reader.finish().map_err(Failure::usage)?;
        if !is_person && sheet.is_revealed() {
            self.console.say(format!("\n{}", corrections(&sheet, Terms::Words).join("\n")))?;
        } else if !is_person || !sheet.has_ended() {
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
            self.console.say(report(&session, &analysis)[1..].join("\n"))?;
        }
        Ok(())
    }
}

fn ending(sheet: &Scoresheet) -> String {
    let guesses = count_in_figures(sheet.rows().len(), "guess");
    match sheet.outcome() {
        Outcome::Won => format!("Solved in {guesses}."),
        Outcome::Lost => format!("Not found in {guesses}."),
        Outcome::Unfinished => format!("Input ended after {guesses}."),
    }
}

/// Applies a typed line to the sheet, and returns what kind of line it was. Returns `None` for a
/// line with nothing on it. `named` holds the secret once a line has named it.
fn take(
    sheet: &mut Scoresheet,
    reader: &mut RowReader,
    named: &mut Option<Code>,
    line: &Line,
    is_person: bool,
) -> Result<Option<Typed>> {
    let (rules, next) = (sheet.rules(), sheet.rows().len() + 1);
    if let Some(word) = Word::of(&line.text, rules) {
        return Ok(Some(Typed::Word(word)));
    }
    let Some(whole) = reader.join(&line.with_cells)? else {
        return Ok(Some(Typed::Noted(
            "That is inside a quoted note, which goes on in the next line.".into(),
        )));
    };
    if is_person {
        reader.forget_slip(&whole);
    }
    let read = reader.read(&whole, next);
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
            (Err(error), _) if is_meant_as_row(text, rules) => bail!(row_error(&error)),
            (_, Err(error)) => bail!(error),
        }
        return Ok(Some(Typed::Row(None)));
    }
    Ok(match read {
        Ok(Written::Blank) => None,
        Ok(Written::Header(order)) => {
            Some(Typed::Noted(format!("That {}", notice(&Notice::Header(order)))))
        }
        Ok(Written::Secret(secret)) => {
            sheet.rows().iter().zip(1..).try_for_each(|(&row, at)| check_row(secret, row, at))?;
            *named = Some(secret);
            Some(Typed::Noted("That is the secret, which the rows must agree with.".into()))
        }
        _ if sheet.outcome() != Outcome::Unfinished => {
            bail!("The game is over. To correct a row, write it as 1: 2 0.")
        }
        _ if sheet.remaining().is_err() => {
            scoring::reveal(sheet, &line.text)?;
            Some(Typed::Row(None))
        }
        Ok(Written::Row { row, remark }) => {
            named.map_or(Ok(()), |secret| check_row(secret, row, next))?;
            sheet.enter(next - 1, row)?;
            Some(Typed::Row(remark))
        }
        Ok(Written::Guess(_)) => bail!(NotRow::NoFeedback),
        Err(error @ NotRow::InDoubt(_)) if !is_person => Some(Typed::InDoubt(error)),
        // A line that is no row is always an error, but it may also put the counts in doubt.
        Err(error) => match (reader.skip_title(&whole, error.clone()), error) {
            (Err(error @ (NotRow::Legend | NotRow::TurnedRound)), _) => Some(Typed::Legend(error)),
            (_, NotRow::Unknown { example, .. }) if is_person => {
                bail!(
                    "That is not a row. Write a row as {example} 1 0, with the exact count first."
                )
            }
            (_, error) => bail!(row_error(&error)),
        },
    })
}
