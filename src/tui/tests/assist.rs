//! Beside a real board.

use super::*;

fn at_the_board() -> Player {
    Player::new(Session::elsewhere(Rules::CLASSIC, &[]).unwrap())
}

#[test]
fn a_game_is_followed_to_its_review_with_a_score_and_a_guess_corrected() {
    let mut player = at_the_board();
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
    let mut player = at_the_board();
    player.keys("wwww\n00\nwwwr\n30\n").sees("rows 1 and 2 conflict");
    player.keys("↓").keys("30\n").sees("Guess 3 of 10");
}

#[test]
fn a_win_that_was_a_slip_can_be_corrected() {
    let mut player = at_the_board();
    player.keys("wrgb\n40\n").sees("Solved in 1 guess").keys("wx").sees("Solved in 1 guess");
    player.keys("^e").sees("Row 1 has 4 in the right place").keys("04\n").sees("9 codes left");
}

#[test]
fn a_guess_typed_in_place_of_marks_is_not_taken_for_them() {
    let mut player = at_the_board();
    player.keys("bbyy\nrcyb").sees("C is not a count").keys("\n").sees("Type two numbers");
    player.keys("brbb\n").sees("Type two numbers").keys("bw^u00\n").sees("256 codes left");
}

#[test]
fn a_fact_is_not_given_again_after_the_next_row() {
    let mut player = at_the_board();
    player.keys("gbyb\n20\ncbwb\n01\n\t\t").sees("There is no blue");
    player.keys("cbwb\n01\n\t\t").sees("Peg 1 is green");
}

#[test]
fn in_a_conflict_the_last_row_is_corrected_as_at_any_other_time() {
    let mut player = at_the_board();
    player.keys("wwrr\n10\nggbb\n20\nyycc\n20\n").sees("conflict").keys("^e").sees("Row 3 has 2");
    player.keys("1 red\n").sees("Guess 4 of 10");
}

#[test]
fn pasted_rows_are_entered_at_a_real_board_and_fill_the_row_in_any_other_game() {
    let paste = |text: &str| Event::Paste(text.into());
    let mut player = at_the_board();
    player
        .event(paste("Guess;White;Black\r\n1. gbyb;0;2\r\n"))
        .sees("105 codes left")
        .sees("misplaced marks come first");
    player.event(paste("cbwb 0 1\ngcyr XXO")).sees("Line 2: X and O").sees("105 codes left");
    player
        .event(paste("cbwb"))
        .keys("\n")
        .event(paste("0 bulls 1 cow"))
        .keys("\n")
        .sees("14 codes left");
    let mut player = Player::seeded(580);
    player.event(paste("grey red red red")).sees("Grey is not a color");
    player.event(paste("My game\n2. gbyb 2 0")).sees("G B Y B Enter").sees("Guess 1 of 10");
}

#[test]
fn a_stored_game_is_corrected_from_the_history() {
    let mut player = at_the_board();
    player.keys("wrgb\n40\nn").menu("History").keys("\n^e04\n").sees("9 codes left");
    assert!(
        player.store.archive().entries.iter().all(|game| game.resumable && game.grades.is_empty())
    );
}
