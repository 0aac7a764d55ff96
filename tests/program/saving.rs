//! These tests check that no game is lost when something goes wrong. Each fault is really brought
//! about, not mocked.

use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{home, pty::Terminal, run_in};

/// Types `lines` into the line-by-line game at a terminal, ends the input, and returns all that the
/// terminal showed. Both go in one write, since on a Mac a write can fail once the game has ended.
pub fn play(home: &Path, args: &str, lines: &str) -> String {
    let mut game = Terminal::game(home, &format!("{args} --plain"));
    assert!(game.send(&format!("{lines}\x04")).wait().success());
    String::from_utf8_lossy(&game.output).into()
}

/// Returns a JSON array with the value of `field` for every stored game, newest first.
pub fn history(home: &Path, field: &str) -> Value {
    let games = run_in(home, "history --json", "").json();
    games.as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

pub fn records(home: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.join("games")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect()
}

#[test]
fn a_closed_terminal_is_resumed_and_reviewed() {
    let home = home();
    let home = home.path();
    Terminal::game(home, "--seed 580")
        .sees("Guess 1")
        .send("gbyb\r")
        .sees("Guess 2")
        .hang_up()
        .wait();
    run_in(home, "review", "").fails(1, "no finished game");
    assert!(!run_in(home, "resume", "").says("Guess 1: gbyb").out.contains("gryc"));

    let mut game = Terminal::game(home, "");
    game.sees("Resume seed 580").send("\t").sees("Guess 2").send("cbwb\rgcyr\rgryc\rq").wait();
    run_in(home, "resume", "").fails(1, "no unfinished game");
    let stats = run_in(home, "stats --json", "").json();
    assert!((stats["costs"][0].as_f64().unwrap() - 0.219).abs() < 0.001);
    run_in(home, "review", "").says("= 4 guesses");
}

#[test]
fn piped_games_are_not_saved() {
    let home = home();
    run_in(home.path(), "", "12\nbygw\n").says("CORRECT");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_typed_game_is_saved_wherever_its_output_goes_and_a_piped_resume_says_that_it_is_not() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    let piped = run_in(home.path(), "resume", "rrrr\n");
    assert!(piped.says("Guess 1: bbbb").err.contains("will not be saved"));
    Terminal::script(home.path(), "\"$0\" resume | cat").send("bygw\n").sees("CORRECT").wait();
    assert_eq!(history(home.path(), "guesses"), json!([["bbbb", "bygw"]]));
}

#[test]
fn the_daily_game_and_puzzles_are_where_they_were_left() {
    let home = home();
    let daily = |lines| play(home.path(), "daily --date 2026-12-25", lines);
    assert!(!daily("wwww\n").contains(" gbyc"));
    assert!(daily("gbyc\n").contains("done it in 2 guesses"));
    assert!(daily("").contains("done it in 2 guesses"));
    play(home.path(), "puzzle --seed 12", "wwww\n");
    assert!(play(home.path(), "resume", "cybr\n").contains("done it in 2 tries"));
    assert_eq!(history(home.path(), "mode"), json!(["puzzle", "daily"]));
}

#[test]
fn sigkill_at_any_moment_loses_at_most_the_guess_being_saved() {
    for delay in 0..25 {
        let home = home();
        let mut game = Terminal::game(home.path(), "--seed 12 --guesses 30 --plain");
        game.sees("your guess").send(&"rrrr\n".repeat(29));
        std::thread::sleep(std::time::Duration::from_micros(delay * delay * 30));
        game.signal(Signal::KILL).wait();
        let answered = String::from_utf8_lossy(&game.output).matches("right locations").count();
        let stored = run_in(home.path(), "history --json", "");
        assert_eq!(stored.err, "");
        assert!(stored.json()[0]["guesses"].as_array().map_or(0, Vec::len) >= answered);
    }
}

#[test]
fn many_copies_at_once_lose_nothing() {
    let home = home();
    let start = |seed| Terminal::game(home.path(), &format!("--seed {seed} --plain"));
    let mut games: Vec<_> = (0..8).map(start).collect();
    games.iter_mut().for_each(|game| _ = game.send(&("rrrc\n".repeat(9) + "\x04")));
    games.iter_mut().for_each(|game| _ = game.wait());
    assert_eq!(history(home.path(), "guesses"), json!(vec![vec!["rrrc"; 9]; 8]));
}

#[test]
fn a_game_resumed_twice_forks_and_only_the_first_to_finish_counts() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    let [mut slow, mut quick] = [(); 2].map(|()| Terminal::game(home.path(), "resume"));
    quick.sees("Guess 2");
    slow.sees("Guess 2").send("rrrr\r").sees("Guess 3");
    quick.send("bygw\rq").wait();
    slow.send("bygw\rq").wait();
    assert_eq!(
        history(home.path(), "guesses"),
        json!([["bbbb", "rrrr", "bygw"], ["bbbb", "bygw"]])
    );
    assert_eq!(history(home.path(), "counted"), json!([false, true]));
}

#[test]
fn a_lock_that_is_never_let_go_costs_no_guess() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    let lock = fs::File::open(home.path().join("games/.lock")).unwrap();
    lock.lock().unwrap();
    play(home.path(), "resume", "rrrr\ngggg\nbygw\n");
    assert_eq!(history(home.path(), "guesses"), json!([["bbbb", "rrrr", "gggg", "bygw"]]));
    run_in(home.path(), "resume", "").fails(1, "no unfinished game");
}

#[test]
fn a_named_pipe_in_place_of_the_lock_hangs_nothing() {
    let home = home();
    let script =
        "cd \"$MASTERMIND_HOME\"; mkdir games; mkfifo games/.lock; \"$0\" --seed 12 --plain";
    assert!(Terminal::script(home.path(), script).send("bbbb\nbygw\n").wait().success());
    assert_eq!(history(home.path(), "guesses"), json!([["bbbb", "bygw"]]));
}

#[test]
fn a_damaged_daily_record_is_reported() {
    let home = home();
    play(home.path(), "daily", "wwww\n");
    fs::write(&records(home.path())[0], "{").unwrap();
    assert!(play(home.path(), "daily", "").contains(".json is damaged"));
    Terminal::game(home.path(), "daily").sees("Guess 1").sees("could not be read");
}

#[test]
fn a_record_saved_by_an_editor_opens_and_a_macos_companion_is_passed_over() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    let record = &records(home.path())[0];
    fs::write(home.path().join("games/._x.json"), b"\0\x05\x16\x07").unwrap();
    let marked = format!("\u{feff}{}", fs::read_to_string(record).unwrap());
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), utf16] {
        fs::write(record, bytes).unwrap();
        assert_eq!(run_in(home.path(), "history", "").says("Seed 12").err, "");
    }
}

#[test]
fn bad_records_are_reported_kept_and_cost_no_other_game() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    let good = fs::read_to_string(&records(home.path())[0]).unwrap();
    let bad = [
        ("cut", good[..40].to_owned()),
        ("empty", String::new()),
        ("illegal", good.replace("bbbb", "bb\\u001bb")),
        ("overplayed", good.replace("\"bbbb\"", "\"bygw\",\"bbbb\"")),
        ("newer", r#"{"format":4,"moves":7}"#.into()),
    ];
    let path = |name| home.path().join(format!("games/{name}.json"));
    bad.iter().for_each(|(name, text)| fs::write(path(name), text).unwrap());

    let listed = run_in(home.path(), "history", "");
    assert_eq!((listed.says("Seed 12").out.lines().count(), listed.err.lines().count()), (1, 5));
    assert!(
        listed.err.contains("newer.json is from a newer version") && !listed.err.contains('\x1b')
    );
    let mut game = Terminal::game(home.path(), "");
    game.sees("5 saved games could not be read").send("\tbygw\r").sees("Solved in 2");
    bad.iter().for_each(|(name, text)| assert_eq!(&fs::read_to_string(path(name)).unwrap(), text));
}

#[test]
fn a_record_damaged_in_mid_game_is_not_written_over() {
    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 12");
    game.sees("Guess 1").send("bbbb\r").sees("Guess 2");
    let record = &records(home.path())[0];
    fs::write(record, "garbage").unwrap();
    game.send("rrrr\r").sees("Guess 3");
    assert_eq!(fs::read_to_string(record).unwrap(), "garbage");
    assert_eq!(history(home.path(), "guesses"), json!([["bbbb", "rrrr"]]));
}

#[test]
fn when_writing_fails_it_says_so_once_plays_on_and_spoils_nothing() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    // A size limit of zero fails each write as a full disk does, and needs no rights to set up.
    for script in [
        "ulimit -f 0; \"$0\" resume --plain",
        "MASTERMIND_HOME=/dev/null/x \"$0\" --seed 12 --plain",
    ] {
        let mut game = Terminal::script(home.path(), script);
        assert!(game.send("rrrr\ngggg\nbygw\n").wait().success());
        let output = String::from_utf8_lossy(&game.sees("CORRECT").output);
        assert_eq!(output.matches("cannot save").count(), 1, "{output}");
        assert!(output.contains("One game could not be saved"), "{output}");
    }
    assert_eq!(history(home.path(), "guesses"), json!([["bbbb"]]));
}

#[test]
fn a_match_for_two_goes_on_where_it_was_left() {
    let home = home();
    play(home.path(), "versus", "wrgb\nwrgb\nccyy\nwwww\n");
    assert!(play(home.path(), "", "1\n").contains("You have an unfinished game"));
    assert!(play(home.path(), "resume", "help\nccyy\n").contains("Player 2 wins, 1 to 2"));
}

#[test]
fn opening_a_review_does_not_write_a_known_cost_again_or_bring_back_a_deleted_game() {
    use std::os::unix::fs::MetadataExt;

    let home = home();
    let mut game = Terminal::game(home.path(), "--seed 580");
    game.sees("Guess 1").send("gryc\r").sees("Solved");
    let record = &records(home.path())[0];
    game.until("the cost", |_| fs::read_to_string(record).unwrap().contains("cost"));
    let graded = fs::metadata(record).unwrap().ino();
    game.send("v").sees("Par 4.34");
    assert_eq!(fs::metadata(record).unwrap().ino(), graded);

    fs::remove_file(record).unwrap();
    game.send("\x1b").sees("Solved").send("v").sees("Par 4.34");
    assert!(!record.exists());
}

#[test]
fn a_win_that_could_not_be_saved_is_saved_at_the_next_chance() {
    for (keys, guesses) in
        [("q", json!([["bbbb", "bygw"]])), ("a\x15rrrr\r\x03", json!([["rrrr"], ["bbbb", "bygw"]]))]
    {
        let home = home();
        let games = home.path().join("games");
        // A file in place of the games folder makes every save fail.
        fs::write(&games, "").unwrap();
        let mut game = Terminal::game(home.path(), "--seed 12");
        game.sees("Guess 1")
            .send("bbbb\r")
            .sees("cannot save")
            .send("bygw\r")
            .sees("Perfect play averages");
        fs::remove_file(&games).unwrap();
        assert!(game.send(keys).wait().success() && !game.words().contains("could not be saved"));
        assert_eq!(history(home.path(), "guesses"), guesses);
        assert_eq!(run_in(home.path(), "stats --json", "").json()["won"], 1);
    }
}

#[test]
fn a_game_at_a_real_board_is_saved_resumed_corrected_after_its_end_and_never_counts() {
    let home = home();
    assert!(play(home.path(), "assist", "gbyb 2 0\ncbwb 1 1\n").contains("mastermind resume"));
    let resumed = play(home.path(), "resume", "2: 0 1\ngbyy 4 0\n");
    assert!(resumed.contains("Guess 2: cyan") && resumed.contains("Row 1 should have been"));
    let ended = play(home.path(), "resume", "3: 2 0\ngryw 4 0\n4: 3 0\ngryc 4 0\n\n");
    assert!(ended.contains("Solved in 4") && ended.contains("Solved in 5"));
    let listed = &run_in(home.path(), "history --json", "").json()[0];
    assert_eq!(
        json!([listed["mode"], listed["outcome"], listed["counted"]]),
        json!(["assist", "won", false])
    );
    run_in(home.path(), "review", "").says("Check your guess against every row");
    let record: Value =
        serde_json::from_slice(&fs::read(&records(home.path())[0]).unwrap()).unwrap();
    assert_eq!(
        json!([records(home.path()).len(), record["format"], record["grades"][2]["habit"]]),
        json!([1, 3, "check"])
    );
    assert!(play(home.path(), "train", "skip\nskip\nskip\n").contains("A position of yours"));
}

#[test]
fn at_a_terminal_enter_accepts_the_corrections_that_a_win_or_a_reveal_shows() {
    let home = home();
    let won = play(home.path(), "assist", "rrgg 0 1\nycrr 4 0\n\n\n");
    assert!(won.contains("Row 1 should have been 0 exact, 2 misplaced, not 0 and 1."), "{won}");
    assert!(won.contains("Solved in 2") && won.contains("Par 4.34"), "{won}");
    assert_eq!(history(home.path(), "outcome"), json!(["won"]));
    let revealed = play(home.path(), "crack", "0 0\n0 0\nwwww\n\n");
    assert!(revealed.contains("Enter to accept") && revealed.contains("Guess 3:"), "{revealed}");
    let piped = run_in(home.path(), "assist", "rrgg 0 1\nycrr 4 0\n\nycrr\n1: 0 2\n");
    assert!(!piped.says("conflict").says("Row 1 should have been").out.contains("Solved"));
}

#[test]
fn line_mode_gives_the_corrections_of_a_win_as_a_condition_and_says_how_to_mend_that_row() {
    let lines = "gbyb 2 0\ncbwb 0 1\ngcyr 2 2\ngrcy 4 0\nno\n4: gryc 4 0\n\n";
    let said = play(home().path(), "assist", lines);
    assert!(said.contains("type it again after its number, in the form 4: grcy 4 0."), "{said}");
    assert!(said.contains("Nothing is changed") && !said.contains("not a color"), "{said}");
    assert!(said.contains("If grcy is the secret") && said.contains("Solved in 4"), "{said}");
}

#[test]
fn a_typed_yes_accepts_the_corrections_unless_it_is_a_code() {
    for (args, lines, next) in [
        ("assist", "rrgg 0 1\nycrr 4 0\ny\n\n", "Solved in 2"),
        ("crack", "0 0\n0 0\nwwww\nYes\n", "Guess 3:"),
        ("assist --pegs 3 --symbols yes", "yyy 0 0\nsey 3 0\nyes\n", "If yes is the secret"),
    ] {
        let said = play(home().path(), args, lines);
        assert!(said.contains(next) && !said.contains("Error"), "{said}");
    }
    run_in(home().path(), "assist", "rrgg 0 1\nycrr 4 0\ny\n").says("Error:");
}

#[test]
fn fields_that_this_release_does_not_know_survive_resuming_and_grading() {
    let home = home();
    play(home.path(), "--seed 12", "bbbb\n");
    let path = &records(home.path())[0];
    let read = || serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let mut record = read();
    (record["mood"], record["rules"]["timer"]) = (json!({ "is": ["fine"] }), json!(60));
    fs::write(path, record.to_string()).unwrap();
    play(home.path(), "resume", "bygw\n");
    record = read();
    record["grades"][0] = json!({ "cost": 0.5, "kind": "weak_opener", "seconds": 9 });
    fs::write(path, record.to_string()).unwrap();
    run_in(home.path(), "stats", "");
    let kept = ["/format", "/mood/is/0", "/rules/timer", "/grades/0/seconds", "/grades/0/habit"]
        .map(|field| read().pointer(field).cloned());
    assert_eq!(json!(kept), json!([3, "fine", 60, 9, "opener"]));
}

#[test]
fn the_trainings_file_is_written_through_a_link_and_left_alone_if_read_only_or_newer() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = home();
    let [link, target] = ["training.json", "kept.json"].map(|name| home.path().join(name));
    symlink(&target, &link).unwrap();
    for (answer, passed) in [("1 1\n", "\"scoring\":1"), ("1 1\n", "\"scoring\":2")] {
        play(home.path(), "train", answer);
        assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains(passed));
    }
    for (text, mode, cause) in [
        (r#"{"format":2}"#, 0o444, "training.json is read-only"),
        (r#"{"format":3,"scoring":[]}"#, 0o644, "Move it away"),
    ] {
        fs::remove_file(&target).and_then(|()| fs::write(&target, text)).unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(mode)).unwrap();
        assert!(play(home.path(), "train", "1 1\n").contains(cause));
        assert_eq!(fs::read_to_string(&target).unwrap(), text);
    }
}

#[test]
fn a_game_given_up_before_its_first_guess_has_none_to_review() {
    let home = home();
    play(home.path(), "--seed 12", "give up\n");
    run_in(home.path(), "review --seed 12", "").fails(1, "no guess to review");
}

#[test]
fn a_figure_that_no_game_could_have_is_dropped_and_the_game_is_graded_again() {
    let home = home();
    play(home.path(), "--seed 580", "gbyb\ncbwb\ngcyr\ngryc\n");
    let (stats, path) = (run_in(home.path(), "stats --json", "").json(), &records(home.path())[0]);
    let sound: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    for (field, figure) in
        [("/par", 1e308), ("/cost", 4294967296.0), ("/cost", -7.0), ("/grades/1/cost", 1e18)]
    {
        let mut record = sound.clone();
        *record.pointer_mut(field).unwrap() = json!(figure);
        fs::write(path, record.to_string()).unwrap();
        assert_eq!(run_in(home.path(), "stats --json", "").json(), stats, "{field}");
        assert_eq!(serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap(), sound);
    }
}

#[test]
fn line_mode_makes_a_last_attempt_to_save_however_it_is_ended() {
    for ending in [Some(Signal::INT), Some(Signal::TERM), None] {
        for is_mended in [true, false] {
            let home = home();
            let (games, away) = (home.path().join("games"), home.path().join("away"));
            let mut game = Terminal::game(home.path(), "--seed 580 --plain");
            game.send("gbyb\n").sees("Guess 2 of");
            fs::rename(&games, &away).unwrap();
            fs::write(&games, "").unwrap();
            game.send("cbwb\ngcyr\n").sees("cannot save").sees("Guess 4 of");
            if is_mended {
                fs::remove_file(&games).unwrap();
                fs::rename(&away, &games).unwrap();
            }
            match ending {
                Some(signal) if !is_mended => {
                    game.signal(signal).sees("One game could not be saved")
                }
                Some(signal) => game.signal(signal),
                None => game.hang_up(),
            };
            game.wait();
            if is_mended {
                assert_eq!(history(home.path(), "guesses"), json!([["gbyb", "cbwb", "gcyr"]]));
            }
        }
    }
}
