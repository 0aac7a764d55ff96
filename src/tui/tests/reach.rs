//! These tests check that the game can be played in an editor's short terminal panel, and without
//! control keys.

use super::*;

#[test]
fn a_wide_short_terminal_plays_with_its_history_scrolling() {
    let mut player = Player::seeded(12);
    for row in 1..10 {
        let screen = squeezed(&player.keys("wwrr\n").screen(150, 12));
        assert!(screen.contains(&format!("{row} W W R R")), "{screen}");
        assert!(screen.contains(&format!("▸ {}", row + 1)) || screen.contains("▸10"), "{screen}");
    }
    assert!(!squeezed(&player.screen(150, 10)).contains(" 1 W W R R"));
    assert!(squeezed(&player.keys("⇞⇞⇞").screen(150, 10)).contains(" 1 W W R R"));
}

#[test]
fn a_terminal_that_is_too_small_takes_no_guess_and_says_how_to_leave() {
    let mut player = Player::seeded(12);
    let screen = squeezed(&player.screen(30, 8));
    assert!(screen.contains("q quits") && screen.contains("--plain"), "{screen}");
    player.keys("wwrr\n\t").paste("ggbb");
    player.sees("Guess 1 of 10").misses("assisted").misses("G G B B");
    player.event(Event::Resize(30, 8)).keys("wwrr\nq");
    assert_eq!(player.sees("Guess 1 of 10").effects, [Effect::Quit]);
}

#[test]
fn the_menu_and_a_backslash_do_what_each_control_key_does() {
    let game = || {
        let mut player = Player::seeded(580);
        player.keys("gbyb\ncbwb\n\t\t\t");
        player
    };
    let real_board = || {
        let mut player = Player::at_a_real_board();
        player.keys("gbyb\n20\n");
        player
    };
    let cases: [(&dyn Fn() -> Player, _, _); 6] = [
        (&game, 'p', "Coach panel"),
        (&game, 'n', "Notes"),
        (&game, 'y', "Why"),
        (&real_board, 'p', "Coach panel"),
        (&real_board, 'n', "Notes"),
        (&real_board, 'e', "Correct a row"),
    ];
    for (start, letter, entry) in cases {
        let wanted = start().keys(&format!("^{letter}")).words();
        assert_ne!(wanted, start().words(), "{entry}");
        assert_eq!(start().menu(entry).words(), wanted, "{entry}");
        assert_eq!(start().keys(&format!("\\{letter}")).words(), wanted, "{entry}");
    }
    game().keys("\\r").sees("3 [C] B W B");
    assert_eq!(game().keys("\\l\\z").effects, [Effect::Repaint, Effect::Suspend]);
}

#[test]
fn ctrl_c_quits_in_any_layout() {
    for keys in ["^c", "^C", "^с", "^С", "^ψ", "^ב"] {
        assert_eq!(Player::seeded(12).keys(keys).effects, [Effect::Quit], "{keys}");
    }
}

#[test]
fn help_and_the_page_keys_work_in_every_list() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\n⎋⇟").misses("▸ New game").keys("⇞").sees("▸ New game");
    player.keys("?").sees("How to play").keys("?").sees("▸ New game").keys("⎋");
    for entry in ["Choose a board", "History", "Settings"] {
        player.menu(entry).keys("?").sees("More keys").keys("⎋⎋⎋");
    }
    player.menu("History").sees("Cost: guesses added by your choices.");
}
