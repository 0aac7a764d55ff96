//! This module reads rows from the arguments, and games from files.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use mastermind::{CodeError, Rules};

use super::warn;
use crate::play::{
    GameFile, NotRow, Notice, Refusal, RowReader, Session, Written, is_meant_as_row,
};
use crate::system::failure::Failure;
use crate::system::lines::Lines;
use crate::text::errors::{LONGEST_QUOTE, notice, notice_in, row_error_with_flag};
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
fn failure(error: &NotRow, message: String) -> Failure {
    match error {
        NotRow::Contradicts { .. } | NotRow::OtherSecret => Failure::no_answer(message),
        _ => Failure::usage(message),
    }
}

/// Reads rows from the arguments, taking each argument as one line. Each is meant as a row, so none
/// is skipped, though one may be a header or name the secret.
pub fn rows(rules: Rules, texts: &[String]) -> Result<GameFile, Failure> {
    let quoted = |number: usize| format!("\"{}\"", visible(&texts[number - 1], LONGEST_QUOTE));
    let refuse = |Refusal { line, error }| {
        let message = match error {
            NotRow::OpenQuote(_) | NotRow::HoldsGuess { .. } => error.to_string(),
            NotRow::Unknown { .. } | NotRow::NoFeedback => {
                format!("{}: Write a row as GUESS:EXACT,MISPLACED.", quoted(line))
            }
            _ => format!("{}: {}", quoted(line), row_error_with_flag(&error)),
        };
        failure(&error, message)
    };
    let (mut game, mut warnings) = (GameFile::after(rules, &[]), Vec::new());
    for (text, line) in texts.iter().zip(1..) {
        let error = match game.take(text, line).map_err(refuse)? {
            None if text.trim().is_empty() || (texts.len() == 1 && game.rows().is_empty()) => {
                NotRow::NoFeedback
            }
            None => continue,
            Some(Notice::Title(error) | Notice::Remark(error) | Notice::Improper(error)) => {
                fault_of_guess(text, rules).filter(|_| error.is_unknown()).unwrap_or(error)
            }
            Some(Notice::Hint) => NotRow::NoFeedback,
            Some(Notice::Rest) => CodeError::GameOver.into(),
            Some(read @ (Notice::Header(_) | Notice::EndsInRemark(_))) => {
                warnings.push(format!("{} {}", quoted(line), notice(&read)));
                continue;
            }
        };
        // In `gbyb 2 0` without quotes, the first fault is that the guess has no feedback.
        let earlier = game.finish().err().filter(|held| held.error == NotRow::NoFeedback);
        return Err(refuse(earlier.unwrap_or(Refusal { line, error })));
    }
    game.finish().map_err(refuse)?;
    warnings.into_iter().for_each(warn);
    Ok(game)
}

/// Returns what is wrong with the guess in an argument of the form `GUESS:EXACT,MISPLACED`.
fn fault_of_guess(text: &str, rules: Rules) -> Option<NotRow> {
    let (guess, _) = text.split_once(':').filter(|(guess, _)| !guess.contains(' '))?;
    rules.parse(guess).err().map(NotRow::from)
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
    let (mut warnings, mut about_seed, mut is_past_end) = (Vec::new(), String::new(), false);
    let refuse = |Refusal { line, error }, about_seed: &str| {
        let mut message = format!("{name}, line {line}: {}", row_error_with_flag(&error));
        if matches!(error, NotRow::Contradicts { .. } | NotRow::OtherSecret) {
            message += about_seed;
        }
        failure(&error, message)
    };
    while !game.has_read_enough()
        && let Some(line) = lines.read().map_err(unreadable)?
    {
        number += 1;
        let named = format!("Line {number}, \"{}\",", visible(&line.text, LONGEST_QUOTE));
        let had_session = game.session.is_some();
        if let Some(fault) = line.fault
            && !game.session.as_ref().is_some_and(Session::is_over)
        {
            return Err(Failure::usage(format!("{name}, line {number}: {fault}")));
        }
        match game.take(&line.with_cells, number).map_err(|cause| refuse(cause, &about_seed))? {
            None if !had_session && game.session.as_ref().and_then(Session::seed).is_some() => {
                about_seed = format!(" {named} was taken for the seed.");
            }
            Some(found) if !is_past_end => {
                is_past_end = found == Notice::Rest;
                warnings.push((named, found));
            }
            _ => {}
        }
        if line.fault.is_some() {
            break;
        }
    }
    game.finish().map_err(|cause| refuse(cause, &about_seed))?;
    for (named, found) in warnings {
        warn(format!("{named} {}", notice_in(&game, &found)));
    }
    match (game.rows().len(), &game.session) {
        (0, None) => Err(Failure::no_answer(format!("{name} has no seed and no rows."))),
        (0, Some(_)) => Err(Failure::no_answer(format!("{name} has no guess to review."))),
        _ => Ok(game),
    }
}
