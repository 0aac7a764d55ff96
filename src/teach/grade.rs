//! This module defines the part of a review that is kept in a game's record.

use mastermind::RowReview;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Analysis, Habit, Lesson};
use crate::play::Named;

/// A row's grade records what the guess cost, in guesses, and what was wrong with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RowGrade {
    pub cost: f64,
    pub kind: Slip,
    /// This field names the habit that the row broke, or is null if it broke none. Older records
    /// lack the field, which the outer `None` stands for.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    habit: Option<Option<String>>,
}

/// Reads a field as `Some` even when it is null, so that it can be told from a missing field.
fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// A slip sorts a row's mistake more coarsely than a habit does. Other programs read these names in
/// records and in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Overlooked,
    WeakTest,
    WeakOpener,
    MissedLastCode,
    /// The guess was a good one, though it may still have cost a little.
    #[serde(other, rename = "small_slip")]
    Small,
}

impl Slip {
    pub const ALL: [Self; 5] =
        [Self::Overlooked, Self::WeakTest, Self::WeakOpener, Self::MissedLastCode, Self::Small];

    fn of(row: &RowReview, lesson: &Lesson) -> Self {
        match lesson.habit() {
            _ if !lesson.is_fault => Self::Small,
            _ if lesson.comparison.rows.is_empty() => Self::WeakOpener,
            _ if row.before == 1 => Self::MissedLastCode,
            Some(Habit::Check) => Self::Overlooked,
            Some(Habit::Opener) => Self::WeakOpener,
            Some(Habit::NewColors | Habit::Split | Habit::Test) | None => Self::WeakTest,
        }
    }
}

impl RowGrade {
    /// Returns a grade for each row of `analysis`, or no grades at all if any row's cost is
    /// unknown.
    pub fn all_of(analysis: &Analysis) -> Vec<Self> {
        let rows = analysis.review.rows().iter().zip(&analysis.lessons);
        let grades = rows.map(|(row, lesson)| {
            let habit = Some(lesson.habit().map(|habit| habit.name().into()));
            Some(Self { cost: row.estimated_cost()?, kind: Slip::of(row, lesson), habit })
        });
        grades.collect::<Option<_>>().unwrap_or_default()
    }

    /// Returns the habit that the row broke, if the record names one that this release knows.
    pub fn habit(&self) -> Option<Habit> {
        self.habit.as_ref()?.as_ref()?.parse().ok()
    }

    /// Returns whether `grades` are complete, so that their game need not be graded again.
    pub fn are_complete(grades: &[Self]) -> bool {
        !grades.is_empty() && grades.iter().all(|grade| grade.habit.is_some())
    }
}
