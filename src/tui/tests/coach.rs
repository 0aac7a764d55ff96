//! These tests cover hints, the coach panel and the review.

use insta::assert_snapshot;

use super::*;

#[test]
fn screens() {
    let mut player = Player::seeded(580);
    assert_snapshot!("panel", player.keys("gbyb\ncbwb\n^p^pgbyc").at_three_sizes());
    assert_snapshot!("review", player.keys("^ugcyr\ngryc\nv").at_three_sizes());
}

#[test]
fn tab_gives_a_count_a_fact_and_a_guess_that_is_not_submitted() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\ncbwb\n").misses("assisted");
    player.keys("\t\t").sees("14 codes still fit").sees("assisted");
    player.keys("\t").sees("There is no blue: rows 1 and 2");
    player
        .keys("\t")
        .sees("3 [W] W R G")
        .sees("cannot be the secret")
        .sees("it tests the 14 codes");
    player.sees("Guess 3 of 10").keys("\n\t").sees("still fit");
}

#[test]
fn keys_do_not_wait_for_a_hint_and_a_late_one_spares_the_row() {
    let mut player = Player::seeded(580);
    player.waits = false;
    player.keys("\t\t\t\t").sees("Thinking").keys("cc").sees("1 C C [ ]");
    player.wait().sees("wwrg").sees("1 C C [ ]");
}

#[test]
fn the_panel_warns_and_never_blocks() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\nrrrr").misses("cannot be").keys("^p^p").sees("105 codes still fit");
    player
        .sees("If this were the secret, row 1")
        .keys("\n^pgryc\n")
        .sees("Solved in 3 guesses")
        .sees("Not counted: assisted");
}

#[test]
fn a_row_can_be_tried_again_as_practice() {
    let mut player = Player::seeded(580);
    player.keys(SAMPLE_GAME).keys("v").sees("Par 4.34 + your choices 0.22 - luck 0.56 = 4 guesses");
    player
        .sees("Row 3, a tip")
        .keys("\n")
        .misses("W W R G")
        .sees("2 C B W B")
        .sees("▸ 3 [ ]")
        .keys("gryc\n")
        .sees("Solved in 3 guesses")
        .sees("Not counted: practice");
    assert!(player.app.farewell().contains("3 guesses (practice)"));
    player.keys("⎋").sees("Row 3, a tip").keys("⎋").sees("Solved in 4 guesses");
}

#[test]
fn a_board_too_large_says_so_and_still_warns() {
    let rules = Rules::CLASSIC.adjust().pegs(8).colors(10).guesses(2).build().unwrap();
    let mut player = Player::with_secret(rules, "wrgbycom");
    player.keys("\t").sees("no rows yet").misses("assisted");
    player
        .keys("^ptttttttt\nttttssss")
        .sees("row 1")
        .keys("\t")
        .sees("There is no tan")
        .keys("\nv")
        .sees("too large");
}

#[test]
fn only_help_that_tells_something_marks_a_game_assisted() {
    Player::seeded(580).keys("\t").sees("still fit").keys("\t^p^p^pgbyb\n").misses("assisted");
    Player::seeded(580).keys("\t\t\t\t").sees("assisted");
    Player::seeded(580).keys("^p^p").misses("assisted").keys("gbyb\n").sees("assisted");

    let rules = Rules::CLASSIC.adjust().pegs(8).colors(10).build().unwrap();
    let mut player = Player::with_secret(rules, "wrgbycom");
    player.keys("^ptttttttt\nssssssss\n").misses("assisted").keys("ttttssss").sees("assisted");
}

#[test]
fn one_key_shows_why_a_step_at_a_time_with_its_rows_lit() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\ncbwb\n\t\t").misses("why").keys("\t").sees("Ctrl-Y why").keys("^y");
    player
        .sees("Why there is no blue")
        .sees("1 of 3 · places")
        .sees("▸ 2 C B W B")
        .misses("▸ 1")
        .sees("Blue B · B ·");
    player.keys("→→→").sees("3 of 3 · counting").sees("▸ 1 G B Y B").sees("Blue · · · · none");
    assert_snapshot!("why", player.at_three_sizes());
    player.keys("⎋").sees("Guess 3 of 10");
}

#[test]
fn a_hint_does_not_repeat_itself_and_saves_slight_facts_for_last() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\ncbwb\n\t");
    for fact in ["There is no blue", "Peg 1 is green", "Peg 3 is yellow"] {
        player.keys("\t\t").sees(fact).keys("cbwb\n");
    }
    // A hint also skips a fact that the player's notes already show.
    Player::seeded(580).keys("gbyb\ncbwb\n^nb⎋\t\t\t").sees("Peg 1 is green");
}

#[test]
fn a_puzzles_hints_lead_to_its_answer_and_its_end_has_the_walk_through() {
    let mut player = Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(3)).unwrap());
    for fact in [
        "no white",
        "no red",
        "no cyan",
        "Peg 1 is green",
        "Peg 2 is yellow",
        "Peg 3 is yellow",
        "no blue",
        "Peg 4 is green",
    ] {
        player.keys("\t").sees(fact);
    }
    player
        .menu("Give up")
        .keys("yw")
        .sees("Why it is gyyg")
        .sees("1 of 5")
        .keys("⇲")
        .sees("Green G · · G");
}

#[test]
fn the_review_opens_on_the_costliest_row_with_its_lesson_reason_chart_and_codes() {
    let mut player = Player::seeded(580);
    player
        .keys(GAME_WITH_A_MISTAKE)
        .sees("One thing to learn")
        .sees("Check your guess against every")
        .keys("v");
    player
        .sees("Row 3: check your guess against every row")
        .sees("row 1 would have three ●. It has two.");
    player
        .sees("loose +0.50 added 0.23")
        .sees("1 G B Y B ● ● · · ● ● ● · × ● ● · · ✓")
        .misses("wwrg");
    assert!(squeezed(&player.screen(40, 16)).contains("better G "));
    assert_snapshot!("check", player.at_three_sizes());
    player
        .keys("w")
        .sees("Why there is no blue")
        .keys("⎋l")
        .sees("before row 3: 14")
        .sees("G R Y C");
    player.keys("⎋⇱l").sees("1 to 220").sees("WWWW").keys("⇲").sees("1079 to 1296").sees("CCCC");
    player.keys("⎋?").sees("Par is how many");
}

#[test]
fn a_row_tried_again_is_graded_at_once() {
    let mut player = Player::seeded(580);
    player.keys(GAME_WITH_A_MISTAKE).keys("v\n").sees("Try row 3 again").keys("wwrg\n");
    player.sees("W W R G ○ ○ · ·").sees("Row 3 is best").sees("as a test no guess was better");
    player
        .keys("⎋\ngcyr\n")
        .sees("Row 3 is good: test several codes at once. The 14 codes left")
        .sees("saves 0.14");
    let archive = player.store.archive();
    assert!(archive.entries.iter().all(|entry| entry.skill.is_some() == entry.session.is_over()));
}

#[test]
fn each_habit_has_its_picture() {
    let review = |secret, guesses: &str| {
        let mut player = Player::with_secret(Rules::CLASSIC, secret);
        player.keys(guesses).keys("v");
        player
    };
    let mut split = review("bwgb", "rgbg\nbwrc\nbygc\ngwgc\nbwgw\nbwgb\n");
    assert_snapshot!("split", split.sees("tell them apart").sees("the same").at_three_sizes());
    review("gwby", "gwry\ngwgy\ngwcy\ngwby\n")
        .sees("test several codes at once")
        .sees("13")
        .keys("⇱")
        .sees("Row 1, a tip: open with a pair");
    review("gryc", "wwrb\nrrgr\ngryc\n")
        .sees("two new colors at a time")
        .sees("Tried W R B")
        .sees("New colors G Y C");
}

#[test]
fn the_reason_for_a_hinted_guess_shows_few_codes_one_by_one() {
    let mut player = Player::with_secret(Rules::CLASSIC, "gwby");
    player.keys("gwry\ngwgy\n\t\t\t^y").sees("Why wwwb").sees("If the secret is");
    player.sees("G W B Y ● ● ● · ╮ ● ○ · ·");
}

#[test]
fn a_hint_points_at_a_note_that_leaves_no_code() {
    let mut player = Player::seeded(580);
    player
        .keys("gbyb\ncbwb\n^n↓↓ →⎋\t\t")
        .sees("You crossed out green at peg 1")
        .sees("Green [×] ■ ■ ■");
    player.keys("\t").sees("14 codes still fit").misses("[×]");
}

#[test]
fn a_cell_that_is_still_possible_shows_through_a_wrong_note() {
    let mut player = Player::seeded(734396);
    player.keys("rrwg\nrbyc\nycbg\n^ng⎋").sees("Green × × × ×");
    player.keys("^p^p").sees("Green × × × ■!").sees("You crossed out green at peg 4");
    assert!(player.screen(40, 16).contains("4:··G···"));
}
