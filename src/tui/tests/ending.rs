//! These tests cover the moment at which a game ends.

use std::time::Duration;

use super::*;

/// Plays `keys` in the game of `seed`, and leaves the closing animation at its start.
fn just_ended(seed: u64, keys: &str) -> Player {
    let mut player = Player::seeded(seed);
    player.waits = false;
    player.keys(keys);
    player
}

#[test]
fn the_secret_is_uncovered_peg_by_peg_and_then_the_winning_row_lights() {
    let mut player = just_ended(580, SAMPLE_GAME);
    let mut length = Duration::ZERO;
    for secret in ["? ? ? ?", "G ? ? ?", "G R ? ?", "G R Y ?", "G R Y C"] {
        length = player.app.time_to_next_step().unwrap();
        player.sees(&format!("{secret} secret")).misses("✓").app.tick();
    }
    assert!(length <= Duration::from_millis(750));
    player.sees("✓ 4 G R Y C").app.tick();
    assert_eq!(player.app.time_to_next_step(), None);
}

#[test]
fn a_loss_has_the_same_reveal_and_no_light() {
    let mut player = just_ended(12, &"rrrc\n".repeat(10));
    player.sees("? ? ? ? secret").wait().sees("B Y G W secret").misses("✓");
}

#[test]
fn a_key_ends_the_reveal_and_acts_as_usual() {
    let mut player = just_ended(580, SAMPLE_GAME);
    player.keys("^j").sees("? ? ? ? secret");
    player.keys("?").sees("How to play").keys("⎋").sees("G R Y C secret").sees("✓ 4");
    just_ended(580, SAMPLE_GAME).keys("n").sees("Guess 1 of 10");
    just_ended(580, SAMPLE_GAME).keys("z").sees("G R Y C secret");
}

#[test]
fn enter_starts_the_next_game_of_every_mode_but_never_skips_its_result() {
    let rules = Rules::CLASSIC;
    let cases: [(Start, _, _, _); 6] = [
        (Session::seeded(rules, Seed::new(580)).into(), "gryc", "Solved in", "Guess 1 of 10"),
        (Session::daily(jiff::civil::date(2026, 12, 25)).into(), "gbyc", "Solved in", "Guess 1 of"),
        (Session::puzzle(rules, Seed::new(12)).unwrap().into(), "cybr", "Solved in", "Try 1"),
        (Session::elsewhere(rules, &[]).unwrap().into(), "wrgb\n40", "Solved in", "1296 codes"),
        (Start::Versus(Match::new(rules)), "wrgb\nwrgb", "Solved in", "Player 2, type a secret"),
        (Start::Computer(ComputerGame::new(rules, None).unwrap()), "40", "cracked", "1296 codes"),
    ];
    for (start, last_keys, result, next) in cases {
        let mut player = Player::new(start);
        player.keys(last_keys).waits = false;
        player.keys("\n\n\n").paste("wwww\n").sees(result);
        player.wait().sees(result).keys("\n").wait().sees(next);
    }
}

#[test]
fn a_held_enter_never_leaves_the_result() {
    let mut player = just_ended(580, SAMPLE_GAME);
    for _ in 0..100 {
        player.keys("\n").sees("Solved in 4");
        assert!(player.app.time_to_next_step().is_some());
    }
    player.app.tick();
    player.keys("\n").sees("Guess 1 of 10");
}

#[test]
fn a_win_has_a_loud_banner_and_a_loss_a_quiet_one_with_its_lesson() {
    let ground = |player: &mut Player| player.buffer(80, 24)[(50, 1)].bg;
    let green = ratatui::style::Color::Indexed(28);
    assert_eq!(ground(Player::seeded(580).keys(SAMPLE_GAME)), green);
    let mut loser = Player::seeded(580);
    assert_ne!(ground(loser.keys(&"wwrr\n".repeat(10))), green);
    loser.sees("The secret was gryc").sees("One thing to learn").sees("Yours W W R R");
}

#[test]
fn the_card_of_a_round_for_two_shows_the_match() {
    let mut player = Player::seeded(580);
    player.keys(SAMPLE_GAME).sees("Solved in 4");
    let start = Start::Versus(Match::new(Rules::CLASSIC));
    let mut two = Player::at(player.store.clone(), start, Settings::default());
    two.keys("wrgb\nwwww\nwrgb\n").sees("Player 1 yet to play").sees("Player 2 2 guesses");
    two.misses("in a row").misses("0 guesses");
    two.keys("nrrrr\nrrrr\nnwrgb\nwrgb\n").sees("Player 1 1").sees("Player 2 2 + 1 = 3");
}

#[test]
fn a_walk_through_counts_its_steps_as_it_numbers_them() {
    let mut player = Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(446573)).unwrap());
    let screen = player.keys("\t\t\t\t\t\t\t\t^y⇲").screen(120, 60);
    let numbers = screen.split("│ ").filter_map(|line| line.split_once("  ")?.0.parse::<u8>().ok());
    let last = numbers.max().unwrap();
    assert!(last > 1 && screen.contains(&format!("step {last} of {last} ")), "{screen}");
}
