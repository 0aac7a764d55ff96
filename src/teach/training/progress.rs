//! This module holds what training remembers: what has been taught, how far each topic has come,
//! and when each mistake is due.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Span, Timestamp, civil::Date};
use mastermind::Technique::{self, Both, Compare, Counting, Leftover, Places, Suppose};
use serde::{Deserialize, Serialize};

use crate::play::Named;
use crate::teach::Habit;

const TECHNIQUES: [Technique; 6] = [Places, Counting, Leftover, Both, Compare, Suppose];
/// Scoring, listing or a technique counts as practiced once its score reaches this number.
const ANSWERS_TO_PRACTICE: usize = 3;
/// Exercises grow with the score on their topic, until it reaches this number.
const HIGHEST_LEVEL: usize = 2;
/// A mistake comes back this many days after its first, second and third pass in a row. The fourth
/// pass retires it.
const GAPS: [i64; 3] = [2, 7, 21];
/// A mistake rests for this many days after it is missed twice in a row.
const REST: i64 = 7;
/// No position is shown more than this many times in a month.
const MOST_SHOWINGS: usize = 4;
const MONTH: i64 = 30;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The player has passed this many scoring lessons.
    scoring: usize,
    /// The player has this score in listing the codes that are left.
    listing: usize,
    techniques: BTreeMap<String, usize>,
    habits: BTreeMap<String, usize>,
    /// The examples of these topics have been shown.
    taught: BTreeSet<String>,
    /// Each practiced habit is kept with the time at which it became practiced.
    #[serde(rename = "learned")]
    practiced: BTreeMap<String, Timestamp>,
    mistakes: BTreeMap<String, Schedule>,
    /// The latest exercise was done on this day.
    last: Option<Date>,
}

/// A schedule decides when one mistake is shown again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Schedule {
    /// The player has passed the position this many times since they last missed it.
    passes: usize,
    /// The player has missed the position this many times since they last passed it.
    misses: usize,
    /// The position comes back on this day, or never if it has retired.
    due: Option<Date>,
    /// The position was most recently shown on these days.
    shown: Vec<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Scoring,
    /// The player lists the few codes that are left.
    Listing,
    Technique(Technique),
    Habit(Habit),
    /// The player tries one of their own mistakes again. The string is the mistake's identifier.
    Mistake(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// The answer was right, but came after a hint or at the second try. It adds nothing to the
    /// score.
    Helped,
    Missed,
    Skipped,
}

/// A result records how an exercise went. A result with no verdict records that an example was
/// shown.
#[derive(Clone, Debug)]
pub struct ExerciseResult {
    pub topic: Topic,
    pub verdict: Option<Verdict>,
    pub day: Date,
}

/// Urgency says how soon a mistake should be shown. The most urgent comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// The mistake is due, and has not been passed since it was first shown or last missed.
    Missed,
    /// The mistake was passed before, and is due again.
    Due,
    /// The mistake has never been shown.
    New,
}

fn later(day: Date, days: i64) -> Date {
    day.saturating_add(Span::new().days(days))
}

impl Topic {
    /// Returns the word that the training file stores once the topic's worked example has been
    /// shown. A mistake of the player's own has no worked example, and so has no such word.
    fn name(&self) -> Option<&'static str> {
        match self {
            Self::Technique(technique) => Some(technique.name()),
            Self::Habit(habit) => Some(habit.name()),
            Self::Listing => Some("listing"),
            Self::Scoring => Some("scoring"),
            Self::Mistake(_) => None,
        }
    }

    /// Returns the score at which the topic is practiced.
    pub fn answers_to_practice(&self) -> usize {
        if let Self::Habit(habit) = self {
            habit.answers_to_practice()
        } else {
            ANSWERS_TO_PRACTICE
        }
    }
}

impl Progress {
    /// Resets to `today` each date that is further ahead than the schedule could have set it. A
    /// clock that was once ahead leaves such dates behind.
    pub fn bring_back_to(&mut self, today: Date) {
        // In another time zone it may have been a day later already.
        let bring_back = |date: &mut Date, most_days: i64| {
            if *date > later(today, most_days + 1) {
                *date = today;
            }
        };
        self.last.iter_mut().for_each(|last| bring_back(last, 0));
        for schedule in self.mistakes.values_mut() {
            schedule.shown.iter_mut().for_each(|day| bring_back(day, 0));
            schedule.due.iter_mut().for_each(|due| bring_back(due, GAPS[GAPS.len() - 1]));
        }
        let now = Timestamp::now();
        self.practiced.values_mut().for_each(|time| *time = now.min(*time));
    }

    pub fn note(&mut self, ExerciseResult { topic, verdict, day }: &ExerciseResult) {
        let Some(verdict) = *verdict else {
            self.taught.extend(topic.name().map(String::from));
            return;
        };
        self.last = Some(*day);
        let score = match topic {
            Topic::Mistake(id) => {
                return self.mistakes.entry(id.clone()).or_default().note(verdict, *day);
            }
            Topic::Scoring if verdict == Verdict::Missed => return,
            Topic::Scoring => &mut self.scoring,
            // Once a habit is practiced it stays so, and the player's games say whether it is kept.
            Topic::Habit(_) | Topic::Listing if self.is_practiced(topic) => return,
            Topic::Listing => &mut self.listing,
            Topic::Habit(habit) => self.habits.entry(habit.name().into()).or_default(),
            Topic::Technique(technique) => {
                self.techniques.entry(technique.name().into()).or_default()
            }
        };
        *score = match verdict {
            Verdict::Right => score.saturating_add(1),
            Verdict::Missed => score.saturating_sub(1),
            Verdict::Helped | Verdict::Skipped => *score,
        };
        if let Topic::Habit(habit) = topic
            && *score >= topic.answers_to_practice()
        {
            self.practiced.insert(habit.name().into(), Timestamp::now());
        }
    }

    /// Returns the score on a topic. A right answer adds one, and a miss takes one away unless the
    /// topic is scoring. The score never falls below zero.
    pub fn score(&self, topic: &Topic) -> usize {
        match topic {
            Topic::Scoring => Some(&self.scoring),
            Topic::Listing => Some(&self.listing),
            Topic::Technique(technique) => self.techniques.get(technique.name()),
            Topic::Habit(habit) => self.habits.get(habit.name()),
            Topic::Mistake(_) => None,
        }
        .map_or(0, |&score| score)
    }

    /// Returns how much larger than its example the topic's next exercise is, in rows or in codes.
    pub fn level(&self, topic: &Topic) -> usize {
        self.score(topic).min(HIGHEST_LEVEL)
    }

    /// Returns whether the topic needs no example now, because its example has been shown, it has
    /// no example, or it is already practiced.
    pub fn was_taught(&self, topic: &Topic) -> bool {
        topic.name().is_none_or(|name| self.taught.contains(name)) || self.is_practiced(topic)
    }

    pub fn is_practiced(&self, topic: &Topic) -> bool {
        let is_noted =
            matches!(topic, Topic::Habit(habit) if self.practiced.contains_key(habit.name()));
        is_noted || self.score(topic) >= topic.answers_to_practice()
    }

    /// Returns the first habit, in the order in which they are taught, that is not practiced.
    pub fn first_habit_to_practice(&self) -> Option<Habit> {
        Habit::all().find(|&habit| !self.is_practiced(&Topic::Habit(habit)))
    }

    /// Returns the day of the latest exercise, if there has been one.
    pub fn last_day(&self) -> Option<Date> {
        self.last
    }

    /// Returns how urgent the mistake with this identifier is. Returns `None` if it is not due, has
    /// retired, or has been shown too often in the last month.
    pub fn urgency(&self, mistake: &str, today: Date) -> Option<Urgency> {
        let Some(schedule) = self.mistakes.get(mistake) else { return Some(Urgency::New) };
        let showings = schedule.shown.iter().filter(|&&day| later(day, MONTH) > today).count();
        if schedule.due? > today || showings >= MOST_SHOWINGS {
            return None;
        }
        Some(if schedule.passes == 0 { Urgency::Missed } else { Urgency::Due })
    }

    /// Returns the first technique that is not practiced, or else the one with the lowest score.
    pub fn technique(&self) -> Technique {
        let score = |technique: &Technique| self.score(&Topic::Technique(*technique));
        let least_practiced = || TECHNIQUES.into_iter().min_by_key(score);
        TECHNIQUES
            .into_iter()
            .find(|technique| score(technique) < ANSWERS_TO_PRACTICE)
            .or_else(least_practiced)
            .unwrap_or(Places)
    }
}

impl Schedule {
    fn note(&mut self, verdict: Verdict, day: Date) {
        self.shown.push(day);
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWINGS));
        let wait = match verdict {
            Verdict::Right => {
                let gap = GAPS.get(self.passes).copied();
                (self.passes, self.misses) = (self.passes.saturating_add(1), 0);
                gap
            }
            Verdict::Missed => {
                (self.passes, self.misses) = (0, self.misses.saturating_add(1));
                Some(if self.misses >= 2 { REST } else { 0 })
            }
            Verdict::Helped | Verdict::Skipped => Some(1),
        };
        self.due = wait.map(|days| later(day, days));
    }
}
