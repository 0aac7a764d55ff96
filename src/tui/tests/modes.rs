//! These tests cover the daily game, sharing, puzzles, games for two players, and games in which
//! the computer guesses.

use insta::assert_snapshot;
use jiff::civil::date;

use super::*;
use crate::play::Level;

fn puzzle() -> Player {
    Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(12)).unwrap())
}

#[test]
fn screens() {
    assert_snapshot!("puzzle", puzzle().keys("wwww\n^nw→c").at_three_sizes());
    assert_snapshot!("conflict", Player::scoring_the_computer().keys("00\n00\n").at_three_sizes());
    assert_snapshot!("share", Player::seeded(580).keys(SAMPLE_GAME).keys("x").at_three_sizes());
}

#[test]
fn each_mode_is_in_the_menu() {
    for (entry, sign) in [
        ("Daily game", "Daily 20"),
        ("New game", "Guess 1 of 10"),
        ("Play a seed", "▸ Seed"),
        ("Training", "Scoring a guess"),
        ("Two players", "look away"),
        ("Computer guesses", "1296 codes left"),
    ] {
        Player::new(Start::Prompt(Rules::CLASSIC)).menu(entry).sees(sign);
    }
    for (level, name) in ["easy", "medium", "hard"].into_iter().enumerate() {
        Player::new(Start::Prompt(Rules::CLASSIC)).puzzle(level).sees(&format!("Level {name}"));
    }
    let huge = Rules::CLASSIC.adjust().pegs(8).build().unwrap();
    for entry in ["Puzzle", "Computer guesses"] {
        Player::new(Start::Prompt(huge)).menu(entry).sees("too large");
    }
}

#[test]
fn sharing_copies_shows_and_prints_a_text_that_spoils_nothing() {
    let mut player = Player::new(Session::daily(date(2026, 12, 25)));
    player.keys("gbcw\n\t\tgbyc\nx").sees("🔴 🔴 ⚪ ➖");
    let text = "Mastermind daily 2026-12-25: 2/10, assisted\n🔴🔴⚪➖\n🔴🔴🔴🔴\nmastermind daily --date 2026-12-25";
    assert_eq!(player.effects, [Effect::Copy(text.into())]);
    assert!(player.app.farewell().contains(text));
}

#[test]
fn a_puzzle_names_the_broken_clue_and_counts_tries() {
    let mut player = puzzle();
    player.keys("rbww\n").sees("row 1 would have").sees("1×").sees("Try 2");
    player.keys("^p").misses("still fit").keys("cybr\n").sees("Solved in 2 tries");
    puzzle().keys("\t").sees(": rows").sees("assisted");
}

#[test]
fn notes_are_ticked_by_keyboard_and_are_no_assistance() {
    let mut player = Player::seeded(580);
    player.keys("^nwr→↓ ").sees("White × × × ×").sees("Red × × × ×").sees("Green ■ [×] ■ ■");
    player.sees("In the notes").sees("Esc goes back to the row");
    player.keys("g").sees("Green × [×] × ×").keys("g").sees("Green ■ [×] ■ ■");
    player
        .keys("←w⎋gryc")
        .misses("In the notes")
        .sees("White ■ ■ ■ ■")
        .keys("\n")
        .sees("Solved in 1 guess")
        .misses("assisted");
}

#[test]
fn two_players_set_a_masked_secret_and_swap() {
    let rules = Rules::CLASSIC.adjust().repeats(false).build().unwrap();
    let mut player = Player::new(Start::Versus(Match::new(rules)));
    player.keys("↑").sees("Arrows would show the secret. Type it, or click the colors.");
    player.keys("ggyr\n").sees("no repeats").misses("ggyr").misses("green is");
    player.keys("gcyr").sees("? ? ? ? Enter").misses("G C Y R").keys("\n").sees("Player 2, break");
    player
        .keys("wrgb\ngcyr\nn")
        .sees("Player 2, type a secret")
        .sees("Score 0 to 2")
        .keys("wrgb\nwrgb\n");
    player.sees("Player 1 wins, 1 to 2").misses("a replay");
    assert!(player.app.farewell().contains("Player 1 wins"));
}

#[test]
fn the_computer_is_scored_refuses_the_impossible_and_wins() {
    let mut player = Player::scoring_the_computer();
    player
        .sees("1 W W R G")
        .keys("31\n")
        .sees("no other place")
        .misses("exact")
        .keys("2\n")
        .sees("Type two numbers");
    player.keys("⌫0,2\n").sees("222 codes left").keys("02\n11\n22\n40\n").sees("cracked gryc in 5");
    let watched = ComputerGame::new(Rules::CLASSIC, Rules::CLASSIC.parse("gryc").ok()).unwrap();
    Player::new(Start::Computer(watched)).sees("cracked gryc in 5");
}

#[test]
fn a_conflict_is_corrected_or_explained() {
    let mut player = Player::scoring_the_computer();
    player.keys("00\n00\n").sees("rows 1 and 2 conflict").keys("12\n").sees("First pick the row");
    player.sees("1× W W R G · · · ·").keys("↓").sees("▸ 1×").keys("12\n").sees("Guess 3 of 10");
    let mut player = Player::scoring_the_computer();
    player.keys("00\n00\n\t⎋").sees("conflict").keys("\twwww\n");
    player.sees("If wwww is the secret, row 1 should have had ●●.").misses("row 2");
}

#[test]
fn a_small_screen_shows_the_broken_clue_and_the_assistance() {
    let rules = Rules::CLASSIC.adjust().pegs(6).colors(10).build().unwrap();
    let mut player = Player::new(Session::puzzle(rules, Seed::new(3)).unwrap());
    assert!(player.keys("wwwwww\n").screen(40, 16).contains("1×"));
    let mut player = Player::new(Session::daily(date(2026, 12, 25)));
    assert!(player.keys("wwww\n\t\t").screen(40, 16).contains("Guess 2 of 10 · assisted"));
}

#[test]
fn help_is_about_the_mode_in_play() {
    puzzle().keys("?").sees("your tries").misses("10 guesses");
    Player::scoring_the_computer().keys("?").sees("Think of a code");
    Player::new(Start::Prompt(Rules::BULLS)).keys("?").sees("earns ● ○").sees("earns one bull");
}

#[test]
fn a_puzzle_solved_again_is_practice() {
    let mut player = puzzle();
    player.keys("\tcybr\nacybr\nx").sees("solved in 1 try, practice");
    let practice = |entry: &crate::store::StoredGame| entry.session.is_practice();
    assert_eq!(Vec::from_iter(player.store.archive().entries.iter().map(practice)), [true, false]);
}

#[test]
fn the_daily_game_leaves_the_board_of_new_games_alone() {
    let usual = Settings { board: Rules::SUPER, ..Settings::default() };
    let mut player = Player::with(Start::Prompt(Rules::SUPER), usual);
    player.menu("Daily game").sees("Guess 1 of 10").menu("New game").sees("Guess 1 of 12");
    let mut player = Player::with(Session::daily(date(2026, 12, 25)), usual);
    player.keys("gbyc\nagbyc\nn").sees("Guess 1 of 12");
}

#[test]
fn scores_typed_while_the_computer_thinks_are_all_taken() {
    let mut player = Player::scoring_the_computer();
    player.waits = false;
    player.keys("02\n02\n11\n").wait().sees("Guess 4 of 10");
    // Scores still queued when a conflict appears were not meant as corrections, so they are
    // dropped.
    let mut player = Player::scoring_the_computer();
    player.waits = false;
    player.keys("00\n00\n12\n").wait().sees("rows 1 and 2 conflict");
}

#[test]
fn giving_up_asks_once_shows_the_secret_and_is_a_loss() {
    let mut player = Player::seeded(580);
    player
        .keys("gbyb\n")
        .menu("Give up")
        .keys("\n")
        .sees("Give up?")
        .keys("⎋⎋")
        .sees("Guess 2 of 10");
    player.menu("Give up").keys("y").sees("You gave up").sees("G R Y C secret").sees("v review");
    let stats = player.store.archive().stats(Rules::CLASSIC, &jiff::ZonedDateTime::now());
    assert_eq!((stats.played, stats.won(), stats.unfinished), (1, 0, 0));
    player.keys("⎋").misses("Give up").select("History").keys("\n").sees("gave up");

    Player::seeded(580).menu("Give up").keys("y").sees("was gryc").misses("review");
    puzzle().menu("Give up").keys("y").sees("C Y B R answer");
}

#[test]
fn the_first_help_in_a_game_that_would_count_takes_a_second_press() {
    for help in ["\t", "^p", "^o"] {
        let mut player = Player::new(Session::daily(date(2026, 12, 25)));
        player.keys("wwww\n").keys(help).sees("will not count").misses("assisted");
        player
            .keys("r")
            .keys(help)
            .misses("assisted")
            .keys(help)
            .sees("assisted")
            .sees("still fit");
    }
    let coached = Settings { coach: true, ..Settings::default() };
    let mut player = Player::with(Session::daily(date(2026, 12, 25)), coached);
    player.misses("will not count").keys("wwww\n\t").misses("will not count").sees("assisted");
    let mut player = Player::seeded(580);
    player.keys("\t\t").misses("will not count").keys("wwww\n\t").sees("will not count");
    player
        .menu("Coach panel")
        .sees("will not count")
        .menu("Coach panel")
        .sees("625 codes still fit");
}

#[test]
fn a_level_is_the_hardest_technique_needed_and_n_keeps_it() {
    let mut counts = [0; 3];
    for seed in 0..200 {
        let puzzle = Session::puzzle(Rules::CLASSIC, Seed::new(seed)).unwrap();
        let steps = mastermind::Reasoning::new(Rules::CLASSIC, puzzle.rows(), &Control::new())
            .unwrap()
            .steps();
        let needs =
            |names: &[&str]| steps.iter().any(|step| names.contains(&step.technique.name()));
        let level = if needs(&["suppose"]) {
            Level::Hard
        } else if needs(&["both", "compare"]) {
            Level::Medium
        } else {
            Level::Easy
        };
        assert_eq!(puzzle.level(), Some(level));
        counts[level as usize] += 1;
    }
    assert!(counts.iter().all(|&count| count > 40), "{counts:?}");

    let mut player = Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(3)).unwrap());
    player.keys("gyyg\nx").sees("puzzle 3 (easy)").keys("⎋");
    for _ in 0..5 {
        player.keys("n").sees("Level easy").menu("Give up").keys("y");
    }
    let tiny = Rules::CLASSIC.adjust().pegs(2).colors(2).build().unwrap();
    Player::new(Start::Prompt(tiny)).puzzle(2).sees("No hard puzzle turned up");
}

#[test]
fn making_a_puzzle_takes_no_keys_from_the_player_and_can_be_cancelled() {
    let rules = Rules::CLASSIC.adjust().pegs(8).colors(8).repeats(false).build().unwrap();
    let mut player = Player::new(Start::Prompt(rules));
    player.waits = false;
    player.puzzle(0).sees("Looking for a puzzle").keys("⎋").sees("Menu");
    assert!(matches!(player.app.waiting_for(), Some(crate::tui::worker::Question::Daily(_))));
    let control = Control::new();
    control.cancel();
    assert!(matches!(Level::Easy.puzzle(rules, &control), Err(mastermind::SolverError::Cancelled)));
}
