//! These tests cover games that were played somewhere else, and the notations that other people
//! write them in.

use serde_json::{Value, json};

use super::run;
#[cfg(unix)]
use super::{home, run_in};

const SAMPLE: &str = "tests/data/sample-input.txt";

/// Returns a JSON array with the value of `field` for each row of a review.
fn column(review: &Value, field: &str) -> Value {
    review["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn rows_are_reviewed_without_a_secret() {
    let known = run("review --json --seed 580 gbyb cbwb", "").json();
    assert_eq!(run("review --json gbyb:2,0 cbwb:0,1", "").json(), known);
    assert_eq!(run("review --json --seed 580 gbyb:BB cbwb:0A1B", "").json(), known);
    assert_eq!(run("review --json --file -", "gbyb 2 0\r\n\r\ncbwb:w\r\n").json(), known);
    assert!(
        !run("review --guesses 2 gbyb:2,0 cbwb:0,1", "")
            .says("Out of guesses")
            .out
            .contains("secret was")
    );
    run("review wwww:0,0 wwwr:3,0", "").fails(1, "rows 1 and 2 conflict");
    run("review --seed 580 gbyb:1,0", "").fails(1, "it earns 2 exact");
    run("review --guesses 1 gbyb:2,0 cbwb:0,1", "").fails(2, "Row 2: The game is already over");
}

#[test]
fn a_file_is_reviewed_as_it_would_be_played() {
    let review = run(&format!("review --json --file {SAMPLE}"), "").json();
    assert_eq!(review["rows"].as_array().unwrap().len(), 6);
    assert_eq!(run("review --json --file -", std::fs::read(SAMPLE).unwrap()).json(), review);
    run("review --file no-such-file", "").fails(2, "Cannot read no-such-file");
    run("review --file -", "").fails(1, "no seed and no rows");
    run("review --file -", "gbyb\n").fails(2, "line 1: The guess needs its feedback");
}

#[test]
fn symbols_change_only_how_a_game_is_written() {
    let knuth =
        run("review --json --symbols 123456 --secret 3632 1122 1344 3526 1462 3632", "").json();
    assert_eq!(column(&knuth, "after"), json!([256, 44, 7, 1, 1]));
    run("--symbols red,blue,green,yellow,black,white --secret krgw", "black red green white")
        .says("CORRECT");
    run("--symbols ABCDEF --seed 12", "deca").says("(from ABCDEF)").says("CORRECT");
    run("--symbols purple,pink,brown,black --secret pink", "purple pink brown black")
        .says("CORRECT");
    run("hint --symbols ABCDEF CDED:2,0 FDAD:0,1", "").says("14 codes").says("There is no D");
    let [usual, digits] = ["", "--symbols 123456"]
        .map(|flag| run(&format!("puzzle --json --seed 7 {flag}"), "").json());
    let renamed: String = usual["solution"]
        .as_str()
        .unwrap()
        .chars()
        .map(|c| ("wrgbyc".find(c).unwrap() + 1).to_string())
        .collect();
    assert_eq!(digits["solution"], renamed);
}

#[test]
fn a_bad_list_of_symbols_is_refused() {
    for (list, cause) in [
        ("1231", "1 comes twice"),
        ("aAbc", "A comes twice"),
        ("red,red,blue", "red comes twice"),
        ("red,mauve", "\"mauve\" is not a color's name"),
        ("pqrs", "'q' is a key"),
        ("ab?", "'?' is a key"),
        ("ab:", "':' cannot be a peg"),
        ("a", "not 1"),
        ("0123456789a", "not 11"),
        ("abc --colors 5", "3 symbols"),
    ] {
        run(&format!("--seed 1 --symbols {list}"), "").fails(2, cause);
    }
}

#[test]
fn bulls_can_have_repeats() {
    let review =
        run("review --json --preset bulls --repeats --guesses 2 --secret 0022 0241 2021", "")
            .json();
    assert_eq!(
        (column(&review, "exact"), column(&review, "misplaced")),
        (json!([1, 2]), json!([1, 1]))
    );
}

#[test]
fn other_notations_are_read_or_named() {
    let plain = run("hint gbyb:2,1", "").out;
    for feedback in ["BBW", "bbw", "●●○", "2A1B", "2b1w"] {
        assert_eq!(run(&format!("hint gbyb:{feedback}"), "").out, plain);
        assert_eq!(run("crack", feedback).out.replace(feedback, "2 1"), run("crack", "2 1").out);
    }
    run("hint gbyb:2B", "").fails(2, "ambiguous");
    run("--seed 1", "black red green white").says("'black' is not a color on this board");
    run("hint 682:1,0", "").fails(2, "--preset bulls or --symbols");
    run("hint цкпи:1,0", "").fails(2, "keyboard layout");
}

#[test]
fn assist_follows_a_game_with_a_wrong_score_corrected() {
    let input = "gbyb 2 0\ncbwb 1 1\n2: 0 1\nhint\nhint\nwhy\nboard\ngcyr 1\ngcyr 2 2\ngryc 4 0\n";
    let game = run("assist", input);
    game.says("105 codes still fit")
        .says("14 codes still fit")
        .says("Hint: There is no blue")
        .says(" 1. Row");
    game.says("Guess 2: cyan, blue, white, blue. 0 exact, 1 misplaced.")
        .says("Error: Feedback is two counts");
    game.says("Solved in 4 guesses").says("Par 4.34 + your choices 0.22");
    let conflict = run("assist", "wwww 0 0\nwwwr 3 0\nhint\n1: wwwg 3 0\nquit\n");
    conflict.says("rows 1 and 2 conflict").says("Correct a row first").says("Guess 3 of 10");
}

#[test]
fn a_piped_game_knows_no_words_but_hint() {
    let game = run("--seed 580", "board\nwhy\ngive up\nquit\nhelp\ngbyb\ngbyb\n");
    assert_eq!(game.says("Input ended after 2 guesses").out.matches("Error:").count(), 5);
}

#[cfg(unix)]
#[test]
fn line_mode_at_a_terminal_is_a_whole_game() {
    let home = home();
    let mut game = super::pty::Terminal::game(home.path(), "--plain --seed 580");
    game.sees("Guess 1 of 10, with 9 left").send("help\n").sees("w for white").send("gbyb\ngbyb\n");
    game.sees("same as guess 1").send("cbwb\nboard\n").sees("Guess 3: cyan, blue, white, blue.");
    game.send("hint\nhint\nhint\nwhy\n")
        .sees("1. Row")
        .send("quit\n")
        .sees("You left after 3 guesses")
        .wait();
    let mut game = super::pty::Terminal::game(home.path(), "resume --plain");
    game.sees("Guess 4 of 10")
        .send("give up\n")
        .sees("The secret was gryc")
        .sees("mastermind review")
        .wait();
    assert_eq!(
        column(&run_in(home.path(), "review --json --seed 580", "").json(), "guess"),
        json!(["gbyb", "gbyb", "cbwb"])
    );
}

#[cfg(unix)]
#[test]
fn a_game_with_symbols_is_stored_with_them_and_counts_on_the_usual_board() {
    let home = home();
    std::fs::write(home.path().join("settings.toml"), "[board]\nsymbols = \"123456\"\n").unwrap();
    let mut game = super::pty::Terminal::game(home.path(), "");
    game.sees("Enter").send("12\r").sees("Guess 1 of 10").send("1122\r4531\r").sees("Solved in 2");
    game.send("q").sees("mastermind --seed 12 --symbols 123456").wait();
    assert_eq!(run_in(home.path(), "stats --json", "").json()["won"], 1);
    assert_eq!(
        column(&run_in(home.path(), "review --json --seed 12", "").json(), "guess"),
        json!(["1122", "4531"])
    );
}

#[test]
fn assist_gives_no_fact_twice() {
    let game = run("assist", "gbyb 2 0\ncbwb 0 1\nhint\nhint\ncbwb 0 1\nhint\nhint\n");
    assert_eq!(game.says("Hint: Peg 1 is green").out.matches("Hint: There is no blue").count(), 1);
}

#[test]
fn a_count_of_digits_is_a_word() {
    let facts = run("hint --json --symbols 123456 1234:2,0 1235:1,0", "");
    assert!(!facts.says("There are at most two 5s").out.contains("2 5 pegs"));
}

#[test]
fn rows_as_people_write_them_serve_files_arguments_and_line_mode() {
    let known = run("review --json gbyb:2,0 cbwb:0,1", "").json();
    let table = "My game\n| Guess | White | Black |\n|---|---|---|\n1. gbyb;0;2\n2: cbwb 1 cow\n";
    let file = run("review --json --file -", table);
    assert!(
        file.json() == known
            && file.err.contains("Line 1, \"My game\", is skipped")
            && file.err.contains("misplaced marks come first")
    );
    assert_eq!(run("review --json Guess,White,Black gbyb;0;2 2.cbwb,1/0", "").json(), known);
    run("assist", table).says("14 codes still fit");
    run("", "580\n1. gbyb 2 0\ncbwb 1 0\ngryc\n")
        .says("Error: Row 2 does not fit")
        .says("in 2 guesses");
    run("review --file -", "580\ngbyb 2 0\ncbwb 1 0\n").fails(1, "line 3: Row 2 does not fit");
    run("review --file -", "My game\n").fails(1, "no seed and no rows");
    run("review --file -", "580\n").fails(1, "no guess");
    assert!(run("review --file -", "580\ngryc\nwwww\n").err.contains("Line 3"));
}

#[test]
fn a_first_line_that_could_be_a_guess_is_a_seed_only_at_the_seed_prompt() {
    let (review, game) = ("review --symbols 123456 --file -", "--symbols 123456");
    run(review, "1122\n1344\n3526\n")
        .fails(2, "+1122 or Seed: 1122. For a guess, name the game with --seed");
    assert!(run(game, "1122\n1344\n3526\n").says("2 guesses").err.contains("--seed or --secret"));
    for args in [review, game] {
        assert_eq!(run(args, "+1122\n1344\n3526\n").says("2 guesses").err, "");
    }
    run("review --file -", "2026\ngbyb 2 2\n").fails(1, "Line 1, \"2026\", was taken for the seed");
}

#[test]
fn a_legend_ends_a_piped_game_at_a_real_board_and_a_secret_checks_its_rows() {
    run("assist", "white = right place, black = wrong place\ngbyb WW\n").fails(2, "legend");
    run("assist", "Secret: gryc\ngbyb 1 0\n").says("Error: Row 1 does not fit the secret");
    run("assist", "gbyb 1 0\nSecret: gryc\n").says("Error: Row 1 does not fit the secret");
}

#[test]
fn a_refusal_names_the_word_the_flag_or_only_the_rows_that_conflict() {
    run("--seed 1", "grey red red red").says("Error: 'grey' is not a color");
    run("hint --preset bulls 1123:1,0", "").fails(2, "--repeats");
    run("hint --preset bulls 123:1,0", "").fails(2, "--pegs 3");
    run("assist", "red orange green green 1 0").says("'orange' is not").says("--symbols");
    run("review --secret wrgo", "").fails(2, "--colors");
    let (board, rows) =
        ("hint --pegs 7 --colors 8", ["gggwgcw:2,0", "wbbbwwr:1,3", "ogyooyg:0,4", "orommmm:0,1"]);
    let conflict = run(&format!("{board} {}", rows.join(" ")), "");
    conflict.fails(1, "conflict");
    let blamed: Vec<_> = rows
        .iter()
        .zip('1'..)
        .filter(|(_, number)| conflict.err.contains(*number))
        .map(|(row, _)| *row)
        .collect();
    assert!(blamed.len() < rows.len(), "{}", conflict.err);
    run("--symbols hintab --secret hina", "hint\n/hint\n")
        .says("type /hint")
        .says("Hint: 20 codes")
        .says("after 1 guess");
}

/// Runs `hint` with each line of `text` as an argument.
fn hint_of_lines(preset: &str, text: &str) -> std::process::Output {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.env("RUST_LIB_BACKTRACE", "0").args(["hint", "--preset", preset]).args(text.lines());
    command.output().unwrap()
}

#[test]
fn arguments_files_and_line_mode_read_a_game_alike() {
    for (text, codes) in [
        ("rrgy black: 1 white: 2", 84),
        ("rrgy exact 1 misplaced 2", 84),
        ("rrgy bulls=1, cows=2", 84),
        ("Guess,Black,White,Total\ngbyb,2,,2", 105),
        ("Guess,White/Black\ngbyb,0/2", 105),
        ("Position 1,Position 2,Position 3,Position 4,White,Black\ng,b,y,b,0,2", 105),
        ("#,Guess,Black,White,Note\n1,gbyb,2,,\"good, I think\"\n2,,,,\n3,,,,", 105),
        ("Guess,Black,White\ngbyb,2,", 105),
        ("gbyb 2:0", 105),
        ("Guess,Black,White,Note\ngbyb,2,0,\"thought of\nwwrr 1 0\"", 105),
        ("Answer: gryc\nGuess #1: gbyb B2 W0", 105),
    ] {
        let fit = format!("{codes} codes still fit");
        assert!(hint_of_lines("classic", text).stdout.starts_with(fit.as_bytes()), "{text}");
        assert_eq!(
            column(&run("review --json --file -", text).json(), "after"),
            json!([codes]),
            "{text}"
        );
        run("assist", text).says(&fit);
    }
    for (preset, text, cause) in [
        ("bulls", "8312 2 fijas 1 pica", "'fijas'"),
        ("classic", "Versuch;Weiss;Schwarz\nrrgy;2;1", "in doubt"),
        ("classic", "gbyb:+-", "+, - and *"),
        ("bulls", "0123 0 1\n2,789,0,1", "Too few pegs"),
        ("classic", "white red gren blue", "'gren'"),
        ("classic", "Guess,Total,Exact\nrrgy,2,1", "in doubt"),
        ("classic", "gbyb ２ ０", "'２'"),
    ] {
        let hint = hint_of_lines(preset, text);
        // A header that cannot be read is refused at once as an argument, which is never skipped.
        let of_argument = if cause == "in doubt" { "Write a row as" } else { cause };
        assert!(
            hint.stdout.is_empty() && String::from_utf8_lossy(&hint.stderr).contains(of_argument),
            "{text}"
        );
        run(&format!("review --preset {preset} --file -"), text).fails(2, cause);
        run(&format!("assist --preset {preset}"), text).says(cause);
    }
    run("assist", "white red gren blue\ngbyb 2 0").says("105 codes");
}

#[test]
fn a_remark_after_the_win_is_named_as_skipped() {
    for text in ["gbyb 2 0\ngryc 4 0\nwhat luck", "gbyb 2 0\ngryc 4 0 (what luck)"] {
        let review = run("review --file -", text);
        assert!(
            review.says("Solved in 2").err.contains("what luck") && review.err.contains("skipped")
        );
    }
    assert!(
        hint_of_lines("classic", "gryc 4 0 (what luck)").stdout.starts_with(b"The game is won")
    );
}

#[test]
fn every_argument_is_meant_as_a_row() {
    run("hint gbyb:2,0 wbgx", "").fails(2, "'x' is not a color");
    run("hint gbyb 2 0", "").fails(2, "\"gbyb\": Write a row as");
    run("hint gbyb:2,0 oomm:1", "").fails(2, "'o' is not a color");
    run("review gbyb:2,0 gryc:4,0 oomm:1", "").fails(2, "'o' is not a color");
    for text in ["gbyb 2-0\nWhat should I play next?", "My game\ngbyb 2 0", "gbyb 2 0\nhint"] {
        let refused = hint_of_lines("classic", text);
        let error = String::from_utf8_lossy(&refused.stderr);
        assert!(refused.stdout.is_empty() && error.contains("GUESS:EXACT,MISPLACED"), "{error}");
    }
}

#[test]
fn the_notice_of_a_title_says_which_count_was_taken_first_only_if_nothing_else_said_it() {
    for (rows, is_assumed) in
        [("gbyb 2 0", true), ("gbyb BB", false), ("Guess,White,Black\ngbyb,0,2", false)]
    {
        let review = run("review --file -", format!("My game\n{rows}"));
        assert!(review.says("").err.contains("is skipped as a title"));
        assert_eq!(review.err.contains("exact count is taken to come first"), is_assumed, "{rows}");
    }
}

#[cfg(unix)]
#[test]
fn an_unknown_line_leaves_the_counts_in_doubt_in_a_pipe_but_is_only_a_slip_at_a_terminal() {
    for line in [
        "start",
        "Gissning Vita Svarta",
        "Versuch;Weiss;Schwarz",
        "Attempt,Slot 1,Slot 2,Slot 3,Slot 4,Correct Color,Correct Position",
    ] {
        let lines = format!("{line}\ngbyb 2 0\n");
        assert!(!run("assist", lines.clone()).says("in doubt").out.contains("105 codes"));
        let typed = super::saving::play(home().path(), "assist", &lines);
        assert!(typed.contains("105 codes") && !typed.contains("line out"), "{typed}");
    }
}

#[cfg(unix)]
#[test]
fn a_table_that_is_pasted_at_a_terminal_under_an_unknown_header_stays_in_doubt() {
    let lines = "Guess,Right colour,Right place\ngbyb,0,2\ncbwb,1,0\ngbyb 2 0\n";
    let typed = super::saving::play(home().path(), "assist", lines);
    assert!(typed.matches("in doubt").count() == 2 && typed.contains("105 codes"), "{typed}");
}

#[test]
fn piped_input_at_a_real_board_is_not_read_on_after_a_row_in_doubt() {
    let game = run("assist", "Sunday\ngbyb 2 0\ncbwb 0 1\ngryc WIN\n");
    assert!(!game.says("in doubt").says("after 0 guesses").out.contains("Solved"));
}

#[test]
fn the_game_answers_every_line_and_joins_none() {
    run("--seed 580", "gbyb,\"oops\ncbwb\ngryc\n").says("Error:").says("in 2 guesses");
}

#[test]
fn a_file_of_junk_is_refused_after_a_hundred_lines() {
    let review = run("review --file -", format!("580\n{}", "junk\n".repeat(2_000_000)));
    review.fails(2, "line 102: Over 100 lines");
    assert_eq!(review.err.lines().count(), 1);
    let after_win = run("review --file -", format!("580\ngryc\n{}", "junk\n".repeat(2_000_000)));
    assert_eq!(after_win.says("Solved in 1").err.lines().count(), 1);
}

#[cfg(unix)]
#[test]
fn only_a_terminal_is_asked_before_a_correction_deletes_rows() {
    run("assist", "gbyb 2 0\ncbwb 0 1\n1: 4 0\n").says("Solved in 1 guess");
    run("crack", "0 2\n0 2\n1: 4 0\n").says("cracked wwrg in 1 guess");
    for (args, rows, ending) in [
        ("assist --plain", "gbyb 2 0\ncbwb 0 1\n", "Solved in 1 guess"),
        ("crack --plain", "0 2\n0 2\n", "cracked wwrg in 1 guess"),
    ] {
        let home = home();
        let mut game = super::pty::Terminal::game(home.path(), args);
        game.send(rows).sees("Guess 3").send("1: 4 0\n").sees("deletes row 2").send("\n");
        game.until("the third guess again", |game| game.words().matches("Guess 3").count() == 2);
        game.send("1: 4 0\nyes\n").sees(ending);
    }
}

#[test]
fn impossible_counts_cost_no_try_in_a_piped_round() {
    let round = run("train", "9 9\n3 1\n1 1\n");
    assert_eq!(round.says("Right. It earns").out.matches("Error: No code gives").count(), 2);
}
