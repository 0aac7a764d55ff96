//! What a record keeps of a review.

use mastermind::RowReview;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Analysis, Habit, Lesson};
use crate::play::Named;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RowGrade {
    pub cost: f64,
    pub kind: Slip,
    /// A habit's name, or null. Older records lack it.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    habit: Option<Option<String>>,
}

/// Tells a field that is null from one that is not there.
fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// A coarser sorting than by habit, which programs read in records and in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Overlooked,
    WeakTest,
    WeakOpener,
    MissedLastCode,
    /// A good guess, which may still cost a little.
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
    /// Empty unless every row has a cost.
    pub fn all_of(analysis: &Analysis) -> Vec<Self> {
        let rows = analysis.review.rows().iter().zip(&analysis.lessons);
        let grades = rows.map(|(row, lesson)| {
            let habit = Some(lesson.habit().map(|habit| habit.name().into()));
            Some(Self { cost: row.estimated_cost()?, kind: Slip::of(row, lesson), habit })
        });
        grades.collect::<Option<_>>().unwrap_or_default()
    }

    pub fn habit(&self) -> Option<Habit> {
        self.habit.as_ref()?.as_ref()?.parse().ok()
    }

    /// Whether a game with these has no need to be graded again.
    pub fn are_whole(grades: &[Self]) -> bool {
        !grades.is_empty() && grades.iter().all(|grade| grade.habit.is_some())
    }
}
