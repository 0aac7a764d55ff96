//! Rows from the arguments, and games from files.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use mastermind::{Row, Rules};

use super::warn;
use crate::play::{BadLine, GameFile, NotRow, Notice, RowReader, Session, Written};
use crate::system::failure::Failure;
use crate::system::lines::Lines;
use crate::text::errors::{bad_line, notice, row_error_with_flag};
use crate::text::visible;

const LONGEST_QUOTE: usize = 40;

/// Each argument is one.
pub fn rows(rules: Rules, texts: &[String]) -> Result<Vec<Row>, Failure> {
    let (mut reader, mut rows) = (RowReader::new(rules), Vec::new());
    for text in texts {
        let (number, quoted) = (rows.len() + 1, visible(text, LONGEST_QUOTE));
        let why = match reader.read(text, number) {
            Ok(Written::Row(row)) => {
                rows.push(row);
                continue;
            }
            Ok(Written::Header { misplaced_first }) => {
                warn(format!("\"{quoted}\" {}", notice(&Notice::Header { misplaced_first })));
                continue;
            }
            Ok(Written::Guess(_) | Written::Blank) => {
                "Write a row as GUESS:EXACT,MISPLACED.".into()
            }
            Err(error) => row_error_with_flag(&error),
        };
        return Err(Failure::usage(format!("Row {number}, \"{quoted}\": {why}")));
    }
    Ok(rows)
}

/// `session` is the game that flags named. With it the file has no seed, as a piped game's has none.
pub fn file(path: &Path, rules: Rules, session: Option<Session>) -> Result<GameFile, Failure> {
    let name = visible(&path.to_string_lossy(), 200);
    let unreadable = |error: io::Error| Failure::usage(format!("Cannot read {name}: {error}."));
    let mut input: Box<dyn BufRead> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(path).map_err(unreadable)?))
    };
    let (mut lines, mut game, mut number) =
        (Lines::new(&mut input), GameFile::new(rules, session), 0);
    while let Some(line) = lines.read().map_err(unreadable)? {
        number += 1;
        let named = format!("{number}, \"{}\",", visible(&line.text, LONGEST_QUOTE));
        if game.is_full() && !line.text.is_empty() {
            warn(format!("Line {named} and any after it are skipped: the game is over."));
            break;
        }
        if let Some(fault) = line.fault {
            return Err(Failure::usage(format!("{name}, line {number}: {fault}")));
        }
        let is_first = game.session.is_none() && game.rows.is_empty();
        match game.take(&line.text) {
            Ok(found) => {
                found.iter().for_each(|found| warn(format!("Line {named} {}", notice(found))))
            }
            Err(error) => {
                let why = bad_line(&error, game.rows_read() + 1);
                return Err(match error {
                    BadLine::Contradicts(_) => {
                        Failure::no_answer(format!("{name}, line {number}: {why}"))
                    }
                    BadLine::NotRow(NotRow::Guess(_) | NotRow::NoFeedback) if is_first => {
                        Failure::usage(format!(
                            "{name}, line {number} is neither a seed nor a row. {why}"
                        ))
                    }
                    BadLine::NotRow(_) => {
                        Failure::usage(format!("{name}, line {number} is not a row. {why}"))
                    }
                });
            }
        }
    }
    match (game.rows_read(), &game.session) {
        (0, None) => Err(Failure::no_answer(format!("{name} has no seed and no rows."))),
        (0, Some(_)) => Err(Failure::no_answer(format!("{name} has no guess to review."))),
        _ => Ok(game),
    }
}
