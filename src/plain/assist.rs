//! Beside a real board: a person types each guess with its feedback.

use std::io;

use color_eyre::{Result, eyre::eyre};
use mastermind::{Control, Outcome, Terms};

use super::game::LineGame;
use super::scoring::{self, CORRECT};
use super::spoken::{self, Word};
use crate::play::{Scoresheet, Session, parse_feedback, parse_row};
use crate::teach::{Analysis, Hints};
use crate::text::report::{Luck, report};
use crate::text::{computer::corrections, count, hint::codes_fit, row_error};

const ROW: &str = "Enter your guess, then exact and misplaced: ";
const HOW: &str = "Type each guess and its feedback on one line. To correct a row, put its number \
and a colon first, as in 1: 2 0.\n\
There are also the words board, hint, why and quit.";

impl LineGame<'_> {
    pub fn assist(&mut self, mut session: Session, mut sheet: Scoresheet) -> io::Result<()> {
        let (rules, mut hints) = (session.rules(), Hints::default());
        self.console.say(format!("The pegs are {}. {HOW}", rules.letters()))?;
        while !sheet.has_ended() {
            let (number, limit) = (sheet.rows().len() + 1, rules.guesses());
            let (state, prompt) = match sheet.remaining() {
                Ok(codes) => (format!("{}.\nGuess {number} of {limit}.", codes_fit(codes)), ROW),
                Err(conflict) => (conflict.to_string(), CORRECT),
            };
            self.console.say(format!("\n{state}"))?;
            let reply = match self.console.ask(prompt, |entry| take(&mut sheet, entry))? {
                None | Some(Some(Word::Quit | Word::GiveUp)) => break,
                Some(Some(Word::Hint)) if sheet.remaining().is_err() => {
                    "Hint: Correct a row first.".into()
                }
                Some(Some(Word::Hint)) => spoken::hint(&mut hints, &mut session),
                Some(Some(Word::Why)) => spoken::why(&hints),
                Some(Some(Word::Board)) => spoken::board(sheet.rows(), "Guess"),
                Some(Some(Word::Help)) => spoken::help(rules, HOW),
                Some(None) => {
                    session.set_sheet(sheet.clone());
                    hints.rows_changed();
                    continue;
                }
            };
            self.console.say(reply)?;
        }
        self.console.say(format!("\n{}", ending(&sheet)))?;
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

/// Gives the word that was typed, if the entry was one.
fn take(sheet: &mut Scoresheet, entry: &str) -> Result<Option<Word>> {
    let rules = sheet.rules();
    if let Some(word) = Word::of(entry, rules) {
        return Ok(Some(word));
    }
    // A row such as `gbyb:2,0` has a colon too.
    let is_number =
        |text: &str| rules.parse(text).is_err() && text.contains(|c: char| c.is_ascii_digit());
    let correction = entry.split_once(':').filter(|(before, _)| is_number(before));
    scoring::take(sheet, entry, correction, take_row).map(|()| None)
}

/// Takes a guess with its feedback, or feedback alone for a guess that is there.
fn take_row(sheet: &mut Scoresheet, index: usize, text: &str) -> Result<()> {
    match parse_row(sheet.rules(), text.trim()) {
        Ok(row) => Ok(sheet.enter(index, row)?),
        Err(error) if index == sheet.guesses().len() => Err(eyre!(row_error(&error))),
        Err(_) => Ok(sheet.score(index, parse_feedback(text)?)?),
    }
}
