//! `mastermind review`: skill and luck, row by row.

use color_eyre::Result;
use mastermind::{Control, Review, RowReview};
use serde_json::{Value, json};

use super::{archive, paragraph, print, print_json};
use crate::failure::Failure;
use crate::flags::{RuleFlags, SecretFlags};
use crate::play::Session;
use crate::store::{Entry, Store};
use crate::text::{result, review as words, visible};

#[derive(clap::Args)]
pub struct Args {
    /// The guesses, in order [default: your last finished game]
    #[arg(value_name = "GUESS")]
    played: Vec<String>,
    #[command(flatten)]
    source: SecretFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

fn game(args: &Args, store: &Store) -> Result<Session, Failure> {
    let rules = args.board.rules()?;
    if !args.source.are_given() && args.played.is_empty() {
        let on_board = |game: &Session| !args.board.are_given() || game.rules() == rules;
        let last = archive(store)
            .latest(|entry| entry.session.can_be_reviewed() && on_board(&entry.session))
            .map(Entry::open);
        return last.ok_or(Failure::no_answer(
            "There is no finished game to review. Name one with --seed or --secret.",
        ));
    }
    let no_secret = Failure::usage("Say which game these guesses are of, with --seed or --secret.");
    let mut session = args.source.session(rules)?.ok_or(no_secret)?;
    for (text, number) in args.played.iter().zip(1..) {
        rules.parse(text).and_then(|guess| session.submit(guess)).map_err(|error| {
            Failure::usage(format!("Guess {number}, \"{}\": {error}", visible(text, 40)))
        })?;
    }
    Ok(session)
}

pub fn run(args: &Args, store: &Store) -> Result<()> {
    let session = game(args, store)?;
    let review = store.review(&session, &Control::new()).map_err(Failure::from)?;
    if args.json {
        let rows: Vec<_> = review.rows().iter().map(review_json).collect();
        return print_json(&json!({ "par": review.par(), "rows": rows }));
    }
    print(report(&session, &review))
}

fn review_json(row: &RowReview) -> Value {
    json!({
        "guess": row.row.guess().to_string(),
        "exact": row.row.feedback().exact(),
        "misplaced": row.row.feedback().misplaced(),
        "before": row.before,
        "after": row.after,
        "best": row.best.guess.to_string(),
        "expected": row.played.expected,
        "best_expected": row.best.expected,
        "cost": row.cost(),
        "luck": row.luck,
        "proven": row.cost().is_some(),
        "grade": words::word(row.grade),
    })
}

fn report(session: &Session, review: &Review) -> Vec<String> {
    let mut lines = vec![format!("{}. {}", session.label().name, result::verdict(session))];
    if review.rows().is_empty() {
        return lines;
    }
    let width = session.rules().pegs().max(5);
    let table_line = |[number, guess, feedback, before, after, choice, luck]: [&str; 7]| {
        let codes = format!("{before:>7} {after:<9}");
        let line =
            format!("{number:>2}  {guess:<width$}  {feedback:<8} {codes}  {choice:<18} {luck}");
        line.trim_end().to_owned()
    };
    lines.extend([
        "".into(),
        table_line(["", "Guess", "Feedback", "Codes", "left", "Choice", "Luck"]),
    ]);
    for (row, number) in review.rows().iter().zip(1..) {
        let feedback = row.row.feedback();
        let cells = [
            format!("{number}"),
            row.row.guess().to_string(),
            format!("{},{}", feedback.exact(), feedback.misplaced()),
            row.before.to_string(),
            format!("-> {}", row.after),
            words::choice(row),
            words::luck(row),
        ];
        lines.push(table_line(cells.each_ref().map(String::as_str)));
    }
    for (index, row) in review.rows().iter().enumerate() {
        let story = words::story(review, index, session.rules());
        let lead =
            if row.cost().is_some() { "The best guess was" } else { "The best split found was" };
        let best = story.best.map(|why| format!("{lead} {}. {why} ", row.best.guess));
        let text = format!("{} {}{}", story.choice, best.unwrap_or_default(), story.outcome);
        lines.extend(["".into(), format!("Row {}", index + 1), paragraph(&text, "  ")]);
    }
    lines.extend(["".into(), words::summary(review)]);
    if review.par().is_some() {
        lines.push(words::PAR.into());
    }
    lines
}
