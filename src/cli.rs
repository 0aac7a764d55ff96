//! The arguments.

use clap::{Args, Parser, Subcommand};
use mastermind::{Rules, Seed};

use crate::commands::strategy;
use crate::failure::Failure;
use crate::play::{Board, Session, Start};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a strategy against every secret
    Strategy(strategy::Args),
}

/// Where the secret comes from.
#[derive(Args)]
pub struct Source {
    /// Play the game that this number stands for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Set the secret by hand
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    secret: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub struct Look {
    /// Play line by line, with no escape codes
    #[arg(long)]
    pub plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

impl Cli {
    pub fn start(&self) -> Result<Start, Failure> {
        let rules = self.board.rules().map_err(Failure::usage)?;
        Ok(self.source.session(rules)?.map_or(Start::Prompt(rules), Start::from))
    }
}

impl Source {
    pub fn session(&self, rules: Rules) -> Result<Option<Session>, Failure> {
        let Some(text) = &self.secret else {
            return Ok(self.seed.map(|seed| Session::seeded(rules, seed)));
        };
        let secret = rules.parse(text).map_err(|e| Failure::usage(format!("--secret: {e}")))?;
        Ok(Some(Session::with_secret(rules, secret)))
    }
}
