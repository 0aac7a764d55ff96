//! These tests check which lines above a game leave its bare counts in doubt.

use mastermind::Rules;

use super::no_row_lost::{GAME, assert_read, assert_refused};
use super::read_on;

const ROWS: &str = "gbyb 2 0\ncbwb 0 1";

#[test]
fn a_line_that_is_plainly_a_title_leaves_no_doubt() {
    for title in [
        "Game with Dad",
        "My first game",
        "Here are my guesses:",
        "MASTERMIND!",
        "Bulls and Cows",
        "2026-12-30",
        "30.12.2026 19:45",
        "12/30/26,,",
    ] {
        assert_read(&format!("{title}\n{ROWS}"), GAME);
        assert_read(&format!("{title}\n\n1. gbyb 2 0\n2. cbwb 0 1"), GAME);
    }
}

#[test]
fn any_other_line_leaves_bare_counts_in_doubt_and_is_named_by_its_own_number() {
    for line in [
        "train ride",
        "Essai Mal placés Bien placés",
        "Gissning Vita/Svarta",
        "Mystery 30 Dec",
        "Colors: white, red, green, blue, yellow, cyan",
        "Game;Vita;Svarta",
        "My Guess Vita Svarta",
        "My game, with the whites first",
    ] {
        for between in ["", "\n\n", "--------\n", "My game\n", "wwrg -\n"] {
            let text = format!("2026-12-30\n{line}\n{between}gbyb 0 2\ncbwb 1 0");
            assert_refused(&text, &format!("2: '{line}' leaves in doubt"));
        }
    }
    assert_refused("Gissning Vita Svarta\nwwrg;2,00;0,00", "leaves in doubt");
    let digits = read_on(Rules::BULLS, "Gissning Kor Tjurar\n1 2 3 4 2 0");
    assert!(digits.unwrap_err().contains("leaves in doubt"));
}

#[test]
fn a_header_named_marks_or_a_game_that_checks_itself_settles_the_doubt() {
    for text in [
        "train ride\nGuess White Black\ngbyb 0 2\ncbwb 1 0",
        "train ride\nGuess,Feedback\ngbyb,2 0\ncbwb,0 1",
        "Guess,White,Black\ntrain ride,,\ngbyb,0,2\ncbwb,1,0",
        "train ride\ngbyb BB\ncbwb W",
        "train ride\ngbyb 2 0\ncbwb 0 1\nSecret: gryc",
    ] {
        assert_read(text, GAME);
    }
    assert_read("train ride\ngbyb 2 0\ngryc 4 0", "gbyb:2,0 gryc:4,0");
}

#[test]
fn advice_to_take_out_a_line_above_the_rows_gives_both_ways_and_each_of_them_works() {
    let advice = "if the exact count comes first. If not, put the header Guess,Misplaced,Exact in \
                  its place";
    let slots = "Attempt,Slot 1,Slot 2,Slot 3,Slot 4,Correct Color,Correct Position";
    for (above, rows) in [
        ("Essai Mal placés Bien placés", "gbyb 0 2\ncbwb 1 0"),
        ("Essai;Mal;Bien", "gbyb;0,00;2,00\ncbwb;1,00;0,00"),
        (slots, "1,G,B,Y,B,0,2\n2,C,B,W,B,1,0"),
        (&("My game\n".repeat(10) + "Essai Mal Bien"), "gbyb 0 2\ncbwb 1 0"),
    ] {
        assert_refused(&format!("{above}\n{rows}"), advice);
        assert_read(&format!("Guess,Misplaced,Exact\n{rows}"), GAME);
        assert_read(rows, "gbyb:0,2 cbwb:1,0");
    }
    for text in ["gbyb 2 0\nNow what?\ncbwb 0 1", "Guess,White,Black\nTotal,2,0\ngbyb,0,2"] {
        assert_refused(text, "or take this line out.");
    }
}
