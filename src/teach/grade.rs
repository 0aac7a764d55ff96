//! This module defines the part of a review that is kept in a game's record.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Analysis, Habit};
use crate::play::Named;

/// A row's grade records what the guess cost, in guesses, and what was wrong with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RowGrade {
    pub cost: f64,
    /// This field names the habit that the row broke, or is null if it broke none. Older records
    /// lack the field, which the outer `None` stands for.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    habit: Option<Option<String>>,
}

/// Reads a field as `Some` even when it is null, so that it can be told from a missing field.
fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl RowGrade {
    /// Returns a grade for each row of `analysis`, or no grades at all if any row's cost is
    /// unknown.
    pub fn all_of(analysis: &Analysis) -> Vec<Self> {
        let rows = analysis.review.rows().iter().zip(&analysis.lessons);
        let grades = rows.map(|(row, lesson)| {
            let habit = Some(lesson.habit().map(|habit| habit.name().into()));
            Some(Self { cost: row.estimated_cost()?, habit })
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
