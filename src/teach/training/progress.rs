//! What training remembers: how far each technique has come, and when each mistake is due.

use std::collections::BTreeMap;

use jiff::{Span, civil::Date};
use mastermind::Technique::{self, Both, Compare, Counting, Leftover, Places, Suppose};
use serde::{Deserialize, Serialize};

use super::Exercise;

const TECHNIQUES: [Technique; 6] = [Places, Counting, Leftover, Both, Compare, Suppose];
/// Right answers, less wrong ones, before the next technique.
const TO_MASTER: usize = 3;
/// The days until a mistake comes back after its first pass, its second and its third. The fourth retires it.
const GAPS: [i64; 3] = [2, 7, 21];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The scoring lessons passed.
    scoring: usize,
    techniques: BTreeMap<String, usize>,
    mistakes: BTreeMap<String, Schedule>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Schedule {
    /// In a row.
    passes: usize,
    /// `None` once it has retired.
    due: Option<Date>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Topic {
    Scoring,
    Technique(Technique),
    Mistake(String),
}

/// How an exercise went.
#[derive(Clone)]
pub struct Mark {
    pub topic: Topic,
    pub passed: bool,
}

/// How soon a mistake should come, the soonest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Missed,
    Due,
    New,
}

impl Progress {
    pub fn note(&mut self, mark: &Mark, today: Date) {
        match &mark.topic {
            Topic::Scoring => self.scoring += usize::from(mark.passed),
            Topic::Technique(technique) => {
                let score = self.techniques.entry(technique.name().into()).or_default();
                *score =
                    if mark.passed { score.saturating_add(1) } else { score.saturating_sub(1) };
            }
            Topic::Mistake(id) => {
                let passes = self.mistakes.get(id).map_or(0, |schedule| schedule.passes);
                let schedule = if mark.passed {
                    let due =
                        GAPS.get(passes).map(|&days| today.saturating_add(Span::new().days(days)));
                    Schedule { passes: passes.saturating_add(1), due }
                } else {
                    Schedule { passes: 0, due: Some(today) }
                };
                self.mistakes.insert(id.clone(), schedule);
            }
        }
    }

    /// `None` if it is not due, or has retired.
    pub fn urgency(&self, mistake: &str, today: Date) -> Option<Urgency> {
        match self.mistakes.get(mistake) {
            None => Some(Urgency::New),
            Some(Schedule { passes: 0, .. }) => Some(Urgency::Missed),
            Some(Schedule { due: Some(due), .. }) if *due <= today => Some(Urgency::Due),
            Some(_) => None,
        }
    }

    pub fn scoring_lessons_left(&self) -> std::ops::Range<usize> {
        self.scoring..Exercise::SCORING_LESSONS
    }

    /// The first that is not mastered, and after that the one least practiced.
    pub fn technique(&self) -> Technique {
        let score =
            |technique: &Technique| self.techniques.get(technique.name()).copied().unwrap_or(0);
        let least_practiced = || TECHNIQUES.into_iter().min_by_key(score);
        TECHNIQUES
            .into_iter()
            .find(|technique| score(technique) < TO_MASTER)
            .or_else(least_practiced)
            .unwrap_or(Places)
    }
}
