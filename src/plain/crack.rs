//! The computer guesses, and a person scores.

use std::io;

use color_eyre::{Result, eyre::eyre};
use mastermind::Control;

use super::console::Console;
use super::game::feedback_lines;
use crate::play::{Crack, Stage, parse_feedback};
use crate::text::{count, crack::ending, hint::codes_fit, share, terms::Terms};

const SCORE: &str = "Enter exact and misplaced (as 2 0): ";
const MEND: &str = "Correct a row (as 1: 2 0), or enter your code to see what went wrong: ";

pub fn play(console: &mut Console, mut crack: Crack, share: bool) -> io::Result<()> {
    let rules = crack.rules();
    if !crack.is_watched() {
        let repeats = if rules.repeats() { "" } else { ", with no repeats" };
        let (pegs, letters) = (rules.pegs(), rules.letters());
        console.say(format!("Think of a code of {pegs} pegs from {letters}{repeats}."))?;
    }
    while !crack.is_over() {
        let prompt = match crack.stage() {
            Stage::Guessing { guess, remaining } => {
                let number = crack.rows().len() + 1;
                console.say(format!("\n{}.\nGuess {number}: {guess}", codes_fit(*remaining)))?;
                SCORE
            }
            Stage::Stuck(conflict) => {
                console.say(format!("\n{conflict}"))?;
                MEND
            }
            _ => {
                crack.step(&Control::new());
                continue;
            }
        };
        if let Some(feedback) = crack.own_score() {
            console.say(feedback_lines(feedback))?;
            crack.step(&Control::new());
        } else if console.ask(prompt, |entry| take(&mut crack, entry))?.is_none() {
            return console
                .say(format!("\nInput ended after {}.", count(crack.rows().len(), "guess")));
        }
    }
    console.say(format!("\n{}", ending(&crack, Terms::Fixed).join("\n")))?;
    if share {
        console.say(format!("\n{}", share::crack(&crack, true)))?;
    }
    Ok(())
}

/// Takes feedback for the waiting guess, a correction to any row, or after a conflict the code.
fn take(crack: &mut Crack, entry: &str) -> Result<()> {
    let (index, feedback) = match entry.split_once(':') {
        Some((row, feedback)) => (row_index(row, crack.guesses().len())?, feedback),
        None if matches!(crack.stage(), Stage::Stuck(_)) => {
            let code = crack.rules().parse(entry);
            let code =
                code.map_err(|error| eyre!("{error} To correct a row, write it as 1: 2 0."))?;
            crack.reveal(code);
            return Ok(());
        }
        None => (crack.rows().len(), entry),
    };
    Ok(crack.score(index, parse_feedback(feedback)?)?)
}

fn row_index(text: &str, rows: usize) -> Result<usize> {
    let number = text.to_lowercase().trim_start_matches("row").trim().parse().ok();
    let index = number.filter(|number| (1..=rows).contains(number)).map(|number: usize| number - 1);
    index.ok_or_else(|| eyre!("Before the colon goes a row's number, from 1 to {rows}."))
}
