use jiff::ZonedDateTime;
use mastermind::{Control, Position, Rules, Seed};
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
