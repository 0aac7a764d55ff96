//! These tests check how the settings file is read and changed.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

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
    for (args, sign) in [
        ("--seed 12", "of 10"),
        ("--secret wrgb", "of 10"),
        ("--hard", "4 pegs, 6 colors"),
        ("puzzle", "Try 1"),
        ("daily", "of 10"),
    ] {
        let mut game = Terminal::game(home.path(), args);
        assert!(!game.sees(sign).sees("qq quit").words().contains("Orange"), "{args}");
    }
    run_in(home.path(), "", "12\nbygw\n").says("CORRECT");
}

#[test]
fn flags_win_over_the_file() {
    let home = home_with("ascii = true\ncoach = true\n");
    Terminal::game(home.path(), "--seed 1").sees("codes still fit -+");
    let mut game = Terminal::game(home.path(), "--seed 1 --no-ascii --no-coach");
    assert!(!game.sees("╭─ Colors").sees("Esc menu").words().contains("assisted"));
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

fn toggle_ascii(game: &mut Terminal) -> &mut Terminal {
    game.sees("Enter play").menu("Settings").sees("Palette").select("ASCII").send("\r")
}

fn change_usual_board<'a>(game: &'a mut Terminal, field: &str) -> &'a mut Terminal {
    game.sees("Enter play").menu("Settings").sees("Palette").select("Usual board").send("\r");
    game.sees("Hard mode").select(field).send("\x1b[C\r").sees("Palette")
}

#[test]
fn a_file_with_a_mistake_is_left_as_it_is() {
    let text = "ascii = false\ncoach = maybe\n";
    let home = home_with(text);
    let mut game = Terminal::game(home.path(), "");
    toggle_ascii(game.sees("New game").sees("line 2")).sees("not saved");
    assert_eq!(fs::read_to_string(home.path().join("settings.toml")).unwrap(), text);
}

#[test]
fn a_change_in_the_menu_keeps_comments_and_stores_no_flag() {
    let home = home_with("# mine\nascii = false # for now\n");
    let mut game = Terminal::game(home.path(), "--coach");
    toggle_ascii(&mut game).sees("+- Settings");
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert_eq!(text, "# mine\nascii = true # for now\n");
}

#[test]
fn a_change_to_the_usual_board_changes_one_key_and_nothing_else() {
    for (field, before, after) in [
        ("Hard", "[board]\npreset = 'super'\n", "[board]\npreset = 'super'\nhard = true\n"),
        (
            "Hard",
            "\u{feff}[board]\r\nhard = false # é\r\n",
            "\u{feff}[board]\r\nhard = true # é\r\n",
        ),
        ("Hard", "board.pegs = +5\n", "board.pegs = +5\nboard.hard = true\n"),
        ("Preset", "[board]\n", "[board]\npreset = \"super\"\n"),
        ("Pegs", "[board]\npreset = 'super'\n", "[board]\npreset = 'super'\npegs = 6\n"),
    ] {
        let home = home_with(before);
        let path = home.path().join("settings.toml");
        fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
        change_usual_board(&mut Terminal::game(home.path(), ""), field);
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o644);
    }
}

#[test]
fn a_file_that_is_read_only_or_would_lose_something_is_left_alone() {
    for (bytes, mode, reason) in [
        (&b"ascii = false\n"[..], 0o444, "read-only"),
        (b"# caf\xe9\nascii = false\n", 0o644, "UTF-8"),
        (b"\xff\xfe#\0\n\0", 0o644, "UTF-8"),
        (b"# one\r\n# two\nascii = false\n", 0o644, "layout"),
        (b"board.pegs = 5\nascii = false\nboard.hard = true\n", 0o644, "layout"),
    ] {
        let home = home_with(bytes);
        let path = home.path().join("settings.toml");
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        toggle_ascii(&mut Terminal::game(home.path(), "")).sees("not saved").sees(reason);
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_link_stays_a_link_even_before_its_file_exists() {
    let home = home();
    let [link, target] = ["settings.toml", "kept.toml"].map(|name| home.path().join(name));
    symlink(&target, &link).unwrap();
    for (sign, text) in [("+- Settings", "ascii = true\n"), ("─ Settings", "ascii = false\n")] {
        toggle_ascii(&mut Terminal::game(home.path(), "")).sees(sign);
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), text);
    }
}

#[test]
fn bulls_can_be_given_repeats_and_its_replay_command_says_so() {
    let home = home_with("[board]\npreset = \"bulls\"\nno_repeats = false\n");
    let mut game = Terminal::game(home.path(), "");
    game.sees("Enter play").send("12\r0000\r").sees("Guess 2").send("\x03");
    game.sees("--seed 12 --preset bulls --repeats");
}
