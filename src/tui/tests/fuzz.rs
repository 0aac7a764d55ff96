//! This test presses random keys and draws the screen at random sizes.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

#[test]
fn random_keys_at_random_sizes_never_panic_and_keys_always_show() {
    let keys: Vec<&str> = "w r g b y c o t 0 1 2 a n v x , é 字 \u{202e} \u{1b} ? ← → ↑ ↓ ↓ ↓ ⌫ ⌦ \
        ⇞ ⎋ \n \n \n \t ⇟ ⇱ ⇲ ^y l ^e / d 3 - ^r ^u ^p ^n wr\n wrgb\n 01\n"
        .split(' ')
        .collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..100 {
        let base = if rng.random_bool(0.2) { Rules::BULLS } else { Rules::CLASSIC };
        let pegs = if rng.random_bool(0.5) { 2 } else { rng.random_range(Rules::PEGS) };
        let rules = base.adjust().pegs(pegs).colors(rng.random_range(Rules::COLORS));
        let rules = rules.guesses(rng.random_range(Rules::GUESSES)).hard(rng.random_bool(0.2));
        let (rules, seed) = (rules.build().unwrap_or(base), Seed::new(rng.random()));
        let palette = if rng.random() { Palette::Colorblind } else { Palette::Monochrome };
        let settings = Settings { ascii: rng.random(), palette, ..Settings::default() };
        let start = match rng.random_range(0..8) {
            3 => Session::elsewhere(rules, &[]).map_or(Start::Prompt(rules), Start::from),
            4 => Start::Training(rules),
            0 => Start::Versus(Match::new(rules)),
            1 => ComputerGame::new(rules, None).map_or(Start::Prompt(rules), Start::Computer),
            2 => Session::puzzle(rules, seed).map_or(Start::Prompt(rules), Start::from),
            _ => Session::seeded(rules, seed).into(),
        };
        let mut player = Player::with(start, settings);
        for _ in 0..250 {
            player.keys(keys[rng.random_range(0..keys.len())]);
            let (width, height) = (rng.random_range(0..130), rng.random_range(0..50));
            let screen = player.screen(width, height);
            if rng.random_bool(0.3) {
                player.click_at(rng.random_range(0..=width), rng.random_range(0..=height));
            }
            assert!(!screen.contains(['\u{1b}', '\u{202e}']), "{screen}");
            let has_room = (width >= 40 && height >= 16) || (width >= 80 && height >= 10);
            assert!(!has_room || screen.contains("Esc"), "{screen}");
            if !has_room && rng.random_bool(0.8) {
                // The app ignores most keys while the terminal is too small, so the size is
                // restored.
                player.event(Event::Resize(80, 24));
            }
        }
        assert_eq!(player.store.archive().problems, [""; 0]);
    }
}
