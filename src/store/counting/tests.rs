use std::collections::{HashMap, HashSet};

use jiff::ZonedDateTime;
use mastermind::{Rules, Seed};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::play::{Prospect, Session};
use crate::store::{Saver, Store};

/// Makes one random move in `game`, or puts another game in its window.
fn act(game: &mut Session, store: &Store, rng: &mut Xoshiro256PlusPlus) {
    let (rules, entries) = (game.rules(), store.archive().entries);
    match rng.random_range(0..16) {
        0..3 => *game = Session::seeded(rules, Seed::new(rng.random_range(0..3))),
        3 | 4 if !entries.is_empty() => *game = entries[rng.random_range(0..entries.len())].open(),
        5 if !game.is_over() => game.mark_assisted(),
        6 => game.give_up(),
        7 => *game = game.again().unwrap(),
        // Few different guesses are made, so that games often begin alike.
        _ => _ = game.submit(Seed::new(rng.random_range(0..4)).secret(rules)),
    }
}

#[test]
fn a_game_counts_as_it_was_said_to_and_nothing_that_is_played_later_changes_that() {
    let rules = Rules::CLASSIC.adjust().pegs(2).colors(2).guesses(4).build().unwrap();
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), HashSet::new());
    for _ in 0..100 {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::under(folder.path());
        let mut windows = [0, 0, 1].map(|seed| Session::seeded(rules, Seed::new(seed)));
        let (mut settled, mut helped, mut figures) = (HashMap::new(), HashSet::new(), (0, 0));
        for _ in 0..30 {
            let game = &mut windows[rng.random_range(0..3)];
            game.earlier = store.standing(game).earlier;
            let before = game.clone();
            act(game, &store, &mut rng);
            Saver::new(store.clone()).save(game);

            let archive = store.archive();
            let is_same_game = game.moves().starts_with(&before.moves())
                && game.saved.as_ref().is_some_and(|saved| !settled.contains_key(&saved.file));
            if is_same_game && game.is_over() {
                let (said, expected) = match before.prospect() {
                    _ if !before.can_count() => ("has a caveat", false),
                    Prospect::Counts => ("counts", true),
                    // A game that ends here cannot have gone on as an unfinished one did.
                    Prospect::MustBeginWith(_) => ("must begin alike", false),
                    Prospect::PlayedBefore => ("will not count", false),
                };
                assert_eq!(store.standing(game).is_counted, expected, "{before:?}");
                seen.insert(said);
            }
            for entry in archive.entries.iter().filter(|entry| entry.session.is_over()) {
                let at_its_end = *settled.entry(entry.saved.file.clone()).or_insert(entry.counted);
                assert_eq!(entry.counted, at_its_end);
            }
            helped.extend(game.saved.clone().filter(|_| game.is_assisted()).map(|own| own.file));
            let is_listed = |file| archive.entries.iter().any(|entry| entry.saved.file == file);
            assert!(helped.iter().cloned().all(is_listed));
            let stats = archive.stats(rules, &ZonedDateTime::now());
            assert!(stats.played >= figures.0 && stats.won() >= figures.1);
            figures = (stats.played, stats.won());
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

/// Makes these guesses in a game of seed 12 and saves it, as a program would that is killed before
/// it has stored a verdict.
fn play_and_die(store: &Store, rules: Rules, guesses: &str) {
    let mut game = Session::seeded(rules, Seed::new(12));
    guesses.split(' ').for_each(|guess| game.submit(rules.parse(guess).unwrap()).unwrap());
    store.save(&mut game).unwrap();
}

fn counted(store: &Store) -> Vec<bool> {
    store.archive().entries.iter().map(|entry| entry.counted).collect()
}

#[test]
fn a_verdict_that_there_was_no_time_to_store_goes_by_the_records_of_that_time() {
    for (games, verdicts) in [
        (&["wwrg bygw", "cccc"][..], &[false, true][..]),
        (&["wwrg", "wwrg cccc", "wwrg bygw"], &[false, false, false]),
        (&["bygw", "bygw"], &[false, true]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::under(folder.path());
        games.iter().for_each(|guesses| play_and_die(&store, Rules::CLASSIC, guesses));
        assert_eq!([counted(&store), counted(&store)], [verdicts; 2]);
        assert!(store.archive().entries.iter().all(|entry| !entry.saved.unsettled));
    }
}

#[test]
fn a_beginning_in_other_symbols_is_the_same_beginning() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::under(folder.path());
    let digits = Rules::CLASSIC.adjust().symbols("123456".parse().unwrap()).build().unwrap();
    play_and_die(&store, digits, "1123");
    play_and_die(&store, Rules::CLASSIC, "wwrg bygw");
    assert_eq!(counted(&store), [true]);
}
