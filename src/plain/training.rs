//! This module plays a round of training line by line.

use color_eyre::Result;
use mastermind::{Control, Rules, Terms};

use super::console::Console;
use super::scoring::SCORE;
use super::spoken::Word;
use crate::play::today;
use crate::store::{Saver, Store};
use crate::teach::training::{Attempt, Exercise, Reply, Round};
use crate::text::{
    WIDTH, board_name, comparison::groups_in_words, exercise, exercise_hint, training,
};

/// Plays one round of exercises. Nothing is written to disk if there is no `saver`. `usual` is the
/// player's usual board.
pub fn play(
    console: &mut Console,
    store: &Store,
    mut saver: Option<&mut Saver>,
    usual: Rules,
) -> Result<()> {
    let archive = if let Some(saver) = &mut saver {
        console.say("Looking through your games...")?;
        let archive = store.archive_after_grading(&Control::new());
        saver.grade_backlog();
        store.mend_dates(&archive, today());
        archive
    } else {
        store.archive()
    };
    archive.progress_problem.iter().try_for_each(|problem| console.say(problem))?;
    console.say("In place of an answer you can type hint, skip or quit.")?;
    let mut round = Round::new(
        archive.course(today()),
        archive.familiar_board(usual),
        Terms::Words,
        today(),
        rand::random(),
    );
    while let Some(mut attempt) = round.advance() {
        let topic = attempt.exercise.topic();
        if attempt.is_example {
            console.say(format!("\nSomething new. {}.", training::topic(&topic)))?;
            show_rows(console, &attempt.exercise)?;
        } else {
            let number = round.results().len() + 1;
            console.say(format!(
                "\nExercise {number} of {}. {}.",
                Round::LENGTH,
                training::topic(&topic)
            ))?;
            if !ask(console, &mut attempt)? {
                return Ok(console
                    .say(format!("\nThe round ends here, with {}.", training::score(&round)))?);
            }
        }
        let mut lines = exercise::explanation(&attempt, Terms::Words, WIDTH);
        if let Some(verdict) = attempt.verdict {
            lines[0] = format!("{}. {}", exercise::verdict(verdict), lines[0]);
        }
        if let Exercise::Pick { comparison, .. } = &attempt.exercise {
            lines.extend(
                comparison.guesses.iter().filter_map(|guess| groups_in_words(comparison, guess)),
            );
        }
        let result = round.record(&attempt);
        lines.extend(saver.as_mut().and_then(|saver| saver.save_result(&result)));
        console.say(lines.join("\n"))?;
    }
    let mut summary = vec![format!("\n{}.", training::score(&round))];
    summary.extend(training::gains(&round));
    summary.push(training::outlook(&round, today()));
    Ok(console.say(summary.join("\n"))?)
}

fn show_rows(console: &mut Console, exercise: &Exercise) -> Result<()> {
    match exercise {
        Exercise::Score { secret, guess, .. } => {
            console.say(format!("The secret is {secret}, and the guess is {guess}."))?
        }
        Exercise::OwnPosition(mistake) => {
            let rules = mistake.rules.adjust().guesses(Rules::CLASSIC.guesses()).build()?;
            console.say(format!("The board has {}.", board_name::name(rules)))?;
        }
        _ => {}
    }
    for (row, number) in exercise.rows().iter().zip(1..) {
        console.say(format!("Row {number}: {}  {}", row.guess(), row.feedback()))?;
    }
    Ok(())
}

/// The player can type one of these things at an exercise.
enum Typed {
    Reply(Reply),
    Hint,
    Skip,
    Quit,
}

/// Shows an exercise, and takes answers until there is a verdict. Returns `false` if the player
/// quit or the input ended first.
fn ask(console: &mut Console, attempt: &mut Attempt) -> Result<bool> {
    let exercise = attempt.exercise.clone();
    show_rows(console, &exercise)?;
    if !attempt.listed.is_empty() {
        console.say(exercise::codes_left(&attempt.listed))?;
    }
    let question = [Some(exercise::question(attempt)), exercise::setting(&exercise, Terms::Words)];
    console.say(Vec::from_iter(question.into_iter().flatten()).join(" "))?;
    let prompt = match (&exercise, exercise.options()) {
        (_, Some([first, second])) => format!("Enter 1 for {first}, or 2 for {second}: "),
        (Exercise::Score { .. }, _) => SCORE.into(),
        (Exercise::Check(_), _) => {
            "Enter y if it could, or else the row that rules it out: ".into()
        }
        (Exercise::List { rules, .. }, _) => format!("Enter a code (from {}): ", rules.letters()),
        (Exercise::OwnPosition(_) | Exercise::BringInColors(_), _) => {
            format!("Enter your guess (from {}): ", exercise.rules().letters())
        }
        _ => "Enter your answer: ".into(),
    };
    let read = |entry: &str| match (exercise.read(entry), Word::of(entry, exercise.rules())) {
        (Ok(reply), _) => Ok(Typed::Reply(reply)),
        (_, Some(Word::Hint)) => Ok(Typed::Hint),
        (_, Some(Word::Quit)) => Ok(Typed::Quit),
        _ if entry.trim_start_matches('/').eq_ignore_ascii_case("skip") => Ok(Typed::Skip),
        (Err(refusal), _) => Err(refusal),
    };
    while attempt.is_asking() {
        match console.ask(&prompt, read)? {
            None | Some(Typed::Quit) => return Ok(false),
            Some(Typed::Skip) => attempt.skip(),
            Some(Typed::Hint) => {
                attempt.ask_for_hint();
                let hint = exercise_hint::hint(attempt, Terms::Words);
                console.say(format!("Hint: {}", hint.unwrap_or_default()))?;
            }
            Some(Typed::Reply(Reply::Guess(code))) if attempt.found.contains(&code) => {
                console.say(exercise::FOUND_ALREADY)?;
            }
            Some(Typed::Reply(reply)) => {
                attempt.take(exercise.judge(reply, &Control::new())?);
                if let Some(reply) = exercise::reply_so_far(attempt, Terms::Words) {
                    console.say(reply)?;
                }
            }
        }
    }
    Ok(true)
}
