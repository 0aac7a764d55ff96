//! These tests check the rules of the game against known answers.

use mastermind::{Code, CodeError, Feedback, Game, Outcome, Rules, Seed, SeedError};

fn code(text: &str) -> Code {
    Rules::CLASSIC.parse(text).unwrap()
}

fn game(rules: Rules, secret: &str) -> Game {
    Game::new(rules, code(secret)).unwrap()
}

#[test]
fn seeds_give_their_secrets_for_good() {
    let no_repeats = Rules::CLASSIC.adjust().repeats(false).build().unwrap();
    let boards = [Rules::CLASSIC, Rules::SUPER, no_repeats, Rules::BULLS];
    for (seed, secrets) in [
        ("0", ["cryy", "mmygg", "cwrb", "3569"]),
        ("1", ["ccyw", "bcwoy", "cwrg", "7901"]),
        ("12", ["bygw", "byygw", "bwrg", "9157"]),
        ("2026", ["brrw", "mmcyg", "byrw", "3867"]),
        ("-5", ["wwyw", "ywogc", "wybr", "6081"]),
        ("18446744073709551615", ["wyrr", "gwbbr", "wbcg", "6143"]),
    ] {
        let seed: Seed = seed.parse().unwrap();
        assert_eq!(boards.map(|rules| seed.secret(rules).to_string()), secrets);
    }
    assert_eq!(Seed::new(580).secret(Rules::CLASSIC), code("gryc"));
    assert_eq!(Seed::new(20261225).secret(Rules::CLASSIC), code("gbyc"));
}

#[test]
fn seeds_end_at_64_bits() {
    assert_eq!("-9223372036854775808".parse(), Ok(Seed::new(1 << 63)));
    for text in ["-9223372036854775809", "18446744073709551616"] {
        assert_eq!(text.parse::<Seed>(), Err(SeedError::OutOfRange));
    }
    for text in ["", "-", "1.5", "1 2", "0x10", "--1", "twelve"] {
        assert_eq!(text.parse::<Seed>(), Err(SeedError::NotANumber), "{text}");
    }
}

/// Scores a guess as a person does, by striking out the exact pegs and then pairing off the rest.
fn score_by_striking_out(secret: &str, guess: &str) -> Feedback {
    let (mut left, others): (Vec<u8>, Vec<u8>) =
        secret.bytes().zip(guess.bytes()).filter(|(a, b)| a != b).unzip();
    let exact = 4 - left.len() as u8;
    let mut misplaced = 0;
    for peg in others {
        if let Some(place) = left.iter().position(|&other| other == peg) {
            left.remove(place);
            misplaced += 1;
        }
    }
    Feedback::new(exact, misplaced)
}

#[test]
fn every_classic_pair_scores_as_the_naive_scorer_says() {
    let codes: Vec<_> = Rules::CLASSIC.codes().map(|code| (code, code.to_string())).collect();
    assert_eq!(codes.len(), 1296);
    for (secret, secret_text) in &codes {
        for (guess, guess_text) in &codes {
            assert_eq!(secret.score(*guess), score_by_striking_out(secret_text, guess_text));
        }
    }
}

#[test]
fn no_peg_is_counted_twice() {
    assert_eq!(code("wrgb").score(code("wwrr")), Feedback::new(1, 1));
    assert_eq!(code("rgby").score(code("rrrr")), Feedback::new(1, 0));
}

#[test]
fn the_last_guess_can_win_or_lose() {
    for (last, outcome) in [("bygw", Outcome::Won), ("rrrr", Outcome::Lost)] {
        let mut game = game(Rules::CLASSIC, "bygw");
        for _ in 0..9 {
            game.guess(code("rrrr")).unwrap();
        }
        assert_eq!(game.outcome(), Outcome::Unfinished);
        game.guess(code(last)).unwrap();
        assert_eq!(game.outcome(), outcome);
        assert_eq!(game.guess(code("bygw")), Err(CodeError::GameOver));
    }
}

#[test]
fn a_refused_guess_names_its_fault_and_costs_nothing() {
    let rules = Rules::CLASSIC.adjust().hard(true).repeats(false).build().unwrap();
    let mut game = game(rules, "bwrg");
    game.guess(code("wrgb")).unwrap();
    for (guess, reason) in [
        (code("rrgg"), "red is repeated"),
        (code("ycwr"), "row 1"),
        (Rules::SUPER.parse("wrgby").unwrap(), "Too many pegs"),
        (Rules::BULLS.parse("0123").unwrap(), "not a color"),
    ] {
        let error = game.guess(guess).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    assert_eq!(game.rows().len(), 1);
}

#[test]
fn text_that_is_no_code_says_why() {
    for (text, reason) in [
        ("wsdg", "'s' is not a color; the colors are wrgbyc."),
        ("w\u{1b}gg", "'\\u{1b}' is not a color"),
        ("orange red red red", "'orange' is not a color on this board"),
        ("wrg", "Too few pegs"),
    ] {
        let error = Rules::CLASSIC.parse(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
