//! These tests cover `mastermind hint`, `mastermind review`, and hints in the line-by-line game.

use serde_json::json;

use super::run;

#[test]
fn the_sample_game_has_its_known_figures() {
    let review = run("review --seed 580 gbyb cbwb gcyr gryc --json", "").json();
    let known = [
        ("gbyb", 2, 0, 1296, 105, 5625.0, 5625.0, 0.102, "best"),
        ("cbwb", 0, 1, 105, 14, 348.0, 340.0, -0.257, "good"),
        ("gcyr", 2, 2, 14, 1, 38.0, 36.0, 0.714, "good"),
        ("gryc", 4, 0, 1, 1, 1.0, 1.0, 0.0, "forced"),
    ];
    assert_eq!(review["rows"].as_array().unwrap().len(), known.len());
    for (index, (guess, exact, misplaced, before, after, total, best, luck, grade)) in
        known.into_iter().enumerate()
    {
        let row = &review["rows"][index];
        let fields = ["guess", "exact", "misplaced", "before", "after", "proven", "grade"];
        assert_eq!(
            json!(fields.map(|f| &row[f])),
            json!([guess, exact, misplaced, before, after, true, grade])
        );
        let figure = |field: &str| row[field].as_f64().unwrap();
        for (field, sum) in [("expected", total), ("best_expected", best), ("cost", total - best)] {
            assert!((figure(field) * f64::from(before) - sum).abs() < 1e-6, "{field} in {row}");
        }
        assert!((figure("luck") - luck).abs() < 0.0005);
    }
    assert_eq!(review["rows"][2]["best"], "wwrg");
}

#[test]
fn the_five_openers_have_their_totals() {
    for (opener, total) in
        [("cccc", 6318), ("rbbb", 5791), ("ygyg", 5702), ("wcrw", 5625), ("cybg", 5673)]
    {
        let review = run(&format!("review --seed 1 {opener} --json"), "").json();
        assert_eq!(
            (review["rows"][0]["expected"].as_f64().unwrap() * 1296.0).round(),
            f64::from(total)
        );
    }
}

#[test]
fn a_review_explains_itself() {
    run("review --seed 580 gbyb cbwb gcyr gbyb gryc", "")
        .says("Your guess repeated row 1")
        .says("told you more than usual, which saved 0.72")
        .says("costly, cost 1.00")
        .says("Par 4.34 + your choices 1.22 - luck 0.56 = 5 guesses");
}

#[test]
fn a_pipe_gets_the_table_that_a_terminal_gets() {
    let args = "review --seed 580 gbyb cbwb gcyr gryc";
    let piped = run(args, "");
    piped
        .says(" 1  gbyb   2,0         1296 -> 105     best               saved 0.10\n")
        .says(" 2  cbwb   0,1          105 -> 14      good, cost 0.08    added 0.26\n")
        .says(" 4  gryc   4,0            1 -> 1       found\n");
    #[cfg(unix)]
    {
        let home = super::home();
        let mut game = super::pty::Terminal::game(home.path(), args);
        game.wait();
        let table = |text: &str| Vec::from_iter(text.lines().take(7).map(String::from));
        assert_eq!(table(&String::from_utf8_lossy(&game.output)), table(&piped.out));
    }
}

#[test]
fn each_row_has_a_lesson_that_names_a_fault_only_where_it_cost_something() {
    for (game, row, habit, lesson) in [
        (
            "--seed 580 gbyb cbwb gbyr",
            2,
            "check",
            "row 1 would have three exact marks. It has two. One peg away, gwyr fits both rows. That saves 0.36 of a guess on average.",
        ),
        (
            "--seed 580 gbyb cbwb wwrg",
            2,
            "",
            "It could not win, but as a test no guess was better.",
        ),
        ("--seed 580 gbyb cbwb wwrr", 2, "", "It could not win, but it was a good test."),
        ("--seed 580 gbyb cbwb cbwb", 2, "check", "repeated row 2, so it ruled out no code."),
        (
            "--seed 580 wwww",
            0,
            "opener",
            "Open with a pair and two singles. Your guess was four of a kind. Two pegs away",
        ),
        ("--seed 580 wrgb", 0, "opener", "A tip: "),
        (
            "--seed 580 gbyb cbwb ggyy",
            2,
            "new_colors",
            "Two pegs away, gwyr fits and plays four colors",
        ),
        (
            "--secret ccrg brrw ycry yccw bcby",
            3,
            "new_colors",
            "Bring in a new color. Your guess brought in no new color",
        ),
        (
            "--secret bwgb rgbg bwrc bygc gwgc",
            3,
            "split",
            "Six codes were left, and your guess cannot tell three of them apart.",
        ),
        (
            "--secret ccgy crgy crwy brgy ccgy",
            1,
            "test",
            "Test several codes at once. 20 codes were left",
        ),
        (
            "--secret ccgy crgy crwy brgy ccgy",
            2,
            "test",
            "cannot win, but never leaves more than three codes",
        ),
        ("wwrr:0,3 wrwg:1,3", 1, "test", "wbwg saves 0.25 of a guess on average."),
        ("--secret wgcc yryy gwcg gbcg gwgg", 3, "check", "That saves 0.37 of a guess on average."),
        (
            "--secret bwby cgbb wbwb brbw bwbg bwby",
            3,
            "check",
            "row 1 would have two misplaced marks. It has one. One peg away, bwby is the only code",
        ),
        ("--seed 580 --guesses 3 gbyb cbwb wwrg", 2, "check", "Your last guess could not win."),
    ] {
        let row = &run(&format!("review --json {game}"), "").json()["rows"][row];
        assert!(row["lesson"].as_str().unwrap().contains(lesson), "{row}");
        assert_eq!(
            (row["habit"].as_str().unwrap_or_default(), row["better"].is_null()),
            (habit, habit.is_empty())
        );
    }
    run("review --secret ccgy crgy crwy brgy ccgy", "")
        .says("loose, cost 0.45")
        .says("loose, cost 0.33")
        .says("One thing to learn. Test several codes at once.");
    let last =
        &run("review --json --guesses 4 ybwy:1,0 rrbg:1,1 yrrr:0,0 wwwr:0,0", "").json()["rows"][3];
    assert_eq!(json!([last["best"], last["better"]]), json!(["gbbc", "gbbc"]));
    let review = run("review --json --seed 580 gbyb cbwb gbyy", "").json();
    assert_eq!(review["rows"][2]["parts"][0], json!({ "exact": 2, "misplaced": 0, "codes": 10 }));
    run("review --seed 580 gbyb cbwb gcyr gryc", "").says("Well played");
}

#[test]
fn the_figures_of_a_review_add_up_as_they_are_printed() {
    for seed in 0..12 {
        let secret = mastermind::Seed::new(seed).secret(mastermind::Rules::CLASSIC);
        let review = run(&format!("review --seed {seed} wrgb ggyc bbwc rcyw {secret}"), "").out;
        let words: Vec<_> = review.split("\nRow 1").next().unwrap().split_whitespace().collect();
        let hundredths = |text: &str| text.replace('.', "").parse::<i32>().unwrap();
        let sum = |name: &str| {
            words
                .windows(2)
                .filter(|pair| pair[0] == name)
                .map(|pair| hundredths(pair[1]))
                .sum::<i32>()
        };
        assert_eq!(434 + sum("cost") + sum("added") - sum("saved"), 500, "{review}");
        assert!(!review.contains("0.00"), "{review}");
    }
}

#[test]
fn why_prints_the_chain_and_says_where_it_runs_out() {
    run("hint --why gbyb:2,0 cbwb:0,1", "")
        .says(" 1. Row 2 has no exact mark, so")
        .says("Peg 3 can be y");
    let steps = &run("hint --why --json gbyb:2,0 cbwb:0,1", "").json()["steps"];
    let fields = |step: usize| {
        json!(["technique", "rows", "uses", "claims"].map(|field| &steps[step][field]))
    };
    assert_eq!(
        fields(1),
        json!(["places", [1], [1], [{ "peg": 1, "colors": "g" }, { "peg": 3, "colors": "y" }]])
    );
    assert!(
        steps
            .as_array()
            .unwrap()
            .iter()
            .any(|step| step["claims"][0] == json!({ "color": "b", "least": 0, "most": 0 }))
    );
    run("hint --why wcwg:0,2 cygy:2,1", "").says("The rest was found by trying every code");
}

#[test]
fn a_board_past_a_million_codes_gets_facts_and_reasons() {
    let hint = "hint --pegs 8 --colors 10 wwrrggbb:0,0";
    run(hint, "").says("There is no white: row 1.").says("Peg 8 can be ycomst");
    assert_eq!(run(&format!("{hint} --json"), "").json()["remaining"], json!(null));
    run(&format!("{hint} wwwwyyyy:5,0"), "").fails(1, "rows 1 and 2 conflict");
    run("--pegs 8 --colors 10 --secret ycomstyc", "wwrrggbb\nhint\nhint\n")
        .says("Hint: There is no white")
        .says("Hint: There is no red");
}

#[test]
fn dozens_of_weak_rows_still_get_facts_with_true_proofs() {
    use mastermind::{Control, Position, Row, Rules, Seed};

    let rules = Rules::CLASSIC.adjust().pegs(7).colors(7).repeats(false).build().unwrap();
    let secret = Seed::new(0).secret(rules);
    let rows = (1..)
        .map(|seed| Seed::new(seed).secret(rules))
        .map(|guess| Row::new(guess, secret.score(guess)));
    let rows: Vec<_> = rows.filter(|row| row.feedback().exact() == 1).take(64).collect();
    let facts = Position::new(rules, &rows).unwrap().facts(&Control::new()).unwrap();
    assert!(facts.len() >= 7);
    for fact in facts {
        let proof: Vec<_> = fact.rows().iter().map(|&row| rows[row]).collect();
        assert!(Position::new(rules, &proof).unwrap().codes().all(|code| fact.claim().holds(code)));
    }
}

#[test]
fn what_is_not_proven_is_null_and_marked() {
    let args = "review --preset super --seed 12 wwrrg";
    let row = &run(&format!("{args} --json"), "").json()["rows"][0];
    let fields = ["proven", "expected", "best_expected", "cost", "luck"];
    assert_eq!(json!(fields.map(|field| &row[field])), json!([false, null, null, null, null]));
    run(args, "").says("Estimated in row 1.");
    run("review --pegs 6 --colors 7 --seed 12 wwrrgg", "").says("(estimate)").says("No par");
}

#[test]
fn on_larger_boards_every_row_has_estimates_that_add_up() {
    for (game, par) in [
        ("--preset super --seed 12 wrgby oommc bywyg byygw", None),
        ("--preset bulls --seed 12 0123 4567 9175 9157", Some(26274.0 / 5040.0)),
        ("--preset bulls --hard --seed 12 0123 4156 9157", None),
    ] {
        let review = run(&format!("review --json {game}"), "").json();
        let (rows, figure) =
            (review["rows"].as_array().unwrap(), |of: &serde_json::Value, name: &str| {
                of["estimate"][name].as_f64().unwrap()
            });
        let sum = |name| rows.iter().map(|row| figure(row, name)).sum::<f64>();
        assert!(
            (figure(&review, "par") + sum("cost") - sum("luck") - rows.len() as f64).abs() < 1e-9,
            "{review}"
        );
        assert!(rows.iter().all(|row| figure(row, "cost") >= 0.0));
        assert_eq!((review["par"].as_f64(), rows[0]["luck"].is_null()), (par, par.is_none()));
    }
}

#[test]
fn a_hint_and_a_review_agree_on_a_position_and_its_guess_is_best() {
    for (board, row, secret) in
        [("--preset super", "wrgby:0,4", "byygw"), ("--preset bulls", "0123:0,2", "1067")]
    {
        let hint = run(&format!("hint --json {board} {row}"), "").json();
        let (first, best) = (row.split(':').next().unwrap(), hint["best"].as_str().unwrap());
        let reviewed = &run(&format!("review --json {board} --secret {secret} {first} {best}"), "")
            .json()["rows"][1];
        assert_eq!((&hint["proven"], &reviewed["grade"]), (&json!(false), &json!("best")));
        assert_eq!(hint["estimate"]["expected"], reviewed["estimate"]["best_expected"]);
    }
}

#[test]
fn an_estimate_is_close_to_the_known_exact_value() {
    for (row, total) in [("wwrgb:0,4", 1605.0), ("wwrgb:2,2", 1472.0)] {
        let hint = run(&format!("hint --json --preset super {row}"), "").json();
        let error = hint["estimate"]["expected"].as_f64().unwrap()
            - total / hint["remaining"].as_f64().unwrap();
        assert!((0.0..0.05).contains(&error), "{hint}");
    }
}

#[test]
fn a_review_refuses_what_was_no_game() {
    run("review gbyb", "").fails(2, "--seed");
    run("review --seed 580 gbyb gbyx", "").fails(2, "Guess 2");
    run("review --seed 580 gryc gbyb", "").fails(2, "already over");
    run("review --seed 1 --pegs 8 wwwwwwww", "").fails(2, "too large");
}

#[test]
fn a_hint_for_a_game_played_elsewhere() {
    let hint = run("hint gbyb:2,0 cbwb:0,1 --json", "").json();
    let fields = ["remaining", "best", "expected", "proven"];
    assert_eq!(json!(fields.map(|field| &hint[field])), json!([14, "wwrg", 36.0 / 14.0, true]));
    assert_eq!(hint["possible"], json!(["g", "wrgyc", "y", "wrgyc"]));
    assert_eq!(hint["facts"][0], json!({ "text": "There is no blue", "rows": [1, 2] }));
    run("hint gbyb:2,0 cbwb:0,1", "").says("Peg 1 is green: rows 1 and 2.");
    run("hint gbyb:2,0 cbwb:0,1 --guesses 3", "").says("could be the secret");
    run("hint --pegs 6 --colors 10 wwrrgb:1,1 ycomsw:0,3", "").says("on a sample");
}

#[test]
fn rows_that_no_code_fits_are_named() {
    run("hint wwrr:0,0 ggbb:1,0 wryc:3,0", "").fails(1, "rows 1 and 3 conflict");
    run("hint wwrr:0,0 wrgb:3,1", "").fails(2, "Row 2");
    run("hint wwww:0,1", "").fails(2, "No code gives wwww");
    run("hint --colors 2 wwrr:0,0", "").fails(2, "No code gives");
    for row in ["wwrr", "wwrr:1", "wwrr:a,b", "wwr:1,1", "wwrr:-1,0"] {
        run(&format!("hint {row}"), "").fails(2, &format!("\"{row}\": "));
    }
    run("hint wwrr:200,200", "").fails(2, "Row 1");
}

#[test]
fn the_word_hint_costs_no_guess() {
    run("", "580\ngbyb\ncbwb\nhint\nHINT\nhint\ngryc\n")
        .says("Hint: 14 codes still fit.")
        .says("Hint: There is no blue: rows 1 and 2.")
        .says("Hint: A best guess is wwrg. It cannot be the secret")
        .says("done it in 3 guesses.");
}

#[cfg(unix)]
#[test]
fn hints_and_the_review_arrive_at_a_terminal() {
    let home = super::home();
    let mut game = super::pty::Terminal::game(home.path(), "--seed 580");
    game.sees("Guess 1").send("\t\t\t\t").sees("A best guess is wwrg").send("\rgryc\r");
    game.sees("Solved in 2").send("v").sees("Par 4.34 +");
}

#[test]
fn a_hinted_guess_comes_with_the_reason_of_its_habit() {
    run("hint", "").says("It is a pair and two singles");
    run("hint wwrr:1,1", "").says("it plays three colors, two");
    run("hint gwry:3,0 gwgy:3,0", "")
        .says("codes, which differ only at peg 3. It tries white and blue at once, and never")
        .says("leaves more than two codes, where a try at gwwy can leave three")
        .says("(gwyy gwcy) (gwby) (gwwy)");
    run("hint brrw:1,0 ycry:2,0 yccw:1,1", "").says("from each of the five codes");
}

#[test]
fn a_review_with_no_par_speaks_of_no_luck() {
    let rows = "wwrrgg bbyycc wrgbyc rwgbyc";
    let review = run(&format!("review --pegs 6 --colors 7 --secret rwgbyc {rows}"), "");
    assert!(!review.says("Row 4").out.contains("which  guesses"), "{}", review.out);
}
