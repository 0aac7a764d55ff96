//! This module works out what there is to learn from each row of a review. `text/lesson.rs` puts it
//! into words.

use mastermind::{Code, Control, Grade, Position, Review, Row, RowReview, Rules, SolverError};

use super::better::{self, Better};
use super::{Comparison, Habit};

/// A lesson looks for a better guess when a row cost more than this many guesses.
pub const WORTH_A_LESSON: f64 = 0.1;

/// An analysis holds a game's review and a lesson for each row.
#[derive(Clone)]
pub struct Analysis {
    pub review: Review,
    pub lessons: Vec<Lesson>,
}

/// A lesson holds what there is to learn from one row.
#[derive(Clone)]
pub struct Lesson {
    /// The player could have found this better guess. It is `None` if the row cost too little to
    /// look for one, or if none was found.
    pub better: Option<Better>,
    /// No guess was found to be better than this one. For the last guess allowed, it is always a
    /// code that could win.
    pub best: Code,
    /// The comparison sets the player's guess beside the better one. In a row with nothing to
    /// teach, the player's guess stands alone.
    pub comparison: Comparison,
    /// The row cost enough to be called a mistake. If not, its lesson is only a tip.
    pub is_fault: bool,
}

impl Lesson {
    pub fn new(
        position: &Position,
        row: &RowReview,
        control: &Control,
    ) -> Result<Self, SolverError> {
        let (earlier, guess) = (position.rows(), row.played.guess);
        let is_last = earlier.len() + 1 == position.rules().guesses();
        let fits = guess.ruled_out_by(earlier).is_none();
        // A first row's loss comes back in every game, however small it is.
        let slight = if earlier.is_empty() { 0.0 } else { WORTH_A_LESSON };
        let better = match row.estimated_cost() {
            _ if is_last && fits => None,
            Some(cost) if is_last || cost > slight + 1e-9 => {
                better::find(position, row, cost, control)?
            }
            _ => None,
        };
        let best = match (is_last, fits) {
            (true, true) => guess,
            (true, false) => row.best_fitting.guess,
            (false, _) => row.best.guess,
        };
        let (habit, beside) = better.map_or((None, best), |better| (better.habit, better.guess));
        let is_fault = row.grade > Grade::Good;
        let beside = if is_fault || habit.is_some() { beside } else { guess };
        let comparison = Comparison::new(habit, position, guess, beside);
        Ok(Self { better, best, comparison, is_fault })
    }

    /// Returns whether the row was a mistake or broke a habit. A good row that broke no habit has
    /// nothing to teach, even where a better guess was found.
    pub fn has_something_to_teach(&self) -> bool {
        self.is_fault || self.habit().is_some()
    }

    /// Returns the habit that the row broke, if it broke one.
    pub fn habit(&self) -> Option<Habit> {
        self.better?.habit
    }
}

impl Analysis {
    pub fn new(rules: Rules, rows: &[Row], control: &Control) -> Result<Self, SolverError> {
        let review = Review::new(rules, rows, control)?;
        let mut position = Position::new(rules, &[])?;
        let mut lessons = Vec::new();
        for row in review.rows() {
            lessons.push(Lesson::new(&position, row, control)?);
            position = position.after(row.row)?;
        }
        Ok(Self { review, lessons })
    }

    /// Returns the index of the row with the most to teach. That is the costliest row of the
    /// costliest habit. If no habit was broken, or that row earns only a tip while another is a
    /// mistake, it is the costliest row instead. The winning guess is passed over, unless it is the
    /// only row.
    pub fn main_row(&self) -> usize {
        let rank = |index: usize| {
            (self.lessons[index].is_fault, self.cost(index), self.review.rows()[index].grade)
        };
        let costliest = self.first_by(rank);
        self.habit_row()
            .filter(|&row| self.lessons[row].is_fault >= self.lessons[costliest].is_fault)
            .unwrap_or(costliest)
    }

    /// Returns the [main row](Self::main_row), unless it has nothing to teach or won the game.
    pub fn row_to_learn_from(&self) -> Option<usize> {
        let row = self.main_row();
        (row < self.rows_before_win() && self.lessons[row].has_something_to_teach()).then_some(row)
    }

    /// Returns the row whose lesson the result card gives. It is the
    /// [row to learn from](Self::row_to_learn_from), if that was a real mistake and the game was not
    /// won under par.
    pub fn row_to_correct(&self) -> Option<usize> {
        self.row_to_learn_from().filter(|&row| self.lessons[row].is_fault && !self.is_under_par())
    }

    /// Returns whether the game was won in fewer guesses than par.
    pub fn is_under_par(&self) -> bool {
        let guesses = self.lessons.len() as f64;
        self.is_won() && self.review.estimated_par().is_some_and(|par| guesses < par)
    }

    pub fn is_won(&self) -> bool {
        self.review.rows().last().is_some_and(|row| row.row.is_win())
    }

    /// Returns whether every guess is proven to be a best one.
    pub fn is_perfect(&self) -> bool {
        self.review.rows().iter().all(|row| row.grade <= Grade::Best && row.cost().is_some())
    }

    fn rows_before_win(&self) -> usize {
        self.lessons.len() - usize::from(self.is_won())
    }

    /// Returns the index of the costliest row of the habit that cost the most in this game, or
    /// `None` if no habit was broken.
    fn habit_row(&self) -> Option<usize> {
        let habit = |index: usize| self.lessons[index].habit();
        let in_all = |index: usize| {
            (0..self.rows_before_win())
                .filter(|&row| habit(row) == habit(index))
                .map(|row| self.cost(row))
                .sum::<f64>()
        };
        let row = self.first_by(|index| (habit(index).is_some(), in_all(index), self.cost(index)));
        self.lessons.get(row)?.habit().map(|_| row)
    }

    fn cost(&self, index: usize) -> f64 {
        self.review.rows()[index].estimated_cost().unwrap_or(0.0)
    }

    /// Returns the index of the row with the highest `rank`, among those before a win. A tie goes
    /// to the earliest row.
    fn first_by<T: PartialOrd>(&self, rank: impl Fn(usize) -> T) -> usize {
        (1..self.rows_before_win())
            .fold(0, |best, index| if rank(index) > rank(best) { index } else { best })
    }
}
