//! This module reads guesses and rows from pasted text.

use mastermind::{Code, Rules};

use crate::play::{
    GameFile, NotRow, Notice, Refusal, RowReader, Scoresheet, Written, is_meant_as_row,
    parse_feedback,
};
use crate::text::errors::notice_in;
use crate::text::typing;

/// A paste that cannot be read is searched for rows in this many lines.
const MOST_LINES: usize = 50;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n'])
        .map(|line| line.trim_matches([' ', '\u{feff}']))
        .filter(|line| !line.trim().is_empty())
}

/// Returns a paste's first non-blank line, which is all that a paste may fill a field with.
pub fn first_line(text: &str) -> &str {
    lines(text).next().unwrap_or_default().trim()
}

/// Returns the first guess in a paste, ignoring any header above it and any number or feedback
/// beside it.
pub fn first_guess(text: &str, rules: Rules) -> Option<Code> {
    let mut reader = RowReader::new(rules);
    for line in lines(text).take(rules.guesses() + 1) {
        // The row may have any number.
        let read = match reader.read(line, 1) {
            Err(NotRow::Misnumbered { found, .. }) => reader.read(line, found),
            read => read,
        };
        match read {
            Ok(Written::Row { row, .. }) => return Some(row.guess()),
            Ok(Written::Guess(guess)) => return Some(guess),
            _ => {}
        }
    }
    None
}

/// Adds the rows in a paste to those of a real board, either all of them or none.
///
/// Returns `None` if the paste has no rows. Otherwise `Ok` holds a notice about any lines that were
/// skipped, and `Err` holds the reason that the paste was refused.
pub fn rows_into(sheet: &mut Scoresheet, text: &str) -> Option<Result<Option<String>, String>> {
    let (rules, known) = (sheet.rules(), sheet.rows().len());
    let (mut pasted, mut notices) = (GameFile::after(rules, sheet.rows()), Vec::new());
    let mut read = || {
        for (line, number) in text.replace("\r\n", "\n").split(['\r', '\n']).zip(1..) {
            match pasted.take(line, number)? {
                None => {}
                Some(Notice::Rest) => break,
                Some(found) => notices.push((number, found)),
            }
        }
        pasted.finish()
    };
    let (read, rows) = (read(), pasted.rows());
    if let Err(Refusal { line, error }) = read {
        // A paste of only feedback, or of only guesses, is left for the field that has the focus.
        let is_row = |line| rules.parse(line).is_err() && is_meant_as_row(line, rules);
        let is_game = |line| is_row(line) && parse_feedback(line).is_err();
        let has_rows = rows.len() > known || lines(text).take(MOST_LINES).any(is_game);
        return has_rows.then(|| Err(typing::pasted_line_error(&error, line)));
    } else if rows.len() <= known {
        return None;
    }
    let mut longer = sheet.clone();
    for (index, &row) in rows.iter().enumerate().skip(known) {
        if let Err(error) = longer.enter(index, row) {
            return Some(Err(format!("Row {}: {}", index + 1, typing::row_error(&error, rules))));
        }
    }
    *sheet = longer;
    let word = |(number, found)| format!("Line {number} {}", notice_in(&pasted, &found));
    let notices = Vec::from_iter(notices.into_iter().map(word));
    Some(Ok(if notices.is_empty() { None } else { Some(notices.join(" ")) }))
}
