//! `mastermind history` lists the stored games, newest first.

use color_eyre::Result;
use jiff::tz::TimeZone;
use mastermind::{Outcome, Seed};
use serde::Serialize;

use super::{archive, print};
use crate::play::{Mode, Named, RulesRecord};
use crate::store::{Store, StoredGame};
use crate::text::stored;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GameJson {
    mode: Mode,
    seed: Option<u64>,
    rules: RulesRecord,
    guesses: Vec<String>,
    outcome: &'static str,
    started: jiff::Timestamp,
    assisted: bool,
    practice: bool,
    level: Option<&'static str>,
    counted: bool,
}

fn game(StoredGame { session, saved, counted, .. }: &StoredGame) -> GameJson {
    GameJson {
        mode: session.mode(),
        seed: session.seed().map(Seed::number),
        rules: session.rules().into(),
        guesses: session.moves().iter().map(ToString::to_string).collect(),
        outcome: match session.outcome() {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Unfinished => "unfinished",
        },
        started: saved.started,
        assisted: session.is_assisted(),
        practice: session.is_practice(),
        level: session.level().map(Named::name),
        counted: *counted,
    }
}

pub fn run(args: &Args, store: &Store) -> Result<()> {
    let with_level =
        |entry: StoredGame| StoredGame { session: entry.session.with_level(), ..entry };
    let entries: Vec<_> = archive(store).entries.into_iter().map(with_level).collect();
    if args.json {
        return print([serde_json::to_string(&Vec::from_iter(entries.iter().map(game)))?]);
    }
    if entries.is_empty() {
        return print(["No games yet. Games played at a terminal are kept here.".into()]);
    }
    let zone = TimeZone::system();
    print(entries.iter().map(|entry| stored::summary(entry, &zone)))
}
