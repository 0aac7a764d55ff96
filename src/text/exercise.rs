//! What an exercise asks, and what it says of an answer.

use mastermind::{Code, Grade, Terms};

use super::comparison::{fault, look_alikes, merit, misfit};
use super::rules::scoring;
use super::{habit, lesson, list, steps, training};
use crate::teach::habit::{MOST_TO_SPLIT, tried_colors};
use crate::teach::training::{Ask, Attempt, Exercise, Judged, Mistake, Pass, Verdict, Weighed};
use crate::teach::{Comparison, Habit};

/// In a few words.
pub fn question(exercise: &Exercise) -> String {
    match exercise {
        Exercise::Score { .. } => "What does this guess earn?".into(),
        Exercise::Deduce { ask: Ask::ColorOf { peg, .. }, .. } => {
            format!("Which color is peg {}?", peg + 1)
        }
        Exercise::Deduce { ask: Ask::CountOf { color, .. }, .. } => {
            format!("How many {}s are there?", color.name())
        }
        Exercise::Check(shown) => format!("Could {} be the secret?", shown.worse().guess),
        Exercise::Pick { .. } => "Which guess is better?".into(),
        Exercise::Make(mistake) if mistake.rows.is_empty() => "What is a good first guess?".into(),
        Exercise::Make(_) => "What is a good next guess?".into(),
    }
}

/// What goes with the question.
pub fn setting(exercise: &Exercise, terms: Terms) -> String {
    let [exact, misplaced] = terms.marks();
    match exercise {
        Exercise::Score { .. } => format!(
            "Count its {exact}, for a right color in the right place, and then its {misplaced}, for one in the wrong place."
        ),
        Exercise::Deduce { technique, .. } => training::technique(*technique, terms),
        Exercise::Check(_) => "If it could not, which row says no?".into(),
        Exercise::Pick { comparison, .. } if comparison.rows.is_empty() => {
            "Each is the first guess of a game.".into()
        }
        Exercise::Pick { comparison, .. } if comparison.codes.is_empty() => {
            "Both could be the secret.".into()
        }
        Exercise::Pick { comparison, .. } => codes_left(&comparison.codes),
        Exercise::Make(mistake) => {
            let hard = if mistake.rules.hard() { " It is hard mode." } else { "" };
            format!("You once lost ground here. The colors and pegs are shuffled.{hard}")
        }
    }
}

fn codes_left(codes: &[Code]) -> String {
    format!("The codes left are {}.", list(codes.iter().map(Code::to_string), "and"))
}

pub fn hint(exercise: &Exercise, terms: Terms) -> String {
    let untried = |comparison: &Comparison| {
        let tried = tried_colors(&comparison.rows);
        list(
            comparison
                .rules
                .palette()
                .filter(|color| !tried.contains(color))
                .map(|color| color.name().into()),
            "and",
        )
    };
    match exercise {
        Exercise::Score { secret, guess, .. } => {
            format!("Take one color at a time. {}", scoring(*secret, *guess, terms)[0])
        }
        Exercise::Deduce { reason, .. } => match &steps::lines(&reason.steps)[..] {
            [first, _, ..] => first.text.clone(),
            _ => format!("Look at {}.", super::rows_named(&reason.rows)),
        },
        Exercise::Check(Comparison { rows, guesses, .. }) => {
            let would = terms.feedback(guesses[0].guess.score(rows[0].guess()));
            format!(
                "Take it for the secret, and score each row against it. Row 1 would get {would}."
            )
        }
        Exercise::Pick { comparison, better_first } => match comparison.habit {
            Some(Habit::Opener) => "Count the different colors in each. Three are best.".into(),
            Some(Habit::NewColors) => format!("Not tried yet: {}.", untried(comparison)),
            _ => look_alikes(comparison, &comparison.guesses[usize::from(*better_first)])
                .unwrap_or_default(),
        },
        Exercise::Make(mistake) => {
            let position = mistake
                .position()
                .filter(|position| (2..=MOST_TO_SPLIT).contains(&position.remaining()));
            let codes = position
                .map(|position| format!(" {}", codes_left(&Vec::from_iter(position.codes()))));
            habit::sentence(mistake.habit, mistake.rules) + &codes.unwrap_or_default()
        }
    }
}

/// After a first wrong answer. It does not give the right one away.
pub fn nudge(judged: &Judged, terms: Terms) -> String {
    let why = judged.weighed.as_deref().map(|weighed| remark(weighed, terms) + " ");
    format!("Not yet. {}Try once more.", why.unwrap_or_default())
}

fn remark(Weighed { analysis, .. }: &Weighed, terms: Terms) -> String {
    let last = analysis.lessons.len() - 1;
    lesson::remark(&analysis.review.rows()[last], &analysis.lessons[last], terms)
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "Right",
        Verdict::Helped => "Right, with help",
        Verdict::Missed => "Not so",
        Verdict::Skipped => "Skipped",
    }
}

/// A card, or an answer with its reasons. The first sentence is the one to remember.
pub fn explanation(attempt: &Attempt, terms: Terms) -> Vec<String> {
    match &attempt.exercise {
        Exercise::Score { secret, guess, .. } => [
            vec![format!("It earns {}.", terms.feedback(secret.score(*guess)))],
            scoring(*secret, *guess, terms),
        ]
        .concat(),
        Exercise::Deduce { technique, reason, .. } => {
            let lead = if attempt.is_card {
                training::technique(*technique, terms)
            } else {
                format!("{}.", reason.text)
            };
            [vec![lead], steps::printed(&reason.steps, usize::MAX)].concat()
        }
        Exercise::Check(shown) => {
            let (guess, rows) = (shown.worse().guess, &shown.rows);
            let fits =
                || format!("Had {guess} been the secret, each row would have earned what it did.");
            vec![misfit(&guess.to_string(), guess, rows, terms).unwrap_or_else(fits)]
        }
        Exercise::Pick { comparison, .. } => {
            let (worse, better) = (comparison.worse().guess.to_string(), comparison.better().guess);
            let lead = comparison.habit.map(|habit| habit::sentence(habit, comparison.rules));
            let contrast = match comparison.habit {
                Some(Habit::Opener) => format!(
                    "{better} is that, and {worse} is {}.",
                    habit::shape_of(comparison.worse().guess)
                ),
                Some(Habit::Test) => format!(
                    "{} The test {better} {}.",
                    fault(&worse, comparison, terms),
                    merit(comparison)
                ),
                _ => format!(
                    "{} The other, {better}, {}.",
                    fault(&worse, comparison, terms),
                    merit(comparison)
                ),
            };
            lead.into_iter().chain([contrast]).collect()
        }
        Exercise::Make(mistake) => {
            match attempt.judged.as_ref().and_then(|judged| judged.weighed.as_deref()) {
                Some(weighed) => of_guess(weighed, mistake, terms),
                None => vec![
                    habit::sentence(mistake.habit, mistake.rules),
                    "This position will come back.".into(),
                ],
            }
        }
    }
}

/// A guess that passes is told only why it does.
fn of_guess(weighed: &Weighed, mistake: &Mistake, terms: Terms) -> Vec<String> {
    let (analysis, last) = (&weighed.analysis, mistake.rows.len());
    let row = &analysis.review.rows()[last];
    let why = match weighed.pass {
        None => {
            return [remark(weighed, terms)]
                .into_iter()
                .chain(lesson::remedy(analysis, last))
                .collect();
        }
        Some(Pass::KeepsHabit) => format!("Your guess {}.", merit(&weighed.progress)),
        Some(_) if row.grade <= Grade::Best => "No guess is better.".into(),
        Some(Pass::Good) => "Your guess is close to the best.".into(),
        Some(Pass::HalvesCost) => {
            "Your guess costs at most half as much as the one that you made then.".into()
        }
    };
    vec![
        why,
        format!(
            "In the game you played {}, which cost {}.",
            mistake.guess,
            lesson::guesses(mistake.cost)
        ),
    ]
}
