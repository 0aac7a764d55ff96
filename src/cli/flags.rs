//! This module defines the flags that several commands share. They choose the board, the secret,
//! and how the game is shown.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mastermind::{Code, Rules, Seed, Symbols};

use crate::play::{BoardSpec, Named, Preset, Session};
use crate::store::{Palette, Settings};
use crate::system::environment::Abilities;
use crate::system::failure::Failure;
use crate::text::errors::with_flag;

/// Returns a parser that reads a flag's value as one of the names of a [`Named`] type.
pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::name))
        .map(|name| name.parse().ok().expect("clap has checked the name"))
}

#[derive(Args, Default, PartialEq, Eq)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The base that the other rules adjust
    #[arg(long, value_name = "NAME", value_parser = one_of::<Preset>())]
    preset: Option<Preset>,
    /// Pegs in a code, 2 to 8
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
    /// Colors to choose from, 2 to 10
    #[arg(long, value_name = "N")]
    colors: Option<usize>,
    /// How pegs are written: 123456, ABCDEF or red,blue,black
    #[arg(long, value_name = "LIST")]
    symbols: Option<Symbols>,
    /// Guesses allowed, 1 to 30
    #[arg(long, value_name = "N")]
    guesses: Option<usize>,
    /// No color twice, in the secret or a guess
    #[arg(long)]
    no_repeats: bool,
    /// Allow repeats where the preset does not
    #[arg(long, conflicts_with = "no_repeats")]
    repeats: bool,
    /// Each guess must fit every row so far
    #[arg(long)]
    hard: bool,
}

impl RuleFlags {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn rules(&self) -> Result<Rules, Failure> {
        let Self { preset, pegs, colors, guesses, hard, symbols, .. } = *self;
        let repeats = if self.repeats || self.no_repeats { Some(self.repeats) } else { None };
        Ok(BoardSpec { preset, pegs, colors, guesses, repeats, hard, symbols }.rules()?)
    }
}

#[derive(Args, Default)]
pub struct SecretFlags {
    /// The game that this number stands for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Set the secret by hand
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    secret: Option<String>,
}

impl SecretFlags {
    pub fn are_given(&self) -> bool {
        self.seed.is_some() || self.secret.is_some()
    }

    /// Returns the game that `--seed` or `--secret` names, or `None` if neither flag was given.
    pub fn session(&self, rules: Rules) -> Result<Option<Session>, Failure> {
        let Some(text) = &self.secret else {
            return Ok(self.seed.map(|seed| Session::seeded(rules, seed)));
        };
        Ok(Some(Session::with_secret(rules, parse_code(rules, "--secret", text)?)))
    }
}

/// Reads the code that was given as the value of `flag`.
pub fn parse_code(rules: Rules, flag: &str, text: &str) -> Result<Code, Failure> {
    rules.parse(text).map_err(|error| Failure::usage(format!("{flag}: {}", with_flag(&error))))
}

#[derive(Args, Default)]
#[command(next_help_heading = "Display")]
pub struct Look {
    /// Play line by line, with no escape codes
    #[arg(long, global = true)]
    pub plain: bool,
    /// In line mode, end with a text to share
    #[arg(long, global = true)]
    pub share: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true, overrides_with = "no_ascii")]
    ascii: bool,
    /// Draw in full, whatever the settings say
    #[arg(long, global = true)]
    no_ascii: bool,
    /// Open the coach panel
    #[arg(long, global = true, overrides_with = "no_coach")]
    coach: bool,
    /// Leave the coach panel closed, whatever the settings say
    #[arg(long, global = true)]
    no_coach: bool,
    /// Take clicks and the wheel, whatever the settings say
    #[arg(long, global = true, overrides_with = "no_mouse")]
    mouse: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    no_mouse: bool,
    /// The colors of the pegs
    #[arg(long, global = true, value_name = "NAME", value_parser = one_of::<Palette>())]
    palette: Option<Palette>,
}

impl Look {
    /// Returns the settings to play with. Flags win over the environment, and the environment wins
    /// over the settings file.
    pub fn over(&self, file: Settings, terminal: Abilities) -> Settings {
        let unflagged = if terminal.no_color { Palette::Monochrome } else { file.palette };
        Settings {
            ascii: self.ascii || ((file.ascii || terminal.ascii_only) && !self.no_ascii),
            mouse: self.mouse || (file.mouse && !self.no_mouse),
            coach: self.coach || (file.coach && !self.no_coach),
            palette: self.palette.unwrap_or(unflagged),
            ..file
        }
    }
}
