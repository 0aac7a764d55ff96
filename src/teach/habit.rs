//! The kinds of lesson, by which the statistics say where a player's guesses go.

use serde::{Deserialize, Serialize};

use super::{Analysis, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    Overlooked,
    WeakTest,
    WeakOpener,
    MissedLastCode,
    /// A good guess, which may still cost a little.
    #[serde(other)]
    SmallSlip,
}

impl Habit {
    pub const ALL: [Self; 5] =
        [Self::Overlooked, Self::WeakTest, Self::WeakOpener, Self::MissedLastCode, Self::SmallSlip];

    fn of(point: &Point) -> Self {
        match point {
            Point::Overlooked(_) | Point::Repeated(_) | Point::LastChanceWasted(_) => {
                Self::Overlooked
            }
            Point::ToldLittle { .. } => Self::WeakTest,
            Point::WeakOpener => Self::WeakOpener,
            Point::MissedLastCode(_) => Self::MissedLastCode,
            Point::Found | Point::Best { .. } | Point::Good { .. } | Point::LastChance => {
                Self::SmallSlip
            }
        }
    }
}

/// What a record keeps of one row's review.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RowGrade {
    pub cost: f64,
    pub kind: Habit,
}

impl RowGrade {
    /// Empty unless every row has a cost.
    pub fn all_of(analysis: &Analysis) -> Vec<Self> {
        let rows = analysis.review.rows().iter().zip(&analysis.lessons);
        let grades = rows.map(|(row, lesson)| {
            Some(Self { cost: row.estimated_cost()?, kind: Habit::of(&lesson.point) })
        });
        grades.collect::<Option<_>>().unwrap_or_default()
    }
}
