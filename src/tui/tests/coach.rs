//! Hints, the coach panel and the review.

use insta::assert_snapshot;

use super::*;

#[test]
fn screens() {
    let mut player = Player::seeded(580);
    assert_snapshot!("panel", player.keys("gbyb\ncbwb\n^pgbyc").at_three_sizes());
    assert_snapshot!("review", player.keys("^ugcyr\ngryc\nv↓↓").at_three_sizes());
}

#[test]
fn tab_gives_a_count_a_fact_and_a_guess_that_is_not_submitted() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\ncbwb\n").misses("assisted");
    player.keys("\t").sees("14 codes still fit").sees("assisted");
    player.keys("\t").sees("There is no blue: rows 1 and 2");
    player.keys("\t").sees("3 [W] W R G").sees("cannot be the secret").sees("tells more");
    player.sees("Guess 3 of 10").keys("\n\t").sees("still fit");
}

#[test]
fn keys_do_not_wait_for_a_hint_and_a_late_one_spares_the_row() {
    let mut player = Player::seeded(580);
    player.waits = false;
    player.keys("\t\t\t").sees("Thinking").keys("cc").sees("1 C C [ ]");
    player.wait().sees("wwrg").sees("1 C C [ ]");
}

#[test]
fn the_panel_warns_and_never_blocks() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\nrrrr").misses("cannot be").keys("^p").sees("105 codes still fit");
    player
        .sees("cannot be the secret: row 1")
        .keys("\n^pgryc\n")
        .sees("Solved in 3 guesses")
        .sees("Not counted assisted");
}

#[test]
fn a_row_can_be_tried_again_as_practice() {
    let mut player = Player::seeded(580);
    player.keys(SAMPLE_GAME).keys("v").sees("Par 4.34 + your choices 0.22 - luck 0.56 = 4 guesses");
    player
        .keys("↓↓\n")
        .sees("2 C B W B")
        .sees("▸ 3 [ ]")
        .keys("gryc\n")
        .sees("Solved in 3 guesses")
        .sees("Not counted practice");
    assert!(player.app.farewell().contains("3 guesses (practice)"));
    player.keys("⎋").sees("Row 3 of 4").keys("⎋").sees("Solved in 4 guesses");
}

#[test]
fn a_board_too_large_says_so_and_still_warns() {
    let rules = Rules::CLASSIC.adjust().pegs(8).colors(10).guesses(2).build().unwrap();
    let mut player = Player::new(Session::with_secret(rules, rules.parse("wrgbycom").unwrap()));
    player.keys("\t").sees("too large").misses("assisted");
    player.keys("^ptttttttt\nttttssss").sees("row 1").keys("\nv").sees("too large");
}

#[test]
fn only_help_that_tells_something_marks_a_game_assisted() {
    Player::seeded(580).keys("\t").sees("still fit").keys("\t^p^pgbyb\n").misses("assisted");
    Player::seeded(580).keys("\t\t\t").sees("assisted");
    Player::seeded(580).keys("^p").misses("assisted").keys("gbyb\n").sees("assisted");

    let rules = Rules::CLASSIC.adjust().pegs(8).colors(10).build().unwrap();
    let mut player = Player::new(Session::with_secret(rules, rules.parse("wrgbycom").unwrap()));
    player.keys("^ptttttttt\nssssssss\n").misses("assisted").keys("ttttssss").sees("assisted");
}
