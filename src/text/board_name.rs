//! This module names a board in several ways. No two boards share a full name, a tag or their
//! flags.

use mastermind::Rules;

use super::count_in_figures;
use super::terms::peg_kind;
use crate::play::{BoardSpec, Named, Preset};

/// Returns the board's size, such as `4 pegs, 6 colors`, followed by whatever else differs from the
/// classic board.
pub fn name(rules: Rules) -> String {
    with_extras(format!("{} pegs, {} {}s", rules.pegs(), rules.colors(), peg_kind(rules)), rules)
}

/// Adds to `name` the limit on guesses, the rule on repeats and hard mode, where they are unusual.
fn with_extras(mut name: String, rules: Rules) -> String {
    if rules.guesses() != Rules::CLASSIC.guesses() {
        name += &format!(", {}", count_in_figures(rules.guesses(), "guess"));
    }
    // Colors usually repeat, and digits usually do not.
    if rules.repeats() == rules.digits() {
        name += if rules.repeats() { ", repeats" } else { ", no repeats" };
    }
    if rules.hard() {
        name += ", hard";
    }
    name
}

/// Names the nearest preset, such as `super`, or `super, changed` if the board differs from it.
pub fn preset(rules: Rules) -> String {
    let preset = Preset::nearest(rules);
    let changed = if rules.without_symbols() == preset.rules() { "" } else { ", changed" };
    format!("{}{changed}", preset.name())
}

/// Returns a name that is short enough for a list, such as `super` or `3x8, hard`.
pub fn tag(rules: Rules) -> String {
    let preset = Preset::nearest(rules);
    if rules.without_symbols() == preset.rules() {
        return preset.name().into();
    }
    let kind = if rules.digits() { " digits" } else { "" };
    with_extras(format!("{}x{}{kind}", rules.pegs(), rules.colors()), rules)
}

/// Returns the fewest command-line flags that give this board, each with a space before it.
pub fn flags(rules: Rules) -> String {
    let board = BoardSpec::from(rules);
    let mut flags = String::new();
    if let Some(preset) = board.preset {
        flags += &format!(" --preset {}", preset.name());
    }
    let numbers = [("pegs", board.pegs), ("colors", board.colors), ("guesses", board.guesses)];
    for (flag, number) in numbers {
        if let Some(number) = number {
            flags += &format!(" --{flag} {number}");
        }
    }
    if let Some(symbols) = board.symbols {
        flags += &format!(" --symbols {symbols}");
    }
    if let Some(repeats) = board.repeats {
        flags += if repeats { " --repeats" } else { " --no-repeats" };
    }
    if board.hard {
        flags += " --hard";
    }
    flags
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_boards_share_a_name_a_tag_or_their_flags() {
        let mut boards = Vec::new();
        for base in [Rules::CLASSIC, Rules::BULLS] {
            for (pegs, colors) in [(4, 6), (5, 8), (4, 10), (3, 10)] {
                for guesses in [5, 10, 12] {
                    let board = base.adjust().pegs(pegs).colors(colors).guesses(guesses);
                    for (repeats, hard) in [(true, true), (true, false), (false, false)] {
                        boards.push(board.repeats(repeats).hard(hard).build().unwrap());
                    }
                }
            }
        }
        for spell in [name, tag, flags] {
            let different: HashSet<_> = boards.iter().map(|&rules| spell(rules)).collect();
            assert_eq!(different.len(), boards.len());
        }
    }
}
