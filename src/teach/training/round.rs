//! A round of exercises, each chosen by what the player needs next.

use jiff::civil::Date;
use mastermind::{Rules, Terms};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::progress::Urgency;
use super::{Attempt, Exercise, Mark, Mistake, Progress, Topic, deduction, drill};
use crate::teach::{Habit, PlayedGame, to_work_on};

/// The exercises that a habit gets before anything else in a round.
const DRILLS: usize = 2;

/// All that is known of the player.
#[derive(Clone, Default)]
pub struct Course {
    pub progress: Progress,
    /// The latest game's first.
    pub mistakes: Vec<Mistake>,
    /// The games that show the player's habits, oldest first.
    pub games: Vec<PlayedGame>,
    /// They have finished no game.
    pub is_new: bool,
}

impl Course {
    /// Scoring, or the habit to learn. `None` when all are learned and none is slipping.
    pub fn next_topic(&self) -> Option<Topic> {
        if self.is_new && self.progress.score(&Topic::Scoring) < Exercise::SCORING_LESSONS {
            return Some(Topic::Scoring);
        }
        self.next_habit().map(Topic::Habit)
    }

    fn next_habit(&self) -> Option<Habit> {
        let unlearned =
            || Habit::ALL.into_iter().find(|&habit| self.progress.learned(habit).is_none());
        to_work_on(&self.games, &self.progress).or_else(unlearned)
    }

    /// Those whose habits have been taught and whose day has come, the most urgent first.
    fn waiting(&self, today: Date) -> Vec<(Urgency, &Mistake)> {
        let taught = self
            .mistakes
            .iter()
            .filter(|mistake| self.progress.was_taught(&Topic::Habit(mistake.habit)));
        let mut waiting: Vec<_> = taught
            .filter_map(|mistake| Some((self.progress.urgency(&mistake.id(), today)?, mistake)))
            .collect();
        waiting.sort_by_key(|&(urgency, _)| urgency);
        waiting
    }

    /// The positions that have come back.
    pub fn due(&self, today: Date) -> usize {
        self.waiting(today).iter().filter(|&&(urgency, _)| urgency != Urgency::New).count()
    }
}

pub struct Round {
    pub course: Course,
    /// As it was when the round began.
    pub before: Progress,
    /// The classic board, in the player's symbols.
    rules: Rules,
    terms: Terms,
    today: Date,
    /// The one habit that it teaches.
    habit: Option<Habit>,
    /// Of the exercises, and not of the cards.
    marks: Vec<Mark>,
    has_shown_habit: bool,
    tried: Vec<Mistake>,
    rng: Xoshiro256PlusPlus,
}

impl Round {
    pub const LENGTH: usize = 5;

    /// `usual` is the board whose symbols the player knows.
    pub fn new(course: Course, usual: Rules, terms: Terms, today: Date, seed: u64) -> Self {
        Self {
            before: course.progress.clone(),
            habit: course.next_habit(),
            course,
            rules: classic_like(usual),
            terms,
            today,
            marks: Vec::new(),
            has_shown_habit: false,
            tried: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// The next card or exercise. `None` when the round is over.
    pub fn advance(&mut self) -> Option<Attempt> {
        if self.marks.len() == Self::LENGTH {
            return None;
        }
        let (progress, place) = (&self.course.progress, self.marks.len());
        let lesson = self.before.score(&Topic::Scoring).saturating_add(place);
        if self.course.is_new && lesson < Exercise::SCORING_LESSONS {
            return Some(Attempt::new(Exercise::scoring(lesson, self.rules, &mut self.rng), false));
        }
        let had = |is_wanted: fn(&Topic) -> bool| {
            self.marks.iter().filter(|mark| is_wanted(&mark.topic)).count()
        };
        let drills = had(|topic| matches!(topic, Topic::Habit(_)));
        let deductions = had(|topic| matches!(topic, Topic::Technique(_)));
        let learning =
            self.habit.filter(|&habit| !self.has_shown_habit || progress.learned(habit).is_none());
        Some(match learning {
            Some(habit) if drills < DRILLS => self.drill(habit),
            // With nothing left to learn, one drill keeps a habit fresh.
            None if drills == 0 => {
                let habit = *Habit::ALL.choose(&mut self.rng)?;
                Attempt::new(drill::exercise(habit, self.rules, false, &mut self.rng), false)
            }
            _ if deductions == 0 => self.deduction(),
            _ => match (self.mistake(), learning) {
                (Some(mistake), _) => Attempt::new(Exercise::Make(mistake), false),
                (None, Some(habit)) => self.drill(habit),
                (None, None) => self.deduction(),
            },
        })
    }

    fn drill(&mut self, habit: Habit) -> Attempt {
        let progress = &self.course.progress;
        let is_card =
            !progress.was_taught(&Topic::Habit(habit)) || progress.learned(habit).is_some();
        self.has_shown_habit = true;
        Attempt::new(drill::exercise(habit, self.rules, is_card, &mut self.rng), is_card)
    }

    fn deduction(&mut self) -> Attempt {
        let technique = self.course.progress.technique();
        let is_card = !self.course.progress.was_taught(&Topic::Technique(technique));
        Attempt::new(deduction::exercise(technique, self.rules, self.terms, &mut self.rng), is_card)
    }

    /// At most one from a game, one empty board, and one with a single code left.
    fn mistake(&mut self) -> Option<Mistake> {
        let codes = |mistake: &Mistake| mistake.position().map(|position| position.remaining());
        let is_like = |one: &Mistake, other: &Mistake| {
            one.game == other.game
                || (one.rows.is_empty() && other.rows.is_empty())
                || (codes(other) == Some(1) && codes(one) == Some(1))
        };
        let mut waiting = self.course.waiting(self.today).into_iter().map(|(_, mistake)| mistake);
        let found = waiting.find(|mistake| {
            !self.tried.iter().any(|other| is_like(mistake, other)) && codes(mistake).is_some()
        })?;
        self.tried.push(found.clone());
        Some(found.disguised(&mut self.rng))
    }

    /// Notes a card that has been shown, or an exercise that has its verdict. Returns the mark, to be saved.
    pub fn mark(&mut self, attempt: &Attempt) -> Mark {
        let mark =
            Mark { topic: attempt.exercise.topic(), verdict: attempt.verdict, day: self.today };
        self.course.progress.note(&mark);
        if !attempt.is_card {
            self.marks.push(mark.clone());
        }
        mark
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }
}

/// The classic board, written with the first symbols of `usual` if it has its own and enough.
fn classic_like(usual: Rules) -> Rules {
    let colors = usual.palette().take(Rules::CLASSIC.colors());
    let names = colors.map(|color| {
        if color.name().len() > 1 { color.name().into() } else { color.letter().to_string() }
    });
    let symbols =
        usual.symbols().and_then(|_| names.collect::<Vec<String>>().join(",").parse().ok());
    let own = symbols.and_then(|symbols| Rules::CLASSIC.adjust().symbols(symbols).build().ok());
    own.filter(|own| own.colors() == Rules::CLASSIC.colors()).unwrap_or(Rules::CLASSIC)
}
