//! These tests check that no row passes for a remark, and that a refusal gives advice which keeps
//! every row.

use mastermind::Rules;

use super::read_on;

pub const GAME: &str = "gbyb:2,0 cbwb:0,1";

#[track_caller]
pub fn assert_read(text: &str, rows: &str) {
    assert_eq!(read_on(Rules::CLASSIC, text).as_deref(), Ok(rows), "{text}");
}

#[track_caller]
pub fn assert_refused(text: &str, cause: &str) -> String {
    let refusal = read_on(Rules::CLASSIC, text).expect_err(text);
    assert!(refusal.contains(cause), "{text}: {refusal}");
    refusal
}

#[test]
fn a_line_with_the_cells_of_a_row_is_no_remark_until_the_game_is_over() {
    assert_refused("Guess,Black,White\ngbyb,2,0\ncbom,,1", "3: 'o' is not a color");
    assert_refused("580\nGuess,Black,White\ngbyb,2,0\ncbom,,1", "4: 'o' is not a color");
    assert_refused("Guess\tFeedback\ngbyb\t2 0\ncbom\t?", "3: ");
    assert_refused("gbyb;2;0\ncbom;;1", "2: 'cbom;;1' is not a row");
    assert_read("gbyb:2,0\ncbwb:0,1\nHelp me, please", GAME);
    assert_read("Guess,Black,White\ngbyb,2,0\ngryc,4,0\nWell,done,Tom", "gbyb:2,0 gryc:4,0");
}

#[test]
fn a_win_does_not_overrule_a_line_that_puts_the_misplaced_mark_first() {
    let rows = "wrwb 2 0\nygwb 4 0";
    assert_read(&format!("white first, black second\n{rows}"), "wrwb:0,2 ygwb:0,4");
    for line in [
        "I wrote the whites and the blacks",
        "Wrong place is before right place",
        "black after white",
        "cows first",
        "the second number is black",
        "W before B",
        "white = wrong place, black = right place",
    ] {
        assert!(read_on(Rules::CLASSIC, &format!("{line}\n{rows}")).is_err(), "{line}");
        assert!(read_on(Rules::CLASSIC, &format!("{rows}\n{line}")).is_err(), "{line}");
    }
    // These rows are no game with their counts turned round, so the win stands.
    let (game, won) =
        ("gbyb 2 0\ncbwb 0 1\ngcyr 2 2\ngryc 4 0", format!("{GAME} gcyr:2,2 gryc:4,0"));
    for remark in ["That was close, my first win!", "I ruled out white and red early"] {
        assert_read(&format!("{game}\n{remark}"), &won);
    }
    for title in ["The first is black and the second white", "Colors: w r g b y c\nblack = exact"] {
        assert_read(&format!("{title}\n{game}"), &won);
    }
    assert_refused(&format!("I wrote the whites and the blacks\n{game}"), "in doubt");
    assert_read(&format!("Versuch;Schwarz;Weiß\n{rows}"), "wrwb:2,0 ygwb:4,0");
    assert_read(
        "white = wrong place, black = right place\nwrwb B B W\nwbwg BBBB",
        "wrwb:2,1 wbwg:4,0",
    );
}

#[test]
fn a_single_cell_is_judged_as_it_would_be_without_its_padding() {
    for header in ["", "Guess,Black,White\n"] {
        let read = |line: &str| {
            read_on(Rules::CLASSIC, &format!("{header}gbyb,2,0\ncbwb,0,1\n{line}")).ok()
        };
        for (cell, is_skipped) in [
            ("to be continued", true),
            ("done", true),
            ("\"Help me, please\"", true),
            ("gcyx", false),
            ("I got 2 black", false),
            ("newest first", false),
        ] {
            let expected = is_skipped.then(|| GAME.to_owned());
            for line in [cell.into(), format!("{cell},,"), format!(",{cell},")] {
                assert_eq!(read(&line), expected, "{header}{line}");
            }
        }
    }
}

#[test]
fn unused_rows_are_ignored_however_many_there_are() {
    for last in [12, 300] {
        let unused = String::from_iter((3..=last).map(|number| format!("{number},,,\n")));
        assert_read(&format!("1,gbyb,2,0\n2,cbwb,0,1\n{unused}"), GAME);
    }
}

#[test]
fn a_mistyped_guess_of_digits_is_no_unused_row() {
    for guess in ["5567,,", "789,,", "78901."] {
        assert!(read_on(Rules::BULLS, &format!("0123,1,0\n{guess}\n4567,0,1")).is_err(), "{guess}");
    }
    assert_eq!(read_on(Rules::BULLS, "1,0123,1,0\n2,,,\n12,,,").unwrap(), "0123:1,0");
}

#[test]
fn a_line_that_seems_to_name_the_secret_is_told_how_to() {
    for line in ["Code: gryc", "The code was GRYC."] {
        for text in [format!("{line}\ngbyb 2 0"), format!("gbyb 2 0\n{line}")] {
            assert_refused(&text, "a line such as Secret: gryc.");
        }
    }
}

#[test]
fn what_the_manual_promises_is_read() {
    for text in [
        "1. gbyb 2 0\n2. cbwb 0 1\n3.\n4.",
        "Nr;Tipp;Schwarz;Weiß\n1;gbyb;2;0\n2;cbwb;0;1\n3;;;\n4;;;\nSecret: gryc",
        "Guess;Black;White\ngbyb;2,00;0,00\ncbwb;0,0;1,0",
        "#\tGuess\tWhite\tBlack\n1,00\tgbyb\t0,00\t2,00\n2,00\tcbwb\t1,00\t0,00",
        "Tipp;Schwarz;Weiß\ngbyb;2,00;0,00\ncbwb;0.0;1.0\nSecret: gryc",
        "gbyb;2,0\ncbwb;0,1\nRound 2:",
        "gbyb,\"2,00\",\"0,00\"\ncbwb,\"0,00\",\"1,00\"",
        "Guess;Feedback\ngbyb;2,0\ncbwb;0,1",
        "Note,Guess,Black,White\n\"two\nlines\",gbyb,2,0\n\"a \"\"third\"\",\nor more\",cbwb,0,1",
        "Guess,Black,White\ngbyb,2,0\ncbwb,0,1\nWhat now?,,",
    ] {
        assert_read(text, GAME);
    }
    for label in
        ["Attempt ", "Move ", "Try #", "Round ", "No. ", "Guess number ", "Number ", "Row #"]
    {
        assert_read(&format!("{label}1: gbyb 2 0\n{label}2: cbwb 0 1\n{label}3:"), GAME);
        assert_refused(&format!("{label}2: cbwb 0 1"), "numbered 2");
    }
    for question in [
        "Was the first guess better than the last?",
        "Is red in the right place?",
        "Thanks. Should I try red first?",
    ] {
        assert_read(&format!("gbyb 2 0\ncbwb 0 1\n{question}"), GAME);
        assert_read(&format!("580\ngbyb\ncbwb\n{question}"), GAME);
    }
}

#[test]
fn a_question_or_a_note_hides_neither_the_order_nor_a_row() {
    for (line, cause) in [
        ("Last guess first, so what next?", "change the order"),
        ("Is it ok that the newest is first?", "change the order"),
        ("Does it matter that the rows are in reverse order?", "change the order"),
        ("Is it a problem that I wrote the whites first?", "in doubt"),
    ] {
        assert_refused(&format!("gbyb 2 0\ncbwb 0 1\n{line}"), cause);
    }
    for opening in ["Safe, I hope,gbyb,2,0", "oops,gbyx,2,0", "oops,gbyb,,"] {
        let text = format!("Note,Guess,Black,White\n\"{opening}\nfine\",cbwb,0,1");
        assert_refused(&text, "never closed");
    }
    assert_refused("Note,Guess,Black,White\n\"oops,gbyb,2,0\nfine\",cbwb,0,1", "never closed");
    assert_refused("Guess,Note,Black,White\ngbyb,\"oops,2,0\ncbwb,fine\",0,1", "never closed");
}

#[test]
fn a_refusal_names_the_cause_and_keeps_every_guess() {
    for line in ["I tried wwrr", "wwrr came first, not last", "white = exact, as for wwrr"] {
        for text in [format!("{line}\ngbyb 2 0"), format!("gbyb 2 0\n{line}")] {
            assert!(!assert_refused(&text, "").contains("line out"), "{text}");
        }
    }
    assert_refused("I tried wwrr\ngbyb 2 0", "write it as a row");
    for text in ["gryc 4 0\ncbwb 0 1\ngbyb 2 0", "Secret: gryc\ngryc 4 0\ngbyb 2 0"] {
        assert_refused(text, "probably newest first");
    }
    assert_refused("ybwy o...", "1: O can mean");
    assert_refused("ybwy xx..", "1: X can mean");
}
