//! These tests play the line-by-line game through a pipe.

use super::run;

const SAMPLE: &str = include_str!("../data/sample-input.txt");

#[test]
fn the_wording_is_fixed() {
    let expected = "\
Welcome to Mastermind.
Enter a seed for the random generator: 580
Computer has determined its sequence.

Enter your guess (from wrgbyc): gbyb
2 correct colored pegs at right locations
0 correct colored pegs at wrong locations

Enter your guess (from wrgbyc): wsdg
Error: 's' is not a color; the colors are wrgbyc.

Enter your guess (from wrgbyc): gryc

CORRECT !! You have done it in 2 guesses.
";
    assert_eq!(run("", "580\ngbyb\nwsdg\ngryc\n").out, expected);
}

/// Returns all the feedback counts in `out` as one string of digits, two for each row.
fn scores(out: &str) -> String {
    let counts = out.lines().filter(|line| line.contains("correct colored pegs"));
    counts.map(|line| &line[..1]).collect()
}

#[test]
fn the_sample_input_scores_six_rows_and_refuses_six() {
    let game = run("", SAMPLE);
    game.says("\nInput ended after 6 guesses. The sequence was bygw.\n");
    assert_eq!(scores(&game.out), "102001110302");
    assert_eq!(game.out.matches("\nError: ").count(), 6);
}

#[test]
fn each_ending_has_its_line() {
    let misses = "wwww\n".repeat(9);
    run("--seed 580", misses.clone() + "wwww\ngryc\n")
        .says("wrong locations\n\nOut of guesses. The sequence was gryc.\n");
    assert!(!run("--seed 580", misses + "gryc").says("done it in 10 guesses.").out.contains("Out"));
    run("--seed 580", "gggg").says("1 correct colored pegs at right").says("after 1 guess. ");
    run("--secret rgby", "RGBY").says("done it in 1 guess.");
}

#[test]
fn files_as_people_save_them_play_like_a_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let clean = run("", SAMPLE).out;
    for input in [
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        format!("\u{feff}{SAMPLE}").into(),
        SAMPLE.trim_end().into(),
        SAMPLE.replace('\n', " \t\u{a0}\n\n,,\n\u{3000}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(run("", input).out, clean);
    }
    let spelled = run("", "My test\n12\nb, b, b, b\nBlue YELLOW cyan,red\n");
    assert_eq!(scores(&spelled.says("Error: A seed is a whole number").out), "1020");
}

#[test]
fn garbage_gets_an_error_and_stays_text() {
    let long = vec![b'w'; 3_000_000];
    let input = [&b"12\n\xff\x00\xc3\n\x1b[2J\x07\n"[..], &long, "\n\u{202e}x\nbygw".as_bytes()];
    let game = run("", input.concat());
    game.says("not text").says("1024 bytes").says("\\u{1b}[2J").says("done it in 1 guess.");
    assert!(game.out.len() < 1000 && !game.out.contains(['\u{1b}', '\u{7}', '\0', '\u{202e}']));
}

#[test]
fn a_program_that_writes_one_line_and_waits_is_answered() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let endless = vec![b'1'; 2000];
    for (input, answer) in
        [(&b"5\n"[..], "Computer has"), (b"\xff\xfe5\0\r\0", "Computer has"), (&endless, "Error:")]
    {
        let (home, mut command) = (super::home(), super::command(env!("CARGO_BIN_EXE_mastermind")));
        command.env("MASTERMIND_HOME", home.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut game = command.spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all(input).unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        assert!(lines.nth(2).unwrap().unwrap().starts_with(answer));
        game.kill().and_then(|()| game.wait()).unwrap();
    }
}

#[test]
fn input_with_no_seed_fails() {
    run("", "").fails(1, "no seed");
    run("", "\n\nbygw\n").fails(1, "no seed");
}

#[test]
fn rule_flags_make_other_boards() {
    run("--preset super --seed -5", "ywogc").says("(from wrgbycom)").says("CORRECT");
    run("--preset bulls", "12\n9917\nwrgb\n9157").says("9 is repeated").says("in 1 guess.");
    run("--seed 12 --hard", "bbbb\nrrrr\n").says("row 1").says("after 1 guess.");
    run("--seed 12 --guesses 1 --no-repeats", "wrgb").says("The sequence was bwrg.");
}

#[test]
fn bad_flags_exit_2() {
    for (args, reason) in [
        ("--pegs 9", "2 to 8 pegs"),
        ("--colors 1", "2 to 10 colors"),
        ("--guesses 0", "1 to 30 guesses"),
        ("--pegs 7 --no-repeats", "at least 7 colors"),
        ("--preset bulls --colors 3", "at least 4"),
        ("--seed 1.5", "whole number"),
        ("--secret wrgx", "not a color"),
        ("--secret wrgb --seed 1", "cannot be used with"),
    ] {
        run(args, "").fails(2, reason);
    }
}

#[test]
fn the_tests_run_the_program_without_forced_colors() {
    let command = super::command("mastermind");
    assert!(command.get_envs().any(|variable| variable == ("CLICOLOR_FORCE".as_ref(), None)));
    assert!(!run("--help", "").says("Usage").out.contains('\x1b'));
}
