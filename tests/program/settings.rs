//! The settings file.

use std::fs;

use super::{home, pty::Terminal, run_in};

fn home_with(settings: impl AsRef<[u8]>) -> tempfile::TempDir {
    let home = home();
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    home
}

#[test]
fn the_usual_board_is_only_for_a_bare_command_at_a_terminal() {
    let home = home_with("\u{feff}[board]\r\npreset = \"super\"\r\n");
    Terminal::game(home.path(), "").sees("5 pegs, 8 colors");
    for args in ["--seed 12", "--secret wrgb", "--hard", "puzzle", "daily"] {
        Terminal::game(home.path(), args).sees("4 pegs, 6 colors");
    }
    run_in(home.path(), "", "12\nbygw\n").says("CORRECT");
}

#[test]
fn flags_win_over_the_file() {
    let home = home_with("ascii = true\ncoach = true\n");
    Terminal::game(home.path(), "--seed 1").sees("+- Coach");
    let mut game = Terminal::game(home.path(), "--seed 1 --no-ascii --no-coach");
    assert!(!game.sees("╭─ Feedback").sees("Esc menu").words().contains("assisted"));
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (text, report) in [
        ("coach = true\nascii = yes\n", "line 2"),
        ("\n\npalete = \"standard\"", "line 3: \"palete\" is no setting"),
        ("palette = \"loud\"", "line 1: palette must be \"standard\" or"),
        ("[board]\nhard = true\npegs = 9\n", "line 3: A board has 2 to 8 pegs"),
        ("[board]\nno_repeats = true\ncolors = 3\n", "line 3: With no repeats"),
    ] {
        let game = run_in(home_with(text).path(), "--seed 12", "bygw\n");
        assert!(game.says("CORRECT").err.contains(report), "{}", game.err);
    }
}

const TOGGLE_ASCII: &str = "\x1b[A\x1b[A\r\x1b[B\x1b[C";

#[test]
fn a_file_with_a_mistake_is_left_as_it_is() {
    let text = "ascii = false\ncoach = maybe\n";
    let home = home_with(text);
    let mut game = Terminal::game(home.path(), "");
    game.sees("New game")
        .sees("line 2")
        .send("\x1b")
        .sees("Menu")
        .send(TOGGLE_ASCII)
        .sees("not saved");
    assert_eq!(fs::read_to_string(home.path().join("settings.toml")).unwrap(), text);
}

#[test]
fn a_change_in_the_menu_keeps_comments_and_stores_no_flag() {
    let home = home_with("# mine\nascii = false # for now\n");
    let mut game = Terminal::game(home.path(), "--coach");
    game.sees("Seed:").send("\x1b").sees("Menu").send(TOGGLE_ASCII).sees("+- Settings");
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert_eq!(text, "# mine\nascii = true # for now\n");
}
