//! A simulated student plays two games and one round of training a day, through the real review,
//! statistics and training. The student starts out forgetful, and takes up a habit only once it is
//! practiced. One more student passes every drill but never changes how it plays.

// The program has no library of its own, so its modules are compiled in.
#![allow(dead_code, unused_imports, unused_macros)]

#[path = "../src/play/mod.rs"]
mod play;
#[path = "support/players.rs"]
mod players;
#[path = "../src/store/mod.rs"]
mod store;
mod support;
#[path = "../src/system/mod.rs"]
mod system;
#[path = "../src/teach/mod.rs"]
mod teach;
#[path = "../src/text/mod.rs"]
mod text;

use std::collections::{BTreeMap, HashMap};

use jiff::{Span, ZonedDateTime, civil::Date};
use mastermind::{Code, Control, Position, Row, Rules, Seed, Terms};
use play::{Named, Session};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use store::{Saver, Store};
use teach::training::{Reply, Round, Topic};
use teach::{Analysis, Habit};

const RULES: Rules = Rules::CLASSIC;
const DAYS: i64 = 30;
/// The student can split or test at most this many codes in its head.
const FEW_CODES: usize = 6;
/// The student answers a drill correctly with this probability.
const ATTENTION: f64 = 0.8;

/// Each topic has the milliseconds that its exercises took to make.
type Times = BTreeMap<String, Vec<f64>>;

struct Student {
    habits: Vec<Habit>,
    /// This student answers every drill correctly, but takes up no habit.
    only_passes_drills: bool,
    rng: Xoshiro256PlusPlus,
    /// The best guess for each small set of codes is cached, since the same sets come up again and
    /// again.
    tests: HashMap<Vec<Code>, Code>,
}

impl Student {
    fn new(seed: u64, only_passes_drills: bool) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { habits: Vec::new(), only_passes_drills, rng, tests: HashMap::new() }
    }

    /// Plays the two games and the round of one day.
    fn spend_day(&mut self, store: &Store, day: i64, times: &mut Times) {
        for _ in 0..2 {
            assert_eq!(Saver::new(store.clone()).save(&mut self.play(RULES)), None);
        }
        self.train(store, jiff::civil::date(2027, 1, 1) + Span::new().days(day), times);
    }

    fn guess(&mut self, rows: &[Row]) -> Code {
        let has = |habit| self.habits.contains(&habit);
        let position = Position::new(RULES, rows).unwrap();
        let is_few = position.remaining() <= FEW_CODES;
        if is_few && has(Habit::Test) {
            let best = || position.advise(&Control::new()).unwrap().best.guess;
            let best = *self.tests.entry(position.codes().collect()).or_insert_with(best);
            if best.ruled_out_by(rows).is_some() {
                return best;
            }
        }
        let allowed = if rows.is_empty() && has(Habit::Opener) {
            position.codes().filter(|&code| teach::habit::shape(code) == [2, 1, 1]).collect()
        } else if is_few && has(Habit::Split) {
            Habit::Split.guesses_that_keep(&position)
        } else if !rows.is_empty() && has(Habit::NewColors) {
            Habit::NewColors.guesses_that_keep(&position)
        } else {
            let player = if has(Habit::Check) {
                players::Player::Careful
            } else {
                players::Player::Forgetful
            };
            player.allowed(RULES, rows, &mut self.rng)
        };
        *allowed.choose(&mut self.rng).unwrap()
    }

    fn play(&mut self, rules: Rules) -> Session {
        let mut game = Session::seeded(rules, Seed::new(self.rng.random()));
        while !game.is_over() {
            game.submit(self.guess(game.rows())).unwrap();
        }
        game
    }

    /// Returns the student's average number of guesses over 40,000 games, with the limit raised to
    /// 30.
    fn true_average(&mut self) -> f64 {
        let endless = RULES.adjust().guesses(30).build().unwrap();
        (0..40_000).map(|_| self.play(endless).rows().len()).sum::<usize>() as f64 / 40_000.0
    }

    /// Does one round of training, and takes up any habit that is now practiced. It adds to `times`
    /// the milliseconds that each exercise took to make.
    fn train(&mut self, store: &Store, day: Date, times: &mut Times) {
        let mut round =
            Round::new(store.archive().course(day), RULES, Terms::Signs, day, self.rng.random());
        while let (time, Some(mut attempt)) = support::millis(|| round.advance()) {
            times.entry(text::training::topic(&attempt.exercise.topic())).or_default().push(time);
            while attempt.is_asking() {
                let reply = match attempt.solution() {
                    Some(right) if self.only_passes_drills || self.rng.random_bool(ATTENTION) => {
                        right
                    }
                    Some(_) => Reply::Misfit(Some(9)),
                    None => Reply::Guess(self.guess(attempt.exercise.rows())),
                };
                attempt.take(attempt.exercise.judge(reply, &Control::new()).unwrap());
            }
            assert_eq!(Saver::new(store.clone()).save_result(&round.record(&attempt)), None);
        }
        for habit in Habit::all() {
            let is_practiced = round.course.progress.is_practiced(&Topic::Habit(habit));
            if is_practiced && !self.only_passes_drills && !self.habits.contains(&habit) {
                self.habits.push(habit);
            }
        }
    }
}

fn main() {
    let mut times = Times::new();
    for seed in 0..5 {
        let home = tempfile::tempdir().unwrap();
        let (store, mut student) = (Store::under(home.path()), Student::new(seed, false));
        let (before, mut taken_up) = (student.true_average(), Vec::new());
        for day in 1..=DAYS {
            student.spend_day(&store, day, &mut times);
            taken_up.extend(
                student.habits[taken_up.len()..]
                    .iter()
                    .map(|habit| format!("{} on day {day}", habit.name())),
            );
        }
        let (after, stats) =
            (student.true_average(), store.archive().stats(RULES, &ZonedDateTime::now()));
        println!(
            "{before:.2} to {after:.2}, shown as {:.2}. Took up {}.",
            stats.strength().unwrap(),
            taken_up.join(", ")
        );
        assert!(after <= 4.55);
        let games: Vec<_> = (0..200).map(|_| student.play(RULES)).collect();
        let grades = games.iter().flat_map(|game| {
            teach::RowGrade::all_of(&Analysis::new(RULES, game.rows(), &Control::new()).unwrap())
        });
        let untaught =
            grades.filter(|row| row.habit().is_some_and(|habit| !student.habits.contains(&habit)));
        assert!(untaught.map(|row| row.cost).sum::<f64>() / 200.0 <= 0.03);
    }
    let home = tempfile::tempdir().unwrap();
    let (store, mut student) = (Store::under(home.path()), Student::new(5, true));
    let mut days_on_check = 0;
    for day in 1..=DAYS {
        student.spend_day(&store, day, &mut times);
        let next = store.archive().stats(RULES, &ZonedDateTime::now()).next;
        days_on_check += i64::from(next == Some(Habit::Check));
    }
    println!("The one who only passes drills is told to check on {days_on_check} of {DAYS} days.");
    assert!(2 * days_on_check > DAYS);
    println!("\nMaking an exercise, ms   median  slowest");
    for (topic, times) in times {
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("{:31.1} {slowest:8.1}  {topic}", support::median(times));
    }
}
