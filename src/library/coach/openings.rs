//! This module holds precomputed totals for the first row on the preset boards, where a search
//! would keep the player waiting. `cargo bench --bench openings` computes them again, prints them
//! and checks them.

use crate::library::engine::{Code, Rules};
use crate::library::solver::Position;

/// This table gives the total for each kind of opening guess on the super board, as found by the
/// narrow search at width 4.
const SUPER: [(&str, u32); 7] = [
    ("wwwww", 197914),
    ("wwwwr", 185043),
    ("wwwrr", 181954),
    ("wwwrg", 180257),
    ("wwrrg", 178762),
    ("wwrgb", 178910),
    ("wrgby", 179870),
];

/// The exact search gives this total for Bulls and Cows, where all opening guesses are equivalent.
const BULLS: u32 = 26_274;
/// This table gives the exact totals for Bulls and Cows after the first row. Each entry holds the
/// row's exact marks, its misplaced marks and the total.
const BULLS_AFTER: [(usize, usize, u32); 13] = [
    (0, 0, 1446),
    (0, 1, 6495),
    (0, 2, 5548),
    (0, 3, 1004),
    (0, 4, 23),
    (1, 0, 1913),
    (1, 1, 2992),
    (1, 2, 804),
    (1, 3, 22),
    (2, 0, 659),
    (2, 1, 240),
    (2, 2, 15),
    (3, 0, 73),
];

/// A tabled opener is a first guess together with its precomputed total.
pub struct TabledOpener {
    pub guess: Code,
    pub total: u32,
    pub is_proven: bool,
}

/// Returns whether the totals for `preset` also hold for `rules`. The guess limit, and whether the
/// pegs are digits, make no difference to a total.
fn is_board(rules: Rules, preset: Rules) -> bool {
    let shape = |rules: Rules| (rules.pegs(), rules.colors(), rules.repeats(), rules.hard());
    shape(rules) == shape(preset)
}

/// Returns how often each peg's color occurs in the code, sorted. Nothing else distinguishes one
/// opening guess from another.
fn pattern(code: Code) -> Vec<usize> {
    let mut counts: Vec<_> =
        code.pegs().map(|color| code.pegs().filter(|&peg| peg == color).count()).collect();
    counts.sort_unstable();
    counts
}

/// Looks up the total for opening with `guess`, or with the best opener if no guess is given.
/// Returns `None` if a row has already been played or the board has no table.
pub fn opening(position: &Position, guess: Option<Code>) -> Option<TabledOpener> {
    let rules = position.rules();
    if !position.rows.is_empty() {
        return None;
    }
    if is_board(rules, Rules::BULLS) {
        return Some(TabledOpener {
            guess: guess.or(position.codes().next())?,
            total: BULLS,
            is_proven: true,
        });
    }
    if !is_board(rules, Rules::SUPER) {
        return None;
    }
    let on_board = |text| {
        let colors = Rules::SUPER.parse(text).ok()?.pegs();
        Some(Code::from_indices(rules, colors.map(|color| color.index())))
    };
    let kinds = SUPER.iter().filter_map(|&(text, total)| Some((on_board(text)?, total)));
    let alike =
        kinds.filter(|&(kind, _)| guess.is_none_or(|guess| pattern(guess) == pattern(kind)));
    let (kind, total) = alike.min_by_key(|&(_, total)| total)?;
    Some(TabledOpener { guess: guess.unwrap_or(kind), total, is_proven: false })
}

/// Returns the average number of guesses that a position after one row needs, if it is in the
/// table. The figure is proven.
pub fn value_after_opening(position: &Position) -> Option<f64> {
    let [row] = position.rows() else { return None };
    let marks = (row.feedback().exact(), row.feedback().misplaced());
    let entry = BULLS_AFTER.iter().find(|&&(exact, misplaced, _)| (exact, misplaced) == marks)?;
    let value = f64::from(entry.2) / position.remaining() as f64;
    if is_board(position.rules(), Rules::BULLS) { Some(value) } else { None }
}
