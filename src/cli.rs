//! The arguments.

use clap::{Args, Parser, Subcommand};

use crate::commands::{hint, review, strategy};
use crate::failure::Failure;
use crate::play::{Board, Source, Start};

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
    /// Get a hint for a game played elsewhere
    Hint(hint::Args),
    /// Tell skill from luck in a game
    Review(review::Args),
    /// Play a strategy against every secret
    Strategy(strategy::Args),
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
