//! This module defines the arguments and their help, and holds the commands that print and exit.

pub mod commands;
mod flags;
mod help;

use std::env;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;
use mastermind::{Control, Rules, Seed};

use crate::system::failure::Failure;
use commands::{hint, history, review, stats, strategy};
use flags::{Look, RuleFlags, SecretFlags, one_of, parse_code};

use crate::play::{ComputerGame, Level, Session, Start};
use crate::system::printable::visible;

pub const EXAMPLES: &str = "  mastermind --seed 12                Replay a game
  mastermind --preset super --hard    Play a larger, stricter board
  mastermind < guesses.txt            Run a seed and guesses from a file
  mastermind assist                   Play on a real board, with the coach beside you
  mastermind hint gbyb:2,0 cbwb:0,1   Ask the coach about one position";

#[derive(Parser, Default)]
#[command(version, about, disable_help_subcommand = true)]
#[command(after_help = format!("Examples:\n{EXAMPLES}"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    source: SecretFlags,
    #[command(flatten)]
    board: RuleFlags,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Subcommand)]
pub enum Command {
    /// Resume the latest unfinished game
    Resume,
    /// Play today's classic game, the same for everyone
    Daily {
        /// Play another day's
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
        date: Option<Date>,
    },
    /// Name the one code that fits some clues
    Puzzle(PuzzleArgs),
    /// Do a round of short exercises
    Train,
    /// Two players take turns to set the secret
    Versus(RuleFlags),
    /// Have the computer break your code
    Crack(CrackArgs),
    /// Have the coach beside you at a real board
    Assist(RuleFlags),
    /// Get a hint for a game played elsewhere
    Hint(hint::Args),
    /// Tell skill from luck in a game
    Review(review::Args),
    /// List your games
    History(history::Args),
    /// Show your statistics
    Stats(stats::Args),
    /// Play a strategy against every secret
    Strategy(strategy::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// Play the puzzle that this number stands for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Find a fresh puzzle of this level
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Level>(), conflicts_with = "seed")]
    level: Option<Level>,
    /// Print the clues and the solution as JSON, in place of playing
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

#[derive(Args)]
pub struct CrackArgs {
    /// Give the code, and watch the computer score itself
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    #[command(flatten)]
    board: RuleFlags,
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date =
        text.parse::<Date>().ok().filter(|date| date.year() >= 0 && date.to_string() == text);
    date.ok_or("A date is a day of the calendar, written as 2026-12-25.")
}

impl Cli {
    /// Returns the full definition of the arguments, from which the help, the manual page and the
    /// completions are made.
    pub fn definition() -> clap::Command {
        help::without_idle_flags(Self::command())
    }

    /// Parses the arguments, or says what is wrong with them and exits.
    pub fn read() -> Self {
        // A start with no arguments, which is the usual case, need not wait for a parser to be
        // built.
        if env::args_os().len() <= 1 {
            return Self::default();
        }
        // Only help and errors need the full definition, which takes a while to make.
        let matches = Self::command().try_get_matches();
        matches.and_then(|matches| Self::from_arg_matches(&matches)).unwrap_or_else(|error| {
            // clap quotes an argument as it is, control characters included, so its message is made
            // from copies that are safe to print.
            let harmless = env::args_os().map(|arg| visible(&arg.to_string_lossy(), 80));
            Self::definition().try_get_matches_from(harmless).err().unwrap_or(error).exit()
        })
    }

    /// Refuses flags that a subcommand would otherwise ignore.
    pub fn check(&self) -> Result<(), Failure> {
        if self.command.is_some() && self.names_a_game() {
            return Err(Failure::usage(
                "Put --seed, --secret and the rule flags after the subcommand.",
            ));
        }
        Ok(())
    }

    fn names_a_game(&self) -> bool {
        self.source.are_given() || self.board.are_given()
    }

    /// Returns how play begins when there is no subcommand. The player's `usual` board applies only
    /// when no flag names a game, so that a shared command is the same game for everyone.
    pub fn start(&self, usual: Rules) -> Result<Start, Failure> {
        let rules = if self.names_a_game() { self.board.rules()? } else { usual };
        Ok(self.source.session(rules)?.map_or(Start::Prompt(rules), Start::from))
    }
}

impl PuzzleArgs {
    /// Returns the puzzle that the flags ask for, with a sentence for the player if it is not of
    /// the level that `--level` named. `usual_level` chooses the level when neither `--seed` nor
    /// `--level` is given.
    pub fn puzzle(
        &self,
        usual_level: impl FnOnce() -> Option<Level>,
    ) -> Result<(Session, Option<String>), Failure> {
        let rules = self.board.rules()?;
        Ok(match (self.seed, self.level) {
            (Some(seed), _) => (Session::puzzle(rules, seed)?, None),
            (None, Some(level)) => level.puzzle(rules, &Control::new())?,
            (None, None) => match usual_level() {
                Some(level) => (level.puzzle(rules, &Control::new())?.0, None),
                None => (Session::fresh_puzzle(rules, &Control::new())?, None),
            },
        })
    }
}

impl CrackArgs {
    pub fn crack(&self) -> Result<ComputerGame, Failure> {
        let rules = self.board.rules()?;
        let secret = self.secret.as_ref().map(|text| parse_code(rules, "--secret", text));
        Ok(ComputerGame::new(rules, secret.transpose()?)?)
    }
}
