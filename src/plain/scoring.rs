//! What a person types about rows that they score themselves.

use color_eyre::{Result, eyre::eyre};

use crate::play::Scoresheet;

pub const CORRECT: &str = "Correct a row (as 1: 2 0), or enter your code to see what went wrong: ";

/// Takes a `correction`, which is a row's number and its new text; or after a conflict, the secret;
/// or else the next row. `take_row` reads the text for the row of an index.
pub fn take(
    sheet: &mut Scoresheet,
    entry: &str,
    correction: Option<(&str, &str)>,
    take_row: impl Fn(&mut Scoresheet, usize, &str) -> Result<()>,
) -> Result<()> {
    if let Some((number, text)) = correction {
        return take_row(sheet, row_index(number, sheet.guesses().len())?, text);
    }
    if sheet.remaining().is_ok() {
        return take_row(sheet, sheet.rows().len(), entry);
    }
    let secret = sheet.rules().parse(entry);
    sheet.reveal(secret.map_err(|error| eyre!("{error} To correct a row, write it as 1: 2 0."))?);
    Ok(())
}

fn row_index(text: &str, rows: usize) -> Result<usize> {
    if rows == 0 {
        return Err(eyre!("There is no row to correct yet."));
    }
    let number = text.to_lowercase().trim_start_matches("row").trim().parse().ok();
    let index = number.filter(|number| (1..=rows).contains(number)).map(|number: usize| number - 1);
    index.ok_or_else(|| eyre!("Before the colon goes a row's number, from 1 to {rows}."))
}
