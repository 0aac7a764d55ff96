//! What training asks, and what it says of an answer.

use mastermind::{Code, Technique, Terms};

use super::{capitalized, count, number};
use crate::teach::training::{Ask, Exercise, Round, Topic};

pub fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Scoring => "Scoring a guess".into(),
        Topic::Technique(technique) => format!("Technique: {}", technique.name()),
        Topic::Mistake(_) => "A position of yours".into(),
    }
}

pub fn question(exercise: &Exercise) -> String {
    match exercise {
        Exercise::Score { .. } => "What does this guess earn? Count the pegs in the right place, \
                                   and then those in the wrong place."
            .into(),
        Exercise::Deduce { ask: Ask::ColorOf { peg, .. }, .. } => {
            format!("Which color is peg {}?", peg + 1)
        }
        Exercise::Deduce { ask: Ask::CountOf { color, .. }, .. } => {
            format!("How many {} pegs are in the secret?", color.name())
        }
        Exercise::Choose { game, .. } if game.rows().is_empty() => {
            "What is a good first guess?".into()
        }
        Exercise::Choose { game, .. } if game.rules().hard() => {
            "What is a good next guess, in hard mode?".into()
        }
        Exercise::Choose { .. } => "What is a good next guess?".into(),
    }
}

pub fn tip(exercise: &Exercise, terms: Terms) -> String {
    let [exact, misplaced] = terms.marks();
    match exercise {
        Exercise::Score { .. } => "Each peg of the secret can earn only one mark.".into(),
        Exercise::Choose { .. } => {
            "You once lost ground here. The colors and pegs have been shuffled.".into()
        }
        Exercise::Deduce { technique, .. } => match technique {
            Technique::Places => {
                format!("Look at each row's {exact}. Which pegs can still earn them?")
            }
            Technique::Counting => {
                "Add up a row's marks of both kinds. Which colors earn them?".into()
            }
            Technique::Leftover => "Rule out what you can, and see what is left.".into(),
            Technique::Both => format!("Weigh a row's {exact} and its {misplaced} together."),
            Technique::Compare => {
                "Set the two rows side by side. What changed, and what did the marks do?".into()
            }
            _ => "Suppose one thing, and follow it until a row breaks.".into(),
        },
    }
}

/// For an exercise with one right answer.
pub fn solution(exercise: &Exercise, passed: bool, terms: Terms) -> String {
    let lead = if passed { "Right." } else { "Not so." };
    match exercise {
        Exercise::Score { secret, guess } => {
            format!("{lead} It earns {}.", terms.feedback(secret.score(*guess)))
        }
        Exercise::Deduce { reason, .. } => format!("{lead} {}.", reason.text),
        Exercise::Choose { .. } => lead.into(),
    }
}

/// For a guess, by its cost.
pub fn judgment(cost: f64, passed: bool) -> String {
    if cost < 0.005 {
        "Right. No guess is better.".into()
    } else if passed {
        "Right.".into()
    } else if cost <= 0.2 {
        "Close, but there is a better guess.".into()
    } else {
        format!("Not quite: it adds {cost:.2} guesses on average.")
    }
}

/// What each color of a guess earns, a sentence for each.
pub fn scoring(secret: Code, guess: Code, terms: Terms) -> Vec<String> {
    let (mut seen, mut lines) = (Vec::new(), Vec::new());
    for color in guess.pegs() {
        if seen.contains(&color) {
            continue;
        }
        seen.push(color);
        let [played, hidden] =
            [guess, secret].map(|code| code.pegs().filter(|&peg| peg == color).count());
        let exact = guess.pegs().zip(secret.pegs()).filter(|&pair| pair == (color, color)).count();
        let misplaced = played.min(hidden) - exact;
        let marks = [(exact, terms.exact(exact)), (misplaced, terms.misplaced(misplaced))];
        let marks: Vec<_> =
            marks.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1).collect();
        let name = capitalized(color.name());
        lines.push(match hidden {
            0 => format!("{name} is not in the secret."),
            _ if hidden < played => format!(
                "{name} earns just {}: the secret has only {}.",
                marks.join(" and "),
                number(hidden)
            ),
            _ => format!("{name} earns {}.", marks.join(" and ")),
        });
    }
    lines
}

pub fn score(round: &Round) -> String {
    format!(
        "{} of {} right",
        round.marks().iter().filter(|mark| mark.passed).count(),
        round.marks().len()
    )
}

/// What the next round holds.
pub fn outlook(round: &Round) -> String {
    let missed = round
        .marks()
        .iter()
        .filter(|mark| !mark.passed && matches!(mark.topic, Topic::Mistake(_)))
        .count();
    let technique = round.progress().technique().name();
    if missed == 0 {
        return format!("Next round's technique is \"{technique}\".");
    }
    let which = if missed == 1 { "position".into() } else { count(missed, "position") };
    format!("Next round has the {which} that you missed, and the technique \"{technique}\".")
}
