//! `mastermind hint`: the coach, for a game played elsewhere.

use color_eyre::Result;
use mastermind::{Color, Control, Position, Row, Rules};
use serde_json::json;

use super::{paragraph, print, print_json};
use crate::failure::Failure;
use crate::flags::RuleFlags;
use crate::play::parse_feedback;
use crate::text::{hint, visible};

/// The JSON has them all.
const FACTS_SHOWN: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// The rows so far, such as gbyb:2,0
    #[arg(value_name = "GUESS:EXACT,MISPLACED")]
    rows: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

fn parse_row(rules: Rules, text: &str) -> Result<Row, String> {
    let (guess, feedback) = text.split_once(':').ok_or("Write a row as GUESS:EXACT,MISPLACED.")?;
    let guess = rules.parse(guess).map_err(|error| error.to_string())?;
    Ok(Row::new(guess, parse_feedback(feedback).map_err(|error| error.to_string())?))
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let row = |(text, number): (&String, usize)| {
        let refuse =
            |why| Failure::usage(format!("Row {number}, \"{}\": {why}", visible(text, 40)));
        parse_row(rules, text).map_err(refuse)
    };
    let rows = args.rows.iter().zip(1..).map(row).collect::<Result<Vec<_>, _>>()?;
    let position = Position::new(rules, &rows).map_err(Failure::from)?;
    let control = Control::new();
    let (facts, advice) = (position.facts(&control)?, position.advise(&control)?);
    let letters = |colors: Vec<Color>| colors.into_iter().map(Color::letter).collect();
    let possible: Vec<String> = position.possible().into_iter().map(letters).collect();

    if args.json {
        let facts = facts.iter().map(|fact| {
            let rows: Vec<_> = fact.rows().iter().map(|row| row + 1).collect();
            json!({ "text": fact.text(), "rows": rows })
        });
        return print_json(&json!({
            "remaining": position.remaining(),
            "best": advice.best.guess.to_string(),
            "expected": advice.best.expected,
            "proven": advice.best.expected.is_some(),
            "sampled": advice.sampled,
            "facts": facts.collect::<Vec<_>>(),
            "possible": possible,
        }));
    }
    if let Some(win) = rows.iter().find(|row| row.is_win()) {
        return print([format!("The game is won: the secret is {}.", win.guess())]);
    }
    let mut lines = vec![hint::codes_fit(position.remaining()) + ".", String::new()];
    lines
        .extend(possible.iter().zip(1..).map(|(colors, peg)| format!("Peg {peg} can be {colors}")));
    lines.push(String::new());
    lines.extend(facts.iter().take(FACTS_SHOWN).map(|fact| format!("{fact}.")));
    if !facts.is_empty() {
        lines.push(String::new());
    }
    if rows.len() >= rules.guesses() {
        lines.push("No guesses are left. To play on all the same:".into());
    }
    lines.push(paragraph(&hint::advice(&advice, &rows), ""));
    print(lines)
}
