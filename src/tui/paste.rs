//! Rows that are pasted.

use mastermind::{Code, CodeError, Rules};

use crate::play::{GameFile, NotRow, RowReader, Scoresheet, Written};
use crate::text::errors::notice;
use crate::text::typing;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty())
}

/// All that a paste may fill a field with.
pub fn first_line(text: &str) -> &str {
    lines(text).next().unwrap_or_default()
}

/// What a line is, whichever row it says that it is.
fn read(line: &str, rules: Rules) -> Result<Written, NotRow> {
    match RowReader::new(rules).read(line, 1) {
        Err(NotRow::Misnumbered { found, .. }) => RowReader::new(rules).read(line, found),
        read => read,
    }
}

/// Without any number or feedback beside it.
pub fn first_guess(text: &str, rules: Rules) -> Option<Code> {
    lines(text).take(rules.guesses() + 1).find_map(|line| match read(line, rules) {
        Ok(Written::Row(row)) => Some(row.guess()),
        Ok(Written::Guess(guess)) => Some(guess),
        _ => None,
    })
}

/// Adds them to a real board's rows. Nothing is lost by one that is wrong, since any can be corrected.
/// `None` if there is no row, and otherwise what to say of skipped lines, or why it was refused.
pub fn rows_into(sheet: &mut Scoresheet, text: &str) -> Option<Result<Option<String>, String>> {
    let rules = sheet.rules();
    lines(text).find(|line| matches!(read(line, rules), Ok(Written::Row(_))))?;
    let (mut pasted, mut notices) = (GameFile::new(rules, None), Vec::new());
    pasted.rows = sheet.rows().to_vec();
    for (line, number) in lines(text).zip(1..) {
        match pasted.take(line) {
            Ok(found) => {
                notices.extend(found.map(|found| format!("Line {number} {}", notice(&found))))
            }
            Err(error) => return Some(Err(typing::pasted_line_error(&error, number))),
        }
    }
    let rows = pasted.session.as_ref().map_or(&pasted.rows[..], |session| session.rows());
    let mut longer = sheet.clone();
    for (index, &row) in rows.iter().enumerate().skip(sheet.rows().len()) {
        let is_over = longer.has_ended() || index >= rules.guesses();
        let entered =
            if is_over { Err(CodeError::GameOver.into()) } else { longer.enter(index, row) };
        if let Err(error) = entered {
            return Some(Err(format!("Row {}: {}", index + 1, typing::row_error(&error, rules))));
        }
    }
    *sheet = longer;
    Some(Ok(if notices.is_empty() { None } else { Some(notices.join(" ")) }))
}
