//! A game in a file: a seed and guesses, as a piped game has them, or a row on each line.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use mastermind::{Row, Rules, Seed};

use super::warn;
use crate::play::{Session, parse_row};
use crate::system::failure::Failure;
use crate::system::lines::Lines;
use crate::text::{code_error, row_error, visible};

pub enum Contents {
    Played(Box<Session>),
    Rows(Vec<Row>),
}

/// `session` is the game that flags named. With it the file has no seed, as a piped game's has none.
pub fn read(path: &Path, rules: Rules, mut session: Option<Session>) -> Result<Contents, Failure> {
    let name = visible(&path.to_string_lossy(), 200);
    let unreadable = |error: io::Error| Failure::usage(format!("Cannot read {name}: {error}."));
    let mut input: Box<dyn BufRead> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(path).map_err(unreadable)?))
    };
    let (mut lines, mut rows, mut number) = (Lines::new(&mut input), Vec::new(), 0);
    while !session.as_ref().is_some_and(Session::is_over)
        && rows.len() <= rules.guesses()
        && let Some(line) = lines.read().map_err(unreadable)?
    {
        number += 1;
        if let Some(fault) = line.fault {
            return Err(Failure::usage(format!("{name}, line {number}: {fault}")));
        }
        let text = line.text.as_str();
        if text.is_empty() || text.eq_ignore_ascii_case("hint") {
            continue;
        }
        match (&mut session, text.parse::<Seed>()) {
            // An improper guess costs nothing in a game, so it is no part of the review.
            (Some(session), _) => {
                if let Err(error) = rules.parse(text).and_then(|guess| session.submit(guess)) {
                    warn(format!("Line {number} is skipped: {}", code_error(&error)));
                }
            }
            (None, Ok(seed)) if rows.is_empty() => session = Some(Session::seeded(rules, seed)),
            (None, _) => rows.push(parse_row(rules, text).map_err(|error| {
                let what =
                    if rows.is_empty() { "is neither a seed nor a row" } else { "is not a row" };
                Failure::usage(format!("{name}, line {number} {what}. {}", row_error(&error)))
            })?),
        }
    }
    match session {
        Some(session) => Ok(Contents::Played(Box::new(session))),
        None if rows.is_empty() => {
            Err(Failure::no_answer(format!("{name} has no seed and no rows.")))
        }
        None => Ok(Contents::Rows(rows)),
    }
}
