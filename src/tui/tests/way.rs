//! These tests check that the footer, the menu and the help let a player find their way.

use super::*;

#[test]
fn every_footer_shows_how_to_quit_and_the_key_works() {
    let game = || Player::seeded(580);
    let mut players = vec![
        Player::new(Start::Prompt(Rules::CLASSIC)),
        Player::new(Start::Training(Rules::CLASSIC)),
        Player::new(Start::Versus(Match::new(Rules::CLASSIC))),
        Player::scoring_the_computer(),
        Player::at_a_real_board(),
    ];
    let won = |then: &str| format!("gbyb\ncbwb\ngbyy\ngryc\n{then}");
    let in_play = ["", "⎋", "?", "^n", "gbyb\ncbwb\n\t\t", "gbyb\ncbwb\n\t\t^y", "\t\t\t^y"];
    for keys in in_play.map(String::from).into_iter().chain(["", "v", "vl", "x", "t"].map(won)) {
        players.push(game());
        players.last_mut().unwrap().keys(&keys);
    }
    for entry in ["Play a seed", "Choose a board", "Give up", "History", "Statistics", "Settings"] {
        players.push(game());
        players.last_mut().unwrap().menu(entry);
    }
    for mut player in players {
        assert!(player.screen(40, 16).trim_end().ends_with("q quit"), "{}", player.screen(40, 16));
        let screen = player.screen(80, 24);
        let key = screen.trim_end().strip_suffix(" quit").expect(&screen).rsplit(' ').next();
        assert_eq!(player.keys(key.unwrap()).effects.last(), Some(&Effect::Quit), "{screen}");
    }
}

#[test]
fn the_menu_has_one_puzzle_whose_level_the_arrows_change() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\n⎋").sees("Puzzle ← easy →").misses("Last row").select("Puzzle");
    player.keys("→").sees("← medium →").click("← medium").click("← easy").sees("← hard →");
    player.click("Puzzle").sees("Level hard").keys("⎋").sees("← hard →");
}

#[test]
fn the_help_says_where_esc_leads() {
    let mut player = Player::seeded(580);
    player.keys("?").sees("Esc open the menu").keys("⎋gbyb\ncbwb\ngbyy\ngcyr\ngryc\nt?");
    player.sees("Esc go back").misses("open the menu");
}
