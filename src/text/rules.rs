//! This module puts the rules into words, and gives an example of scoring.

use mastermind::{Code, Feedback, Rules, Seed, Terms};

use super::{capitalized, count_in_figures, number, terms};
use crate::teach::habit::colors;

pub fn goal(rules: Rules) -> String {
    let different = if rules.repeats() { "" } else { ", all different," };
    format!(
        "Find the {} hidden pegs{different} in {}.",
        rules.pegs(),
        count_in_figures(rules.guesses(), "guess")
    )
}

/// Says which guesses the rules allow.
pub fn limits(rules: Rules) -> String {
    let kind = terms::peg_kind(rules);
    let may = if rules.repeats() { ", and they may repeat" } else { "" };
    let hard = if rules.hard() { " Each guess must fit every row so far." } else { "" };
    format!("There are {} {kind}s{may}.{hard}", rules.colors())
}

/// Returns a secret and a guess to show scoring with. The guess earns one mark of each kind, if
/// such a guess is found on this board.
pub fn example(rules: Rules) -> (Code, Code) {
    let colors = rules.palette().cycle().skip(1).take(rules.pegs());
    let secret = rules.code(colors).expect("a board without repeats has a color for each peg");
    let mut guesses = (0..200).map(|number| Seed::new(number).secret(rules));
    let has_both = |feedback: Feedback| feedback.exact() > 0 && feedback.misplaced() > 0;
    let any_mixed = guesses.clone().find(|&guess| has_both(secret.score(guess)));
    let first_other = guesses.clone().find(|&guess| guess != secret).unwrap_or(secret);
    // A color of the secret that is guessed twice is a finer point. The help adds it in words.
    let is_plain =
        |guess: Code| secret.pegs().all(|color| guess.pegs().filter(|&c| c == color).count() < 2);
    let mixed =
        guesses.find(|&guess| secret.score(guess) == Feedback::new(1, 1) && is_plain(guess));
    (secret, mixed.or(any_mixed).unwrap_or(first_other))
}

/// Says what each color of `guess` earns against `secret`, in one sentence for each color.
pub fn scoring(secret: Code, guess: Code, terms: Terms) -> Vec<String> {
    let mut lines = Vec::new();
    for color in colors(guess) {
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
