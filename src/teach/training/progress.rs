//! What training remembers: what has been taught, how far each thing has come, and when each
//! mistake is due.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Span, Timestamp, civil::Date};
use mastermind::Technique::{self, Both, Compare, Counting, Leftover, Places, Suppose};
use serde::{Deserialize, Serialize};

use crate::play::Named;
use crate::teach::Habit;

const TECHNIQUES: [Technique; 6] = [Places, Counting, Leftover, Both, Compare, Suppose];
/// Scoring, listing or a technique is practiced after this many more right answers than wrong ones.
const ANSWERS_TO_PRACTICE: usize = 3;
/// The days until a mistake comes back after its first pass, its second and its third. The fourth retires it.
const GAPS: [i64; 3] = [2, 7, 21];
/// After two misses running.
const REST: i64 = 7;
/// No position comes more often than this in a month.
const MOST_SHOWINGS: usize = 4;
const MONTH: i64 = 30;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The scoring lessons passed.
    scoring: usize,
    /// This is the score in listing the codes that are left.
    listing: usize,
    techniques: BTreeMap<String, usize>,
    habits: BTreeMap<String, usize>,
    /// The habits and techniques whose cards have been shown.
    taught: BTreeSet<String>,
    /// This holds the time at which each habit became practiced.
    #[serde(rename = "learned")]
    practiced: BTreeMap<String, Timestamp>,
    mistakes: BTreeMap<String, Schedule>,
    /// The day of the latest exercise.
    last: Option<Date>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Schedule {
    /// Each in a row.
    passes: usize,
    misses: usize,
    /// `None` once it has retired.
    due: Option<Date>,
    /// The latest days on which it came.
    shown: Vec<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Scoring,
    /// The player lists the few codes that are left.
    Listing,
    Technique(Technique),
    Habit(Habit),
    Mistake(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Right, after a hint or at the second try. It adds nothing to the score.
    Helped,
    Missed,
    Skipped,
}

/// How an exercise went. With no verdict, it was a card.
#[derive(Clone, Debug)]
pub struct ExerciseResult {
    pub topic: Topic,
    pub verdict: Option<Verdict>,
    pub day: Date,
}

/// How soon a mistake should come, the soonest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Missed,
    Due,
    New,
}

fn later(day: Date, days: i64) -> Date {
    day.saturating_add(Span::new().days(days))
}

impl Topic {
    /// Of those that have a card.
    fn name(&self) -> Option<&'static str> {
        match self {
            Self::Technique(technique) => Some(technique.name()),
            Self::Habit(habit) => Some(habit.name()),
            Self::Listing => Some("listing"),
            Self::Scoring | Self::Mistake(_) => None,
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
    /// Brings back to `today` each date that is further off than the schedule could have set it,
    /// as a clock that was once ahead leaves them.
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

    /// Returns the right answers on a topic, less the wrong ones.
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

    pub fn last_day(&self) -> Option<Date> {
        self.last
    }

    /// `None` if it is not due, or has retired.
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
