//! This example builds a bot on the library, and plays it against every classic secret.
//!
//! Run it with `cargo run --release --no-default-features --example bot`.

use std::cmp::Reverse;
use std::error::Error;

use mastermind::{Code, Control, Position, Row, Rules, SolverError, Strategy};

/// Chooses the bot's guess. Of the codes that could be the secret, it takes the first that splits
/// them into the most parts.
fn choose(position: &Position) -> Code {
    let parts = |&guess: &Code| Reverse(position.split(guess).map_or(0, |parts| parts.len()));
    position.codes().min_by_key(parts).expect("some code always fits")
}

/// Returns the number of guesses that the bot needs from `position`, summed over every secret that
/// fits.
fn total(position: &Position) -> Result<usize, SolverError> {
    let guess = choose(position);
    let mut guesses = position.remaining();
    for part in position.split(guess)? {
        let row = Row::new(guess, part.feedback);
        if !row.is_win() {
            guesses += total(&position.after(row)?)?;
        }
    }
    Ok(guesses)
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Position::new(Rules::CLASSIC, &[])?;
    let optimum = start.evaluate(Strategy::Optimal, None, &Control::new())?.total();
    println!("Guesses for all {} secrets", start.remaining());
    println!("This bot     {}", total(&start)?);
    println!("The optimum  {optimum}");
    Ok(())
}
