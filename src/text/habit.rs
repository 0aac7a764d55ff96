//! This module puts the five habits into words.

use mastermind::{Code, Rules};

use super::terms::peg_kind;
use super::{list, number};
use crate::teach::Habit;
use crate::teach::habit::shape;

/// Returns the habit as a heading of at most 36 columns.
pub fn title(habit: Habit, rules: Rules) -> String {
    let is_classic = (rules.pegs(), rules.colors(), rules.repeats()) == (4, 6, true);
    match habit {
        Habit::Check => "Check your guess against every row".into(),
        Habit::Opener if is_classic => "Open with a pair and two singles".into(),
        Habit::Opener => "Open with this board's best shape".into(),
        Habit::NewColors => format!("Bring in two new {}s at a time", peg_kind(rules)),
        Habit::Split => "With few codes left, tell them apart".into(),
        Habit::Test => "Test several codes at once".into(),
    }
}

/// Returns a short name for the habit, for places where its title does not fit.
pub fn brief(habit: Habit) -> &'static str {
    match habit {
        Habit::Check => "Check every row",
        Habit::Opener => "Open well",
        Habit::NewColors => "Two new at a time",
        Habit::Split => "Tell them apart",
        Habit::Test => "Test several at once",
    }
}

/// States the whole habit as an instruction to the player.
pub fn sentence(habit: Habit, rules: Rules) -> String {
    match habit {
        Habit::Check => "Check your guess against every row: if it were the secret, would each row have the marks that it has?".into(),
        Habit::Opener => title(habit, rules) + ".",
        Habit::NewColors => format!(
            "Bring in two new {0}s at a time, and play at least {1} {0}s in all, as far as the rows allow.",
            peg_kind(rules),
            number(rules.pegs() - 1)
        ),
        Habit::Split => "With few codes left, list them, and play the one that tells most of them apart.".into(),
        Habit::Test => "Test several codes at once with a guess that cannot win, above all when they look alike.".into(),
    }
}

/// Describes how the colors of `code` repeat, in words such as `a pair and two singles`.
pub fn shape_of(code: Code) -> String {
    let kind = |alike: &[usize]| match (alike[0], alike.len()) {
        (1, 1) => "a single".into(),
        (2, 1) => "a pair".into(),
        (1, times) => format!("{} singles", number(times)),
        (2, times) => format!("{} pairs", number(times)),
        (pegs, 1) => format!("{} of a kind", number(pegs)),
        (pegs, times) => format!("{} sets of {}", number(times), number(pegs)),
    };
    list(shape(code).chunk_by(|a, b| a == b).map(kind), "and")
}
