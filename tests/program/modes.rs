//! These tests try each way to play, through a pipe and at a terminal.

use serde_json::json;

use super::run;

#[test]
fn the_daily_game_is_the_date_as_a_seed() {
    run("daily --date 2026-12-25 --share", "wwww\ngbyc\n")
        .says("done it in 2 guesses.")
        .says("2/10, unassisted\n....\n####\nmastermind daily --date 2026-12-25\n");
    run("daily", "").says("Daily 20");
    for args in ["daily --date 2026-02-30", "daily --date 25.12.2026"] {
        run(args, "").fails(2, "A date is");
    }
    run("--pegs 5 daily", "").fails(2, "after the subcommand");
}

#[test]
fn a_puzzle_is_played_or_printed() {
    run("puzzle --seed 12", "wwww\nxx\nhint\ncybr\n")
        .says("Clue 1: rbbg  1 exact, 1 misplaced")
        .says("breaks clue 1")
        .says("Hint: ")
        .says("done it in 2 tries.");
    let puzzle = run("puzzle --seed 12 --json", "").json();
    assert_eq!((&puzzle["seed"], &puzzle["solution"]), (&json!(12), &json!("cybr")));
    assert_eq!(puzzle["clues"][0], json!({ "guess": "rbbg", "exact": 1, "misplaced": 1 }));
}

#[test]
fn a_puzzle_of_a_level_is_replayed_by_its_seed() {
    for level in ["easy", "medium", "hard"] {
        let puzzle = run(&format!("puzzle --json --level {level}"), "").json();
        assert_eq!(puzzle["level"], level);
        assert_eq!(run(&format!("puzzle --json --seed {}", puzzle["seed"]), "").json(), puzzle);
    }
    assert!(
        run("puzzle --level hard --pegs 2 --colors 2", "")
            .says("Clue 1")
            .err
            .contains("No hard puzzle")
    );
    run("puzzle --level easy --seed 1", "").fails(2, "cannot be used with");
}

#[test]
fn training_works_line_by_line() {
    run("train", "1 1\nz\n2 0\nhint\n1 1\n1 2\n9\nhint\ny\nskip\n")
        .says("Right. It earns 1 exact, 1 misplaced.")
        .says("Error: 'z' is not a count")
        .says("Try once more")
        .says("Right, with help.")
        .says("the secret has only one.")
        .says("Something new. Check your guess against every row.")
        .says("Error: Answer y")
        .says("Skipped.")
        .says("of 5 right.")
        .says("The next round works on");
}

#[test]
fn two_players_swap_and_no_secret_is_echoed() {
    let game = run("versus --guesses 1", "ccyy\nccyr\nwrgb\nwrgb\n");
    game.says("Player 2, enter a secret (from wrgbyc): ****").says("Player 1 wins");
    assert_eq!(game.out.matches("ccyy").count(), 1, "only the loss shows it");
}

#[test]
fn the_computer_guesses() {
    run("crack", "3,1\n9 9\nx\n0 2\n0,2\n1 1\n2 2\n4 0\n")
        .says("Guess 1: wwrg\n")
        .says("Error: No code gives wwrg")
        .says("cracked gryc in 5 guesses.");
    run("crack --secret 9157 --preset bulls", "").says("cracked 9157");
    run("crack --secret gryc --guesses 2", "").says("You win");
    run("crack", "0 2\n").says("Input ended after 1 guess.");
}

#[test]
fn mis_scored_rows_are_corrected_or_explained() {
    run("crack", "0 0\n0 0\n3: 1 1\n1: 1 2\n")
        .says("rows 1 and 2 conflict")
        .says("from 1 to 2")
        .says("Guess 3:");
    run("crack", "0 0\n0 0\nwwww\n")
        .says("\nRow 1 should have been 2 exact, 0 misplaced, not 0 and 0.\n");
}

#[test]
fn a_board_too_large_is_refused() {
    run("puzzle --pegs 8", "").fails(2, "too large");
    run("crack --pegs 8", "").fails(2, "too large");
}

#[cfg(unix)]
mod at_a_terminal {
    use crate::{home, pty::Terminal};

    #[test]
    fn each_mode_is_played_through() {
        let scored =
            [("1296 codes left", "02\r"), ("222 codes left", "02\r"), ("34 codes left", "40\r")];
        for (args, steps, ending) in [
            ("daily --date 2026-12-25", &[("Daily 2026", "gbyc\r")][..], "Solved in 1 guess"),
            (
                "puzzle --seed 12",
                &[("Try 1", "wwww\r"), ("row 1 would have", "cybr\r")],
                "Solved in 2 tries",
            ),
            ("versus", &[("look away", "rrrr\rrrrr\rn"), ("2, type", "gggg\rgggg\r")], "A draw"),
            ("crack", &scored, "cracked gybw in 3"),
            ("crack --secret rbgb", &[], "cracked rbgb in 2"),
        ] {
            let home = home();
            let mut game = Terminal::game(home.path(), args);
            for (prompt, keys) in steps {
                game.sees(prompt).send(keys);
            }
            assert!(game.sees(ending).send("x").sees("Try pasting it").send("q").wait().success());
            assert!(
                String::from_utf8_lossy(&game.sees("🔴").output).contains("\x1b]52;c;TWFzdGVybWlu")
            );
        }
    }

    #[test]
    fn line_mode_asks_twice_before_help_in_a_daily_and_shares_in_ascii() {
        let home = home();
        let mut game = Terminal::game(home.path(), "daily --date 2026-12-25 --plain --share");
        game.send("wwww\nhint\n").sees("will not count").send("gbyc\n").sees("2/10, unassisted");
        game.sees("####").sees("Under par!").sees("Played 1, won 1. Win streak 1, best 1.");
    }

    #[test]
    fn line_mode_hides_a_typed_secret_and_ctrl_c_gives_the_echo_back() {
        let home = home();
        let mut game = Terminal::game(home.path(), "versus --plain");
        game.sees("enter a secret").send("ccyy\n").sees("your guess");
        assert!(!game.words().contains("ccyy"));
        game.send("ccyy\n").sees("Player 2, enter a secret").send("\x03").wait();
        assert!(game.is_restored());
    }

    #[test]
    fn quit_leaves_at_the_prompt_for_a_secret_too() {
        let home = home();
        let mut game = Terminal::game(home.path(), "versus --plain");
        assert!(game.sees("enter a secret").send("quit\n").sees("You left").wait().success());
        assert!(game.is_restored());
    }
}

#[test]
fn a_list_of_the_codes_left_names_the_row_that_a_wrong_code_breaks() {
    let home = super::home();
    let progress = r#"{"format":2,"scoring":3,"habits":{"check":3,"opener":1,"new_colors":3}}"#;
    std::fs::write(home.path().join("training.json"), progress).unwrap();
    // At most four codes fit, so at least two of these six guesses are wrong.
    super::run_in(home.path(), "train", "hint\nwwww\nrrrr\ngggg\nbbbb\nyyyy\ncccc\n")
        .says("Something new. List the codes that are left.")
        .says("codes fit. Enter them all.")
        .says(" at peg ")
        .says("were the secret, row ")
        .says("Something new. With few codes left");
}

#[test]
fn a_daily_game_that_is_not_over_keeps_its_secret() {
    for input in ["", "wwww\n"] {
        assert!(!run("daily --date 2026-12-25", input).says("Input ended").out.contains("was"));
    }
    run("daily --date 2026-12-25", "wwww\n".repeat(10)).says("The sequence was gbyc");
}
