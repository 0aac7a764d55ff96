use std::collections::HashMap;

use jiff::ZonedDateTime;
use mastermind::{Control, Position, Rules, Seed};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::TempDir;

use crate::play::Session;
use crate::store::{Saver, Stats, Store};
use crate::teach::{Habit, Rank};

fn home() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::under(folder.path());
    (folder, store)
}

fn best_guess(rules: Rules, rows: &[mastermind::Row]) -> mastermind::Code {
    Position::new(rules, rows).unwrap().advise(&Control::new()).unwrap().best.guess
}

/// Plays and saves a classic game that opens with `guesses`. After them it gives up if `gives_up`
/// is set, and otherwise plays the best guesses to the end.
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
fn the_recent_costs_are_of_the_last_ten_games_and_add_up_to_the_gap_to_par() {
    let (_folder, store) = home();
    (0..3).for_each(|seed| _ = play(&store, seed, "cccc", false));
    (3..13).for_each(|seed| _ = play(&store, seed, "wwrg bbyy ccrg", false));
    let stats = stats(&store);
    let gap: f64 = stats.recent_costs.iter().map(|&(_, cost)| cost).sum();
    assert!(gap > 0.1 && (stats.strength().unwrap() - stats.par.unwrap() - gap).abs() < 1e-9);
    assert_eq!(stats.recent_costs[Habit::Opener as usize], (Some(Habit::Opener), 0.0));
    assert!(stats.costs_by_habit[Habit::Opener as usize].1 > 0.1);
}

#[test]
fn nothing_that_is_played_later_changes_whether_a_game_counts() {
    let rules = Rules::CLASSIC.adjust().pegs(2).colors(2).guesses(4).build().unwrap();
    let (mut rng, mut games_counted) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..60 {
        let (_folder, store) = home();
        let mut windows = [0, 0, 1].map(|seed| Session::seeded(rules, Seed::new(seed)));
        let (mut settled, mut figures) = (HashMap::new(), (0, 0));
        for _ in 0..30 {
            let (game, entries) = (&mut windows[rng.random_range(0..3)], store.archive().entries);
            match rng.random_range(0..12) {
                0 | 1 => *game = Session::seeded(rules, Seed::new(rng.random_range(0..2))),
                2 | 3 if !entries.is_empty() => {
                    *game = entries[rng.random_range(0..entries.len())].open();
                }
                4 if !game.is_over() => game.mark_assisted(),
                5 => game.give_up(),
                _ => _ = game.submit(Seed::new(rng.random()).secret(rules)),
            }
            Saver::new(store.clone()).save(game);

            let archive = store.archive();
            for entry in archive.entries.iter().filter(|entry| entry.session.is_over()) {
                let at_its_end = *settled.entry(entry.saved.file.clone()).or_insert(entry.counted);
                assert_eq!(entry.counted, at_its_end);
            }
            let stats = archive.stats(rules, &ZonedDateTime::now());
            assert!(stats.played >= figures.0 && stats.won() >= figures.1);
            figures = (stats.played, stats.won());
        }
        games_counted += figures.0;
    }
    assert!(games_counted > 30, "{games_counted}");
}
