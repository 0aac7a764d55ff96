//! This module defines the JSON that `mastermind hint --json` prints. Rows, pegs and steps are
//! counted from 1.

use mastermind::{Claim, Color, Step};
use serde::Serialize;

#[derive(Serialize)]
pub struct HintJson {
    pub remaining: Option<usize>,
    pub best: Option<String>,
    pub expected: Option<f64>,
    pub estimate: EstimatesJson,
    pub proven: bool,
    pub sampled: bool,
    pub facts: Vec<FactJson>,
    pub possible: Vec<String>,
    /// The chain of steps is printed only with `--why`.
    #[serde(flatten)]
    pub chain: Option<ChainJson>,
}

#[derive(Serialize)]
pub struct EstimatesJson {
    pub expected: Option<f64>,
}

#[derive(Serialize)]
pub struct FactJson {
    text: String,
    rows: Vec<usize>,
}

#[derive(Serialize)]
pub struct ChainJson {
    pub steps: Vec<StepJson>,
    pub unexplained: Vec<FactJson>,
}

#[derive(Serialize)]
pub struct StepJson {
    technique: &'static str,
    text: String,
    rows: Vec<usize>,
    uses: Vec<usize>,
    claims: Vec<ClaimJson>,
    #[serde(flatten)]
    supposition: Option<SuppositionJson>,
}

#[derive(Serialize)]
struct SuppositionJson {
    assumed: ClaimJson,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ClaimJson {
    Peg { peg: usize, colors: String },
    Count { color: char, least: usize, most: usize },
    Unknown,
}

impl FactJson {
    pub fn new(text: String, rows: &[usize]) -> Self {
        Self { text, rows: from_one(rows) }
    }
}

impl StepJson {
    pub fn of(step: &Step) -> Self {
        Self {
            technique: step.technique.name(),
            text: step.text.clone(),
            rows: from_one(&step.rows),
            uses: from_one(&step.uses),
            claims: step.claims.iter().map(claim).collect(),
            supposition: step.supposition.as_ref().map(|inside| SuppositionJson {
                assumed: claim(&inside.assumed),
                steps: inside.steps.iter().map(Self::of).collect(),
            }),
        }
    }
}

fn claim(claim: &Claim) -> ClaimJson {
    match *claim {
        Claim::Peg { peg, ref colors, .. } => {
            ClaimJson::Peg { peg: peg + 1, colors: letters(colors) }
        }
        Claim::Count { color, least, most, .. } => {
            ClaimJson::Count { color: color.letter(), least, most }
        }
        _ => ClaimJson::Unknown,
    }
}

pub fn letters(colors: &[Color]) -> String {
    colors.iter().map(|color| color.letter()).collect()
}

/// Turns indices that count from 0 into numbers that count from 1.
fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}
