//! These tests write random games in many forms, and require the game that was meant or a refusal.

use mastermind::{Feedback, Row, Rules, Seed};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::super::names;
use super::{read_on, short};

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
        if rows[0].is_win() {
            assert!(whole.unwrap_err().contains("newest first"), "{text}");
            continue;
        }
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

/// Each pair names the exact mark and then the misplaced one, in words that may be unknown to us.
const MARK_NAMES: [[&str; 2]; 10] = [
    ["black", "white"],
    ["white", "red"],
    ["Bulls", "Cows"],
    ["B", "W"],
    ["right place", "wrong place"],
    ["positions correct", "colors correct"],
    ["Hits", "Misses"],
    ["Schwarz", "Weiss"],
    ["Full", "Half"],
    ["X", "O"],
];

#[test]
fn counts_in_the_order_of_an_unknown_header_or_a_legend_are_read_so_or_refused() {
    let (mut rng, mut read) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for round in 0..1400 {
        let rules = [Rules::CLASSIC, Rules::BULLS][rng.random_range(0..2)];
        let mut code = || Seed::new(rng.random()).secret(rules);
        let (secret, mut guesses) = (code(), [code(), code(), code()]);
        // A last row with four misplaced is the one that could pass for a win.
        if round % 3 == 0 {
            let is_all_misplaced = |guess: &_| secret.score(*guess) == Feedback::new(0, 4);
            guesses[2] = rules.codes().find(is_all_misplaced).unwrap_or(guesses[2]);
        }
        let rows = guesses.map(|guess| Row::new(guess, secret.score(guess)));
        let ([exact, misplaced], is_reversed) = (MARK_NAMES[round % 10], rng.random_bool(0.5));
        let [first, second] = if is_reversed { [misplaced, exact] } else { [exact, misplaced] };
        let key = format!("{exact} = right place, {misplaced} = wrong place");
        let (above, between) = match round / 10 % 7 {
            // White is the exact mark only for someone who says so.
            _ if exact == "white" => (key, " "),
            0 => (format!("Guess,{first},{second}"), ","),
            1 => (format!("Versuch;{first};{second}"), ";"),
            2 => (format!("Guess   {first}   {second}"), "   "),
            3 => (format!("Guess\tFeedback ({first}/{second})"), "\t"),
            4 => (format!("{key}\nGuess|{first}|{second}"), "|"),
            5 => (format!("Guess,Result,\nPegs,{first},{second}"), ","),
            _ => (format!("{key}, and {first} comes first"), " "),
        };
        // With its counts turned round, such a row is a win, which the other rows may happen to fit.
        // Only under a header in words that we do not know may a win settle the order.
        let is_unknown = [first, second].iter().any(|name| names::readings(&[name]).is_empty());
        if is_unknown
            && !above.contains("comes first")
            && is_reversed
            && rows[2].feedback() == Feedback::new(0, 4)
        {
            continue;
        }
        let mut text = above;
        for row in rows {
            let mut counts = [row.feedback().exact(), row.feedback().misplaced()];
            counts.rotate_left(usize::from(is_reversed));
            text += &format!("\n{}{between}{}{between}{}", row.guess(), counts[0], counts[1]);
        }
        if let Ok(found) = read_on(rules, &text) {
            assert_eq!(found, Vec::from_iter(rows.iter().map(short)).join(" "), "{text}");
            read += 1;
        }
    }
    assert!((200..700).contains(&read), "{read}");
}

/// Splices pieces of the manual and of written games together at random. `READER_ROUNDS` makes the
/// run longer.
#[test]
fn no_text_makes_the_reader_panic() {
    let rounds = std::env::var("READER_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
    let mut pieces: Vec<_> = super::MANUAL.split('`').skip(1).step_by(2).collect();
    pieces.extend(FORMS.map(|(header, _)| header));
    pieces.extend(["gbyb", "0123", "wr", "Secret:", "İ", "２", "\u{fe0f}", "99999999999999999999"]);
    let signs = [
        "", " ", " ", "  ", ",", ",", "\n", "\n", "\t", ";", "|", ":", "\"", "(", "*", "-", "1",
        "0",
    ];
    let tiny = Rules::BULLS.adjust().pegs(2).build().unwrap();
    let (mut rng, mut refused) = (Xoshiro256PlusPlus::seed_from_u64(3), 0);
    for round in 0..rounds {
        let mut text = String::new();
        for _ in 0..rng.random_range(1..24) {
            let list = if rng.random_bool(0.4) { &pieces[..] } else { &signs };
            text += list[rng.random_range(0..list.len())];
        }
        let rules = [Rules::CLASSIC, Rules::BULLS, Rules::SUPER, tiny][round % 4];
        refused += usize::from(read_on(rules, &text).is_err());
    }
    assert!(0 < refused && refused < rounds, "{refused}");
}
