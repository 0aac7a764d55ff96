//! These tests cover terminals with limited abilities, such as no Unicode or few colors.

use super::{home, pty::Terminal, run};

/// Plays one row with these environment variables and flags, and returns all that the game wrote to
/// the terminal.
fn drawn(environment: &str, flags: &str) -> String {
    let home = home();
    let script = format!(
        "unset LC_ALL LC_CTYPE LANG TMUX STY; {environment} exec \"$0\" --secret wrgb {flags}"
    );
    let mut game = Terminal::script(home.path(), &script);
    game.sees("Guess 1").send("wwrr\r").sees("Row 1:");
    String::from_utf8(game.output.clone()).unwrap()
}

#[test]
fn the_board_is_ascii_where_the_locale_is_not_utf8() {
    for environment in [
        "LANG=de_DE.ISO-8859-1",
        "LC_ALL=C LANG=C.UTF-8",
        "LC_CTYPE=POSIX",
        "LANG=en_US",
        "LANG=de_DE@euro",
        "TMUX=x",
        "TMUX=x LANG=en_IN",
        "TERM=screen",
    ] {
        assert!(drawn(environment, "").is_ascii(), "{environment}");
    }
    for (environment, flags) in
        [("", ""), ("LANG=en_IN", ""), ("TMUX=x LANG=en_US.utf8", ""), ("LANG=C", "--no-ascii")]
    {
        assert!(drawn(environment, flags).contains('●'), "{environment}");
    }
}

#[test]
fn a_terminal_of_few_colors_gets_only_those() {
    let console = drawn("TERM=linux", "");
    assert!(console.contains("\x1b[37;41m") && !console.contains("8;5;"));
    let monochrome = drawn("TERM=vt100", "");
    assert!(
        monochrome.contains("\x1b[7m")
            && !monochrome.contains(";41m")
            && !monochrome.contains("8;5;")
    );
}

#[test]
fn a_terminal_with_no_size_is_taken_at_its_word_or_as_80_by_24() {
    for (environment, sign) in [("", "Colors"), ("COLUMNS=50 LINES=20", "W R G B Y C")] {
        let home = home();
        let script =
            format!("unset COLUMNS LINES; stty rows 0 cols 0; {environment} exec \"$0\" --seed 12");
        Terminal::script(home.path(), &script).sees(sign).send("bygw\r").sees("Solved in 1");
    }
}

#[test]
fn an_argument_is_quoted_as_text_and_cut() {
    let long = "9".repeat(5000);
    for args in [
        "\x1b[2Jx",
        "--\x1b]0;x\x07",
        "--seed \x1b[31m",
        "strategy \u{202e}",
        &format!("--seed {long}"),
    ] {
        let refused = run(args, "");
        refused.fails(2, "error:");
        assert!(refused.err.len() < 500 && !refused.err.contains(['\x1b', '\x07', '\u{202e}']));
    }
    run("--seed \x1b[31m", "").fails(2, "\\u{1b}[31m");
}

#[test]
fn terminal_app_gets_tiles_where_others_get_round_pegs() {
    for (program, has_round_pegs) in [("iTerm.app", true), ("Apple_Terminal", false)] {
        let home = home();
        let mut game =
            Terminal::script(home.path(), &format!("TERM_PROGRAM={program} exec \"$0\""));
        game.sees("Enter play").resize(120, 40).send("12\rwwrr\r").sees("Row 1:");
        assert_eq!(String::from_utf8_lossy(&game.output).contains('▅'), has_round_pegs);
    }
}

#[test]
fn what_a_test_copies_on_a_mac_goes_to_a_stand_in() {
    let home = home();
    assert!(Terminal::script(home.path(), "printf shared | pbcopy").wait().success());
    assert_eq!(std::fs::read_to_string(home.path().join("clipboard.txt")).unwrap(), "shared");
}
