//! This module words what an exercise asks, and what it says about an answer.

use mastermind::{Code, Color, Terms};

use super::comparison::{colors_to_play, fault, fits, merit, misfit};
use super::rules::scoring;
use super::{capitalized, count_in_words, habit, lesson, list, number, steps, training};
use crate::teach::training::{Attempt, Exercise, Pass, RatedGuess, Reply, Verdict};
use crate::teach::{Advantage, Comparison, Habit};

pub const FOUND_ALREADY: &str = "You have found that one already.";
const HOW_TO_LIST: &str = "To list the codes that are left, settle what pegs you can, try each \
    color that is left at the others, and check every row.";
const HOW_TO_TEST: &str = "A good test tries several of the colors in doubt at once.";
const WHEN_TO_TRY: &str =
    "Play a guess that could win, unless a test does better at telling the codes apart.";

pub fn question(attempt: &Attempt) -> String {
    match &attempt.exercise {
        Exercise::Score { .. } => "What does this guess earn?".into(),
        Exercise::Deduce { ask, .. } => format!("Which color is peg {}?", ask.peg + 1),
        Exercise::Check(shown) => format!("Could {} be the secret?", shown.worse().guess),
        Exercise::Pick { comparison, .. } if comparison.rows.is_empty() => {
            "Which is the better first guess?".into()
        }
        Exercise::Pick { .. } => "Which guess is better?".into(),
        Exercise::BringInColors(_) => {
            "Make a guess that fits, with exactly two new colors and at least three colors in all."
                .into()
        }
        Exercise::List { codes, .. } => {
            format!("{} codes fit. Enter them all.", capitalized(&number(codes.len())))
        }
        Exercise::OwnPosition(mistake) => {
            let which = if mistake.rows.is_empty() { "first" } else { "next" };
            let task = match &attempt.colors_asked {
                Some(comparison) => colors_to_play(comparison),
                None => habit::title(mistake.habit, mistake.rules),
            };
            format!("{task}. What is a good {which} guess?")
        }
    }
}

/// Returns what the player needs to know besides the question, if anything.
pub fn setting(exercise: &Exercise, terms: Terms) -> Option<String> {
    let [exact, misplaced] = terms.marks();
    match exercise {
        Exercise::Score { .. } => Some(format!(
            "Count its {exact}, for a right color in the right place, and then its {misplaced}, for \
             one in the wrong place."
        )),
        Exercise::OwnPosition(mistake) if mistake.rules.hard() => {
            Some("It is hard mode, so your guess must fit every row.".into())
        }
        Exercise::OwnPosition(mistake) if mistake.rows.is_empty() => {
            Some("One of your games began with a weak guess.".into())
        }
        Exercise::OwnPosition(_) => {
            Some("You once made a weak guess here. The colors and pegs are shuffled.".into())
        }
        _ => None,
    }
}

pub fn codes_left(codes: &[Code]) -> String {
    format!("The codes left are {}.", list(codes.iter().map(Code::to_string), "and"))
}

/// Says what is left to try in a listing exercise, given the colors that are `open` at each peg.
pub fn left_to_try(open: &[Vec<Color>]) -> String {
    let letter = |colors: &Vec<Color>| if let [only] = colors[..] { only.letter() } else { '?' };
    let settled = open.iter().zip(1..).filter(|(colors, _)| colors.len() == 1);
    let tries = open.iter().zip(1..).filter(|(colors, _)| colors.len() > 1).map(|(colors, peg)| {
        format!("{} at peg {peg}", list(colors.iter().map(|color| color.name().into()), "or"))
    });
    format!(
        "Pegs {} each have one color left, so the secret is {}. Try {}, and check every row.",
        list(settled.map(|(_, peg)| peg.to_string()), "and"),
        String::from_iter(open.iter().map(letter)),
        list(tries, "with")
    )
}

/// Words an answer to "Could it be the secret?". `row` is the index of the row that rules the guess
/// out, if any does, and `rows` is how many rows there are.
pub fn check_answer(row: Option<usize>, rows: usize) -> String {
    match row {
        None => format!("Yes, it {}", fits(rows)),
        Some(row) => format!("No, row {} rules it out", row + 1),
    }
}

/// Replies to an answer that leaves the exercise open, without giving the right answer away.
/// Returns `None` before the first answer and once the exercise is over.
pub fn reply_so_far(attempt: &Attempt, terms: Terms) -> Option<String> {
    let judged = attempt.judged.as_ref().filter(|_| attempt.is_asking())?;
    if judged.is_right {
        return Some(format!(
            "Yes, that fits. Find {}.",
            count_in_words(attempt.missing().len(), "more code")
        ));
    }
    let why = why_wrong(attempt, terms).map(|why| why + " ");
    Some(format!("Not yet. {}Try once more.", why.unwrap_or_default()))
}

/// Says what is wrong with the code that the player last entered, if anything is.
fn why_wrong(attempt: &Attempt, terms: Terms) -> Option<String> {
    let judged = attempt.judged.as_ref().filter(|judged| !judged.is_right)?;
    match (&judged.rated, judged.reply) {
        (Some(rated), _) => Some(fault("your guess", &rated.comparison, terms)),
        (None, Reply::Guess(code)) => {
            misfit(&code.to_string(), code, attempt.exercise.rows(), terms)
        }
        (None, _) => None,
    }
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "Right",
        Verdict::Helped => "Right, with help",
        Verdict::Missed => "Not quite",
        Verdict::Skipped => "Skipped",
    }
}

/// Returns the sentences of an example, or of an answer with its reasons. The first sentence is the
/// one to remember. Numbered steps come wrapped to `width` columns, so that they keep their indent.
pub fn explanation(attempt: &Attempt, terms: Terms, width: usize) -> Vec<String> {
    let rated = attempt.judged.as_ref().and_then(|judged| judged.rated.as_deref());
    match (&attempt.exercise, rated) {
        (Exercise::Score { secret, guess, .. }, _) => {
            let earns = terms.feedback(secret.score(*guess));
            let lead = if attempt.is_example {
                vec![how_to_score(terms), format!("This guess earns {earns}.")]
            } else {
                vec![format!("It earns {earns}.")]
            };
            [lead, scoring(*secret, *guess, terms)].concat()
        }
        (Exercise::Deduce { technique, reason, .. }, _) => {
            let (fact, steps) = (format!("{}.", reason.text), steps::printed(&reason.steps, width));
            if attempt.is_example {
                let lead = training::technique(*technique, terms);
                [vec![lead, format!("{} {fact}", question(attempt))], steps].concat()
            } else {
                [vec![fact], steps].concat()
            }
        }
        (Exercise::Check(shown), _) => {
            let (guess, rows) = (shown.worse().guess, &shown.rows);
            let fits = || {
                format!("If {guess} were the secret, each row would have the marks that it has.")
            };
            vec![misfit(&guess.to_string(), guess, rows, terms).unwrap_or_else(fits)]
        }
        (Exercise::List { codes, steps, open, .. }, _) => {
            let way = [steps::printed(steps, width), vec![left_to_try(open)]].concat();
            if attempt.is_example {
                [vec![HOW_TO_LIST.into()], way, vec![codes_left(codes)]].concat()
            } else {
                why_wrong(attempt, terms)
                    .into_iter()
                    .chain([codes_left(codes)])
                    .chain(way)
                    .collect()
            }
        }
        (Exercise::Pick { comparison, .. }, _) => worked_example(comparison, terms),
        (Exercise::BringInColors(answer), None) => vec![one_answer(answer)],
        (Exercise::BringInColors(answer), Some(rated)) if rated.pass.is_none() => {
            vec![fault("your guess", &rated.comparison, terms), one_answer(answer)]
        }
        (Exercise::BringInColors(_), Some(rated)) => of_guess(rated, terms),
        (Exercise::OwnPosition(mistake), Some(rated)) => {
            let mut sentences = of_guess(rated, terms);
            if rated.pass.is_some() {
                let (guess, cost) = (mistake.guess, lesson::guesses(mistake.cost));
                sentences.push(format!(
                    "What you played in the game was like {guess}. On average, that takes {cost} \
                     more than the best guess."
                ));
            }
            sentences
        }
        (Exercise::OwnPosition(_), None) => {
            vec!["This position will come back, so its answer stays hidden.".into()]
        }
    }
}

fn how_to_score(terms: Terms) -> String {
    format!(
        "A right color earns {} in the right place, and {} in the wrong place. Each peg of the \
         secret gives at most one mark.",
        terms.exact(1),
        terms.misplaced(1)
    )
}

/// States the habit, and sets a guess that breaks it against one that keeps it.
fn worked_example(comparison: &Comparison, terms: Terms) -> Vec<String> {
    let (worse, better) = (comparison.worse().guess, comparison.better().guess);
    let contrast = if comparison.advantage() == Advantage::OpeningShape {
        let shape = habit::shape_of(worse);
        format!(
            "{better} has that shape. It does better on average than {worse}, which is {shape}."
        )
    } else {
        let fault = fault(&worse.to_string(), comparison, terms);
        format!("{fault} Instead, {better} {}.", merit(comparison))
    };
    let lead = comparison.habit.map(|habit| match habit {
        Habit::Test if comparison.better().can_win() => WHEN_TO_TRY.into(),
        Habit::Test if !comparison.worse().can_win() => HOW_TO_TEST.into(),
        _ => habit::sentence(habit, comparison.rules),
    });
    lead.into_iter().chain([contrast]).collect()
}

fn one_answer(comparison: &Comparison) -> String {
    format!("One answer is {}, which {}.", comparison.better().guess, merit(comparison))
}

/// Says why the player's guess passes. If it fails, says why and names a guess that keeps the
/// habit.
fn of_guess(RatedGuess { pass, comparison }: &RatedGuess, terms: Terms) -> Vec<String> {
    let praise = |words: &str| match comparison.better().guess.ruled_out_by(&comparison.rows) {
        Some(row) => {
            format!("Your guess does not fit row {}, so it cannot win. Still, {words}.", row + 1)
        }
        None => format!("{}.", capitalized(words)),
    };
    match pass {
        None => vec![fault("your guess", comparison, terms), one_answer(comparison)],
        Some(Pass::KeepsHabit) => vec![format!("Your guess {}.", merit(comparison))],
        Some(Pass::Best) => vec![praise("no better guess was found")],
        Some(Pass::Good) => vec![praise("it is a good guess")],
    }
}
