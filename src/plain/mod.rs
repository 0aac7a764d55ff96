//! The line-by-line game, for pipes and screen readers. Programs read these lines, so their
//! wording is fixed.

mod console;
mod crack;
mod game;
mod lines;

use std::io::{self, IsTerminal};

use color_eyre::Result;

use crate::play::{Session, Start};
use crate::store::Saver;
use console::Console;
use game::Table;

/// With `share`, each finished game is followed by its text to share.
pub fn run(start: Start, saver: Option<Saver>, share: bool) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let typed = input.is_terminal();
    let mut console = Console::new(&mut input, &mut output, typed);
    console.say("Welcome to Mastermind.")?;
    let mut table = Table { console, saver, share };
    match start {
        Start::Prompt(rules) => {
            let seed = table.ask_seed()?;
            table.play(Session::seeded(rules, seed))?;
        }
        Start::Session(session) => table.play(*session)?,
        Start::Versus(contest) => table.play_round(&contest)?,
        Start::Crack(game) => crack::play(&mut table.console, game, share)?,
    }
    Ok(())
}
