//! Where the secret comes from, as flags give it.

use clap::Args;
use mastermind::{Rules, Seed};

use super::Session;
use crate::failure::Failure;

#[derive(Args)]
pub struct Source {
    /// Play the game that this number stands for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Set the secret by hand
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    secret: Option<String>,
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
