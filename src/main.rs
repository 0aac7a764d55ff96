//! The `mastermind` program: error hook, dispatch and exit code.

mod cli;
mod commands;
mod failure;
mod plain;
mod platform;
mod play;
mod store;
mod text;
mod tui;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use color_eyre::config::{HookBuilder, Theme};
use color_eyre::{Report, Result};
use mastermind::Rules;

use cli::{Cli, Command};
use failure::Failure;
use play::{Match, Session, Start, today};
use store::{Entry, Saver, Settings, Store};

fn main() -> ExitCode {
    match install_error_hook().and_then(|()| run(Cli::parse())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => explain(&report),
    }
}

fn run(cli: Cli) -> Result<()> {
    cli.check()?;
    platform::survive_file_size_limit()?;
    let store = Store::locate();
    match &cli.command {
        Some(Command::Puzzle(args)) if args.json => commands::puzzle::print(&args.puzzle()?),
        Some(Command::Hint(args)) => commands::hint::run(args),
        Some(Command::Review(args)) => commands::review::run(args, &store),
        Some(Command::History(args)) => commands::history::run(args, &store),
        Some(Command::Stats(args)) => commands::stats::run(args, &store),
        Some(Command::Strategy(args)) => commands::strategy::run(args),
        Some(Command::Completions { shell }) => {
            commands::manual::completions(*shell, Cli::command())
        }
        Some(Command::Man) => commands::manual::man(Cli::command(), cli::EXAMPLES),
        _ => play(&cli, store),
    }
}

fn play(cli: &Cli, store: Store) -> Result<()> {
    let (settings, mistake) = match store.settings() {
        Ok(settings) => (settings, None),
        Err(mistake) => (Settings::default(), Some(format!("{mistake} Using the defaults."))),
    };
    if let Some((mistake, path)) = mistake.as_ref().zip(store.settings_path()) {
        commands::warn(format!(
            "{mistake} The file is {}",
            text::visible(&path.to_string_lossy(), 500)
        ));
    }
    // A piped game is the same on every machine: it is not saved, and takes no setting.
    let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let start = match &cli.command {
        Some(Command::Resume) => {
            let latest = commands::archive(&store).latest_unfinished().map(Entry::open);
            latest.ok_or(Failure::no_answer("There is no unfinished game to resume."))?.into()
        }
        Some(Command::Daily { date }) => {
            let date = date.unwrap_or_else(today);
            if at_terminal { store.daily(date) } else { Session::daily(date) }.into()
        }
        Some(Command::Puzzle(args)) => args.puzzle()?.into(),
        Some(Command::Versus(board)) => {
            Start::Versus(Match::new(board.rules().map_err(Failure::from)?))
        }
        Some(Command::Crack(args)) => Start::Crack(args.crack()?),
        _ => cli.start(if at_terminal { settings.board } else { Rules::CLASSIC })?,
    };
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    if cli.look.plain || dumb || !at_terminal {
        plain::run(start, at_terminal.then(|| Saver::new(store)), cli.look.share)
    } else {
        tui::run(start, cli.look.over(settings, no_color()), store, mistake)
    }
}

fn no_color() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

fn install_error_hook() -> Result<()> {
    let colored = io::stderr().is_terminal() && !no_color();
    let theme = if colored { Theme::dark() } else { Theme::new() };
    HookBuilder::new().theme(theme).display_env_section(false).install()
}

fn explain(report: &Report) -> ExitCode {
    // A reader that has seen enough, as `head` does, is no failure.
    if report.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let (message, code) = match report.downcast_ref::<Failure>() {
        Some(failure) => (failure.to_string(), failure.code),
        None => (format!("{report:?}"), 1),
    };
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(code)
}
