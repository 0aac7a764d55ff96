//! The costly rows of the player's own games, to be tried again in disguise.

use mastermind::{Code, Position, Row, Rules};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::play::Session;
use crate::teach::{Habit, RowGrade};

/// A row that cost more than this is a mistake.
const COSTLY: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The game's identifier.
    pub game: String,
    pub habit: Habit,
    pub rules: Rules,
    /// Those before it.
    pub rows: Vec<Row>,
    /// What the player chose then, and its cost.
    pub guess: Code,
    pub cost: f64,
}

impl Mistake {
    /// Those of a game that broke a habit, the costliest first.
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

    /// As the training's file knows it.
    pub fn id(&self) -> String {
        format!("{}#{}", self.game, self.rows.len() + 1)
    }

    /// `None` only if its record has been tampered with.
    pub fn position(&self) -> Option<Position> {
        Position::new(self.rules, &self.rows).ok()
    }

    /// With the colors and the pegs in a new order. Its guess is judged by its cost alone, so it
    /// is never the last that is allowed.
    pub fn disguised(&self, rng: &mut impl Rng) -> Self {
        let rules =
            self.rules.adjust().guesses(*Rules::GUESSES.end()).build().unwrap_or(self.rules);
        let disguise = disguise(rules, rng);
        let rows = self.rows.iter().map(|row| Row::new(disguise(row.guess()), row.feedback()));
        Self { rules, rows: rows.collect(), guess: disguise(self.guess), ..self.clone() }
    }
}

/// A new order for the colors and the pegs, which leaves every feedback as it was.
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
