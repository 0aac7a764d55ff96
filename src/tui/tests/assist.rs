//! These tests cover games that are played at a real board and typed in.

use super::*;

#[test]
fn a_game_is_followed_to_its_review_with_a_score_and_a_guess_corrected() {
    let mut player = Player::at_a_real_board();
    player
        .keys("gbyb\n")
        .sees("What did it get?")
        .keys("2b\n")
        .sees("B can mean either mark")
        .keys("BB\n")
        .sees("105 codes left");
    player.keys("cbwy\n11\n").keys("^e").sees("Row 2 has 1 in the right place").keys("01\n");
    player.keys("^e^ecbwb\n").sees("14 codes left").keys("\t\t").sees("There is no blue");
    player
        .keys("gcyr\n2A2B\ngryc\n40\n")
        .sees("Solved in 4 guesses")
        .keys("v")
        .sees("Par 4.34 + your choices 0.22");
}

#[test]
fn rows_that_conflict_are_named_and_can_be_corrected() {
    let mut player = Player::at_a_real_board();
    player.keys("wwww\n00\nwwwr\n30\n").sees("rows 1 and 2 conflict");
    player.keys("↓").keys("30\n").sees("Guess 3 of 10");
}

#[test]
fn a_win_that_was_a_slip_can_be_corrected() {
    let mut player = Player::at_a_real_board();
    player.keys("wrgb\n40\n").sees("Solved in 1 guess").keys("wx").sees("Solved in 1 guess");
    player.keys("^e").sees("Row 1 has 4 in the right place").keys("04\n").sees("9 codes left");
}

#[test]
fn a_guess_typed_in_place_of_marks_is_not_taken_for_them() {
    let mut player = Player::at_a_real_board();
    player.keys("bbyy\nrcyb").sees("C is not a count").keys("\n").sees("Type two numbers");
    player.keys("brbb\n").sees("Type two numbers").keys("bw^u00\n").sees("256 codes left");
}

#[test]
fn a_fact_is_not_given_again_after_the_next_row() {
    let mut player = Player::at_a_real_board();
    player.keys("gbyb\n20\ncbwb\n01\n\t\t").sees("There is no blue");
    player.keys("cbwb\n01\n\t\t").sees("Peg 1 is green");
}

#[test]
fn in_a_conflict_the_last_row_is_corrected_as_at_any_other_time() {
    let mut player = Player::at_a_real_board();
    player.keys("wwrr\n10\nggbb\n20\nyycc\n20\n").sees("conflict").keys("^e").sees("Row 3 has 2");
    player.keys("1 red\n").sees("Guess 4 of 10");
}

#[test]
fn pasted_rows_are_entered_at_a_real_board_and_fill_the_row_in_any_other_game() {
    let mut player = Player::at_a_real_board();
    player
        .paste("Guess;White;Black\r\n1. gbyb;0;2\r\n")
        .sees("105 codes left")
        .sees("misplaced marks come first");
    player.paste("cbwb 0 1\ngcyr XXO").sees("Line 2: X and O").sees("105 codes left");
    player.paste("cbwb").keys("\n").paste("0 bulls 1 cow").keys("\n").sees("14 codes left");
    let mut player = Player::seeded(580);
    player.paste("grey red red red").sees("Grey is not a color");
    player.paste("My game\n2. gbyb 2 0").sees("G B Y B Enter").sees("Guess 1 of 10");
}

#[test]
fn a_stored_game_is_corrected_from_the_history() {
    let mut player = Player::at_a_real_board();
    player.keys("wrgb\n40\nn").menu("History").keys("\n^e04\n").sees("9 codes left");
    assert!(
        player.store.archive().entries.iter().all(|game| game.resumable && game.grades.is_empty())
    );
}

#[test]
fn a_correction_that_would_delete_rows_asks_first_and_names_them() {
    let mut player = Player::at_a_real_board();
    player
        .keys("gbyb\n20\ncbwb\n01\ngcyr\n22\n^e↑↑40\n")
        .sees("makes row 1 the win, and deletes rows 2 and 3");
    player
        .keys("\n")
        .sees("deletes")
        .keys("n")
        .misses("deletes")
        .keys("40\n⎋")
        .misses("deletes")
        .sees("3 G C Y R");
    assert_eq!(player.store.archive().entries[0].session.rows().len(), 3);
    player.keys("40\ny").sees("Solved in 1 guess");

    let mut player = Player::scoring_the_computer();
    player.keys("02\n02\n↑↑40\n").sees("deletes row 2").keys("⎋").sees("Guess 3 of 10");
    player.keys("40\ny").sees("cracked wwrg in 1");
}

#[test]
fn a_waiting_guess_outlasts_a_correction_and_a_paste_that_does_not_score_it() {
    let mut player = Player::at_a_real_board();
    player.keys("gbyb\n11\ngcyr\n↑20\n").sees("1 G B Y B ● ● · ·").sees("▸ 2 G C Y R ●_");
    player.paste("cbwb 0 1").sees("2 C B W B").sees("▸ 3 G C Y R ●_");
    // The waiting guess is set aside during a conflict, and comes back afterward.
    player.keys("↑04\n").sees("conflict").keys("^e01\n").sees("▸ 3 G C Y R ●_");
    player.paste("gcyr 2 2").sees("3 G C Y R ● ● ○ ○").sees("▸ 4 [ ]");
}

#[test]
fn a_paste_with_a_row_after_a_win_is_refused_whole() {
    let mut player = Player::at_a_real_board();
    player.paste("gbyb 2 0\nwwww 4 0\ncbwb 0 1").sees("Row 3: The game is already over");
    assert!(player.sees("1 [ ]").store.archive().problems.is_empty());
}

#[test]
fn a_pasted_table_keeps_its_empty_cells() {
    let table = "Guess\tBlack\tWhite\tTotal\ngbyb\t2\t\t2\ncbwb\t\t1\t1\n\t\t\t";
    Player::at_a_real_board().paste(table).sees("14 codes left");
    Player::at_a_real_board().paste("gbyb ２ ０").sees("２ is not a count");
}

#[test]
fn a_paste_never_has_a_seed_and_no_legend_is_skipped() {
    let mut player = Player::at_a_real_board();
    player.paste("2026\ngbyb\nwrgc").sees("1296 codes left");
    assert!(player.store.archive().entries.is_empty());
    let legend = "white = right place, black = wrong place\nA game\ngbyb WW";
    Player::at_a_real_board().paste(legend).sees("what a mark means").sees("1296 codes");
}

#[test]
fn a_pasted_win_checks_only_the_rows_that_were_pasted_with_it() {
    let headed = |rows: &str| format!("\u{feff}Versuch;Schwarz;Weiß\n{rows}");
    Player::at_a_real_board().paste(&headed("> rrgg;1;0\n> bygw;4;0")).sees("Solved in 2");
    Player::at_a_real_board().keys("rrgg\n10\n").paste(&headed("bygw;4;0")).sees("in doubt");
}

#[test]
fn a_win_that_conflicts_shows_its_corrections_and_enter_accepts_them() {
    let mut player = Player::at_a_real_board();
    player
        .keys("rrgg\n01\nycrr\n40\n")
        .sees_at_every_size("If ycrr is the secret, row 1 should have had ○○.");
    let in_full = "If ycrr is the secret, row 1 should have been 0 in the right place, 2 in";
    assert!(player.screen(120, 35).contains(in_full));
    player.sees("1× R R G G ○ · · ·").sees("Enter accept").misses("reveal the secret");
    player.keys("\n").sees("1 R R G G ○ ○ · ·").sees("Solved in 2").keys("v").sees("Par 4.34");
    assert!(player.store.archive().entries[0].session.is_over());
}

#[test]
fn the_winning_row_can_be_corrected_by_hand_in_place_of_the_others() {
    let mut player = Player::at_a_real_board();
    player.keys("rrgg\n01\nycrr\n40\n^e").sees("Row 2 has 4").keys("⎋").sees("Enter accept");
    player.keys("^e30\n").sees("1 R R G G ○ · · ·").sees("Guess 3 of 10");
}

#[test]
fn after_a_reveal_every_wrong_row_is_named_and_the_game_goes_on() {
    let mut player = Player::at_a_real_board();
    player.keys("wwrr\n10\nggbb\n20\nyycc\n20\n\twrgb\n");
    player.sees("If wrgb is the secret, row 1 should have had ●○, row 2 ●○, row 3 no marks.");
    player.misses("If not").sees("3× Y Y C C ● ● · ·");
    player.keys("↑21\n").sees("row 3 no marks").keys("\n").sees("3 Y Y C C · · · ·");
    player.sees("Guess 4 of 10").misses("W R G B secret");

    let mut player = Player::scoring_the_computer();
    player.keys("00\n00\n\twwww\n").sees("Enter accept").keys("\n").sees("1 W W R G ● ● · ·");
    player.sees("Guess 3 of 10");
}

#[test]
fn corrections_that_make_an_earlier_row_the_win_ask_before_they_delete_the_rest() {
    let mut player = Player::at_a_real_board();
    player.keys("ycrr\n30\nwwww\n10\nycrr\n40\n\n").sees("deletes rows 2 and 3");
    player.keys("n").sees("Enter accept").keys("\ny").sees("Solved in 1 guess");
}

#[test]
fn the_question_before_rows_are_deleted_has_a_no_that_goes_back() {
    let mut player = Player::at_a_real_board();
    player.keys("rrgg\n10\nrwcb\n30\nrwcy\n30\nrwcb\n40\n\n").sees("deletes rows 3 and 4");
    player.sees_at_every_size("Esc no").keys("⎋").sees("Enter accept").sees("4 R W C B");
}

const GAME_WITH_A_MISTYPED_WIN: &str = "gbyb\n20\ncbwb\n01\ngcyr\n22\ngrcy\n40";

#[test]
fn a_mistyped_winning_row_is_only_a_condition_and_the_key_that_corrects_it_is_named() {
    let mut player = Player::at_a_real_board();
    player.keys(GAME_WITH_A_MISTYPED_WIN).keys("\n").sees_at_every_size(
        "If grcy is the secret, row 1 should have had ●○, row 3 ●○○○. If not, press Ctrl-E to \
         correct row 4, or twice for its pegs.",
    );
    player.keys("^e^egryc\n").sees("Solved in 4").sees("1 G B Y B ● ● · ·");
}

#[test]
fn an_enter_too_many_neither_accepts_corrections_nor_leaves_the_result_that_follows() {
    for (mut player, keys, next) in [
        (Player::at_a_real_board(), GAME_WITH_A_MISTYPED_WIN, "Solved in 4"),
        (Player::scoring_the_computer(), "00\n00\n\twwww", "1 W W R G ● ● · ·"),
    ] {
        player.keys(keys).waits = false;
        player.keys("\n\n\n").sees("Enter accept").wait().keys("\n\n").sees(next);
    }
}
