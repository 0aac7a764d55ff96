//! This module plays the game line by line, for pipes and screen readers. Programs read the lines
//! that `docs/commands.md` shows, so those change only with an upgrade step in the changelog.

mod assist;
mod computer;
mod console;
mod game;
mod scoring;
mod spoken;
mod training;

use std::io::{self, IsTerminal};

use color_eyre::Result;

use crate::play::Start;
use crate::store::{Saver, Store};
use crate::system::{failure::warn, platform};
use console::Console;
use game::LineGame;

/// Plays `start` on standard input and output. If `share` is true, each finished game is followed
/// by its text for sharing. A game is saved only if it is typed at a terminal.
pub fn run(start: Start, store: Store, share: bool) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let typed = input.is_terminal();
    let saver = if typed { Some(Saver::new(store.clone())) } else { None };
    if let Some(last_attempt) = saver.as_ref().map(Saver::last_attempt) {
        platform::watch_lines(move || {
            last_attempt().filter(|_| platform::can_write()).into_iter().for_each(warn);
        })?;
    }
    let mut console = Console::new(&mut input, &mut output, typed);
    console.say("Welcome to Mastermind.")?;
    let mut game = LineGame { console, saver, share };
    let played = play(&mut game, start, &store);
    if let Some(lost) = game.saver.as_mut().and_then(Saver::finish) {
        warn(lost);
    }
    played
}

fn play(game: &mut LineGame, start: Start, store: &Store) -> Result<()> {
    match start {
        Start::Prompt(rules) => {
            let session = game.ask_seed(rules)?;
            game.play(session)?;
        }
        Start::Session(session) => match session.sheet().cloned() {
            Some(sheet) => game.assist(*session, sheet)?,
            None => game.play(*session)?,
        },
        Start::Versus(contest) => game.play_round(&contest)?,
        Start::Training(usual) => {
            training::play(&mut game.console, store, game.saver.as_mut(), usual)?
        }
        Start::Computer(guesser) => computer::play(&mut game.console, guesser, game.share)?,
    }
    Ok(())
}
