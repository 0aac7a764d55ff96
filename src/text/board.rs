//! Ways to name a board.

use mastermind::Rules;

use super::{count, name_of};
use crate::play::{Board, Preset};

/// `4 pegs, 6 colors`.
pub fn size(rules: Rules) -> String {
    let kind = if rules.digits() { "digits" } else { "colors" };
    format!("{} pegs, {} {kind}", rules.pegs(), rules.colors())
}

/// Its size, and whatever else differs from the classic board.
pub fn name(rules: Rules) -> String {
    with_extras(size(rules), rules)
}

fn with_extras(size: String, rules: Rules) -> String {
    let extras = [
        (rules.guesses() != Rules::CLASSIC.guesses()).then(|| count(rules.guesses(), "guess")),
        (!rules.repeats() && !rules.digits()).then(|| "no repeats".into()),
        rules.hard().then(|| "hard".into()),
    ];
    extras.into_iter().flatten().fold(size, |name, extra| name + ", " + &extra)
}

/// `super`, or `super, changed`.
pub fn preset(rules: Rules) -> String {
    let preset = Preset::nearest(rules);
    name_of(preset) + if rules == preset.rules() { "" } else { ", changed" }
}

/// `super`, or `3x8, hard`: short enough for a list.
pub fn tag(rules: Rules) -> String {
    match Preset::nearest(rules) {
        preset if rules == preset.rules() => name_of(preset),
        _ => with_extras(format!("{}x{}", rules.pegs(), rules.colors()), rules),
    }
}

/// The fewest flags that give it, each with a space before it.
pub fn flags(rules: Rules) -> String {
    let board = Board::from(rules);
    let flags = [
        board.preset.map(|preset| format!("preset {}", name_of(preset))),
        board.pegs.map(|pegs| format!("pegs {pegs}")),
        board.colors.map(|colors| format!("colors {colors}")),
        board.guesses.map(|guesses| format!("guesses {guesses}")),
        board.no_repeats.then(|| "no-repeats".into()),
        board.hard.then(|| "hard".into()),
    ];
    flags.into_iter().flatten().map(|flag| format!(" --{flag}")).collect()
}
