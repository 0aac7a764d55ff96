//! This module defines the five habits of choosing a guess, and says which guesses keep each habit.
//! `docs/coach.md` teaches them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mastermind::{Code, Color, Position, Row};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A player can tell up to this many codes apart in their head.
pub const MOST_TO_SPLIT: usize = 10;
/// A player can see that the codes left look alike when there are at most this many.
pub const MOST_TO_TEST: usize = 20;
/// Codes look alike if they differ at no more pegs than this.
const MOST_OPEN_PEGS: usize = 2;
/// A guess should bring in this many colors that have not been played.
pub const NEW_COLORS: usize = 2;

/// A habit is a rule of thumb for choosing a guess. The habits are listed in the order in which
/// they are taught.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Habit {
    /// The player checks that a guess fits every row.
    Check,
    /// The player opens with the pattern of repeated colors that is best for the board.
    Opener,
    /// The player brings in two new colors at a time.
    NewColors,
    /// With few codes left, the player guesses the code that tells the most of them apart.
    Split,
    /// The player tests several codes at once, with a guess that cannot win.
    Test,
}

impl Habit {
    /// Returns the codes that fit and keep the habit. It returns none for the opener and for a
    /// test, since only a search can say which guesses keep those. It also returns none for a split
    /// when more than `MOST_TO_SPLIT` codes are left.
    pub fn guesses_that_keep(self, position: &Position) -> Vec<Code> {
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

    /// Returns whether `guess` does worse than `model` by the habit's own measure. `model` is a
    /// guess that keeps the habit.
    pub fn is_broken_by(self, guess: Code, model: Code, position: &Position) -> bool {
        let fits = guess.ruled_out_by(position.rows()).is_none();
        match self {
            Self::Check => !fits,
            Self::Opener => shape(model) != shape(guess),
            Self::NewColors => {
                let tried = tried_colors(position.rows());
                variety(model, &tried) > variety(guess, &tried)
            }
            Self::Split => groups(model, position) > groups(guess, position),
            Self::Test => fits,
        }
    }

    /// Returns whether the player must list the codes that are left in order to use the habit.
    pub fn starts_from_a_list(self) -> bool {
        match self {
            Self::Check | Self::Opener | Self::NewColors => false,
            Self::Split | Self::Test => true,
        }
    }

    /// Returns how many more right answers than wrong ones make the habit practiced.
    pub fn answers_to_practice(self) -> usize {
        match self {
            // The opener is one thing to remember, with nothing to work out.
            Self::Opener => 1,
            Self::Check | Self::NewColors | Self::Split | Self::Test => 3,
        }
    }
}

/// Returns all the codes of `position` that tie for the highest `measure`.
fn best_by<T: Ord>(position: &Position, measure: impl Fn(Code) -> T) -> Vec<Code> {
    let measured: Vec<_> = position.codes().map(|code| (measure(code), code)).collect();
    let best = measured.iter().map(|(value, _)| value).max();
    measured.iter().filter(|(value, _)| Some(value) == best).map(|&(_, code)| code).collect()
}

pub fn tried_colors(rows: &[Row]) -> BTreeSet<Color> {
    rows.iter().flat_map(|row| row.guess().pegs()).collect()
}

/// Returns the different colors of `code`, in the order in which they appear from the left.
pub fn colors(code: Code) -> impl Iterator<Item = Color> {
    let is_first = move |&(peg, color): &(usize, Color)| code.pegs().take(peg).all(|c| c != color);
    code.pegs().enumerate().filter(is_first).map(|(_, color)| color)
}

/// Counts the different colors of `code` that are not in `tried`.
pub fn new_colors(code: Code, tried: &BTreeSet<Color>) -> usize {
    colors(code).filter(|color| !tried.contains(color)).count()
}

/// Variety measures how well a guess keeps the habit of bringing in new colors. A greater value is
/// better, and the second field only breaks ties in the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Variety {
    pub nearness_to_two_new: Reverse<usize>,
    /// The guess has this many different colors, counted up to one fewer than the number of pegs.
    pub different_colors: usize,
}

pub fn variety(code: Code, tried: &BTreeSet<Color>) -> Variety {
    Variety {
        nearness_to_two_new: Reverse(new_colors(code, tried).abs_diff(NEW_COLORS)),
        different_colors: colors(code).count().min(code.pegs().len() - 1),
    }
}

/// Returns the pegs at which some of `codes` differ from others.
pub fn open_pegs(codes: &[Code]) -> Vec<usize> {
    let is_open =
        |&peg: &usize| codes.windows(2).any(|two| two[0].pegs().nth(peg) != two[1].pegs().nth(peg));
    (0..codes.first().map_or(0, |code| code.pegs().len())).filter(is_open).collect()
}

/// Returns the colors of `guess` whose marks depend on which of `codes` is the secret.
pub fn colors_tested(guess: Code, codes: &[Code]) -> Vec<Color> {
    let marks = |code: Code, color| {
        let times = |code: Code| code.pegs().filter(|&peg| peg == color).count();
        let exact = code.pegs().zip(guess.pegs()).filter(|&pair| pair == (color, color));
        (exact.count(), times(code).min(times(guess)))
    };
    let varies =
        |&color: &Color| codes.windows(2).any(|two| marks(two[0], color) != marks(two[1], color));
    colors(guess).filter(varies).collect()
}

/// Returns whether `codes` differ at only a peg or two.
pub fn are_alike(codes: &[Code]) -> bool {
    (1..=MOST_OPEN_PEGS).contains(&open_pegs(codes).len())
}

/// Counts the different feedbacks that `guess` can get from the codes of `position`.
fn groups(guess: Code, position: &Position) -> usize {
    position.split(guess).map_or(0, |parts| parts.len())
}

/// Returns how often each color of `code` appears, with the largest count first. Two openers of the
/// same shape are equally good.
pub fn shape(code: Code) -> Vec<usize> {
    let mut counts: Vec<_> =
        colors(code).map(|color| code.pegs().filter(|&peg| peg == color).count()).collect();
    counts.sort_by_key(|&count| Reverse(count));
    counts
}

/// Counts the pegs at which two codes differ.
pub fn distance(one: Code, other: Code) -> usize {
    one.pegs().zip(other.pegs()).filter(|(a, b)| a != b).count()
}
