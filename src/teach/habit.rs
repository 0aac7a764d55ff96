//! The five habits of choosing a guess, and which guesses keep each. `docs/coach.md` teaches them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mastermind::{Code, Color, Position, Row};

use crate::play::Named;

/// Up to this many codes can be told apart in the head.
pub const MOST_TO_SPLIT: usize = 10;
/// Up to this many can be seen to look alike.
pub const MOST_TO_TEST: usize = 20;
const NEW_COLORS: usize = 2;

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    Check,
    Opener,
    NewColors,
    Split,
    Test,
}

impl Named for Habit {
    const NAMES: &[(Self, &str)] = &[
        (Self::Check, "check"),
        (Self::Opener, "opener"),
        (Self::NewColors, "new_colors"),
        (Self::Split, "split"),
        (Self::Test, "test"),
    ];
}

impl Habit {
    pub const ALL: [Self; 5] =
        [Self::Check, Self::Opener, Self::NewColors, Self::Split, Self::Test];

    /// The codes that fit and keep the habit. The opener and a test need not fit, and have none here.
    pub fn followers(self, position: &Position) -> Vec<Code> {
        match self {
            Self::Check => position.codes().collect(),
            Self::NewColors => {
                let tried = tried_colors(position.rows());
                best_by(position, |code| variety(code, &tried))
            }
            Self::Split if position.remaining() <= MOST_TO_SPLIT => {
                best_by(position, |code| groups(code, position))
            }
            Self::Split | Self::Opener | Self::Test => Vec::new(),
        }
    }

    /// Whether `follower` beats `guess` by the habit's own measure.
    pub fn prefers(self, follower: Code, guess: Code, position: &Position) -> bool {
        match self {
            Self::Check => guess.ruled_out_by(position.rows()).is_some(),
            Self::Opener => shape(follower) != shape(guess),
            Self::NewColors => {
                let tried = tried_colors(position.rows());
                variety(follower, &tried) > variety(guess, &tried)
            }
            Self::Split => groups(follower, position) > groups(guess, position),
            Self::Test => follower != guess,
        }
    }
}

fn best_by<T: Ord>(position: &Position, measure: impl Fn(Code) -> T) -> Vec<Code> {
    let measured: Vec<_> = position.codes().map(|code| (measure(code), code)).collect();
    let best = measured.iter().map(|(value, _)| value).max();
    measured.iter().filter(|(value, _)| Some(value) == best).map(|&(_, code)| code).collect()
}

pub fn tried_colors(rows: &[Row]) -> BTreeSet<Color> {
    rows.iter().flat_map(|row| row.guess().pegs()).collect()
}

/// Its different colors, from the left.
pub fn colors(code: Code) -> impl Iterator<Item = Color> {
    let is_first = move |&(peg, color): &(usize, Color)| code.pegs().take(peg).all(|c| c != color);
    code.pegs().enumerate().filter(is_first).map(|(_, color)| color)
}

pub fn new_colors(code: Code, tried: &BTreeSet<Color>) -> usize {
    colors(code).filter(|color| !tried.contains(color)).count()
}

/// More is better: first the nearness to two new colors, and then the different colors, up to one
/// fewer than the pegs.
pub fn variety(code: Code, tried: &BTreeSet<Color>) -> (Reverse<usize>, usize) {
    let different = colors(code).count().min(code.pegs().len() - 1);
    (Reverse(new_colors(code, tried).abs_diff(NEW_COLORS)), different)
}

/// The different feedback that it can get.
fn groups(guess: Code, position: &Position) -> usize {
    position.split(guess).map_or(0, |parts| parts.len())
}

/// How often each of its colors comes, the most first. Nothing else tells one opener from another.
pub fn shape(code: Code) -> Vec<usize> {
    let mut counts: Vec<_> =
        colors(code).map(|color| code.pegs().filter(|&peg| peg == color).count()).collect();
    counts.sort_by_key(|&count| Reverse(count));
    counts
}

/// The pegs at which two codes differ.
pub fn distance(one: Code, other: Code) -> usize {
    one.pegs().zip(other.pegs()).filter(|(a, b)| a != b).count()
}
