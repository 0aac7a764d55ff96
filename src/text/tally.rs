//! A game's length as a sum: par, what the player's choices added, and what luck did.

use mastermind::Review;

/// In hundredths of a guess, rounded so that the figures add up as they are shown.
#[derive(Clone, Copy)]
pub struct Tally {
    par: i64,
    cost: i64,
    /// Guesses saved. Bad luck is less than nothing.
    luck: i64,
}

/// `0.08`, with no sign.
fn hundredths(figure: i64) -> String {
    format!("{}.{:02}", figure.abs() / 100, figure.abs() % 100)
}

impl Tally {
    pub fn of(review: &Review) -> Option<Self> {
        let (par, cost, luck) = (review.par()?, review.cost()?, review.luck()?);
        let [par, cost, sum] = [par, cost, par + cost - luck].map(|x| (x * 100.0).round() as i64);
        Some(Self { par, cost, luck: par + cost - sum })
    }

    pub fn cost_is_small(self) -> bool {
        self.cost <= 20
    }

    pub fn was_lucky(self) -> bool {
        self.luck >= 0
    }

    /// Each of the three as its meaning and its figure.
    pub fn lines(self) -> [(&'static str, String); 3] {
        let signed =
            |sign, figure| format!("{}{}", if figure == 0 { "" } else { sign }, hundredths(figure));
        let luck = match self.luck {
            0 => ("Luck was even", hundredths(0)),
            1.. => ("Good luck saved", signed("-", self.luck)),
            _ => ("Bad luck added", signed("+", self.luck)),
        };
        [
            ("Perfect play takes", hundredths(self.par)),
            ("Your choices added", signed("+", self.cost)),
            luck,
        ]
    }

    /// For sharing.
    pub fn skill_and_luck(self) -> String {
        let luck = if self.was_lucky() { "saved" } else { "added" };
        format!("Choices added {}, luck {luck} {}", hundredths(self.cost), hundredths(self.luck))
    }
}
