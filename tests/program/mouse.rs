//! These tests use the mouse with the real binary in a pseudo-terminal.

use vt100::MouseProtocolMode;

use super::{home, pty::Terminal};

#[test]
fn a_whole_game_is_played_by_mouse() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 580");
    game.sees("Esc menu");
    // The game asks only for button events, because reports of motion would wake it while the board
    // is idle.
    assert_eq!(game.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    for color in ["Green", "Blue", "Yellow", "Blue"] {
        game.click(color);
    }
    game.sees("G B Y B Enter").click("Enter guess").sees("Row 1: 2 in the right place");
    for color in ["Green", "White", "Yellow", "Cyan"] {
        game.click(color);
    }
    game.sees("G W Y C Enter").click("W").sees("[W]").click("Red").sees("G R [Y] C");
    game.click("Enter").sees("Solved in 2 guesses").click("x share").sees("Try pasting it");
    assert!(!game.has_mouse());
    game.send("\x1b")
        .until("the mouse", |game| game.has_mouse())
        .sees("Enter new game")
        .click("q quit")
        .wait();
    assert!(game.is_restored());
}

#[test]
fn a_flag_or_the_settings_leave_the_mouse_alone() {
    let home = home();
    assert!(!Terminal::game(home.path(), "--no-mouse").sees("Esc menu").has_mouse());
    std::fs::write(home.path().join("settings.toml"), "mouse = false").unwrap();
    assert!(!Terminal::game(home.path(), "").sees("Esc menu").has_mouse());
    assert!(Terminal::game(home.path(), "--mouse").sees("Esc menu").has_mouse());
}
