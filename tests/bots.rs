//! These tests cover the parts of the library that a bot relies on.

use mastermind::{Claim, Code, CodeError, Control, Feedback, Position, Row, Rules, Strategy};

fn code(text: &str) -> Code {
    Rules::CLASSIC.parse(text).unwrap()
}

/// Returns the position after the first two rows of the sample game, whose secret is `gryc`.
fn sample(rules: Rules) -> Position {
    let mut position = Position::new(rules, &[]).unwrap();
    for guess in ["gbyb", "cbwb"].map(code) {
        position = position.after(Row::new(guess, code("gryc").score(guess))).unwrap();
    }
    position
}

#[test]
fn a_board_lists_each_of_its_codes_once_and_in_order() {
    let tight = Rules::CLASSIC.adjust().pegs(6).repeats(false).build().unwrap();
    for (rules, count) in [(Rules::CLASSIC, 1296), (Rules::BULLS, 5040), (tight, 720)] {
        let codes: Vec<_> = rules.codes().collect();
        assert_eq!(codes.len(), count);
        assert!(codes.is_sorted_by(|a, b| a < b));
        assert!(codes.iter().all(|&code| rules.code(code.pegs()) == Ok(code)));
        assert!(Position::new(rules, &[]).unwrap().codes().eq(codes));
    }
    let largest = Rules::CLASSIC.adjust().pegs(8).colors(10).build().unwrap();
    assert_eq!(largest.codes().len(), 100_000_000);
}

#[test]
fn a_guess_that_is_not_allowed_is_refused_everywhere() {
    let hard = Rules::CLASSIC.adjust().hard(true).build().unwrap();
    let position = sample(hard);
    let refusal = hard.check_guess(code("wwrg"), position.rows());
    assert!(matches!(refusal, Err(CodeError::RuledOut { row: 0, .. })));
    assert_eq!(Rules::CLASSIC.check_guess(code("wwrg"), position.rows()), Ok(()));
    assert!(position.rate(code("wwrg"), &Control::new()).is_err());

    let foreign = Rules::SUPER.parse("mmmmm").unwrap();
    assert!(position.split(foreign).is_err());
    assert!(position.after(Row::new(foreign, Feedback::new(0, 0))).is_err());
}

#[test]
fn the_sample_position_has_its_known_splits_and_ratings() {
    let (position, control) = (sample(Rules::CLASSIC), Control::new());
    let sizes = |guess| {
        let mut sizes = Vec::new();
        for part in position.split(code(guess)).unwrap() {
            let next = position.after(Row::new(code(guess), part.feedback)).unwrap();
            assert_eq!(next.remaining(), part.codes);
            sizes.push(part.codes);
        }
        sizes.sort();
        sizes
    };
    assert_eq!((sizes("gbyy"), sizes("wwrg")), (vec![2, 2, 10], vec![1, 1, 1, 1, 2, 4, 4]));
    assert_eq!(position.rate(code("gcyr"), &control).unwrap().expected, Some(38.0 / 14.0));

    let pick = position.pick(Strategy::Optimal, &control).unwrap();
    assert_eq!(position.rate(pick, &control).unwrap().expected, Some(36.0 / 14.0));
    assert_eq!(position.pick(Strategy::Simple, &control).ok(), position.codes().next());
    assert!(format!("{:?}", position.clone()).contains("remaining: 14"));
}

#[test]
fn a_fact_says_in_words_what_its_claim_says_as_a_value() {
    let facts = sample(Rules::CLASSIC).facts(&Control::new()).unwrap();
    let claim = |text: &str| facts.iter().find(|fact| fact.text() == text).unwrap().claim();
    let letters = |text: &str| match claim(text) {
        Claim::Peg { peg, colors, .. } => (peg, colors.iter().map(|c| c.letter()).collect()),
        Claim::Count { color, least, most, .. } => (least, format!("{most}{}", color.letter())),
        other => panic!("{other:?}"),
    };
    assert_eq!(letters("There is no blue"), (0, "0b".into()));
    assert_eq!(letters("Peg 3 is yellow"), (2, "y".into()));
    assert_eq!(letters("Peg 1 is not cyan"), (0, "wrgby".into()));
    assert_eq!(letters("There is at most one red peg"), (0, "1r".into()));
}
