//! Where the secret comes from, as flags give it.

use clap::Args;
use mastermind::{Code, Rules, Seed};

use super::Session;
use crate::failure::Failure;

#[derive(Args)]
pub struct Source {
    /// The game that this number stands for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Set the secret by hand
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    secret: Option<String>,
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.seed.is_some() || self.secret.is_some()
    }

    pub fn session(&self, rules: Rules) -> Result<Option<Session>, Failure> {
        let Some(text) = &self.secret else {
            return Ok(self.seed.map(|seed| Session::seeded(rules, seed)));
        };
        Ok(Some(Session::with_secret(rules, parse_secret(rules, text)?)))
    }
}

pub fn parse_secret(rules: Rules, text: &str) -> Result<Code, Failure> {
    rules.parse(text).map_err(|error| Failure::usage(format!("--secret: {error}")))
}
