//! This module defines the JSON that `mastermind review --json` prints.

use mastermind::{Grade, Part, Terms};
use serde::Serialize;

use super::RowJson;
use crate::play::Named;
use crate::teach::Analysis;
use crate::text::{lesson, review};

#[derive(Serialize)]
pub struct ReviewJson {
    par: Option<f64>,
    rows: Vec<ReviewedRowJson>,
    estimate: GameEstimatesJson,
}

#[derive(Serialize)]
struct GameEstimatesJson {
    par: Option<f64>,
    cost: Option<f64>,
    luck: Option<f64>,
}

#[derive(Serialize)]
struct ReviewedRowJson {
    #[serde(flatten)]
    row: RowJson,
    before: usize,
    after: usize,
    best: String,
    #[serde(flatten)]
    proven_figures: FiguresJson,
    proven: bool,
    estimate: FiguresJson,
    grade: &'static str,
    lesson: String,
    habit: Option<&'static str>,
    better: Option<String>,
    parts: Vec<PartJson>,
}

#[derive(Serialize)]
struct FiguresJson {
    expected: Option<f64>,
    best_expected: Option<f64>,
    cost: Option<f64>,
    luck: Option<f64>,
}

#[derive(Serialize)]
struct PartJson {
    exact: usize,
    misplaced: usize,
    codes: usize,
}

impl ReviewJson {
    pub fn of(analysis: &Analysis) -> Self {
        let review = &analysis.review;
        Self {
            par: review.par(),
            rows: (0..review.rows().len()).map(|index| row(analysis, index)).collect(),
            estimate: GameEstimatesJson {
                par: review.estimated_par(),
                cost: review.estimated_cost(),
                luck: review.estimated_luck(),
            },
        }
    }
}

fn row(analysis: &Analysis, index: usize) -> ReviewedRowJson {
    let (row, taught) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let part = |&Part { feedback, codes, .. }: &Part| PartJson {
        exact: feedback.exact(),
        misplaced: feedback.misplaced(),
        codes,
    };
    ReviewedRowJson {
        row: row.row.into(),
        before: row.before,
        after: row.after,
        best: taught.best.to_string(),
        proven_figures: FiguresJson {
            expected: row.played.expected,
            best_expected: row.best.expected,
            cost: row.cost(),
            luck: row.luck,
        },
        proven: row.cost().is_some(),
        estimate: FiguresJson {
            expected: row.played.estimate,
            best_expected: row.best.estimate,
            cost: row.estimated_cost(),
            luck: row.estimated_luck,
        },
        grade: if row.grade == Grade::Forced { "forced" } else { review::word(row.grade) },
        lesson: lesson::of_row(analysis, index, Terms::Words),
        habit: taught.habit().map(Named::name),
        better: taught.better.map(|better| better.guess.to_string()),
        parts: taught.comparison.worse().parts.iter().map(part).collect(),
    }
}
