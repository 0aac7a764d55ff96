//! These tests check that any state a game can reach is saved and read back unchanged.

use jiff::Timestamp;
use mastermind::{Feedback, Row, Rules, Seed};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::{Match, Mode, Session, Snapshot};

/// Does one random thing that a front end can do, whether or not the game allows it.
fn act(game: &mut Session, rng: &mut impl Rng) {
    let rules = game.rules();
    let code = Seed::new(rng.random()).secret(rules);
    let feedback = Feedback::new(rng.random_range(0..=rules.pegs() as u8), rng.random_range(0..2));
    match (rng.random_range(0..12), game.sheet().cloned()) {
        (0, _) => game.toggle_note(rng.random_range(0..rules.pegs()), code.pegs().next().unwrap()),
        (1, None) => game.mark_assisted(),
        (2, None) if rng.random_ratio(1, 4) => game.give_up(),
        (3, None) if game.can_be_reviewed() => {
            *game = game.retry_from(rng.random_range(0..game.rows().len())).unwrap();
        }
        (4, None) if game.can_be_replayed() => *game = game.again().unwrap(),
        (action @ 5.., Some(mut sheet)) => {
            let (rows, guesses) = (sheet.rows().len(), sheet.guesses().len());
            let _ = match action {
                5..8 if guesses > 0 => sheet.score(rng.random_range(0..guesses), feedback),
                8 if guesses > 0 => sheet.change_guess(rng.random_range(0..guesses), code),
                9 => sheet.enter(rng.random_range(0..=rows), Row::new(code, feedback)),
                _ => sheet.enter(rows, Row::new(code, feedback)),
            };
            game.set_sheet(sheet);
        }
        _ => _ = game.submit(code),
    }
}

#[test]
fn every_state_is_saved_and_read_back_the_same() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let small = Rules::CLASSIC.adjust().pegs(3).colors(4).guesses(4);
    for (&mode, round) in Mode::VARIANTS.iter().cycle().zip(0..600) {
        let rules = small.hard(rng.random_ratio(1, 4)).repeats(rng.random()).build().unwrap();
        let seed = Seed::new(round);
        let mut game = match mode {
            Mode::Game if rng.random() => Session::seeded(rules, seed),
            Mode::Game => Session::with_secret(rules, seed.secret(rules)),
            Mode::Daily => Session::daily(jiff::civil::date(2026, 12, 25)),
            Mode::Versus => Match::new(rules).round(seed.secret(rules)),
            Mode::Practice => {
                let mut first = Session::seeded(rules, seed);
                first.give_up();
                first.again().unwrap()
            }
            Mode::Puzzle => Session::puzzle(rules, seed).unwrap(),
            Mode::Assist => Session::elsewhere(rules, &[]).unwrap(),
        };
        assert_eq!(game.mode(), mode);
        for _ in 0..25 {
            act(&mut game, &mut rng);
            let record = serde_json::to_string(&Snapshot::of(&game)).unwrap();
            let read = serde_json::from_str::<Snapshot>(&record).unwrap().replay(Timestamp::now());
            let read = read.unwrap_or_else(|error| panic!("{error}: {record}"));
            assert_eq!(
                (read.rows(), read.outcome(), read.notes()),
                (game.rows(), game.outcome(), game.notes())
            );
            assert_eq!(serde_json::to_string(&Snapshot::of(&read)).unwrap(), record);
        }
    }
}
