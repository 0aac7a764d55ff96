//! These tests open files that releases of the program wrote. Every later release must open those
//! files, so they never change.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{home, run_in};

/// Returns a temporary home with a copy of `folder` from `tests/data`. Tests use a copy because
/// running the program can change the files in its home.
pub fn copy_of(folder: &str) -> tempfile::TempDir {
    let (kept, home) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder), home());
    for part in ["", "games"] {
        fs::create_dir_all(home.path().join(part)).unwrap();
        for file in fs::read_dir(kept.join(part)).unwrap().flatten().filter(|f| f.path().is_file())
        {
            fs::copy(file.path(), home.path().join(part).join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn every_kind_of_record_of_format_1_opens_whole() {
    let listed = run_in(copy_of("format-1").path(), "history --json", "");
    assert_eq!(listed.err, "");
    let fields = |game: &Value| {
        json!(["mode", "seed", "guesses", "outcome", "assisted", "counted"].map(|f| &game[f]))
    };
    let games = listed.json();
    assert_eq!(
        games.as_array().unwrap().iter().map(fields).collect::<Vec<_>>(),
        [
            json!(["game", 12, ["wwrrg"], "unfinished", false, false]),
            json!(["puzzle", 12, ["wwww"], "unfinished", false, false]),
            json!(["versus", null, ["wwrr", "ccyy"], "won", false, false]),
            json!(["game", null, ["ycwr"], "unfinished", true, false]),
            json!(["game", u64::MAX - 4, ["0123", "4015"], "lost", false, true]),
            json!(["daily", 20261225, ["wwrg", "gbyc"], "won", false, true]),
            json!(["practice", 580, ["gbyb", "gryc"], "won", false, false]),
            json!(["game", 580, ["gbyb", "cbwb", "gcyr", "gryc"], "won", false, true]),
        ]
    );
    let bulls = json!({ "pegs": 4, "colors": 10, "guesses": 2, "repeats": false, "hard": true, "digits": true });
    assert_eq!(games[4]["rules"], bulls);
    assert!(games[0]["started"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
}

#[test]
fn statistics_come_from_the_records_of_one_board() {
    let stats = |flags: &str, fields: &[&str]| -> Value {
        let stats = run_in(copy_of("format-1").path(), &format!("stats --json {flags}"), "").json();
        fields.iter().map(|&field| stats[field].clone()).collect()
    };
    let fields = ["played", "won", "average", "streak", "unfinished", "uncounted"];
    assert_eq!(stats("", &fields), json!([2, 2, 3.0, 2, 0, 2]));
    assert_eq!(stats("", &["histogram"]), json!([[0, 1, 0, 1, 0, 0, 0, 0, 0, 0]]));
    assert_eq!(stats("--preset super", &fields), json!([0, 0, null, 0, 1, 0]));
    assert_eq!(stats("--preset bulls --guesses 2 --hard", &fields), json!([1, 0, null, 0, 0, 0]));
    run_in(copy_of("format-1").path(), "stats", "")
        .says("3.00 guesses, par 4.34")
        .says("Cost of your choices");
}

#[cfg(unix)]
#[test]
fn the_settings_of_format_1_apply() {
    let home = copy_of("format-1");
    let mut game = super::pty::Terminal::game(home.path(), "");
    game.sees("+- New game").sees("5 pegs, 8 colors").sees("seed 12, guess 2 of 12");
}

#[cfg(unix)]
#[test]
fn a_match_and_notes_of_format_1_are_as_they_were_left() {
    let home = copy_of("format-1");
    let mut game = super::pty::Terminal::game(home.path(), "");
    game.sees("Enter play").menu("History").sees("1 of 8");
    game.send("\x1b[B\x1b[B\r").sees("Player 1 wins, 2 to 3").send("\x1b").sees("3 of 8");
    game.send("\x1b[A\r\r").sees("White x # # #").sees("Red x # # #").sees("Green # # # #");
}

#[cfg(unix)]
#[test]
fn games_of_format_1_are_graded_once_and_stay_whole() {
    let home = copy_of("format-1");
    let history = || run_in(home.path(), "history --json", "").json();
    let before = history();
    let mut game = super::pty::Terminal::game(home.path(), "--seed 1");
    game.sees("Guess 1").menu("Statistics").sees("Test several codes at once");
    game.until("the end of grading", |game| !game.words().contains("Grading"));
    assert_eq!(history(), before);

    let stats = run_in(home.path(), "stats --json", "").json();
    let sum =
        |figures: Vec<&Value>| figures.iter().map(|figure| figure.as_f64().unwrap()).sum::<f64>();
    let mean = sum(stats["costs"].as_array().unwrap().iter().collect()) / 2.0;
    let method = stats["method"].as_array().unwrap();
    assert!((sum(method.iter().map(|habit| &habit["cost"]).collect()) - mean).abs() < 1e-9);
    assert!(stats.get("habits").is_none());
    assert_eq!(
        Value::from_iter(method.iter().map(|habit| habit["name"].clone())),
        json!(["check", "opener", "new_colors", "split", "test", "other"])
    );
    let in_words = run_in(home.path(), "stats --plain", "");
    assert!(
        !in_words
            .says("1 win in 2 guesses, 1 win in 4 guesses.")
            .says("Where the guesses go")
            .out
            .contains(['#', '|'])
    );
}

#[test]
fn the_optional_fields_of_format_1_open_whole() {
    let home = copy_of("format-1-more");
    let listed = run_in(home.path(), "history --json", "");
    let fields = |game: &Value| {
        json!([game["mode"], game["outcome"], game["rules"]["symbols"], game["level"].is_string()])
    };
    assert_eq!(
        listed.json().as_array().unwrap().iter().map(fields).collect::<Vec<_>>(),
        [
            json!(["puzzle", "unfinished", null, true]),
            json!(["daily", "lost", null, false]),
            json!(["game", "won", null, false]),
            json!(["game", "won", "ABCDEF", false]),
        ]
    );
    // Only one game is graded on the classic board, because the daily game was given up.
    assert_eq!(run_in(home.path(), "stats --json", "").json()["graded"], 1);
    let bulls = run_in(home.path(), "stats --json --preset bulls", "").json();
    assert!(bulls["estimate"]["costs"][0].as_f64().unwrap() > 0.2);
    let round = run_in(home.path(), "train", "");
    assert!(!round.says("Exercise 1 of 5").out.contains("cannot be read"));
    assert_eq!(listed.err + &round.err, "");
}

#[test]
fn a_game_that_was_graded_without_habits_is_graded_again() {
    let home = copy_of("format-1-more");
    let record = home.path().join("games/20261225T164506Z-57f15464ba85133f.json");
    let grades =
        || serde_json::from_slice::<Value>(&fs::read(&record).unwrap()).unwrap()["grades"].clone();
    assert!(grades()[2].get("habit").is_none());
    run_in(home.path(), "review --seed 580", "").says("Row 3");
    assert_eq!(
        json!([
            grades()[0].get("habit").unwrap(),
            grades()[2]["habit"],
            grades()[2].get("kind").is_some()
        ]),
        json!([null, "check", false])
    );
}

/// Returns a copy of the `format-1` home with this many ungraded games added. Every third one was
/// given up, and the others were won.
fn home_with_ungraded(games: u64) -> tempfile::TempDir {
    let home = copy_of("format-1");
    for seed in 0..games {
        let secret = mastermind::Seed::new(seed).secret(mastermind::Rules::CLASSIC).to_string();
        let time = jiff::Timestamp::from_second(1_800_000_000 + seed as i64).unwrap();
        let record = json!({
            "format": 1, "game": seed.to_string(), "revision": 1, "mode": "game", "seed": seed,
            "rules": { "pegs": 4, "colors": 6, "guesses": 10, "repeats": true, "hard": false, "digits": false },
            "moves": if seed % 3 == 0 { vec!["wrgb"] } else { vec!["wrgb", &secret] }, "gave_up": seed % 3 == 0,
            "started": time, "updated": time, "assisted": false,
        });
        fs::write(home.path().join(format!("games/{seed}.json")), record.to_string()).unwrap();
    }
    home
}

#[test]
fn stats_grades_the_newest_twenty_says_how_many_are_left_and_levels_old_puzzles() {
    let home = home_with_ungraded(22);
    let puzzle = home.path().join("games/20261225T104728Z-66cac5753680a5f7.json");
    fs::write(&puzzle, fs::read_to_string(&puzzle).unwrap().replace(r#"["wwww"]"#, r#"["cybr"]"#))
        .unwrap();
    let first = run_in(home.path(), "stats", "");
    first
        .says("Still to be graded: 5 games")
        .says("16 (67%)")
        .says("lost   8 #")
        .says("Puzzles solved");
    let stats = run_in(home.path(), "stats --json", "").json();
    let costs = Vec::from_iter(stats["costs"].as_array().unwrap().iter().flat_map(Value::as_f64));
    let strength = 5625.0 / 1296.0 + costs[costs.len() - 10..].iter().sum::<f64>() / 10.0;
    assert!((stats["strength"].as_f64().unwrap() - strength).abs() < 1e-9);
    assert!(stats["rank"].is_string() && stats["next"].is_string() && stats["ungraded"] == 0);
    let empty = super::run("stats --json", "").json();
    assert_eq!(
        json!(["strength", "rank", "next"].map(|field| empty.get(field).unwrap())),
        json!([null, null, null])
    );
}

#[cfg(unix)]
#[test]
fn opening_the_training_grades_every_game() {
    for args in ["train", "train --plain"] {
        let home = home_with_ungraded(35);
        let oldest = home.path().join("games/20261225T104717Z-6c0a72488a7e3326.json");
        let mut game = super::pty::Terminal::game(home.path(), args);
        game.sees("Something new")
            .until("the oldest grade", |_| fs::read_to_string(&oldest).unwrap().contains("habit"));
    }
}

#[test]
fn the_records_and_the_training_of_format_2_open_whole() {
    let home = copy_of("format-2");
    let listed = run_in(home.path(), "history --json", "");
    let fields =
        |game: &Value| json!([game["mode"], game["outcome"], game["guesses"], game["counted"]]);
    assert_eq!(
        Vec::from_iter(listed.json().as_array().unwrap().iter().map(fields)),
        [
            json!(["assist", "unfinished", ["wwrr", "ggbb", "yycc"], false]),
            json!(["assist", "won", ["gbyb", "cbwb", "gbyy", "gryc"], false]),
        ]
    );
    run_in(home.path(), "resume", "").says("rows 1, 2 and 3 conflict");
    run_in(home.path(), "review", "").says("loose, cost 0.50");
    assert!(
        !run_in(home.path(), "train", "")
            .says("Exercise 1 of 5. Check")
            .out
            .contains("Something new")
    );
}

#[test]
fn every_kind_of_record_of_format_3_opens_whole() {
    let home = copy_of("format-3");
    let listed = run_in(home.path(), "history --json", "");
    assert_eq!(listed.err, "");
    let fields = |game: &Value| {
        json!(["mode", "seed", "guesses", "outcome", "assisted", "counted"].map(|f| &game[f]))
    };
    assert_eq!(
        Vec::from_iter(listed.json().as_array().unwrap().iter().map(fields)),
        [
            json!(["game", 12, ["wwrr"], "unfinished", true, false]),
            json!(["game", 7, ["0123"], "lost", false, true]),
            json!(["versus", null, ["wwrr", "ccyy"], "won", false, false]),
            json!(["assist", null, ["gbyb", "cbwb", "gryc"], "won", false, false]),
            json!(["puzzle", 446573, ["wwww", "rrcb"], "won", false, false]),
            json!(["daily", 20261230, ["wwrg", "cbbr"], "won", false, true]),
            json!(["game", 580, ["gbyb", "cbwb", "gbyy", "gryc"], "won", false, true]),
        ]
    );
    let stats = run_in(home.path(), "stats --json", "").json();
    assert_eq!(stats["method"][0], json!({ "name": "check", "cost": 0.25 }));
    assert_eq!(stats["puzzles"]["hard"], 1);
}
