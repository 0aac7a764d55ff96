//! The `mastermind` program starts here. This module installs the error hook, runs the command that
//! was asked for, and turns the result into an exit code.

mod cli;
mod plain;
mod play;
mod store;
mod system;
mod teach;
mod text;
mod tui;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};
use color_eyre::{Report, Result};
use mastermind::Rules;

use cli::{Cli, Command, commands};
use play::{Match, Session, Start, today};
use store::{Settings, Store, StoredGame};
use system::environment::{Abilities, Environment, FrontEnd};
use system::{failure::Failure, platform};

fn main() -> ExitCode {
    match install_error_hook().and_then(|()| run(Cli::read())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => explain(&report),
    }
}

fn run(cli: Cli) -> Result<()> {
    cli.check()?;
    platform::survive_file_size_limit()?;
    let store = Store::locate();
    match &cli.command {
        Some(Command::Puzzle(args)) if args.json => {
            let (puzzle, apology) = args.puzzle(|| None)?;
            apology.iter().for_each(commands::warn);
            commands::puzzle::print(&puzzle)
        }
        Some(Command::Hint(args)) => commands::hint::run(args),
        Some(Command::Review(args)) => commands::review::run(args, &store),
        Some(Command::History(args)) => commands::history::run(args, &store),
        Some(Command::Stats(args)) => commands::stats::run(args, &store, cli.look.plain),
        Some(Command::Strategy(args)) => commands::strategy::run(args),
        Some(Command::Completions { shell }) => {
            commands::manual::completions(*shell, Cli::definition())
        }
        Some(Command::Man) => commands::manual::man(Cli::definition(), cli::EXAMPLES),
        _ => play(&cli, store),
    }
}

/// Works out which game the arguments ask for, and opens it in the full screen or in line mode.
fn play(cli: &Cli, store: Store) -> Result<()> {
    let (settings, mut warning) = match store.settings() {
        Ok(settings) => (settings, None),
        Err(mistake) => (Settings::default(), Some(format!("{mistake} Using the defaults."))),
    };
    if let Some((mistake, path)) = warning.as_ref().zip(store.settings_path()) {
        commands::warn(format!(
            "{mistake} The file is {}",
            text::visible(&path.to_string_lossy(), 500)
        ));
    }
    // A game whose input is piped must be the same on every machine, so it is not saved and ignores
    // the settings.
    let at_terminal = io::stdin().is_terminal();
    let usual = if at_terminal { settings.board } else { Rules::CLASSIC };
    let start = match &cli.command {
        Some(Command::Resume) => {
            let latest = commands::archive(&store).latest_unfinished().map(StoredGame::open);
            let game =
                latest.ok_or(Failure::no_answer("There is no unfinished game to resume."))?;
            if !at_terminal {
                commands::warn("The input is piped, so what is played now will not be saved.");
            }
            Start::resuming(game)
        }
        Some(Command::Daily { date }) if at_terminal => {
            let (game, problems) = store.daily(date.unwrap_or_else(today));
            problems.iter().for_each(commands::warn);
            if !problems.is_empty() {
                warning = Some(text::stored::DAILY_UNREADABLE.into());
            }
            game.into()
        }
        Some(Command::Daily { date }) => Session::daily(date.unwrap_or_else(today)).into(),
        Some(Command::Puzzle(args)) => {
            let (puzzle, apology) = args
                .puzzle(|| if at_terminal { Some(store.archive().puzzle_level()) } else { None })?;
            apology.iter().for_each(commands::warn);
            warning = apology.or(warning);
            puzzle.into()
        }
        Some(Command::Train) => Start::Training(usual),
        Some(Command::Versus(board)) => Start::Versus(Match::new(board.rules()?)),
        Some(Command::Assist(board)) => {
            Session::elsewhere(board.rules()?, &[]).map_err(Failure::from)?.into()
        }
        Some(Command::Crack(args)) => Start::Computer(args.crack()?),
        _ => cli.start(usual)?,
    };
    let wants_lines = cli.look.plain || !at_terminal || !io::stdout().is_terminal();
    // Finding out may start another program, and line mode has no use for the answer.
    let terminal = if wants_lines { Abilities::default() } else { Abilities::read() };
    match FrontEnd::choose(wants_lines, terminal, platform::has_console()) {
        FrontEnd::FullScreen => {
            let settings = cli.look.over(settings, terminal);
            return tui::run(start, settings, terminal, store, warning);
        }
        FrontEnd::LinesForLackOfConsole => commands::warn(
            "This terminal has no Windows console, so the game goes line by line. For the full \
             screen, use Windows Terminal, or put winpty before the command.",
        ),
        FrontEnd::Lines => {}
    }
    plain::run(start, store, cli.look.share)
}

fn install_error_hook() -> Result<()> {
    let colored = io::stderr().is_terminal() && !Environment::REAL.has_no_color();
    let theme = if colored { Theme::dark() } else { Theme::new() };
    HookBuilder::new().theme(theme).display_env_section(false).install()
}

/// Prints an error on standard error, and returns the exit code that goes with it.
fn explain(report: &Report) -> ExitCode {
    let (message, code) = if let Some(failure) = report.downcast_ref::<Failure>() {
        (failure.to_string(), failure.code)
    } else if let Some(error) = report.downcast_ref::<io::Error>() {
        // A reader such as `head` closes the pipe once it has seen enough, which is not a failure.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        (format!("Cannot go on: {error}."), 1)
    } else {
        (format!("{report:?}"), 1)
    };
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(code)
}
