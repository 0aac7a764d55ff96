//! These tests check that the terminal is fully restored, however the game ends.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::{home, pty::Terminal, run_in};

#[test]
fn a_game_is_played_and_leaves_its_result() {
    let home = home();
    let mut game = Terminal::game(home.path(), "");
    game.sees("Enter play").send("580\r\ngbyb\ngryx\x08c\r").sees("Solved in 2 guesses").send("q");
    assert!(game.wait().success() && game.is_restored());
    game.sees("Solved in 2 guesses. Play it again: mastermind --seed 580");
}

#[test]
fn ctrl_c_quits_without_showing_the_secret() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 12 --hard");
    assert!(game.sees("Guess 1").send("\x03").wait().success() && game.is_restored());
    assert!(!game.sees("mastermind --seed 12 --hard").words().contains("bygw"));
}

#[test]
fn a_signal_restores_the_terminal_and_is_the_cause_of_death() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let home = home();
        let mut game = Terminal::script(home.path(), "ulimit -c 0; exec \"$0\" --seed 12");
        assert_eq!(game.sees("Guess 1").signal(signal).wait().signal(), Some(signal.as_raw()));
        assert!(game.is_restored());
    }
}

#[test]
fn closing_the_terminal_ends_the_game_even_with_no_sighup() {
    // In the second script, the shell ignores the hangup signal and waits for the game.
    for script in ["exec \"$0\" --seed 12", "trap '' HUP; \"$0\" --seed 12; exit $?"] {
        for keys in [String::new(), "wr\x15".repeat(1000)] {
            let home = home();
            let mut game = Terminal::script(home.path(), script);
            let status = game.sees("Guess 1").send(&keys).hang_up().wait();
            assert_eq!(status.signal().or(status.code().map(|code| code - 128)), Some(1));
        }
    }
}

/// Starts a game under a shell with job control, and suspends it. The shell runs `script` once it
/// is sent a line.
fn suspended(home: &std::path::Path, script: &str) -> Terminal {
    let script = format!("set -m; \"$0\" --seed 12; echo waiting; read line; {script}");
    let shell =
        super::pty::command("bash", home).args(["-c", &script, env!("CARGO_BIN_EXE_mastermind")]);
    let mut game = Terminal::spawn(shell);
    game.sees("Guess 1").send("by").sees("B Y [ ]").send("\x1a").sees("waiting");
    assert!(game.is_restored());
    game
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_continued() {
    let home = home();
    let mut game = suspended(home.path(), "fg");
    assert!(game.send("\n").sees("B Y [ ]").has_mouse());
    game.send("gw\r").sees("Solved in 1 guess");
}

#[test]
fn a_suspended_game_that_is_killed_ends_without_taking_the_terminal() {
    let home = home();
    let script = "job=$(jobs -p); kill %1; while kill -0 $job 2>&-; do sleep 0.05; done; echo gone";
    let mut game = suspended(home.path(), script);
    game.send("\n").sees("gone");
    assert_eq!(String::from_utf8_lossy(&game.output).matches("\x1b[?1049h").count(), 1);
}

#[test]
fn with_no_job_control_ctrl_z_does_not_stop_the_game() {
    let home = home();
    Terminal::game(home.path(), "--seed 12").sees("Guess 1").send("by\x1agw\r").sees("Solved in 1");
}

#[test]
fn a_flood_of_keys_and_a_paste_are_taken_whole() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 12");
    game.sees("Guess 1").send(&format!("\x1b[200~{}\x1b[201~", "qq\r".repeat(600)));
    game.sees("Q is not a color").send(&format!("{}bygw\r", "r\x15".repeat(1200)));
    game.sees("Solved in 1 guess");
}

#[test]
fn shrinking_keeps_the_game() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 12");
    game.sees("Guess 1").send("bbbb\r").sees("Guess 2").resize(30, 10).sees("40x16");
    game.resize(100, 40).sees("Guess 2").sees("▂▅▆▅▂");
}

#[test]
fn no_color_sets_none_and_keeps_reverse() {
    let home = home();
    let mut game = Terminal::script(home.path(), "NO_COLOR=1 exec \"$0\" --secret wrgb");
    game.sees("Guess 1").send("wwrr\r").sees("● ○ · ·");
    assert!(!String::from_utf8_lossy(&game.output).contains("8;5;"));
    assert!((0..80).any(|column| game.screen().cell(0, column).unwrap().inverse()));
}

#[test]
fn a_dumb_terminal_a_pipe_or_plain_get_no_escape_codes() {
    for script in ["TERM=dumb \"$0\"", "\"$0\" --plain", "\"$0\" | cat"] {
        let home = home();
        let mut game = Terminal::script(home.path(), script);
        game.sees("generator:").send("\n").sees("Your seed is").sees("(from wrgbyc):");
        assert!(game.send("\x04").wait().success() && !game.output.contains(&0x1b));
        game.sees("Input ended after 0 guesses.");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = home();
    let mut game = Terminal::script(home.path(), "yes x | (\"$0\"; echo exit $? >&2) | head -1");
    game.wait();
    assert_eq!(game.words(), "Welcome to Mastermind. exit 0");
}

#[cfg(target_os = "linux")]
#[test]
fn a_still_board_makes_no_wake_ups() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 12");
    game.sees("Guess 1").send("bbbb\r").sees("Guess 2");
    // The second game is won, and has finished uncovering its secret.
    let mut won = Terminal::game(home.path(), "--seed 12");
    won.sees("Guess 1").send("bygw\r").sees("✓ 1");
    // Three seconds is longer than any interval at which a program would poll.
    game.until("three quiet seconds", |game| {
        while won.read() {}
        let before = game.wake_ups() + won.wake_ups();
        std::thread::sleep(std::time::Duration::from_secs(3));
        before > 0 && game.wake_ups() + won.wake_ups() == before
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_output_is_one_plain_line() {
    for args in ["hint", "stats", "man", "completions bash", "--seed 1"] {
        let home = home();
        let mut game = Terminal::script(home.path(), &format!("\"$0\" {args} >/dev/full"));
        assert_eq!(game.wait().code(), Some(1));
        assert_eq!(game.words(), "error: Cannot go on: No space left on device (os error 28).");
    }
}

#[test]
fn where_no_thread_can_be_started_the_work_is_done_on_one() {
    let home = home();
    let record = r#"{"format":1,"game":"g","revision":1,"mode":"game","seed":12,"moves":["bbbb"],
        "rules":{"pegs":4,"colors":6,"guesses":10,"repeats":true,"hard":false,"digits":false},
        "started":"2026-01-01T00:00:00Z","updated":"2026-01-01T00:00:00Z","assisted":false}"#;
    std::fs::create_dir(home.path().join("games")).unwrap();
    for number in 0..500 {
        std::fs::write(home.path().join(format!("games/{number}.json")), record).unwrap();
    }
    for (args, expected) in [
        ("strategy knuth --threads 64", "5801 guesses"),
        ("strategy optimal --threads 2", "5625 guesses"),
        ("stats", "500 unfinished"),
        ("--seed 580 --plain", "CORRECT"),
    ] {
        // No system grants a stack of this size, so no thread can start. Unlike a limit on
        // processes, this also holds for root.
        let script = format!("RUST_MIN_STACK=1000000000000000000 \"$0\" {args}");
        let mut game = Terminal::script(home.path(), &script);
        assert!(game.send("gryc\n").wait().success(), "{args}: {}", game.words());
        game.sees(expected);
    }
}

#[test]
fn a_hidden_secret_in_line_mode_that_is_suspended_and_killed_ends() {
    for typed in ["", "ccyy\n"] {
        let home = home();
        let script = "set -m; \"$0\" versus --plain; echo waiting; read line; job=$(jobs -p); kill %1; \
            while kill -0 $job 2>&-; do sleep 0.05; done; echo gone; read line";
        let shell = super::pty::command("bash", home.path());
        let mut game =
            Terminal::spawn(shell.args(["-c", script, env!("CARGO_BIN_EXE_mastermind")]));
        game.sees("enter a secret").send(typed).sees(if typed.is_empty() {
            "secret"
        } else {
            "your guess"
        });
        assert!(game.send("\x1a").sees("waiting").send("\n").sees("gone").is_restored());
    }
}

/// Runs `script` under a shell with job control. `gone` there waits for the job to end.
fn under_job_control(home: &std::path::Path, script: &str) -> Terminal {
    let gone = "gone() { while kill -0 $job 2>&-; do sleep 0.05; done; echo gone; read line; }";
    let stopped = "stopped() { until [ -n \"$(jobs -s)\" ]; do sleep 0.05; done; job=$(jobs -p); }";
    let script = format!("set -m; {gone}; {stopped}; {script}");
    Terminal::spawn(super::pty::command("bash", home).args([
        "-c",
        &script,
        env!("CARGO_BIN_EXE_mastermind"),
    ]))
}

#[test]
fn a_game_that_is_started_in_the_background_waits_for_the_terminal_and_can_be_killed() {
    let home = home();
    for (args, prompt) in [("--seed 12", "Guess 1"), ("versus --plain", "enter a secret")] {
        let start = format!("\"$0\" {args} & stopped");
        let mut killed = under_job_control(home.path(), &format!("{start}; kill %1; gone"));
        assert!(killed.sees("gone").is_restored());
        under_job_control(home.path(), &format!("{start}; fg")).sees(prompt);
    }
}

#[test]
fn a_suspended_game_that_is_sent_to_the_background_can_be_killed() {
    let home = home();
    let script = "\"$0\" --seed 12; bg; sleep 0.3; stopped; kill %1; gone";
    let mut game = under_job_control(home.path(), script);
    assert!(game.sees("Guess 1").send("\x1a").sees("gone").is_restored());
}

#[cfg(target_os = "linux")]
#[test]
fn timeout_ends_a_game_in_a_script() {
    let home = home();
    Terminal::script(home.path(), "timeout 0.5 \"$0\"; echo exit $?").sees("exit 124");
}

#[test]
fn a_game_that_may_not_write_from_the_background_can_be_killed() {
    let home = home();
    let script = "stty tostop; \"$0\" --seed 12; stopped; kill %1; gone";
    under_job_control(home.path(), script).sees("Guess 1").send("rrgg\r\x1a").sees("gone");
    assert!(run_in(home.path(), "history", "").out.contains("12"));
    let start = "stty tostop; \"$0\" --plain --seed 12 & stopped";
    under_job_control(home.path(), &format!("{start}; kill %1; gone")).sees("gone");
    under_job_control(home.path(), &format!("{start}; fg")).sees("Guess 1");
}

#[cfg(target_os = "linux")]
#[test]
fn as_process_one_the_game_exits_with_the_code_of_its_signal() {
    let (home, unshare) = (home(), "unshare --map-root-user --pid --fork");
    // Some systems let no ordinary user make a new process 1.
    if !Terminal::script(home.path(), &format!("{unshare} true")).wait().success() {
        // The test harness would hide what `eprintln!` prints for a test that passes.
        let notice = b"The test of process 1 cannot run here, because unshare is not allowed.\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    }
    let script = format!("exec {unshare} \"$0\" --plain --seed 12");
    let mut game = Terminal::script(home.path(), &script);
    assert_eq!(game.sees("Guess 1").send("\x03").wait().code(), Some(130));
}

#[test]
fn a_terminal_with_no_alternate_screen_gets_the_farewell_on_a_clear_screen() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 12");
    game.sees("Guess 1").send("\x03").sees("Play it again").wait();
    let output = String::from_utf8_lossy(&game.output);
    let mut older = vt100::Parser::new(24, 80, 0);
    older.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    let left = older.screen().contents();
    assert!(left.starts_with("Unfinished") && !left.contains("Guess 1"), "{left}");
}

#[test]
fn a_keypad_that_was_left_sending_codes_sends_digits_again() {
    let home = home();
    let mut game = Terminal::script(home.path(), "printf '\\033='; exec \"$0\"");
    assert!(!game.sees("Enter play").screen().application_keypad());
    assert!(game.output.starts_with(b"\x1b="));
}
