//! A round of exercises.

use std::collections::VecDeque;

use jiff::civil::Date;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::progress::Urgency;
use super::{Exercise, Mark, Mistake, Progress, Topic, deduction};

/// Beyond those that were missed, which all come back.
const MOST_MISTAKES: usize = 3;

pub struct Round {
    /// The exercises that come first. Deductions fill the rest, each by the progress made so far.
    planned: VecDeque<Exercise>,
    marks: Vec<Mark>,
    progress: Progress,
    today: Date,
    rng: Xoshiro256PlusPlus,
}

impl Round {
    pub const LENGTH: usize = 5;

    /// `mistakes` come with the latest first. A player `is_new` who has finished no game.
    pub fn new(
        mistakes: &[Mistake],
        is_new: bool,
        progress: Progress,
        today: Date,
        seed: u64,
    ) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut planned = VecDeque::new();
        if is_new {
            planned.extend(
                progress.scoring_lessons_left().map(|lesson| Exercise::scoring(lesson, &mut rng)),
            );
        }
        let mut waiting: Vec<_> = mistakes
            .iter()
            .filter_map(|mistake| Some((progress.urgency(&mistake.id, today)?, mistake)))
            .collect();
        waiting.sort_by_key(|&(urgency, _)| urgency);
        let mut has_opener = false;
        for (urgency, mistake) in waiting {
            let room = if urgency == Urgency::Missed { Self::LENGTH } else { MOST_MISTAKES };
            // Every opener is the same empty board.
            let is_repeat = mistake.earlier.is_empty() && has_opener && urgency != Urgency::Missed;
            if planned.len() < room && !is_repeat {
                has_opener |= mistake.earlier.is_empty();
                planned.push_back(Exercise::of_mistake(mistake, &mut rng));
            }
        }
        Self { planned, marks: Vec::new(), progress, today, rng }
    }

    /// `None` when the round is over.
    pub fn next_exercise(&mut self) -> Option<Exercise> {
        if self.marks.len() == Self::LENGTH {
            return None;
        }
        Some(
            self.planned
                .pop_front()
                .unwrap_or_else(|| deduction::exercise(self.progress.technique(), &mut self.rng)),
        )
    }

    /// Returns the mark, to be saved.
    pub fn mark(&mut self, topic: Topic, passed: bool) -> Mark {
        let mark = Mark { topic, passed };
        self.progress.note(&mark, self.today);
        self.marks.push(mark.clone());
        mark
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}
