//! The `mastermind` program: error hook, dispatch and exit code.

mod cli;
mod commands;
mod failure;
mod plain;
mod platform;
mod play;
mod text;
mod tui;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use color_eyre::config::{HookBuilder, Theme};
use color_eyre::{Report, Result};

use cli::{Cli, Command};
use failure::Failure;
use play::{Match, Session, Start, today};

fn main() -> ExitCode {
    match install_error_hook().and_then(|()| run(Cli::parse())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => explain(&report),
    }
}

fn run(cli: Cli) -> Result<()> {
    cli.check()?;
    let start = match &cli.command {
        None => cli.start()?,
        Some(Command::Daily { date }) => Session::daily(date.unwrap_or_else(today)).into(),
        Some(Command::Puzzle(args)) if args.json => {
            return commands::puzzle::print(&args.puzzle()?);
        }
        Some(Command::Puzzle(args)) => args.puzzle()?.into(),
        Some(Command::Versus(board)) => {
            Start::Versus(Match::new(board.rules().map_err(Failure::from)?))
        }
        Some(Command::Crack(args)) => Start::Crack(args.crack()?),
        Some(Command::Hint(args)) => return commands::hint::run(args),
        Some(Command::Review(args)) => return commands::review::run(args),
        Some(Command::Strategy(args)) => return commands::strategy::run(args),
    };
    let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    if cli.look.plain || dumb || !at_terminal {
        plain::run(start, cli.look.share)
    } else {
        tui::run(start, cli.look.ascii, no_color())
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
