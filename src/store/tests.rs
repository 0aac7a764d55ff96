//! These test the statistics that are drawn from the records, and the training's file.

use jiff::{Span, ZonedDateTime, civil::Date, civil::date};
use mastermind::{Control, Position, Rules, Seed};
use tempfile::TempDir;

use super::{Saver, Stats, Store};
use crate::play::Session;
use crate::teach::training::{Mark, Topic, Verdict};
use crate::teach::{Habit, Rank};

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
    store
        .save_mark(&Mark { topic: Topic::Listing, verdict: Some(Verdict::Right), day: day(0) })
        .unwrap();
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

#[test]
fn the_recent_costs_are_of_the_last_ten_games_and_add_up_to_the_gap_to_par() {
    let (_folder, store) = home();
    (0..3).for_each(|seed| _ = play(&store, seed, "cccc", false));
    (3..13).for_each(|seed| _ = play(&store, seed, "wwrg bbyy ccrg", false));
    let stats = stats(&store);
    let gap: f64 = stats.recent_costs.iter().map(|&(_, cost)| cost).sum();
    assert!(gap > 0.1 && (stats.strength().unwrap() - stats.par.unwrap() - gap).abs() < 1e-9);
    assert_eq!(stats.recent_costs[Habit::Opener as usize], (Some(Habit::Opener), 0.0));
    assert!(stats.method[Habit::Opener as usize].1 > 0.1);
}

#[test]
fn a_habit_that_was_stored_as_learned_is_practiced_and_stays_in_the_file() {
    let (folder, store) = home();
    let (path, split) = (folder.path().join("training.json"), Topic::Habit(Habit::Split));
    let old = r#"{"format":2,"habits":{"split":3},"learned":{"split":"2026-01-01T00:00:00Z"}}"#;
    std::fs::write(&path, old).unwrap();
    for verdict in [None, Some(Verdict::Missed)] {
        store.save_mark(&Mark { topic: split.clone(), verdict, day: day(0) }).unwrap();
        assert!(store.archive().progress.is_practiced(&split));
    }
    let new = std::fs::read_to_string(&path).unwrap();
    assert!(new.contains(r#""learned":{"split":"2026-01-01T00:00:00Z"}"#), "{new}");
}
