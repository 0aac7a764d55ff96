//! This module explains a game's length as a sum of par, what the player's choices added, and what
//! luck did.

use mastermind::Review;

use super::count_in_figures;

/// A game's sum holds its figures in hundredths of a guess, rounded so that they add up as they are
/// shown.
pub struct GameSum {
    par: i64,
    cost: i64,
    /// Luck saved this much. Bad luck is negative.
    luck: i64,
    /// Each row has this share of the cost.
    row_costs: Vec<i64>,
    /// Each row has this share of the luck.
    row_luck: Vec<i64>,
    /// The game was won in this many guesses, if it was won.
    won_in: Option<usize>,
}

/// Writes a number of hundredths as a decimal with no sign, such as `0.08`.
pub fn hundredths(figure: i64) -> String {
    format!("{}.{:02}", figure.abs() / 100, figure.abs() % 100)
}

fn luck_in_words(luck: i64) -> String {
    match luck {
        0 => "was even".into(),
        1.. => format!("saved {}", hundredths(luck)),
        _ => format!("added {}", hundredths(luck)),
    }
}

/// Rounds `figures` to hundredths that add up to `total`. Any difference is made up by the figures
/// that rounding moved furthest, and a zero stays zero.
pub fn shares(figures: Vec<f64>, total: i64) -> Vec<i64> {
    let mut shares: Vec<_> = figures.iter().map(|figure| (figure * 100.0).round() as i64).collect();
    let missing = total - shares.iter().sum::<i64>();
    for _ in 0..missing.abs() {
        let owed = |index: usize| {
            (figures[index] * 100.0 - shares[index] as f64) * missing.signum() as f64
        };
        let rows = (0..figures.len()).filter(|&index| figures[index] != 0.0);
        if let Some(index) = rows.max_by(|&a, &b| owed(a).total_cmp(&owed(b))) {
            shares[index] += missing.signum();
        }
    }
    shares
}

impl GameSum {
    /// Returns the sum for `review`, or `None` if its par, cost or luck could not be estimated.
    pub fn of(review: &Review) -> Option<Self> {
        let (par, cost, luck) =
            (review.estimated_par()?, review.estimated_cost()?, review.estimated_luck()?);
        let [par, cost, sum] = [par, cost, par + cost - luck].map(|x| (x * 100.0).round() as i64);
        let luck = par + cost - sum;
        let row_costs =
            shares(review.rows().iter().filter_map(|row| row.estimated_cost()).collect(), cost);
        let row_luck =
            shares(review.rows().iter().filter_map(|row| row.estimated_luck).collect(), luck);
        let is_won = review.rows().last().is_some_and(|row| row.row.is_win());
        let won_in = if is_won { Some(review.rows().len()) } else { None };
        Some(Self { par, cost, luck, row_costs, row_luck, won_in })
    }

    /// Returns the game as a sum in four phrases: par, the choices, luck and the total. The total
    /// is empty for a game that was not won, and the luck is empty for a win in which it was even.
    pub fn sum(&self) -> [String; 4] {
        let [par, cost, luck] = [self.par, self.cost, self.luck].map(hundredths);
        let Some(guesses) = self.won_in else {
            let luck = format!("luck {}", luck_in_words(self.luck));
            return [
                format!("Par {par},"),
                format!("your choices cost {cost},"),
                luck,
                String::new(),
            ];
        };
        let luck = match self.luck {
            0 => String::new(),
            1.. => format!("- luck {luck}"),
            _ => format!("+ bad luck {luck}"),
        };
        let total = format!("= {}", count_in_figures(guesses, "guess"));
        [format!("Par {par}"), format!("+ your choices {cost}"), luck, total]
    }

    /// Returns the row's cost as it is shown, or `None` if that is zero.
    pub fn row_cost(&self, row: usize) -> Option<String> {
        if self.row_costs[row] == 0 { None } else { Some(hundredths(self.row_costs[row])) }
    }

    /// Returns how many guesses would be saved in `row` by a better guess that costs `left`. The
    /// saving is never more than the row's cost as it is shown.
    pub fn row_saving(&self, row: usize, left: f64) -> f64 {
        (self.row_costs[row] as f64 - (left * 100.0).round()) / 100.0
    }

    /// Returns the row's luck in words, such as `saved 0.10` or `added 0.26`. The text is empty if
    /// the luck was even.
    pub fn row_luck(&self, row: usize) -> String {
        if self.row_luck[row] == 0 { String::new() } else { luck_in_words(self.row_luck[row]) }
    }

    pub fn cost_is_small(&self) -> bool {
        self.cost <= 20
    }

    /// Returns whether the game's luck was good or even.
    pub fn was_lucky(&self) -> bool {
        self.luck >= 0
    }
}
