//! The player breaks a code.

use std::io;

use color_eyre::Result;
use mastermind::{Feedback, Outcome, Seed};

use super::console::Console;
use crate::failure::Failure;
use crate::play::{Session, fresh_seed};
use crate::text::count;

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

pub fn play(console: &mut Console, session: &mut Session) -> io::Result<()> {
    let rules = session.rules();
    console.say("Computer has determined its sequence.")?;
    let prompt = format!("\nEnter your guess (from {}): ", rules.letters());
    while !session.is_over() {
        let submit = |entry: &str| session.submit(rules.parse(entry)?);
        let Some(feedback) = console.ask(&prompt, submit)? else { break };
        if session.outcome() != Outcome::Won {
            say_feedback(console, feedback)?;
        }
    }
    console.say(format!("\n{}", ending(session)))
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
