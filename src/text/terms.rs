//! This module holds the words for pegs and marks. On screen, each kind of board has one pair of
//! names for its marks.

use mastermind::{Color, Rules};

use super::capitalized;

/// Returns what a peg holds on this board, which is `color` or `digit`.
pub fn peg_kind(rules: Rules) -> &'static str {
    if rules.digits() { "digit" } else { "color" }
}

/// Returns the names of the exact mark and the misplaced mark, in that order.
pub fn mark_names(rules: Rules) -> [&'static str; 2] {
    if rules.digits() { ["bull", "cow"] } else { ["right place", "wrong place"] }
}

/// Returns what the exact mark and the misplaced mark mean, in that order.
pub fn mark_meanings(rules: Rules) -> [&'static str; 2] {
    if rules.digits() {
        ["bull: digit in right place", "cow: digit in wrong place"]
    } else {
        ["right color, right place", "right color, wrong place"]
    }
}

/// Says what the player should type to score a guess.
pub fn counts_wanted(rules: Rules) -> &'static str {
    if rules.digits() {
        "how many bulls, then how many cows"
    } else {
        "how many ●, then how many ○"
    }
}

/// Returns the name to show beside a color's peg. A digit is its own name, so it gets none.
pub fn color_label(color: Color) -> String {
    if color.name().len() > 1 { capitalized(color.name()) } else { String::new() }
}
