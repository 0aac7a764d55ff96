//! The shape of `mastermind review --json`.

use mastermind::Part;
use serde::Serialize;

use super::RowJson;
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
    let row = &analysis.review.rows()[index];
    let part = |&Part { feedback, codes, .. }: &Part| PartJson {
        exact: feedback.exact(),
        misplaced: feedback.misplaced(),
        codes,
    };
    ReviewedRowJson {
        row: row.row.into(),
        before: row.before,
        after: row.after,
        best: row.best.guess.to_string(),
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
        grade: review::word(row.grade),
        lesson: lesson::of_row(analysis, index),
        parts: analysis.lessons[index].parts.iter().map(part).collect(),
    }
}
