//! This module defines the kinds of exercise, and what each one asks.

use mastermind::{Code, Color, Deduction, Position, Row, Rules, Step, Technique};
use rand::Rng;

use super::mistake::disguise;
use super::{Mistake, Topic};
use crate::teach::{Comparison, Habit};

/// These pairs of a secret and a guess teach scoring. They show the plain case, a color that is
/// guessed twice, and a color that is hidden twice.
const SCORING: [(&str, &str); 3] = [("wrgb", "wgyc"), ("wrgb", "wwrr"), ("rrgb", "grrr")];
/// The example has each kind of mark, a color that is guessed twice, and one that is not there.
const SCORING_EXAMPLE: (&str, &str) = ("wrgb", "wgcw");

#[derive(Clone)]
pub enum Exercise {
    /// The player scores a guess against a secret that is shown.
    Score { rules: Rules, secret: Code, guess: Code },
    /// The player works out the color of one peg from a few rows.
    Deduce { rules: Rules, rows: Vec<Row>, ask: Ask, technique: Technique, reason: Deduction },
    /// The player says whether the comparison's only guess could be the secret, and if not, which
    /// row rules it out.
    Check(Comparison),
    /// The player chooses the better of the comparison's two guesses.
    Pick { comparison: Comparison, better_first: bool },
    /// The player makes a guess that fits and brings in new colors. The comparison's only guess is
    /// one answer.
    BringInColors(Comparison),
    /// The player enters all of the few codes that fit the rows. The steps settle some of the pegs,
    /// and leave the colors in `open` to be tried at each.
    List { rules: Rules, rows: Vec<Row>, codes: Vec<Code>, steps: Vec<Step>, open: Vec<Vec<Color>> },
    /// The player makes a guess in a position where they once made a poor one.
    OwnPosition(Mistake),
}

/// A deduction exercise asks for the color at `peg`, which is `answer`.
#[derive(Clone, Copy)]
pub struct Ask {
    pub peg: usize,
    pub answer: Color,
}

impl Ask {
    /// Returns whether the answer would be right if `code` were the secret.
    pub fn is_true_of(self, code: Code) -> bool {
        code.pegs().nth(self.peg) == Some(self.answer)
    }
}

impl Exercise {
    pub const SCORING_LESSONS: usize = SCORING.len();

    /// Makes the scoring exercise numbered `lesson`, from 0, or else the example. Its colors and
    /// pegs are shuffled.
    pub fn scoring(lesson: Option<usize>, rules: Rules, rng: &mut impl Rng) -> Self {
        let (secret, guess) = lesson.map_or(SCORING_EXAMPLE, |lesson| SCORING[lesson]);
        let disguised = disguise(rules, rng);
        let [secret, guess] = [secret, guess]
            .map(|text| disguised(Rules::CLASSIC.parse(text).expect("the lessons are proper")));
        Self::Score { rules, secret, guess }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Score { rules, .. } | Self::Deduce { rules, .. } | Self::List { rules, .. } => {
                *rules
            }
            Self::Check(comparison)
            | Self::Pick { comparison, .. }
            | Self::BringInColors(comparison) => comparison.rules,
            Self::OwnPosition(mistake) => mistake.rules,
        }
    }

    pub fn rows(&self) -> &[Row] {
        match self {
            Self::Score { .. } => &[],
            Self::Deduce { rows, .. } | Self::List { rows, .. } => rows,
            Self::Check(comparison)
            | Self::Pick { comparison, .. }
            | Self::BringInColors(comparison) => &comparison.rows,
            Self::OwnPosition(mistake) => &mistake.rows,
        }
    }

    /// Returns the codes that are left, if the question works from a list of them.
    pub(super) fn listed_codes(&self) -> Vec<Code> {
        let position = match self {
            Self::Pick { comparison, .. } if !comparison.codes.is_empty() => {
                Position::new(comparison.rules, &comparison.rows).ok()
            }
            Self::OwnPosition(mistake) if mistake.habit.starts_from_a_list() => mistake.position(),
            _ => None,
        };
        position.map(|position| position.codes().collect()).unwrap_or_default()
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Score { .. } => Topic::Scoring,
            Self::Deduce { technique, .. } => Topic::Technique(*technique),
            Self::Check(comparison)
            | Self::Pick { comparison, .. }
            | Self::BringInColors(comparison) => {
                Topic::Habit(comparison.habit.unwrap_or(Habit::Check))
            }
            Self::List { .. } => Topic::Listing,
            Self::OwnPosition(mistake) => Topic::Mistake(mistake.id()),
        }
    }

    /// Returns the two guesses to choose between, in the order in which they are offered. Only a
    /// `Pick` exercise has them.
    pub fn options(&self) -> Option<[Code; 2]> {
        let Self::Pick { comparison, better_first } = self else { return None };
        let (worse, better) = (comparison.worse().guess, comparison.better().guess);
        Some(if *better_first { [better, worse] } else { [worse, better] })
    }

    /// Returns whether a wrong answer gets a second try. It does not where there are so few choices
    /// that a second try would give the answer away.
    pub fn has_second_try(&self) -> bool {
        !matches!(self, Self::Check(_) | Self::Pick { .. })
    }

    /// Returns whether the player answers by entering a code.
    pub fn takes_a_code(&self) -> bool {
        matches!(self, Self::BringInColors(_) | Self::List { .. } | Self::OwnPosition(_))
    }
}
