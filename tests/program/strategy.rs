//! These tests check `mastermind strategy`, and compare its totals with the published ones.

use serde_json::json;

use super::run;

#[test]
fn the_one_step_rules_match_the_literature() {
    for (name, opener, total, histogram) in [
        ("simple", "wwww", 7471, &[1, 4, 25, 108, 305, 602, 196, 49, 6][..]),
        ("knuth", "wwrr", 5801, &[1, 6, 62, 533, 694]),
        ("entropy", "wrgb", 5722, &[1, 4, 71, 612, 596, 12]),
        ("expected", "wwrg", 5696, &[1, 10, 54, 645, 583, 3]),
        ("parts", "wwrg", 5668, &[1, 12, 72, 635, 569, 7]),
    ] {
        let expected = json!({
            "strategy": name, "opener": opener, "total": total, "average": total as f64 / 1296.0,
            "worst": histogram.len(), "histogram": histogram, "over": 0,
        });
        assert_eq!(run(&format!("strategy {name} --json"), "").json(), expected);
    }
}

#[test]
fn optimal_totals_match_the_literature() {
    let optimal = |flags: &str| run(&format!("strategy optimal --json {flags}"), "").json();
    for (flags, total, worst) in [("", 5625, 6), ("--guesses 5", 5626, 5), ("--hard", 5660, 6)] {
        let found = optimal(flags);
        let found = json!([found["opener"], found["total"], found["worst"]]);
        assert_eq!(found, json!(["wwrg", total, worst]));
    }
    for (flags, total) in [
        ("--opener wwww", 6318),
        ("--opener wwwr", 5791),
        ("--opener wwrr", 5702),
        ("--opener wwrg", 5625),
        ("--opener wrgb", 5673),
        ("--colors 4", 905),
        ("--colors 5", 2463),
        ("--pegs 3", 854),
        ("--pegs 5 --colors 3", 816),
    ] {
        assert_eq!(optimal(flags)["total"], total, "{flags}");
    }
}

#[test]
fn many_colors_do_not_lose_their_symmetry() {
    // This search takes over half a minute if the solver has too little room for its lists of
    // guesses.
    assert_eq!(run("strategy optimal --json --pegs 3 --colors 10", "").json()["total"], 5242);
}

#[test]
fn a_wider_beam_comes_closer_to_the_optimum_and_never_passes_it() {
    let total = |width| {
        run(&format!("strategy beam --json --width {width}"), "").json()["total"].as_u64().unwrap()
    };
    let totals = [1, 4, 64].map(total);
    assert!(totals.is_sorted_by(|narrow, wide| narrow > wide) && totals[2] == 5625, "{totals:?}");
    run("strategy knuth --width 2", "").fails(2, "only for");
    run("strategy beam --width 0", "").fails(2, "--width");
}

#[test]
fn the_games_file_holds_a_real_strategy_with_the_same_total() {
    use mastermind::Rules;

    let home = super::home();
    let path = home.path().join("games.txt");
    for name in ["beam", "knuth", "simple", "optimal"] {
        let total =
            super::run_on(&format!("strategy {name} --json --games"), &path).json()["total"]
                .clone();
        let text = std::fs::read_to_string(&path).unwrap();
        let games: Vec<Vec<_>> = text
            .lines()
            .map(|line| line.split(' ').map(|guess| Rules::CLASSIC.parse(guess).unwrap()).collect())
            .collect();
        assert!(games.iter().map(|game| game[game.len() - 1]).eq(Rules::CLASSIC.codes()));
        assert_eq!(total, games.iter().map(Vec::len).sum::<usize>());
        // The next guess depends only on the feedback so far.
        let mut next = std::collections::HashMap::new();
        for game in &games {
            for (turn, guess) in game.iter().enumerate() {
                let seen: Vec<_> = game[..turn]
                    .iter()
                    .map(|&earlier| game[game.len() - 1].score(earlier))
                    .collect();
                assert_eq!(*next.entry(seen).or_insert(guess), guess);
            }
        }
    }
    run("strategy knuth --games /no/such/folder/x", "").fails(2, "--games: cannot write");
}

#[test]
fn the_guess_limit_is_kept_or_reported() {
    run("strategy optimal --guesses 4", "").fails(1, "no strategy can always win within 4 guesses");
    run("strategy optimal --guesses 1 --opener wwrr", "").fails(1, "after opening with wwrr");
    run("strategy optimal --pegs 2 --colors 2 --no-repeats --guesses 1 --opener wr", "")
        .fails(1, "1 guess");
    run("strategy simple --guesses 7", "").says("55 games ran over").says(" 6  602 ####");
}

#[test]
fn what_cannot_be_done_is_refused() {
    run("strategy knuth --pegs 8 --colors 10", "").fails(2, "too large");
    run("strategy knuth --opener wwrr --no-repeats", "").fails(2, "--opener");
    run("strategy knuth --threads 0", "").fails(2, "--threads");
}

#[cfg(unix)]
#[test]
fn a_hopeless_search_warns_shows_progress_and_stops_at_ctrl_c() {
    // If the tests were started with SIGINT ignored, installing a handler keeps the child from
    // ignoring it too.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    let home = super::home();
    let mut search =
        super::pty::Terminal::game(home.path(), "strategy optimal --preset super --threads 1");
    search.sees("warning:").sees("Searching [").send("\x03");
    assert!(!search.wait().success() && search.is_restored());
}

#[test]
fn the_games_are_written_only_on_success_and_a_dash_is_stdout() {
    let home = super::home();
    let [kept, new] = ["kept.txt", "new.txt"].map(|name| home.path().join(name));
    std::fs::write(&kept, "mine").unwrap();
    for path in [&kept, &new] {
        super::run_on("strategy optimal --guesses 3 --games", path).fails(1, "no strategy");
    }
    assert!(std::fs::read_to_string(kept).unwrap() == "mine" && !new.exists());
    let piped = run("strategy knuth --games -", "");
    assert!(piped.out.lines().count() == 1296 && piped.err.contains("5801 guesses"));
}
