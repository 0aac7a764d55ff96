//! This module runs a round of exercises, and chooses each one by what the player needs next.

use jiff::civil::Date;
use mastermind::{Rules, Technique, Terms};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::progress::Urgency;
use super::{
    Attempt, Exercise, ExerciseResult, Mistake, Progress, Topic, deduction, drill, listing,
};
use crate::play::Named;
use crate::teach::{GameCosts, Habit, to_work_on};

/// A habit that is being drilled gets this many exercises before the round moves on to deduction.
const DRILLS: usize = 2;
/// The search for a position of the player's own gives up after this many that do not suit.
const MOST_TO_LOOK_AT: usize = 100;

/// A course holds everything that training knows about the player.
#[derive(Clone, Default)]
pub struct Course {
    pub progress: Progress,
    /// The mistakes from the player's games are listed with the latest game's first.
    pub mistakes: Vec<Mistake>,
    /// These games show the player's habits. The oldest comes first.
    pub games: Vec<GameCosts>,
    /// The player has not yet finished a game that can be reviewed.
    pub is_new: bool,
}

/// A plan says what a round sets out to do.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The round focuses on the habit that the player's games say to work on, or else on the first
    /// that is not practiced.
    focus: Option<Habit>,
    /// The player's own positions come first once the habit to work on is practiced.
    pub positions_first: bool,
    /// The round drills this habit. It is `None` when every habit is practiced.
    pub habit_to_drill: Option<Habit>,
}

impl Course {
    /// Returns whether the next round begins with scoring a guess.
    pub fn needs_scoring(&self) -> bool {
        self.is_new && self.progress.score(&Topic::Scoring) < Exercise::SCORING_LESSONS
    }

    pub fn plan(&self) -> Plan {
        let first = self.progress.first_habit_to_practice();
        let focus = to_work_on(&self.games, &self.progress).or(first);
        let unpracticed = focus.filter(|&habit| !self.progress.is_practiced(&Topic::Habit(habit)));
        Plan {
            focus,
            positions_first: unpracticed.is_none(),
            habit_to_drill: unpracticed.or(first),
        }
    }

    /// Returns whether the player is ready for their own positions of `habit`. The drills in testing
    /// only compare two guesses, and inventing one is harder, so that habit must be practiced.
    fn is_ready_for(&self, habit: Habit) -> bool {
        let topic = Topic::Habit(habit);
        if habit == Habit::Test {
            self.progress.is_practiced(&topic)
        } else {
            self.progress.was_taught(&topic)
        }
    }

    /// Returns the mistakes that the player is ready for and whose day has come. Those of the habit
    /// to work on come first, and then the most urgent. Some may need too long a list.
    fn scheduled(&self, today: Date) -> Vec<(Urgency, &Mistake)> {
        let ready = self.mistakes.iter().filter(|mistake| self.is_ready_for(mistake.habit));
        let mut scheduled: Vec<_> = ready
            .filter_map(|mistake| Some((self.progress.urgency(&mistake.id(), today)?, mistake)))
            .collect();
        let focus = self.plan().focus;
        scheduled.sort_by_key(|&(urgency, mistake)| (Some(mistake.habit) != focus, urgency));
        scheduled
    }

    /// Returns the mistakes that can be asked today, in order, among those that `is_wanted`
    /// accepts. A mistake's position is built only when its turn comes.
    pub fn waiting(
        &self,
        today: Date,
        is_wanted: impl Fn(&Mistake) -> bool,
    ) -> impl Iterator<Item = &Mistake> {
        let scheduled = self.scheduled(today).into_iter().map(|(_, mistake)| mistake);
        let wanted = scheduled.filter(move |mistake| is_wanted(mistake));
        wanted.take(MOST_TO_LOOK_AT).filter(|mistake| !mistake.needs_a_long_list())
    }

    /// Counts the mistakes that have been tried in training before and are now due again.
    pub fn due(&self, today: Date) -> usize {
        let again =
            self.scheduled(today).into_iter().filter(|&(urgency, _)| urgency != Urgency::New);
        again.filter(|(_, mistake)| !mistake.needs_a_long_list()).count()
    }
}

pub struct Round {
    pub course: Course,
    /// The player's progress stood like this when the round began.
    pub before: Progress,
    /// Exercises are made on the classic board, written in the player's symbols.
    rules: Rules,
    terms: Terms,
    today: Date,
    plan: Plan,
    /// Each finished exercise has a result here. Cards are left out.
    results: Vec<ExerciseResult>,
    /// These mistakes have already been shown in this round.
    tried: Vec<Mistake>,
    rng: Xoshiro256PlusPlus,
}

impl Round {
    /// A round has this many exercises, not counting examples.
    pub const LENGTH: usize = 5;

    /// Starts a round. `usual` is the board whose symbols the player knows.
    pub fn new(course: Course, usual: Rules, terms: Terms, today: Date, seed: u64) -> Self {
        Self {
            before: course.progress.clone(),
            plan: course.plan(),
            course,
            rules: classic_like(usual),
            terms,
            today,
            results: Vec::new(),
            tried: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Returns the next example or exercise, or `None` when the round is over.
    pub fn advance(&mut self) -> Option<Attempt> {
        if self.results.len() == Self::LENGTH {
            return None;
        }
        let place = self.results.len();
        let lesson = self.before.score(&Topic::Scoring).saturating_add(place);
        if self.course.is_new && lesson < Exercise::SCORING_LESSONS {
            let rules = self.rules;
            return Some(self.attempt(Topic::Scoring, |is_example, _, rng| {
                Exercise::scoring((!is_example).then_some(lesson), rules, rng)
            }));
        }
        let drills = self.count(|topic| matches!(topic, Topic::Habit(_)));
        let needs_deduction = self.count(|topic| matches!(topic, Topic::Technique(_))) == 0;
        if self.plan.positions_first {
            if needs_deduction && place + 1 == Self::LENGTH {
                return Some(self.deduction());
            }
            if let Some(position) = self.own_position() {
                return Some(position);
            }
        }
        // With every habit practiced, one drill keeps a habit fresh.
        if self.plan.habit_to_drill.is_none() && drills == 0 {
            let habit = self.plan.focus.or(Habit::all().choose(&mut self.rng))?;
            return Some(self.drill(habit));
        }
        let is_open = |&habit: &Habit| !self.course.progress.is_practiced(&Topic::Habit(habit));
        let habit = self.plan.habit_to_drill.filter(is_open);
        Some(match habit {
            Some(habit) if drills < DRILLS => self.drill(habit),
            _ if needs_deduction => self.deduction(),
            Some(habit) => self.own_position().unwrap_or_else(|| self.drill(habit)),
            None => self.own_position().unwrap_or_else(|| self.deduction()),
        })
    }

    /// Counts the round's exercises so far whose topic `is_wanted` accepts.
    fn count(&self, is_wanted: fn(&Topic) -> bool) -> usize {
        self.results.iter().filter(|result| is_wanted(&result.topic)).count()
    }

    /// Returns a drill for `habit`. If the habit starts from a list of the codes left, each round
    /// first asks for one such list, until listing is practiced. The techniques that a list takes
    /// have their examples before that.
    fn drill(&mut self, habit: Habit) -> Attempt {
        let (progress, rules, terms) = (&self.course.progress, self.rules, self.terms);
        if habit.starts_from_a_list()
            && !progress.is_practiced(&Topic::Listing)
            && self.count(|topic| *topic == Topic::Listing) == 0
        {
            let is_new = |&technique: &Technique| self.is_example_due(&Topic::Technique(technique));
            if let Some(technique) = listing::TECHNIQUES.into_iter().find(is_new) {
                return self.deduction_by(technique);
            }
            return self.attempt(Topic::Listing, |is_example, _, rng| {
                listing::exercise(rules, terms, is_example, rng)
            });
        }
        self.attempt(Topic::Habit(habit), |is_example, level, rng| {
            drill::exercise(habit, level, rules, is_example, rng)
        })
    }

    fn deduction(&mut self) -> Attempt {
        self.deduction_by(self.course.progress.technique())
    }

    fn deduction_by(&mut self, technique: Technique) -> Attempt {
        let (rules, terms) = (self.rules, self.terms);
        self.attempt(Topic::Technique(technique), |is_example, level, rng| {
            if is_example {
                deduction::example(technique, rules, terms, rng)
            } else {
                deduction::exercise(technique, level, rules, terms, rng)
            }
        })
    }

    fn is_example_due(&self, topic: &Topic) -> bool {
        !self.course.progress.was_taught(topic)
    }

    /// Starts the topic's example if that is due, and otherwise an exercise. `make` is told whether
    /// to make the example, and at which level.
    fn attempt(
        &mut self,
        topic: Topic,
        make: impl FnOnce(bool, usize, &mut Xoshiro256PlusPlus) -> Exercise,
    ) -> Attempt {
        let is_example = self.is_example_due(&topic);
        let level = if is_example { 0 } else { self.course.progress.level(&topic) };
        Attempt::new(make(is_example, level, &mut self.rng), is_example)
    }

    /// Returns the next position from the player's own games, if one is waiting. A round has at
    /// most one position from each game, one empty board, and one position with a single code left.
    fn own_position(&mut self) -> Option<Attempt> {
        let codes = |mistake: &Mistake| mistake.position().map(|position| position.remaining());
        let is_like = |one: &Mistake, other: &Mistake| {
            one.game == other.game || (one.rows.is_empty() && other.rows.is_empty())
        };
        let is_unlike = |one: &Mistake| !self.tried.iter().any(|other| is_like(one, other));
        let had_single_code = self.tried.iter().any(|mistake| codes(mistake) == Some(1));
        let suits = |codes: usize| codes > 1 || !had_single_code;
        let found = self
            .course
            .waiting(self.today, is_unlike)
            .find(|mistake| codes(mistake).is_some_and(suits))?;
        self.tried.push(found.clone());
        Some(Attempt::new(Exercise::OwnPosition(found.disguised(&mut self.rng)), false))
    }

    /// Records an example that has been shown, or an exercise that has its verdict. Returns the
    /// result, for the caller to save.
    pub fn record(&mut self, attempt: &Attempt) -> ExerciseResult {
        let result = ExerciseResult {
            topic: attempt.exercise.topic(),
            verdict: attempt.verdict,
            day: self.today,
        };
        self.course.progress.note(&result);
        if !attempt.is_example {
            self.results.push(result.clone());
        }
        result
    }

    pub fn results(&self) -> &[ExerciseResult] {
        &self.results
    }
}

/// Returns the classic board. If `usual` has symbols of its own, and enough of them, the board is
/// written with the first of those symbols.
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
