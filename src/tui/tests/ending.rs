//! The moment that a game ends.

use std::time::Duration;

use super::*;
use crate::play::Match;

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
        length += player.app.pause().unwrap();
        player.sees(&format!("{secret} secret")).misses("✓").app.tick();
    }
    assert!(length < Duration::from_secs(1));
    assert_eq!(player.sees("✓ 4 G R Y C").app.pause(), None);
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
    assert_eq!(just_ended(580, SAMPLE_GAME).keys("z").app.pause(), None);
}

#[test]
fn the_card_of_a_round_for_two_shows_the_match() {
    let mut player = Player::seeded(580);
    player.keys(SAMPLE_GAME).sees("Your wins");
    let start = Start::Versus(Match::new(Rules::CLASSIC));
    let mut two = Player::at(player.store.clone(), start, Settings::default());
    two.keys("wrgb\nwwww\nwrgb\n").sees("Player 1 yet to play").sees("Player 2 2");
    two.misses("Your wins").misses("0 guesses");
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

#[test]
fn help_leads_with_the_rules_and_five_keys() {
    let help = squeezed(&Player::seeded(12).keys("?").screen(80, 24));
    let (lead, _) = help.split_once("More keys").unwrap();
    for wanted in ["Find the secret", "wrgbyc place", "Enter", "Backspace", "Tab", "Esc"] {
        assert!(lead.contains(wanted), "{help}");
    }
    assert!(!lead.contains("Ctrl"), "{help}");
}
