//! This module reads rows from the arguments, and games from files.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use mastermind::{Row, Rules};

use super::warn;
use crate::play::{
    BadLine, GameFile, NotRow, Notice, RowReader, Session, Written, holds_guess_and_counts,
    is_meant_as_row,
};
use crate::system::failure::Failure;
use crate::system::lines::Lines;
use crate::text::errors::{LONGEST_QUOTE, bad_line, notice, row_error_with_flag};
use crate::text::visible;

/// Returns whether these arguments are rows with their feedback, and not guesses alone.
pub fn are_rows(rules: Rules, texts: &[String]) -> bool {
    let is_of_rows = |text: &String| {
        let is_header = matches!(RowReader::new(rules).read(text, 1), Ok(Written::Header(_)));
        text.contains(':') || is_header || is_meant_as_row(text, rules)
    };
    texts.iter().any(|text| rules.parse(text).is_err() && is_of_rows(text))
}

/// Reads rows from the arguments, taking each argument as one line. It warns of any title, header
/// or remark that it skips.
pub fn rows(rules: Rules, texts: &[String]) -> Result<Vec<Row>, Failure> {
    let (mut reader, mut rows) = (RowReader::new(rules), Vec::<Row>::new());
    for (place, text) in texts.iter().enumerate() {
        let (number, quoted) = (rows.len() + 1, visible(text, LONGEST_QUOTE));
        let refuse = |why: String| Failure::usage(format!("Row {number}, \"{quoted}\": {why}"));
        let is_won = rows.last().is_some_and(|row| row.is_win());
        // A single word, or the last argument, is more likely a mistyped row than a title.
        let may_be_title = text.contains(' ') && place + 1 < texts.len();
        let skipped = match reader.read(text, number) {
            Ok(Written::Row { row, remark }) => {
                rows.push(row);
                remark.map(Notice::EndsInRemark)
            }
            Ok(Written::Blank) if texts.len() > 1 && !text.trim().is_empty() => None,
            _ if is_won && !holds_guess_and_counts(text, rules) => Some(Notice::Remark),
            Ok(Written::Header(order)) => Some(Notice::Header(order)),
            Ok(Written::Guess(_) | Written::Blank) => {
                return Err(refuse("Write a row as GUESS:EXACT,MISPLACED.".into()));
            }
            Err(error) if may_be_title && reader.is_title(text, &error) => Some(Notice::Title),
            Err(error) => return Err(refuse(row_error_with_flag(&error))),
        };
        if let Some(skipped) = skipped {
            warn(format!("\"{quoted}\" {}", notice(&skipped)));
        }
    }
    Ok(rows)
}

/// Reads a game from the file at `path`, or from standard input if the path is `-`. `session` is
/// the game that the flags named, if any. In that case the file holds no seed, just as the input of
/// a piped game holds none.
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
        match game.take(&line.with_cells) {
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
                    BadLine::TooManySkipped => {
                        Failure::usage(format!("{name}, line {number}: {why}"))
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
