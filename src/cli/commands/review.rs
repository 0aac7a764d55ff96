//! `mastermind review` tells skill from luck in a game, row by row.

use std::path::PathBuf;

use color_eyre::Result;
use mastermind::{Control, Position, Row, Rules};

use super::review_json::ReviewJson;
use super::{archive, print, print_json, warn, written};
use crate::cli::flags::{RuleFlags, SecretFlags};
use crate::play::{Session, check_row};
use crate::store::{Store, StoredGame};
use crate::system::failure::Failure;
use crate::text::errors::with_flag;
use crate::text::report::report;
use crate::text::visible;

#[derive(clap::Args)]
pub struct Args {
    /// The guesses, or with no secret the rows, as gbyb:2,0 [default: your last finished game]
    #[arg(value_name = "GUESS")]
    played: Vec<String>,
    /// Read a seed and guesses, or rows, from a file; - is stdin
    #[arg(long, value_name = "FILE", conflicts_with = "played")]
    file: Option<PathBuf>,
    #[command(flatten)]
    source: SecretFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

/// Returns the game to review, which comes from a file, from the arguments or from the store.
fn game(args: &Args, store: &Store) -> Result<Session, Failure> {
    let rules = args.board.rules()?;
    let named = args.source.session(rules)?;
    if let Some(path) = &args.file {
        let game = written::file(path, rules, named)?;
        return game.session.clone().map_or_else(|| of_rows(rules, &game.rows()), Ok);
    }
    if args.played.is_empty() {
        return stored(args, store, rules, named);
    }
    if written::are_rows(rules, &args.played) {
        let game = written::rows(rules, &args.played)?;
        return match (named, &game.session) {
            (Some(named), Some(written)) if named.secret() != written.secret() => {
                Err(Failure::no_answer("The rows name another secret than the flags do."))
            }
            (Some(named), _) => with_secret(named, &game.rows()),
            (None, Some(written)) => Ok(written.clone()),
            (None, None) => of_rows(rules, &game.rows()),
        };
    }
    let no_secret = "Say which game these guesses are of, with --seed or --secret, \
                     or give each its feedback, as in gbyb:2,0.";
    let mut session = named.ok_or(Failure::usage(no_secret))?;
    for (text, number) in args.played.iter().zip(1..) {
        rules.parse(text).and_then(|guess| session.submit(guess)).map_err(|error| {
            Failure::usage(format!(
                "Guess {number}, \"{}\": {}",
                visible(text, 40),
                with_flag(&error)
            ))
        })?;
    }
    Ok(session)
}

/// Finds the latest stored game that matches the flags. Only a finished game is taken, since a
/// review of an unfinished one would give help without marking the game as assisted. If the flags
/// name a game that is not found, it is returned unplayed, with a warning.
fn stored(
    args: &Args,
    store: &Store,
    rules: Rules,
    named: Option<Session>,
) -> Result<Session, Failure> {
    let is_wanted = |game: &Session| {
        let on_board = game.rules().without_symbols() == rules.without_symbols();
        match &named {
            Some(named) => on_board && named.seed().is_some() && game.seed() == named.seed(),
            None => on_board || !args.board.are_given(),
        }
    };
    let games = archive(store);
    let latest = |with_practice: bool| {
        games.latest(|StoredGame { session, .. }| {
            session.can_be_reviewed()
                && is_wanted(session)
                && (with_practice || !session.is_practice())
        })
    };
    if let Some(game) = latest(named.is_none()).or_else(|| latest(true)) {
        return Ok(game.open());
    }
    let was_given_up_at_once = |StoredGame { session, .. }: &StoredGame| {
        session.was_given_up() && session.rows().is_empty() && is_wanted(session)
    };
    if games.entries.iter().any(was_given_up_at_once) {
        return Err(Failure::no_answer(
            "That game was given up before its first guess, so it has no guess to review.",
        ));
    }
    let no_game = "There is no finished game to review. Name one with --seed or --secret.";
    let unplayed = named.ok_or(Failure::no_answer(no_game))?;
    warn("No finished game of it is stored. To review one, add its guesses.");
    Ok(unplayed)
}

/// Makes a game from rows whose secret is not given, after checking that they could have been
/// played.
fn of_rows(rules: Rules, rows: &[Row]) -> Result<Session, Failure> {
    // Any code that fits would have given the same feedback, so the engine can check the rows with
    // that code as the secret.
    let fitting = Position::new(rules, rows)?.codes().next().expect("a position has a code");
    with_secret(Session::with_secret(rules, fitting), rows)?;
    Ok(Session::elsewhere(rules, rows)?)
}

/// Plays the rows in `session`, and fails if a row's feedback is not what the secret would give.
fn with_secret(mut session: Session, rows: &[Row]) -> Result<Session, Failure> {
    let secret = session.secret().expect("the game was made from a seed or a secret");
    for (row, number) in rows.iter().zip(1..) {
        check_row(secret, *row, number).map_err(Failure::no_answer)?;
        session
            .submit(row.guess())
            .map_err(|error| Failure::usage(format!("Row {number}: {}", with_flag(&error))))?;
    }
    Ok(session)
}

pub fn run(args: &Args, store: &Store) -> Result<()> {
    let session = game(args, store)?;
    let analysis = store.review(&session, &Control::new()).map_err(Failure::from)?;
    if args.json {
        return print_json(&ReviewJson::of(&analysis));
    }
    print(report(&session, &analysis))
}
