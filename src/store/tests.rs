//! The course and the statistics, over months of play.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Span, ZonedDateTime, civil::Date, civil::date};
use mastermind::{Control, Position, Rules, Seed, Terms};
use tempfile::TempDir;

use super::{Saver, Stats, Store};
use crate::play::Session;
use crate::teach::training::{Attempt, Exercise, Mistake, Pass, Reply, Round, Topic, Verdict};
use crate::teach::{Habit, Rank};
use crate::text::exercise::explanation;

const FIRST_DAY: Date = date(2027, 1, 1);

fn home() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::under(folder.path());
    (folder, store)
}

fn day(number: i64) -> Date {
    FIRST_DAY + Span::new().days(number)
}

fn best_guess(rules: Rules, rows: &[mastermind::Row]) -> mastermind::Code {
    Position::new(rules, rows).unwrap().advise(&Control::new()).unwrap().best.guess
}

/// Plays these guesses, and then the best ones, or gives up.
fn play(store: &Store, seed: u64, guesses: &str, gives_up: bool) -> Session {
    let mut game = Session::seeded(Rules::CLASSIC, Seed::new(seed));
    guesses
        .split_whitespace()
        .for_each(|text| _ = game.submit(Rules::CLASSIC.parse(text).unwrap()));
    while !gives_up && !game.is_over() {
        game.submit(best_guess(Rules::CLASSIC, game.rows())).unwrap();
    }
    game.give_up();
    Saver::new(store.clone()).save(&mut game);
    game
}

fn stats(store: &Store) -> Stats {
    store.archive().stats(Rules::CLASSIC, &ZonedDateTime::now())
}

/// Plays a round, answering rightly where `is_right` says so. Gives its cards and exercises.
fn round(store: &Store, today: Date, is_right: impl Fn(&Exercise) -> bool) -> Vec<Attempt> {
    let (seed, mut saver) = (today.day_of_year() as u64, Saver::new(store.clone()));
    let mut round =
        Round::new(store.archive().course(today), Rules::CLASSIC, Terms::Words, today, seed);
    let mut attempts = Vec::new();
    while let Some(mut attempt) = round.advance() {
        while attempt.is_asking() {
            let reply = match (&attempt.exercise, is_right(&attempt.exercise)) {
                (Exercise::Make(mistake), true) => {
                    Reply::Guess(best_guess(mistake.rules, &mistake.rows))
                }
                (Exercise::Make(mistake), false) => Reply::Guess(mistake.guess),
                (exercise, true) => exercise.solution().unwrap(),
                (_, false) => Reply::Count(9),
            };
            attempt.take(attempt.exercise.judge(reply, &Control::new()).unwrap());
        }
        assert!(
            attempt.is_card
                || (attempt.verdict == Some(Verdict::Right)) == is_right(&attempt.exercise)
        );
        assert_eq!(saver.save_mark(&round.mark(&attempt)), None);
        attempts.push(attempt);
    }
    assert_eq!(round.marks().len(), Round::LENGTH);
    attempts
}

fn mistakes(attempts: &[Attempt]) -> Vec<&Mistake> {
    attempts
        .iter()
        .filter_map(|attempt| {
            if let Exercise::Make(mistake) = &attempt.exercise { Some(mistake) } else { None }
        })
        .collect()
}

#[test]
fn an_empty_home_is_taught_scoring_and_then_each_habit_and_technique_after_its_card() {
    let (_folder, store) = home();
    let topics = |attempts: &[Attempt]| {
        Vec::from_iter(attempts.iter().map(|attempt| attempt.exercise.topic()))
    };
    assert_eq!(topics(&round(&store, day(0), |_| false))[..3], vec![Topic::Scoring; 3]);
    let (mut habits, mut techniques, mut orders) =
        (vec![Habit::Check], Vec::new(), BTreeSet::new());
    for attempt in (1..14).flat_map(|number| round(&store, day(number), |_| true)) {
        match attempt.exercise.topic() {
            Topic::Habit(habit) if attempt.is_card => habits.push(habit),
            Topic::Habit(habit) => assert!(habits.contains(&habit)),
            Topic::Technique(technique) if attempt.is_card => techniques.push(technique.name()),
            Topic::Technique(technique) => assert!(techniques.contains(&technique.name())),
            _ => {}
        }
        let position = Position::new(Rules::CLASSIC, attempt.exercise.rows()).unwrap();
        match &attempt.exercise {
            Exercise::Deduce { reason, .. } => {
                assert!(position.codes().all(|code| reason.claim.holds(code)))
            }
            Exercise::Pick { comparison, better_first } if !attempt.is_card => {
                let (worse, better) = (comparison.worse().guess, comparison.better().guess);
                let expected =
                    |guess| position.rate(guess, &Control::new()).unwrap().expected.unwrap();
                let habit = comparison.habit.unwrap();
                assert!(
                    expected(worse) - expected(better)
                        >= if habit == Habit::Opener { 0.03 } else { 0.15 }
                );
                assert!(habit.prefers(better, worse, &position));
                orders.insert(*better_first);
            }
            _ => {}
        }
    }
    assert_eq!((habits, orders.len()), (Habit::ALL.into(), 2));
    assert_eq!(techniques, ["places", "counting", "leftover", "both", "compare", "suppose"]);
    assert!(store.archive().entries.is_empty());
}

#[test]
fn in_a_month_of_bad_games_a_mistake_comes_back_after_longer_gaps_until_it_retires() {
    let (_folder, store) = home();
    play(&store, 580, "wwrg wwrg", true);
    let first = round(&store, day(0), |exercise| !matches!(exercise, Exercise::Make(_)));
    assert!(first[0].is_card && first[0].exercise.topic() == Topic::Habit(Habit::Check));
    let (id, mut days) = (mistakes(&first)[0].id(), Vec::new());
    assert!(id.ends_with("#2"));
    for number in 0..33 {
        if number % 3 == 2 {
            play(&store, number as u64, "wwrg wwrg wwrg", true);
        }
        let attempts = round(&store, day(number), |_| true);
        assert!(attempts.iter().any(|attempt| matches!(attempt.exercise, Exercise::Deduce { .. })));
        let mistakes = mistakes(&attempts);
        assert_eq!(
            BTreeSet::from_iter(mistakes.iter().map(|mistake| &mistake.game)).len(),
            mistakes.len()
        );
        days.extend(mistakes.iter().filter(|mistake| mistake.id() == id).map(|_| number));
    }
    assert_eq!(days, [0, 2, 9, 30]);
    assert!(mistakes(&round(&store, day(900), |_| true)).iter().all(|mistake| mistake.id() != id));
}

#[test]
fn a_position_that_is_always_missed_rests_and_never_jams_the_course() {
    let (_folder, store) = home();
    // Each ends with a miss of the one code left.
    for (seed, guesses) in [(580, "gbyb cbwb gcyr grby"), (12, "wwrg bbyy ybgw bygr bygc")] {
        play(&store, seed, guesses, true);
    }
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for number in 0..45 {
        let attempts =
            round(&store, day(number), |exercise| !matches!(exercise, Exercise::Make(_)));
        let mistakes = mistakes(&attempts);
        assert!(
            mistakes.iter().filter(|mistake| mistake.position().unwrap().remaining() == 1).count()
                <= 1
        );
        mistakes.iter().for_each(|mistake| days.entry(mistake.id()).or_default().push(number));
    }
    assert!(days.len() >= 2);
    for days in days.values() {
        assert!(
            days[2] - days[1] >= 7 && days.windows(5).all(|five| five[4] - five[0] >= 30),
            "{days:?}"
        );
    }
}

#[test]
fn a_guess_passes_by_its_habit_though_no_code_that_fits_is_near_the_best() {
    let rules = Rules::CLASSIC;
    let rows = ["byby:0,0", "wwgg:3,0"]
        .map(|text| crate::play::RowReader::new(rules).row(text, 1).unwrap());
    let mistake = Mistake {
        game: String::new(),
        habit: Habit::Check,
        rules,
        rows: rows.into(),
        guess: rows[1].guess(),
        cost: 0.21,
    };
    let exercise = Exercise::Make(mistake.clone());
    let mut attempt = Attempt::new(exercise.clone(), false);
    let judge = |guess| exercise.judge(Reply::Guess(guess), &Control::new()).unwrap();
    for guess in mistake.position().unwrap().codes() {
        assert_eq!(judge(guess).weighed.unwrap().pass, Some(Pass::KeepsHabit));
        attempt.judged = Some(judge(guess));
        assert_eq!(explanation(&attempt, Terms::Words)[0], "Your guess fits both rows.");
    }
    let mut attempt = Attempt::new(exercise.clone(), false);
    attempt.take(judge(mistake.guess));
    assert!(attempt.is_asking());
    attempt.take(judge(best_guess(rules, &rows)));
    assert_eq!(attempt.verdict, Some(Verdict::Helped));
}

#[test]
fn the_costliest_habit_is_taught_first_and_comes_back_when_it_slips() {
    let (_folder, store) = home();
    let card = |number| {
        let mut attempts = round(&store, day(number), |_| true).into_iter();
        attempts
            .find(|attempt| attempt.is_card && matches!(attempt.exercise, Exercise::Pick { .. }))
            .unwrap()
            .exercise
            .topic()
    };
    play(&store, 0, "cccc", false);
    assert_eq!((stats(&store).next, card(0)), (Some(Habit::Opener), Topic::Habit(Habit::Opener)));
    assert_eq!((stats(&store).next, card(2)), (None, Topic::Habit(Habit::Check)));
    (1..=5).for_each(|seed| _ = play(&store, seed, "cccc", false));
    assert_eq!((stats(&store).next, card(3)), (Some(Habit::Opener), Topic::Habit(Habit::Opener)));
}

#[test]
fn strength_takes_five_games_played_to_the_end_and_gives_a_rank() {
    let (_folder, store) = home();
    (100..115).for_each(|seed| _ = play(&store, seed, "wwrg", true));
    let given_up = stats(&store);
    assert_eq!(
        (given_up.lost(), given_up.costs.len(), given_up.graded, given_up.next),
        (15, 0, 0, None)
    );
    for seed in 0..4 {
        play(&store, seed, "cccc", false);
        assert_eq!(stats(&store).strength(), None);
    }
    let fifth = play(&store, 4, "cccc", false);
    assert!((stats(&store).strength().unwrap() - 6318.0 / 1296.0).abs() < 1e-9);
    assert_eq!(stats(&store).rank_reached_by(&fifth), Some(Rank::Player));
    let reached: Vec<_> = (5..15)
        .filter_map(|seed| {
            let game = play(&store, seed, "", false);
            stats(&store).rank_reached_by(&game)
        })
        .collect();
    assert_eq!(reached, [Rank::Careful, Rank::Expert, Rank::Master]);
    assert_eq!(
        [5.41, 5.40, 4.754, 4.55, 4.43, 4.42].map(|strength| Rank::of(strength) as u8),
        [0, 1, 2, 3, 3, 4]
    );
}

#[test]
fn the_training_file_of_format_1_opens_whole_and_is_saved_as_format_2() {
    let (folder, store) = home();
    let path = folder.path().join("training.json");
    let old = r#"{"format":1,"scoring":3,"techniques":{"places":3,"counting":2},"later":[7],
        "mistakes":{"g#2":{"passes":2,"due":"2027-01-05","note":"x"},"g#3":{"passes":4,"due":null}}}"#;
    std::fs::write(&path, old).unwrap();
    let progress = store.archive().progress;
    assert_eq!(progress.technique().name(), "counting");
    let is_due = |id, number| progress.urgency(id, day(number)).is_some();
    assert!(!is_due("g#2", 3) && is_due("g#2", 4) && !is_due("g#3", 900));
    round(&store, day(0), |_| true);
    let new: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let kept = [
        "/format",
        "/scoring",
        "/techniques/places",
        "/later",
        "/mistakes/g#2/passes",
        "/mistakes/g#2/note",
    ];
    assert_eq!(
        serde_json::json!(kept.map(|field| new.pointer(field))),
        serde_json::json!([2, 3, 3, [7], 2, "x"])
    );
}
