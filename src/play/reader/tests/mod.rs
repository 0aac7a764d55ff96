//! These tests check that rows and feedback are read correctly in the ways that people write them.

mod no_row_lost;
mod titles;
mod written_at_random;

use mastermind::{Feedback, Row, Rules, Seed, Symbols, Terms};

use super::names::{FILLERS, NAMES, PAIRS, SYNONYMS};
use super::{
    GameFile, NotFeedback, NotRow, Notice, Order, Refusal, RowReader, could_become_feedback,
    parse_feedback,
};

const MANUAL: &str = include_str!("../../../../docs/commands.md");

/// Returns the manual's examples of feedback, each of which means 2 exact and 1 misplaced.
fn examples() -> impl Iterator<Item = &'static str> {
    let table = MANUAL.split("| Kind | Examples |").nth(1).unwrap().split("\n\n").next().unwrap();
    table.split('`').skip(1).step_by(2)
}

fn row(text: &str) -> Result<Row, NotRow> {
    RowReader::new(Rules::CLASSIC).row(text, 1)
}

fn file_on(rules: Rules, text: &str) -> Result<(Vec<Row>, Vec<Notice>), Refusal> {
    let (mut game, mut notices) = (GameFile::new(rules, None), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        notices.extend(game.take(line, number)?);
    }
    game.finish()?;
    Ok((game.rows(), notices))
}

fn file(text: &str) -> Result<(Vec<Row>, Vec<Notice>), NotRow> {
    file_on(Rules::CLASSIC, text).map_err(|refusal| refusal.error)
}

fn unknown(line: &str, may_head: bool) -> NotRow {
    NotRow::Unknown { line: line.into(), example: "wrgb".into(), may_head }
}

fn title(line: &str) -> Notice {
    Notice::Title(unknown(line, true))
}

#[test]
fn every_notation_in_the_manual_gives_the_same_feedback() {
    assert!(examples().count() > 15);
    for text in examples() {
        assert!(text.char_indices().all(|(end, _)| could_become_feedback(&text[..end])), "{text}");
    }
    for text in examples().chain([
        "wbb",
        "● ● ○ ·",
        "2a 1b",
        "1W2B",
        "2 bulls and 1 cow",
        "2 Strikes, 1 Ball",
        "+2 +1",
        "black: 2 white: 1",
        "misplaced 1 exact 2",
        "bulls=2, cows=1",
        "2:1",
        "B:2 W:1",
        "w1 b2",
        "2 correct, 1 wrong position",
        "2 in the right place, 1 in the wrong place",
        "two black pegs and one white peg",
        "2 hits 1 blow",
        "⚫\u{fe0f}⚫⚪",
    ]) {
        assert_eq!(parse_feedback(text), Ok(Feedback::new(2, 1)), "{text}");
    }
    for text in ["-", "None", "—", "....", "0B", "no pegs", "no black, no white"] {
        assert_eq!(parse_feedback(text), Ok(Feedback::new(0, 0)), "{text}");
    }
    assert_eq!(parse_feedback("2B"), Err(NotFeedback::Ambiguous(2)));
    for text in ["XXO", "2X1O", "X O . ."] {
        assert_eq!(parse_feedback(text), Err(NotFeedback::TwoSenses("X and O")), "{text}");
    }
    for (text, piece) in [
        ("BBX", "bbx"),
        ("xAyB", "xayb"),
        ("BRW", "brw"),
        ("2 fijas 1 pica", "fijas"),
        ("２ ０", "２"),
    ] {
        assert_eq!(parse_feedback(text), Err(NotFeedback::Stray(piece.into())));
    }
    assert!(matches!(parse_feedback(&"b".repeat(300)), Err(NotFeedback::Stray(_))));
    for text in ["", "2", "21", "2 1 0", "2B1B", "2R1C", "black 1 2 white", "2 black 1 a"] {
        assert_eq!(parse_feedback(text), Err(NotFeedback::Unknown), "{text}");
    }
    assert!(
        ["2 1", "BBW", "2R1W", "2B1C", "2S1B", "none"]
            .iter()
            .all(|text| NotFeedback::Unknown.to_string().contains(text))
    );
}

#[test]
fn the_manual_prints_the_table_of_names() {
    let table = MANUAL.split("| Name of | Names |\n|---|---|\n").nth(1).unwrap();
    let printed =
        table.lines().map_while(|line| Some(line.split('|').nth(2)?.trim().replace('`', "")));
    let pairs = PAIRS.map(|pair| pair.join("/").to_uppercase()).join(", ");
    let synonyms = SYNONYMS.map(|(word, usual)| format!("{word} as {usual}")).join(", ");
    let mut expected = NAMES.map(|(_, names)| names.to_owned()).to_vec();
    expected.extend([pairs, FILLERS.join(", "), synonyms]);
    assert_eq!(printed.collect::<Vec<_>>(), expected);
}

#[test]
fn a_row_is_split_where_its_guess_ends() {
    for text in [
        "gbyb 2 0",
        "g b y b BB",
        "green, blue, yellow, blue, 2,0",
        "g b y b 2A",
        "gbyb -> (2,0)",
        "- gbyb - 2/0",
        "Row 1: gbyb: RR",
        "#1 GBYB 2 black",
    ] {
        assert_eq!(
            row(text),
            Ok(Row::new(Rules::CLASSIC.parse("gbyb").unwrap(), Feedback::new(2, 0))),
            "{text}"
        );
    }
    for (text, cause) in [
        ("gbyb", "needs its feedback"),
        ("gby 2 0", "Too few pegs"),
        ("3. gbyb 2 0", "numbered 3"),
        ("grey red red red 1 0", "'grey' is not"),
    ] {
        assert!(row(text).unwrap_err().to_string().contains(cause), "{text}");
    }
    let bulls = |text| {
        RowReader::new(Rules::BULLS)
            .row(text, 1)
            .map(|row| (row.guess().to_string(), row.feedback()))
    };
    for text in ["0 1 2 3 1 2", "1. 0123 1 2", "1,0123,1,2", "1 0 1 2 3 1 2"] {
        assert_eq!(bulls(text), Ok(("0123".into(), Feedback::new(1, 2))), "{text}");
    }
    assert!(bulls("4 0 1 2 3 1 2").is_err());
}

#[test]
fn a_game_is_read_as_people_write_it_down_and_each_skipped_line_is_named() {
    let rows = vec![row("gbyb 2 0").unwrap(), row("cbwb 0 1").unwrap()];
    let header = |misplaced_first| {
        vec![Notice::Header(if misplaced_first {
            Order::MisplacedFirst
        } else {
            Order::ExactFirst
        })]
    };
    for (text, notices) in [
        ("1. gbyb 2 0\n2. cbwb 0 1", vec![]),
        ("My game\ngbyb 2 0\ncbwb 0 1", vec![title("My game")]),
        ("Guess,Black,White\ngbyb,2,0\ncbwb,0,1", header(false)),
        ("White,Black,Guess\n0,2,gbyb\n1,0,cbwb", header(true)),
        ("#,Guess,Black,White,Remarks\n1,gbyb,2.0,0.0,lucky\n2,cbwb,0.0,1.0,", header(false)),
        ("Guess,White,Black\ngbyb,0,2\ncbwb,1,0", header(true)),
        ("Guess;W;B\ngbyb;0;2\ncbwb;1;0\n;;", header(true)),
        ("Guess A B\ngbyb 2 0\ncbwb 0 1", header(false)),
        ("Guess\tWrong place\tRight place\ngbyb\t0\t2\ncbwb\tW", header(true)),
        ("gbyb;2;0\n\"cbwb\",\"0\",\"1\"", vec![]),
        (
            "| # | Guess | Cows | Bulls |\n|---|:-:|---|---|\n| 1 | `gbyb` | 0 | 2 |\n| 2 | `cbwb` | 1 | 0 |",
            header(true),
        ),
        ("580\ngbyb 2 0\ncbwb 0 1", vec![]),
        ("Monday\nSeed: 580\n1. gbyb\nhint\n2. cbwb", vec![title("Monday"), Notice::Hint]),
    ] {
        assert_eq!(file(text), Ok((rows.clone(), notices)), "{text}");
    }
    assert_eq!(
        file("580\ngbyb 2 0\ncbwb 1 0"),
        Err(NotRow::Contradicts { number: 2, earned: rows[1].feedback() })
    );
    for text in [
        "gbyx 2 0\ncbwb 0 1",
        "gbyx XXO",
        "gby BB",
        "gbyb 2",
        "gbyb 2 0\nMy game\ncbwb 0 1",
        "580\ngbyx 2 0",
        "2. cbwb 0 1\n1. gbyb 2 0",
        &"title\n".repeat(11),
    ] {
        assert!(file(text).is_err(), "{text}");
    }
}

#[test]
fn whatever_is_printed_reads_back_the_same() {
    let lists = [
        "123456",
        "ABCDEF",
        "0o1lx",
        "purple,pink,brown,black",
        "red,white,blue,tan,silver",
        "brwacs",
    ];
    let with_symbols =
        |list: &str| Rules::CLASSIC.adjust().symbols(list.parse().unwrap()).build().unwrap();
    let tiny = Rules::CLASSIC.adjust().pegs(2).build().unwrap();
    for rules in lists.map(with_symbols).into_iter().chain([
        Rules::CLASSIC,
        Rules::SUPER,
        Rules::BULLS,
        tiny,
    ]) {
        assert!(
            rules
                .symbols()
                .is_none_or(|symbols| symbols.to_string().parse::<Symbols>() == Ok(symbols))
        );
        for seed in 0..100 {
            let [secret, guess] = [seed, seed + 1000].map(|seed| Seed::new(seed).secret(rules));
            let (feedback, names) = (
                secret.score(guess),
                Vec::from_iter(guess.pegs().map(|color| color.name())).join(", "),
            );
            let mut texts = vec![
                format!("{guess}:{},{}", feedback.exact(), feedback.misplaced()),
                format!("Clue 1: {guess}  {feedback}"),
                format!("Guess 1: {names}. {feedback}."),
            ];
            texts.extend(
                [Terms::Signs, Terms::BullsAndCows]
                    .map(|terms| format!("{guess} {}", terms.feedback(feedback))),
            );
            for text in texts {
                assert_eq!(
                    RowReader::new(rules).row(&text, 1),
                    Ok(Row::new(guess, feedback)),
                    "{text}"
                );
            }
        }
    }
}

/// Reads a game, and returns its rows in the form `gbyb:2,0 cbwb:0,1`, or the reason why it was
/// refused.
fn read_on(rules: Rules, text: &str) -> Result<String, String> {
    match file_on(rules, text) {
        Ok((rows, _)) => Ok(Vec::from_iter(rows.iter().map(short)).join(" ")),
        Err(Refusal { line, error }) => Err(format!("{line}: {error}")),
    }
}

fn short(row: &Row) -> String {
    format!("{}:{},{}", row.guess(), row.feedback().exact(), row.feedback().misplaced())
}

#[test]
fn a_header_is_read_by_its_columns_and_a_title_changes_nothing() {
    for text in [
        "My colors: white, red, green, blue, yellow, cyan\ngbyb 2 0",
        "Colors: white, red, green, blue, yellow, cyan\ngbyb BB",
        "Game 2: Red vs Blue\n\ngbyb 2 0",
        "Bulls and Cows\ngbyb 2 0",
        "Guess who won the game\ngbyb 2 0",
        "Code red\ngbyb BB",
        "Guess,Feedback\ngbyb,2,0",
        "Guess,Feedback,Notes\ngbyb,BB,lucky",
        "Try,Code,Score\n1,gbyb,2 0",
        "white first, then black\ngbyb 0 2",
        "white first, then black\nGuess,Feedback\ngbyb,0 2",
        "Guess,Black,White,Total\ngbyb,2,,2",
        "Guess,Total,White,Black\ngbyb,2,,2",
        "Guess,White/Black\ngbyb,0/2",
        "Guess,Feedback (W/B)\ngbyb,0/2",
        "Position 1,Position 2,Position 3,Position 4,White,Black\ng,b,y,b,0,2",
        "Attempt,White,Black\ngbyb,,2",
        "Guess,WhitePegs,BlackPegs\ngbyb,0,2",
        "Turn,Pegs,Black (right place),White (wrong place)\n1,gbyb,2,",
        "#,Guess,Black,White\n1,gbyb,2,\n2,,,\n3,,,",
        "Guess,Black,White,Note\ngbyb,2,0,\"good, I think\"",
        "Guess\tBlack\tWhite\ngbyb\t2\t",
        "Guess,Total,Exact\ngbyb 2 exact",
        "580\nGuess,Black,White\ngbyb,,",
        "gbyb 2:0",
        "Guess #1: gbyb B2 W0",
        "First game, 4 pegs 6 colors\ngbyb 2 0",
        "Cows and Bulls\ngbyb 2 bulls",
        "Monday, 24 December, at home\nGuess,Black,White\ngbyb,2,-",
        "(white pegs, black pegs)\ngbyb 0 2",
        "guess w b\ngbyb 0 2",
        "guess,number_of_white_pegs,Black (B)\ngbyb,0,two",
        "Guess  Wrong place  Right place  Total\ngbyb  0  2  2",
        "Turn,Guess,,,,White,Black\n1,g,b,y,b,0,2",
        "First,Second,Third,Fourth,White,Black\ngreen,blue,yellow,blue,0,2",
        "Attempt,White,Black,Total\ngbyb,0,2,2",
        "Guess,Exact,Misplaced,Wrong\ngbyb,2,0,2",
        "Guess,Black,White,Note\ngbyb,2,0,\"thought of\nwwrr 1 0\"",
        "Guess,\"White\npegs\",Black\ngbyb,0,2",
        "Secret: gryc\ngbyb",
        "gbyb 2 0\nThe answer was gryc.",
        "**gbyb** 2 0",
        "gbyb 2-0",
        "gbyb 2 0\nWhy?",
        "Guess,Score (W-B)\ngbyb,0-2",
        "1 - GBYB - 2B 0W",
        "G-B-Y-B 2 0",
        "Guess,Feedback\ng-b-y-b,2 – 0",
        "> Guess,White,Black\n>\n> gbyb,-,2",
        "\u{feff}gbyb 2 0",
        "gbyb 2 0\nWhat should I play next?",
        "Guess,Black,White\ngbyb,2,0\nWas gbyb a good start, Tom?",
        "1st,2nd,3rd,4th,Cows,Bulls\ng,b,y,b,0,2",
        "Tipp,B,W\ngbyb,2,0",
        "\"Guess\",\"White\",\"Black\",\"Notes; ideas\"\ngbyb,0,2,",
        "\"White\npegs\";Black;Guess\n0;2;gbyb",
        "Game,Guess,Black,White\n7,gbyb,2,0\n8,,,",
        "gbyb\nSecret: gryc",
    ] {
        assert_eq!(read_on(Rules::CLASSIC, text).as_deref(), Ok("gbyb:2,0"), "{text}");
    }
}

#[test]
fn what_could_be_read_as_another_game_is_refused_with_its_cause() {
    for (text, cause) in [
        ("Guess,Total,Exact\nrrgy,2,1", "in doubt"),
        ("Guess Total Exact\nrrgy 2 1", "in doubt"),
        ("Guess,Whte,Black\nrrgy,2,1", "in doubt"),
        ("Guess,X,O\nrrgy,2,1", "in doubt"),
        ("Cows and Bulls\nrrgy 2 1", "in doubt"),
        ("white first\nrrgy 2 1", "in doubt"),
        ("black after white\nrrgy 2 1", "in doubt"),
        ("Guess,Black,White\ngbyb,,", "needs its feedback"),
        ("Guess,Total,Black,White\ngbyb,2,2", "line up"),
        ("gbyb 2 0\nGuess,White,Black", "before the first row"),
        ("white red gren blue\ngbyb 2 0", "'gren'"),
        ("gbyb ２ ０", "'２'"),
        ("580\ngbyb ２ ０", "'２'"),
        ("gbyb 2 0 I think", "'i'"),
        ("gbyx 2 hits 1 blow\ngbyb 2 0", "'x'"),
        (&format!("580{}", "\njunk".repeat(101)), "Over 100 lines"),
        ("Guess,Right color,Right place\nrrgy,2,1", "in doubt"),
        ("Versuch;Weiss;Schwarz\nrrgy;2;1", "'Versuch;Weiss;Schwarz' leaves in doubt"),
        ("Versuch  Weiss  Schwarz\nrrgy  2  1", "in doubt"),
        ("essai blancs noirs\nrrgy 2 1", "in doubt"),
        ("newest first\nrrgy BW\ngbyb BB", "change the order"),
        ("Guess,Black,White\ngbyb,2,0\nTotal,2,0", "'Total,2,0' is not a row"),
        ("white first\nGuess,Feedback\nrrgy,2 1", "in doubt"),
        ("gbyb 0 2\nbygb 4 0\nwhites came first", "in doubt"),
        ("white = right place, black = wrong place\nrrgy WWB", "what a mark means"),
        ("Guess,White (right place),Black (wrong place)\nrrgy,2,1", "what a mark means"),
        ("First guess CCGY - no pegs\ngbyb 2 0", "no pegs' is not a row"),
        ("580\nI tried gbyb\ncbwb", "'I tried gbyb' is not a row"),
        ("Game 1: gbyx 2 0", "as wrgb 1 0, or take this line out"),
        ("Guess,Feedback,Note\ngbyx,BB,lucky\ngbyb,BB,", "'x'"),
        ("Round,Guess,Black,White\n2,cbwb,0,1", "numbered 2"),
        ("Guess,Black,White,Guess #\ncbwb,2,,2", "numbered 2"),
        ("Turn,Guess,Code,Black,White\n1,gbyb,gryc,2,0", "Two columns name the guess"),
        ("code,guess,black,white\ngryc,gbyb,2,0", "Two columns name the guess"),
        ("Turn,Guess,Black,White\nfirst,gbyb,2,0", "the row's number"),
        ("rrgg 1,0; wbgb 1,2", "a line of its own"),
        ("rrgg BBWW, wbgb BW", "a line of its own"),
        ("red orange green green 1 0", "'orange' is not a color on this board"),
        ("gbyb 2 0\nEnter your guess (from wrgbyc): cbwb", "is not a row"),
        ("gbyb 2 0\nI got 2 black", "'I got 2 black' is not a row"),
        ("gbyb 2 0\n(white first, then black)", "before the first row"),
        ("gbyb 2 0\nwbgx", "'x'"),
        ("gbyb 2 0\nBBW for the next one", "not a"),
        ("gbyb BB\nnewest first", "change the order"),
        ("gbyb 2 0\nNow what?\ncbwb 0 1", "2: 'Now what?' is not a row"),
        ("rrgg - 1", "two counts"),
        ("rrgg\n1\n0\nwbgb", "1: The guess needs its feedback"),
        ("Dec 3-4\nrrgg 1 0", "'Dec 3-4' is not a row"),
        ("Tipp - W - S\nrrgg - 0 - 1", "in doubt"),
        ("white = right place\nrrgg 1 0", "what a mark means"),
        ("White: exact\nBlack: misplaced\nrrgg W", "what a mark means"),
        ("Guess,Feedback (white = exact)\nrrgg,1 0", "what a mark means"),
        ("Guess,B,W,Note\ngbyb,2,0,\"\ncbwx,0,1,\"", "2: The quote"),
        ("rrgg +1 -2", "not a count"),
        ("gbyb,2,-,2", "two counts"),
        ("gbyx,B,W\ngbyb,B,B", "'x'"),
        ("Guess,B,W,Note\ngbyb,2,0,\"\ncbwb,0,1,\"\ngcyr,2,2,", "2: The quote in 'gbyb,2,0,"),
        ("#;Guess;B;W;Note\n1;gbyb;2;0;\"\n2;cbwb;0;1;\"", "2: The quote"),
        ("Seed 12\nrrgg\nSeed 13\nwbgb", "3: It seems to belong to another game"),
        ("12\nbygw\nThe next day\nSeed: 13\nwbgb", "another game"),
        ("gbyb 2 0\nSeed 13", "another game"),
        ("Game,Guess,B,W\n1,gbyb,2,0\n,cbwb,0,1\n2,rrgg,1,0", "4: It seems to belong"),
        ("#,Guess,B,W,Game #\n1,gryc,4,0,1\n1,rrgg,1,0,2", "another game"),
        ("Guess  Black  White  Total\ngbyb  2  2", "line up"),
        ("Guess,Black,White,Note\ngbyb,2,0,\"oops\ncbwb,0,1,", "never closed"),
        ("Guess,Black,White,Note\ngbyb,2,0,\"oops\ncbwb,0,1,\"fine\"", "never closed"),
        ("Guess,Black,White\ngbyb,**,1", "'**'"),
        ("gbyb:+-", "+, - and *"),
        ("gbyb + + -", "+, - and *"),
        ("gbyb - -", "+, - and *"),
        ("580\ngbyb *-", "+, - and *"),
        ("gbyb 2 right 2 wrong", "different things"),
        ("gbyb 2 correct, 1 in place", "different things"),
        ("gbyb 2 0\nSecret: wwww", "Row 1 does not fit"),
        ("580\nSecret: wwww", "another secret"),
    ] {
        let refusal = read_on(Rules::CLASSIC, text).expect_err(text);
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    assert!(read_on(Rules::BULLS, "Game 1: 8312 2 1").unwrap_err().contains("is not a row"));
    assert!(read_on(Rules::BULLS, "0123 0 1\n789").unwrap_err().contains("Too few pegs"));
    for date in ["2031-10-11", "30-12-2026"] {
        assert_eq!(read_on(Rules::BULLS, &format!("{date}\n0-1-2-3 1-2")).unwrap(), "0123:1,2");
    }
    assert!(read_on(Rules::BULLS, "1234\n5678").unwrap_err().contains("+1234 or Seed: 1234"));
    for text in ["1,2,3,4,B,W", "1 2 3 4 0 W"] {
        assert!(read_on(Rules::BULLS, text).unwrap_err().contains("two ways"), "{text}");
    }
    for row in ["2. 789 0 1", "2,789,0,1", "2 789 0 1"] {
        for text in [format!("0123 0 1\n{row}"), row.into()] {
            assert!(read_on(Rules::BULLS, &text).unwrap_err().contains("Too few pegs"), "{text}");
        }
    }
}

#[test]
fn a_remark_after_the_win_is_named_and_skipped() {
    let win = vec![row("gryc 4 0").unwrap()];
    assert_eq!(
        file("gryc 4 0\nGot it in 1!"),
        Ok((win.clone(), vec![Notice::Remark(unknown("Got it in 1!", false))]))
    );
    for text in ["gryc WIN", "gryc: correct!"] {
        assert_eq!(file(text), Ok((win.clone(), vec![])));
    }
    assert!(file("gryc 4 0\nand then wwrr").is_err());
    assert_eq!(file("gryc 4 0 got it"), Ok((win, vec![Notice::EndsInRemark("got it".into())])));
}

#[test]
fn a_game_whose_secret_is_known_checks_itself() {
    let (rows, game) = ("rrgg;1;0\nwbgb;1;2", "rrgg:1,0 wbgb:1,2");
    let read = |text: String| read_on(Rules::CLASSIC, &text);
    for above in [
        "Wed, Dec 30, 2026",
        "Bianca and Tom",
        "Versuch;Schwarz;Weiß",
        "black = right place",
        "white = wrong place",
    ] {
        assert_eq!(read(format!("{above}\n{rows}\nbygw;4;0")), Ok(format!("{game} bygw:4,0")));
        assert_eq!(read(format!("{above}\n{rows}\nSecret: bygw")).as_deref(), Ok(game));
        assert_eq!(read(format!("{above}\nSeed 12\n{rows}")).as_deref(), Ok(game));
        let refusal = read(format!("{above}\n{rows}")).unwrap_err();
        assert!(refusal.contains("in doubt") || refusal.contains("what a mark means"), "{refusal}");
        for unproven in [
            "rgby;4;0",
            "rggc;1;1\nrbyg;4;0",
            "rrgg;0;1\nbygw;4;0",
            "rrgg;0;1\nSecret: bygw",
            "rrgg;1;0\nwbgb\nbygw;4;0",
        ] {
            assert_eq!(read(format!("{above}\n{unproven}")).as_ref(), Err(&refusal), "{unproven}");
        }
    }
    for above in
        ["newest first", "white = exact", "black = right place, as in cccc", "I began with cccc"]
    {
        assert!(read(format!("{above}\n{rows}\nbygw;4;0")).is_err(), "{above}");
    }
    assert_eq!(read("rrgg\nwbgb 1 2\nSecret: bygw".into()).as_deref(), Ok(game));
    assert!(read("rrgg\nwbgb 2 1\nSecret: bygw".into()).unwrap_err().contains("Row 2 does not"));
}
