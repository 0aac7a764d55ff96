//! This module reads rows from the arguments, and games from files.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use mastermind::Rules;

use super::warn;
use crate::play::{GameFile, NotRow, Notice, RowReader, Session, Written, is_meant_as_row};
use crate::system::failure::Failure;
use crate::system::lines::Lines;
use crate::text::errors::{LONGEST_QUOTE, notice, row_error_with_flag};
use crate::text::visible;

/// Returns whether these arguments are rows with their feedback, and not guesses alone.
pub fn are_rows(rules: Rules, texts: &[String]) -> bool {
    let is_of_rows = |text: &String| {
        let is_header = matches!(RowReader::new(rules).read(text, 1), Ok(Written::Header(_)));
        text.contains(':') || is_header || is_meant_as_row(text, rules)
    };
    texts.iter().any(|text| rules.parse(text).is_err() && is_of_rows(text))
}

/// Returns the failure for input that was refused with `error`. Rows that contradict their secret
/// have no answer, and any other refusal is a matter of usage.
fn refusal(error: &NotRow, message: String) -> Failure {
    match error {
        NotRow::Contradicts { .. } | NotRow::OtherSecret => Failure::no_answer(message),
        _ => Failure::usage(message),
    }
}

/// Reads rows from the arguments, taking each argument as one line. It warns of any title, header
/// or remark that it skips.
pub fn rows(rules: Rules, texts: &[String]) -> Result<GameFile, Failure> {
    let mut game = GameFile::after(rules, Vec::new());
    for (place, text) in texts.iter().enumerate() {
        let (number, quoted) = (game.rows().len() + 1, visible(text, LONGEST_QUOTE));
        // A single word, or the last argument, is more likely a mistyped row than a title.
        let may_be_title = text.contains([' ', ',', ';']) && place + 1 < texts.len();
        let error = match game.take(text) {
            Ok(None) if text.trim().is_empty() || (texts.len() == 1 && game.rows().is_empty()) => {
                NotRow::NoFeedback
            }
            Ok(None) => continue,
            Ok(Some(Notice::Title(error))) if !may_be_title => error,
            Ok(Some(skipped)) => {
                warn(format!("\"{quoted}\" {}", notice(&skipped)));
                continue;
            }
            Err(error) => error,
        };
        let why = match error {
            NotRow::NoFeedback => "Write a row as GUESS:EXACT,MISPLACED.".into(),
            _ => row_error_with_flag(&error),
        };
        return Err(refusal(&error, format!("Row {number}, \"{quoted}\": {why}")));
    }
    game.finish().map_err(Failure::usage)?;
    Ok(game)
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
    let mut about_seed = String::new();
    while let Some(line) = lines.read().map_err(unreadable)? {
        number += 1;
        let named = format!("Line {number}, \"{}\",", visible(&line.text, LONGEST_QUOTE));
        let had_session = game.session.is_some();
        let taken = match line.fault {
            Some(_) if game.session.as_ref().is_some_and(Session::is_over) => {
                Ok(Some(Notice::Rest))
            }
            Some(fault) => return Err(Failure::usage(format!("{name}, line {number}: {fault}"))),
            None => game.take(&line.with_cells),
        };
        match taken {
            Ok(None) if !had_session && game.session.as_ref().and_then(Session::seed).is_some() => {
                about_seed = format!(" {named} was taken for the seed.");
            }
            Ok(None) => {}
            Ok(Some(found)) => {
                warn(format!("{named} {}", notice(&found)));
                if found == Notice::Rest {
                    break;
                }
            }
            Err(error) => {
                let why = row_error_with_flag(&error);
                let is_first = !had_session && game.rows().is_empty();
                let message = match error {
                    NotRow::Contradicts { .. } | NotRow::OtherSecret => {
                        format!(": {why}{about_seed}")
                    }
                    NotRow::Guess(_) | NotRow::NoFeedback if is_first => {
                        format!(" is neither a seed nor a row. {why}")
                    }
                    _ => format!(": {why}"),
                };
                return Err(refusal(&error, format!("{name}, line {number}{message}")));
            }
        }
    }
    game.finish().map_err(|error| Failure::usage(format!("{name}, line {number}: {error}")))?;
    match (game.rows().len(), &game.session) {
        (0, None) => Err(Failure::no_answer(format!("{name} has no seed and no rows."))),
        (0, Some(_)) => Err(Failure::no_answer(format!("{name} has no guess to review."))),
        _ => Ok(game),
    }
}
