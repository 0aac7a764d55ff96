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
use game::LineGame;

/// With `share`, each finished game is followed by its text to share.
pub fn run(start: Start, saver: Option<Saver>, share: bool) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let typed = input.is_terminal();
    let mut console = Console::new(&mut input, &mut output, typed);
    console.say("Welcome to Mastermind.")?;
    let mut game = LineGame { console, saver, share };
    match start {
        Start::Prompt(rules) => {
            let seed = game.ask_seed()?;
            game.play(Session::seeded(rules, seed))?;
        }
        Start::Session(session) => game.play(*session)?,
        Start::Versus(contest) => game.play_round(&contest)?,
        Start::Crack(crack) => crack::play(&mut game.console, crack, share)?,
    }
    Ok(())
}
