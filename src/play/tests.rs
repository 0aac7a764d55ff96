//! Rows and feedback, as people write them.

use mastermind::{Feedback, Row, Rules, Seed, Symbols, Terms};

use super::notation::examples;
use super::{
    BadLine, GameFile, NotFeedback, NotRow, Notice, RowReader, could_become_feedback,
    parse_feedback,
};

fn row(text: &str) -> Result<Row, NotRow> {
    RowReader::new(Rules::CLASSIC).row(text, 1)
}

fn file(text: &str) -> Result<(Vec<Row>, Vec<Notice>), BadLine> {
    let (mut game, mut notices) = (GameFile::new(Rules::CLASSIC, None), Vec::new());
    for line in text.lines() {
        notices.extend(game.take(line)?);
    }
    Ok((game.session.map_or(game.rows, |session| session.rows().to_vec()), notices))
}

#[test]
fn every_notation_gives_the_same_feedback_and_is_in_the_manual() {
    for text in examples() {
        assert!(include_str!("../../docs/commands.md").contains(&format!("`{text}`")), "{text}");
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
    ]) {
        assert_eq!(parse_feedback(text), Ok(Feedback::new(2, 1)), "{text}");
    }
    for text in ["-", "None", "—", "....", "0B"] {
        assert_eq!(parse_feedback(text), Ok(Feedback::new(0, 0)), "{text}");
    }
    assert_eq!(parse_feedback("2B"), Err(NotFeedback::Ambiguous(2)));
    for text in ["XXO", "oo", "2X1O", "X O . ."] {
        assert_eq!(parse_feedback(text), Err(NotFeedback::CrossesAndNoughts), "{text}");
    }
    for text in ["", "2", "21", "2 1 0", "BBX", "xAyB", "BRW", "2B1B", "2R1C", &"b".repeat(300)] {
        assert_eq!(parse_feedback(text), Err(NotFeedback::Unknown), "{text}");
    }
    assert!(
        ["2 1", "BBW", "2R1W", "2B1C", "2S1B", "none"]
            .iter()
            .all(|text| NotFeedback::Unknown.to_string().contains(text))
    );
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
    let header = |misplaced_first| vec![Notice::Header { misplaced_first }];
    for (text, notices) in [
        ("1. gbyb 2 0\n2. cbwb 0 1", vec![]),
        ("My game\ngbyb 2 0\ncbwb 0 1", vec![Notice::Title]),
        ("Guess,Black,White\ngbyb,2,0\ncbwb,0,1", header(false)),
        ("White,Black,Guess\n0,2,gbyb\n1,0,cbwb", header(true)),
        ("#,Guess,Black,White,Remarks\n1,gbyb,2.0,0.0,lucky\n2,cbwb,0.0,1.0,", header(false)),
        ("Guess,White,Black\ngbyb,0,2\ncbwb,1,0", header(true)),
        ("Guess;W;B\ngbyb;0;2\ncbwb;1;0\n;;", header(true)),
        ("Guess A B\ngbyb 2 0\ncbwb 0 1", header(false)),
        ("Guess\tRight color\tRight place\ngbyb\t0\t2\ncbwb\tW", header(true)),
        ("gbyb;2;0\n\"cbwb\",\"0\",\"1\"", vec![]),
        (
            "| # | Guess | Cows | Bulls |\n|---|:-:|---|---|\n| 1 | `gbyb` | 0 | 2 |\n| 2 | `cbwb` | 1 | 0 |",
            header(true),
        ),
        ("580\ngbyb 2 0\ncbwb 0 1", vec![]),
        ("Monday\nSeed: 580\n1. gbyb\nhint\n2. cbwb", vec![Notice::Title, Notice::Hint]),
    ] {
        assert_eq!(file(text), Ok((rows.clone(), notices)), "{text}");
    }
    assert_eq!(file("580\ngbyb 2 0\ncbwb 1 0"), Err(BadLine::Contradicts(rows[1])));
    for text in [
        "gbyx 2 0\ncbwb 0 1",
        "gbyx XXO",
        "gby BB",
        "gbyb 2",
        "gbyb 2 0\nMy game",
        "580\ngbyx 2 0",
        "2. cbwb 0 1\n1. gbyb 2 0",
        &"title\n".repeat(11),
    ] {
        assert!(matches!(file(text), Err(BadLine::NotRow(_))), "{text}");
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
