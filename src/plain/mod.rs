//! The line-by-line game, for pipes and screen readers. Programs read these lines, so their
//! wording is fixed.

mod console;
mod game;
mod lines;

use std::io::{self, IsTerminal};

use color_eyre::Result;

use crate::play::{Session, Start};
use console::Console;

pub fn run(start: Start) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let typed = input.is_terminal();
    let mut console = Console::new(&mut input, &mut output, typed);
    console.say("Welcome to Mastermind.")?;
    let mut session = match start {
        Start::Prompt(rules) => Session::seeded(rules, game::ask_seed(&mut console)?),
        Start::Session(session) => *session,
    };
    Ok(game::play(&mut console, &mut session)?)
}
