//! These tests check that rows and feedback are read correctly in the ways that people write them.

use mastermind::{Feedback, Row, Rules, Seed, Symbols, Terms};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::notation::examples;
use super::{
    BadLine, GameFile, NotFeedback, NotRow, Notice, Order, RowReader, could_become_feedback,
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
        assert!(include_str!("../../../docs/commands.md").contains(&format!("`{text}`")), "{text}");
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
    for (text, piece) in [
        ("BBX", "bbx"),
        ("xAyB", "xayb"),
        ("BRW", "brw"),
        ("2 hits 1 blow", "hits"),
        ("２ ０", "２"),
    ] {
        assert_eq!(parse_feedback(text), Err(NotFeedback::Stray(piece.into())));
    }
    assert!(matches!(parse_feedback(&"b".repeat(300)), Err(NotFeedback::Stray(_))));
    for text in ["", "2", "21", "2 1 0", "2B1B", "2R1C", "black 1 2 white", "B2W1"] {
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
    let header = |misplaced_first| {
        vec![Notice::Header(if misplaced_first {
            Order::MisplacedFirst
        } else {
            Order::ExactFirst
        })]
    };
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

/// Reads a game, and returns its rows in the form `gbyb:2,0 cbwb:0,1`, or the reason why it was
/// refused.
fn read_on(rules: Rules, text: &str) -> Result<String, String> {
    let mut game = GameFile::new(rules, None);
    for line in text.lines() {
        game.take(line).map_err(|error| match error {
            BadLine::NotRow(error) => error.to_string(),
            other => format!("{other:?}"),
        })?;
    }
    let rows = game.session.map_or(game.rows, |session| session.rows().to_vec());
    Ok(Vec::from_iter(rows.iter().map(short)).join(" "))
}

fn short(row: &Row) -> String {
    format!("{}:{},{}", row.guess(), row.feedback().exact(), row.feedback().misplaced())
}

#[test]
fn a_header_is_read_by_its_columns_and_a_title_changes_nothing() {
    for text in [
        "Colors: white, red, green, blue, yellow, cyan\ngbyb 2 0",
        "Red vs Blue\ngbyb 2 0",
        "White vs Red\ngbyb 2 0",
        "Bulls and Cows\ngbyb 2 0",
        "Guess who won\ngbyb 2 0",
        "Code red\ngbyb 2 0",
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
        (&format!("580{}", "\njunk".repeat(101)), "TooManySkipped"),
    ] {
        let refusal = read_on(Rules::CLASSIC, text).expect_err(text);
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    assert!(read_on(Rules::BULLS, "8312 2 hits 1 blow").unwrap_err().contains("'hits'"));
    for row in ["2. 789 0 1", "2,789,0,1", "2 789 0 1"] {
        for text in [format!("0123 0 1\n{row}"), row.into()] {
            assert!(read_on(Rules::BULLS, &text).unwrap_err().contains("Too few pegs"), "{text}");
        }
    }
}

#[test]
fn a_remark_after_the_win_is_named_and_skipped() {
    let win = vec![row("gryc 4 0").unwrap()];
    assert_eq!(file("gryc 4 0\nGot it in 1!"), Ok((win.clone(), vec![Notice::Remark])));
    assert_eq!(file("gryc 4 0 got it"), Ok((win, vec![Notice::EndsInRemark("got it".into())])));
}

/// Each form pairs the lines above a game with the pattern of its rows. In a pattern, N is the
/// row's number, G is its guess, and P is its pegs one by one. E and M are its exact and misplaced
/// counts, m is M with a zero left blank, T is the total of the counts, and S is the feedback in
/// signs.
const FORMS: [(&str, &str); 20] = [
    ("", "G E M"),
    ("", "G:E,M"),
    ("", "G E:M"),
    ("", "N. G E/M"),
    ("", "N,G,E,M"),
    ("", "P E M"),
    ("", "G S"),
    ("", "G black: E white: M"),
    ("Red vs Blue", "#N G -> E exact, M misplaced"),
    ("Guess,Feedback", "G,E M"),
    ("Try,Code,Score", "N,G,E/M"),
    ("white first, then black", "G M E"),
    ("Guess White Black", "G M E"),
    ("Guess,Black,White", "G,E,M"),
    ("Guess;Cows;Bulls", "G;M;E"),
    ("Guess,White/Black", "G,M/E"),
    ("#,Guess,Black,White,Total", "N,G,E,m,T"),
    ("Guess,Total,White,Black,Note", "G,T,m,E,\"good, I think\""),
    ("Position 1,Position 2,Position 3,Position 4,White,Black", "P,M,E"),
    ("| Row | Guess | White | Black |", "| N | G | M | E |"),
];

/// Returns a row's pieces, each with the letter of the pattern that it stands for.
fn pieces(pattern: &str, row: Row, number: usize) -> Vec<(char, String)> {
    let (exact, misplaced) = (row.feedback().exact(), row.feedback().misplaced());
    let mut pieces = Vec::new();
    for (place, sign) in pattern.char_indices() {
        let is_in_word = |c: Option<char>| c.is_some_and(char::is_alphabetic);
        let is_alone = !is_in_word(pattern[..place].chars().last())
            && !is_in_word(pattern[place + 1..].chars().next());
        let text = match sign {
            _ if !is_alone => sign.to_string(),
            'N' => number.to_string(),
            'G' => row.guess().to_string(),
            'P' => Vec::from_iter(row.guess().to_string().chars().map(String::from)).join(","),
            'E' => exact.to_string(),
            'm' if misplaced == 0 => String::new(),
            'M' | 'm' => misplaced.to_string(),
            'T' => (exact + misplaced).to_string(),
            'S' => "●".repeat(exact) + &"○".repeat(misplaced) + &"·".repeat(4 - exact - misplaced),
            _ => sign.to_string(),
        };
        pieces.push((if is_alone { sign } else { ' ' }, text));
    }
    pieces
}

#[test]
fn a_damaged_game_is_the_same_game_an_error_or_just_what_it_says() {
    let (mut rng, mut refused) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..3000 {
        let ((header, pattern), rules) =
            (FORMS[round % 20], [Rules::CLASSIC, Rules::BULLS][round / 20 % 2]);
        let mut code = || Seed::new(rng.random()).secret(rules);
        let (secret, guesses) = (code(), [code(), code(), code()]);
        let rows = guesses.map(|guess| Row::new(guess, secret.score(guess)));
        let mut lines: Vec<_> =
            rows.iter().zip(1..).map(|(&row, number)| pieces(pattern, row, number)).collect();
        let read = |header: &str, lines: &[Vec<(char, String)>]| {
            let lines =
                lines.iter().map(|line| String::from_iter(line.iter().map(|piece| &piece.1[..])));
            let text = format!("{header}\n{}", Vec::from_iter(lines).join("\n"));
            (read_on(rules, &text), text)
        };
        let game = |rows: &[Row]| Vec::from_iter(rows.iter().map(short)).join(" ");
        let (whole, text) = read(header, &lines);
        assert_eq!(whole, Ok(game(&rows)), "{text}");
        if guesses.contains(&secret) {
            continue;
        }

        let (mut header, mut said) = (header.to_owned(), rows);
        let junk = ["x", "7x", "hm", "２", "?"][rng.random_range(0..5)];
        if !header.is_empty() && rng.random_ratio(1, 4) {
            header.remove(rng.random_range(0..header.len()));
        } else {
            let line = rng.random_range(0..3);
            let place = rng.random_range(0..lines[line].len());
            let (sign, text) = &mut lines[line][place];
            match rng.random_range(0..3) {
                0 => *text = junk.into(),
                1 => text.push_str(junk),
                _ if text.is_empty() => {}
                _ => drop(text.pop()),
            }
            // Under a header with cells, a deleted count leaves a blank cell, which means zero.
            let (exact, misplaced) =
                (rows[line].feedback().exact() as u8, rows[line].feedback().misplaced() as u8);
            let feedback = match sign {
                'E' if text.is_empty() => Feedback::new(0, misplaced),
                'M' | 'm' if text.is_empty() => Feedback::new(exact, 0),
                'S' => {
                    Feedback::new(text.matches('●').count() as u8, text.matches('○').count() as u8)
                }
                _ => rows[line].feedback(),
            };
            said[line] = Row::new(guesses[line], feedback);
            // A line that has lost a comma reads as a row whose total was left out.
            let damaged = String::from_iter(lines[line].iter().map(|piece| &piece.1[..]));
            if let ("N,G,E,m,T", [_, _, exact, misplaced]) =
                (pattern, &Vec::from_iter(damaged.split(','))[..])
                && let (Ok(exact), Ok(misplaced)) = (exact.parse(), misplaced.parse())
            {
                said[line] = Row::new(guesses[line], Feedback::new(exact, misplaced));
            }
        }
        match read(&header, &lines) {
            (Ok(found), text) => {
                assert!(found == game(&rows) || found == game(&said), "{text}\nis not {found}")
            }
            (Err(_), _) => refused += 1,
        }
    }
    assert!((1000..2750).contains(&refused), "{refused}");
}
