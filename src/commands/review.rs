//! `mastermind review`: skill and luck, row by row.

use color_eyre::Result;
use mastermind::{Control, Part};
use serde_json::{Value, json};

use super::{WIDTH, archive, paragraph, print, print_json};
use crate::failure::Failure;
use crate::flags::{RuleFlags, SecretFlags};
use crate::play::{Analysis, Session};
use crate::store::{Entry, Store};
use crate::text::tally::Tally;
use crate::text::{grouped, lesson, result, review as words, steps, visible};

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
    let analysis = store.review(&session, &Control::new()).map_err(Failure::from)?;
    if args.json {
        let review = &analysis.review;
        let rows: Vec<_> =
            (0..review.rows().len()).map(|index| row_json(&analysis, index)).collect();
        return print_json(&json!({
            "par": review.par(),
            "rows": rows,
            "estimate": { "par": review.estimated_par(), "cost": review.estimated_cost(), "luck": review.estimated_luck() },
        }));
    }
    print(report(&session, &analysis))
}

fn row_json(analysis: &Analysis, index: usize) -> Value {
    let row = &analysis.review.rows()[index];
    let part = |part: &Part| json!({ "exact": part.feedback.exact(), "misplaced": part.feedback.misplaced(), "codes": part.codes });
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
        "estimate": {
            "expected": row.played.estimate,
            "best_expected": row.best.estimate,
            "cost": row.estimated_cost(),
            "luck": row.estimated_luck,
        },
        "grade": words::word(row.grade),
        "lesson": lesson::of_row(analysis, index),
        "parts": analysis.lessons[index].parts.iter().map(part).collect::<Vec<_>>(),
    })
}

fn report(session: &Session, analysis: &Analysis) -> Vec<String> {
    let (review, tally) = (&analysis.review, Tally::of(&analysis.review));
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
    let luck = |index| tally.as_ref().map(|tally| tally.row_luck(index)).unwrap_or_default();
    for (index, row) in review.rows().iter().enumerate() {
        let (feedback, grade) = (row.row.feedback(), words::word(row.grade));
        let choice = match tally.as_ref().map(|tally| tally.row_cost(index)) {
            None if row.cost().is_none() => format!("{grade} (estimate)"),
            None => grade.into(),
            Some(None) => grade.into(),
            Some(Some(cost)) => format!("{grade}, cost {cost}"),
        };
        let cells = [
            format!("{}", index + 1),
            row.row.guess().to_string(),
            format!("{},{}", feedback.exact(), feedback.misplaced()),
            grouped(row.before),
            format!("-> {}", grouped(row.after)),
            choice,
            luck(index),
        ];
        lines.push(table_line(cells.each_ref().map(String::as_str)));
    }
    for (index, (row, taught)) in review.rows().iter().zip(&analysis.lessons).enumerate() {
        let mut sentences = vec![lesson::of_row(analysis, index)];
        if taught.point.is_fault() && row.before > 1 && index > 0 {
            let is_test = taught.best.ruled_out_by(&session.rows()[..index]).is_some();
            let why = if is_test { ", which could not win but tells most" } else { "" };
            sentences.push(format!("The best guess was {}{why}.", taught.best));
        }
        sentences.extend(words::fortune(row, &luck(index)));
        lines.extend([
            "".into(),
            format!("Row {}", index + 1),
            paragraph(&sentences.join(" "), "  "),
        ]);
        if let Some(reason) = taught.point.reason().filter(|reason| reason.steps.len() > 1) {
            lines.extend(
                steps::printed(&reason.steps, WIDTH)
                    .into_iter()
                    .map(|step| textwrap::indent(&step, " ")),
            );
        }
    }
    let (heading, main_lesson) = lesson::of_game(analysis);
    lines.extend(["".into(), paragraph(&format!("{heading}. {main_lesson}"), "")]);
    lines.extend(["".into(), words::summary(review)]);
    lines.extend(words::estimates(review));
    if tally.is_some() {
        lines.extend([words::PAR.into(), words::COST.into()]);
    }
    lines
}
