//! A round of training.

use std::io;

use mastermind::{Control, Row, Terms};

use super::console::Console;
use crate::play::today;
use crate::store::{Saver, Store};
use crate::teach::steps_in_words;
use crate::teach::training::{Exercise, Round};
use crate::text::{board_name, lesson, steps, training as words};

/// With no `saver`, nothing is written.
pub fn play(console: &mut Console, store: &Store, mut saver: Option<&mut Saver>) -> io::Result<()> {
    let archive = if saver.is_some() {
        console.say("Looking through your games...")?;
        store.archive_after_grading(&Control::new())
    } else {
        store.archive()
    };
    let (mut round, problem) = store.training_round(&archive, today());
    problem.into_iter().try_for_each(|problem| console.say(problem))?;
    while let Some(mut exercise) = round.next_exercise() {
        let (number, topic) = (round.marks().len() + 1, exercise.topic());
        console.say(format!(
            "\nExercise {number} of {}. {}.",
            Round::LENGTH,
            words::topic(&topic)
        ))?;
        introduce(console, &exercise)?;
        let Some(is_right) = console.ask(&prompt(&exercise), |entry| exercise.answer(entry))?
        else {
            return console.say(format!("\nInput ended, with {}.", words::score(&round)));
        };
        let passed = explain(console, &exercise, is_right, store)?;
        let mark = round.mark(topic, passed);
        if let Some(complaint) = saver.as_mut().and_then(|saver| saver.save_mark(&mark, today())) {
            console.say(complaint)?;
        }
    }
    console.say(format!("\n{}. {}", words::score(&round), words::outlook(&round)))
}

fn introduce(console: &mut Console, exercise: &Exercise) -> io::Result<()> {
    let rows: &[Row] = match exercise {
        Exercise::Score { secret, guess } => {
            console.say(format!("The secret is {secret}, and the guess is {guess}."))?;
            &[]
        }
        Exercise::Deduce { rows, .. } => rows,
        Exercise::Choose { game, .. } => {
            let rules = game.rules().adjust().guesses(10).build().unwrap_or(game.rules());
            console.say(format!("The board has {}.", board_name::name(rules)))?;
            game.rows()
        }
    };
    for (row, number) in rows.iter().zip(1..) {
        console.say(format!("Row {number}: {}  {}", row.guess(), row.feedback()))?;
    }
    console.say(words::tip(exercise, Terms::Words))?;
    console.say(words::question(exercise))
}

fn prompt(exercise: &Exercise) -> String {
    match exercise {
        Exercise::Score { .. } => "Enter exact and misplaced (as 2 0): ".into(),
        Exercise::Deduce { .. } => "Enter your answer: ".into(),
        Exercise::Choose { game, .. } => {
            format!("Enter your guess (from {}): ", game.rules().letters())
        }
    }
}

/// Says how it went and why, and returns whether it is a pass.
fn explain(
    console: &mut Console,
    exercise: &Exercise,
    is_right: Option<bool>,
    store: &Store,
) -> io::Result<bool> {
    let mut passed = is_right.unwrap_or(false);
    let mut lines = vec![words::solution(exercise, passed, Terms::Words)];
    match exercise {
        Exercise::Score { secret, guess } => {
            lines.extend(words::scoring(*secret, *guess, Terms::Words))
        }
        Exercise::Deduce { rows, reason, .. } if !passed => lines.extend(steps::printed(
            &steps_in_words(&reason.claim, exercise.rules(), rows),
            usize::MAX,
        )),
        Exercise::Deduce { .. } => {}
        Exercise::Choose { game, .. } => {
            let analysis = store.review(game, &Control::new()).map_err(io::Error::other)?;
            let (last, cost);
            (last, (cost, passed)) = (game.rows().len() - 1, Exercise::judge(&analysis));
            lines =
                vec![words::judgment(cost, passed), lesson::of_row(&analysis, last, Terms::Words)];
        }
    }
    lines.into_iter().try_for_each(|line| console.say(line))?;
    Ok(passed)
}
