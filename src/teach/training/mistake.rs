//! This module collects the costly rows of the player's own games, which training asks again in
//! disguise.

use mastermind::{Code, Position, Row, Rules};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::play::Session;
use crate::teach::{Habit, RowGrade};

/// A row that cost more than this many guesses is a mistake.
const COSTLY: f64 = 0.2;
/// A position is shown with a list of at most this many codes.
const MOST_TO_LIST: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The mistake was made in the game with this identifier.
    pub game: String,
    pub habit: Habit,
    pub rules: Rules,
    /// These rows were played before the mistake.
    pub rows: Vec<Row>,
    /// The player made this guess in the game.
    pub guess: Code,
    /// The guess added this many guesses to the game on average.
    pub cost: f64,
}

impl Mistake {
    /// Returns a mistake for each costly row that broke a habit in this game, with the costliest
    /// first.
    pub fn all_of(session: &Session, game: &str, grades: &[RowGrade]) -> Vec<Self> {
        let mut mistakes = Vec::new();
        for (index, (row, grade)) in session.rows().iter().zip(grades).enumerate() {
            if let Some(habit) = grade.habit()
                && grade.cost > COSTLY + 1e-9
            {
                let (rules, rows) = (session.rules_as_played(), session.rows()[..index].to_vec());
                mistakes.push(Self {
                    game: game.into(),
                    habit,
                    rules,
                    rows,
                    guess: row.guess(),
                    cost: grade.cost,
                });
            }
        }
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }

    /// Returns the key under which the training file keeps this mistake, which is made of the
    /// game's identifier and the row's number.
    pub fn id(&self) -> String {
        format!("{}#{}", self.game, self.rows.len() + 1)
    }

    /// Returns the position in which the mistake was made. It is `None` only if the game's record
    /// has been tampered with.
    pub fn position(&self) -> Option<Position> {
        Position::new(self.rules, &self.rows).ok()
    }

    /// Returns whether the habit starts from a list of the codes left, and they are too many to go
    /// through in one's head. Such a position does not come back.
    pub fn needs_a_long_list(&self) -> bool {
        self.habit.starts_from_a_list()
            && self.position().is_none_or(|position| position.remaining() > MOST_TO_LIST)
    }

    /// Returns the same mistake with its colors and pegs shuffled. The board also gets the most
    /// guesses that rules allow, because the answer is to be judged by its cost alone and never as
    /// a last guess.
    pub fn disguised(&self, rng: &mut impl Rng) -> Self {
        let rules =
            self.rules.adjust().guesses(*Rules::GUESSES.end()).build().unwrap_or(self.rules);
        let disguise = disguise(rules, rng);
        let rows = self.rows.iter().map(|row| Row::new(disguise(row.guess()), row.feedback()));
        Self { rules, rows: rows.collect(), guess: disguise(self.guess), ..self.clone() }
    }
}

/// Returns a function that shuffles the colors and pegs of any code in one fixed, random way. Two
/// codes shuffled by it give each other the same feedback as before.
pub fn disguise<R: Rng>(rules: Rules, rng: &mut R) -> impl Fn(Code) -> Code + use<R> {
    let (mut colors, mut pegs) = (Vec::from_iter(rules.palette()), Vec::from_iter(0..rules.pegs()));
    colors.shuffle(rng);
    pegs.shuffle(rng);
    move |code| {
        let old: Vec<_> = code.pegs().collect();
        rules
            .code(pegs.iter().map(|&peg| colors[old[peg].index()]))
            .expect("a shuffled code is a code")
    }
}
