//! This module encodes and decodes a game's file, which holds the session and what is known of its
//! saves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::stored_game::{Skill, StoredGame};
use crate::play::{SaveInfo, Snapshot, is_false};
use crate::teach::RowGrade;

/// Every record is written in the latest format, and records of every format are read.
const FIRST_FORMAT: u32 = 1;
const LATEST_FORMAT: u32 = 3;

/// No board has a higher par than this, even in hard mode.
const HIGHEST_PAR: f64 = 15.0;
/// A wasted guess costs one guess. Only in hard mode, or by an estimate, can a row cost a little
/// more.
const HIGHEST_ROW_COST: f64 = 3.0;
/// A cost of zero may have been stored this far below zero.
const ROUNDING: f64 = 1e-6;

/// These fields are worked out from the moves, so one that was passed over on reading is not kept
/// as a field of a later release would be. A grade has a `kind` in formats 1 and 2.
pub const WORKED_OUT: &[&str] = &["/par", "/cost", "/estimate", "/grades", "/grades/kind"];

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("is from a newer version (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    game: String,
    revision: u32,
    #[serde(flatten)]
    snapshot: Snapshot,
    started: Timestamp,
    updated: Timestamp,
    #[serde(default, skip_serializing_if = "is_false")]
    replay: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_of_seed: Option<bool>,
    #[serde(default, skip_serializing_if = "is_false")]
    unsettled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    /// Par and cost are both stored here when either of them is not proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<EstimatedSkill>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    grades: Vec<RowGrade>,
}

#[derive(Serialize, Deserialize)]
struct EstimatedSkill {
    par: f64,
    cost: f64,
}

pub fn encode(game: &StoredGame) -> Vec<u8> {
    let StoredGame { session, saved, skill, grades, .. } = game;
    let record = Record {
        format: LATEST_FORMAT,
        game: saved.game.clone(),
        revision: saved.revision,
        snapshot: Snapshot::of(session),
        started: saved.started,
        updated: saved.updated,
        replay: saved.replay,
        first_of_seed: saved.first_of_seed,
        unsettled: saved.unsettled,
        grades: grades.clone(),
        par: skill.filter(|skill| skill.par_is_proven).map(|skill| skill.par),
        cost: skill.filter(|skill| skill.cost_is_proven).map(|skill| skill.cost),
        estimate: skill
            .filter(|skill| !skill.cost_is_proven)
            .map(|Skill { par, cost, .. }| EstimatedSkill { par, cost }),
    };
    let mut bytes = serde_json::to_vec(&record).expect("a record is plain data");
    bytes.push(b'\n');
    bytes
}

/// Reads a game from the `bytes` of its record. `file` is the name of the file that they came from.
pub fn decode(file: &str, bytes: &[u8]) -> Result<StoredGame, Unreadable> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let record = match serde_json::from_str::<Record>(&text) {
        Ok(record) if (FIRST_FORMAT..=LATEST_FORMAT).contains(&record.format) => record,
        Ok(_) => return Err(newer_or_damaged(&text, "it has no known format".into())),
        Err(error) => return Err(newer_or_damaged(&text, error.to_string())),
    };
    let Record {
        game, revision, snapshot, started, updated, replay, first_of_seed, grades, ..
    } = record;
    let session = snapshot.replay(started).map_err(|why| Unreadable::Damaged(why.to_string()))?;
    let (par_is_proven, cost_is_proven) = (record.par.is_some(), record.cost.is_some());
    let figures = record
        .par
        .zip(record.cost)
        .or(record.estimate.map(|estimate| (estimate.par, estimate.cost)));
    let skill = figures.map(|(par, cost)| Skill { par, cost, par_is_proven, cost_is_proven });
    let (skill, grades) = if are_possible(skill, &grades, session.rows().len()) {
        (skill, grades)
    } else {
        (None, Vec::new())
    };
    let (file, unsettled) = (file.into(), record.unsettled && first_of_seed.is_none());
    let saved =
        SaveInfo { file, game, revision, started, updated, replay, first_of_seed, unsettled };
    Ok(StoredGame { skill, grades, ..StoredGame::ungraded(session, saved) })
}

/// Returns whether a game of this many rows could have these figures. If not, they are dropped, and
/// the game is graded again.
fn are_possible(skill: Option<Skill>, grades: &[RowGrade], rows: usize) -> bool {
    let is_cost =
        |cost: f64, rows: usize| (-ROUNDING..=HIGHEST_ROW_COST * rows as f64).contains(&cost);
    skill.is_none_or(|skill| (1.0..=HIGHEST_PAR).contains(&skill.par) && is_cost(skill.cost, rows))
        && (grades.is_empty() || grades.len() == rows)
        && grades.iter().all(|grade| is_cost(grade.cost, 1))
}

/// Decides whether an unreadable record is from a newer release or is damaged. A newer format may
/// have any other fields, so only its format number is read.
fn newer_or_damaged(text: &str, damage: String) -> Unreadable {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    match serde_json::from_str(text) {
        Ok(Header { format }) if format > LATEST_FORMAT => Unreadable::Newer(format),
        _ => Unreadable::Damaged(damage),
    }
}
