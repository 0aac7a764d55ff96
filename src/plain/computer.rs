//! In this line-by-line game, the computer guesses and a person scores each guess.

use color_eyre::Result;
use mastermind::{Control, Terms};

use super::console::Console;
use super::game::feedback_lines;
use super::scoring::{self, SCORE};
use crate::play::{ComputerGame, Scoresheet, parse_feedback};
use crate::text::{computer::ending, count_in_figures, hint::codes_fit, share};

pub fn play(console: &mut Console, mut game: ComputerGame, share: bool) -> Result<()> {
    let rules = game.sheet.rules();
    if game.watched.is_none() {
        let repeats = if rules.repeats() { "" } else { ", with no repeats" };
        let (pegs, letters) = (rules.pegs(), rules.letters());
        console.say(format!("Think of a code of {pegs} pegs from {letters}{repeats}."))?;
    }
    game.step(&Control::new())?;
    while !scoring::is_done(console, &game.sheet) {
        let rows = game.sheet.rows().len();
        let (state, prompt) = match game.sheet.remaining() {
            Ok(codes) => {
                let guess = game.sheet.waiting().expect("the computer has made its guess");
                (format!("{}.\nGuess {}: {guess}", codes_fit(codes), rows + 1), SCORE)
            }
            Err(conflict) => scoring::way_out(console, &game.sheet, conflict),
        };
        console.say(format!("\n{state}"))?;
        if let Some(feedback) = game.own_score() {
            console.say(feedback_lines(feedback))?;
        } else {
            let (mut changed, is_person) = (game.sheet.clone(), console.typed);
            let typed = console.ask_line(prompt, |line| {
                if let Some(corrected) = scoring::accepted(&game.sheet, &line.text, is_person) {
                    changed = corrected;
                    return Some(Ok(()));
                }
                (!line.text.is_empty()).then(|| take(&mut changed, &line.text))
            })?;
            if typed.is_none() {
                return Ok(console
                    .say(format!("\nInput ended after {}.", count_in_figures(rows, "guess")))?);
            }
            if scoring::may_change(console, &game.sheet, &changed)? {
                game.sheet = changed;
            }
        }
        game.step(&Control::new())?;
    }
    console.say(format!("\n{}", ending(&game.sheet, Terms::Words).join("\n")))?;
    if share {
        console.say(format!("\n{}", share::computer(&game.sheet, true)))?;
    }
    Ok(())
}

/// Applies an entry to the sheet. An entry that is not a correction is the secret if the rows
/// conflict, and otherwise is the feedback for the waiting guess.
fn take(sheet: &mut Scoresheet, entry: &str) -> Result<()> {
    let (index, text) = match scoring::correction(entry) {
        Some((number, text)) => (scoring::row_index(number, sheet)?, text),
        None if sheet.remaining().is_err() => return scoring::reveal(sheet, entry),
        None => (sheet.rows().len(), entry),
    };
    Ok(sheet.score(index, parse_feedback(text)?)?)
}
