//! The player breaks a code.

use std::io;

use color_eyre::Result;
use mastermind::{Control, Feedback, Outcome, Seed};

use super::console::Console;
use crate::failure::Failure;
use crate::play::{Session, fresh_seed};
use crate::text::{count, hint};

pub fn ask_seed(console: &mut Console) -> Result<Seed> {
    let prompt = "Enter a seed for the random generator: ";
    let entry = console.ask_or_blank(prompt, |entry| {
        Some((!entry.is_empty()).then(|| entry.parse::<Seed>()).transpose())
    })?;
    let no_seed = "The input has no seed. Put a whole number on its first line, or use --seed.";
    if let Some(seed) = entry.ok_or(Failure::no_answer(no_seed))? {
        return Ok(seed);
    }
    let seed = fresh_seed();
    console.say(format!("Your seed is {seed}."))?;
    Ok(seed)
}

enum Turn {
    Hint,
    Scored(Feedback),
}

pub fn play(console: &mut Console, session: &mut Session) -> io::Result<()> {
    let rules = session.rules();
    console.say("Computer has determined its sequence.")?;
    let prompt = format!("\nEnter your guess (from {}): ", rules.letters());
    while !session.is_over() {
        let turn = |entry: &str| match entry.eq_ignore_ascii_case("hint") {
            true => Ok(Turn::Hint),
            false => session.submit(rules.parse(entry)?).map(Turn::Scored),
        };
        match console.ask(&prompt, turn)? {
            None => break,
            Some(Turn::Hint) => console.say(format!("Hint: {}", next_hint(session)))?,
            Some(Turn::Scored(_)) if session.outcome() == Outcome::Won => {}
            Some(Turn::Scored(feedback)) => say_feedback(console, feedback)?,
        }
    }
    console.say(format!("\n{}", ending(session)))
}

fn next_hint(session: &mut Session) -> String {
    match session.next_hint().and_then(|request| request.answer(&Control::new())) {
        Ok(found) => hint::hint(&found, session.rows()),
        Err(error) => error.to_string(),
    }
}

fn say_feedback(console: &mut Console, feedback: Feedback) -> io::Result<()> {
    console.say(format!("{} correct colored pegs at right locations", feedback.exact()))?;
    console.say(format!("{} correct colored pegs at wrong locations", feedback.misplaced()))
}

fn ending(session: &Session) -> String {
    let (guesses, secret) = (count(session.rows().len(), "guess"), session.secret());
    match session.outcome() {
        Outcome::Won => format!("CORRECT !! You have done it in {guesses}."),
        Outcome::Lost => format!("Out of guesses. The sequence was {secret}."),
        Outcome::Unfinished => format!("Input ended after {guesses}. The sequence was {secret}."),
    }
}
