//! The words for pegs and marks. On screen there is one pair for each kind of board.

use mastermind::Rules;

/// `color` or `digit`.
pub fn peg_kind(rules: Rules) -> &'static str {
    if rules.digits() { "digit" } else { "color" }
}

pub fn mark_names(rules: Rules) -> [&'static str; 2] {
    if rules.digits() { ["bull", "cow"] } else { ["right place", "wrong place"] }
}

pub fn mark_meanings(rules: Rules) -> [&'static str; 2] {
    if rules.digits() {
        ["bull: digit in right place", "cow: digit in wrong place"]
    } else {
        ["right color, right place", "right color, wrong place"]
    }
}

/// What to type to score a guess.
pub fn counts_wanted(rules: Rules) -> &'static str {
    if rules.digits() {
        "how many bulls, then how many cows"
    } else {
        "how many ●, then how many ○"
    }
}
