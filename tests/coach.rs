//! These tests check the coach's advice, facts and reviews over seeded random games.

use mastermind::{Advice, Code, Control, Game, Grade, Outcome, Position, Review, Row, Rules, Seed};

fn fitting(codes: &[Code], rows: &[Row]) -> Vec<Code> {
    codes.iter().copied().filter(|code| code.ruled_out_by(rows).is_none()).collect()
}

/// Plays a game to its end. Every other guess is any code at all, unless hard mode forbids that,
/// and the remaining guesses fit the rows so far.
fn random_game(rules: Rules, seed: u64) -> Game {
    let all: Vec<_> = rules.codes().collect();
    let mut game = Game::new(rules, Seed::new(seed).secret(rules)).unwrap();
    for turn in (1000 * seed + 1000).. {
        let fitting = fitting(&all, game.rows());
        let wild = Seed::new(turn).secret(rules);
        let guess = if turn % 2 == 0 && !rules.hard() {
            wild
        } else {
            fitting[turn as usize * 7919 % fitting.len()]
        };
        if game.guess(guess).is_err() {
            break;
        }
    }
    game
}

fn boards() -> [Rules; 4] {
    let classic = Rules::CLASSIC.adjust().guesses(30);
    [classic, classic.hard(true), classic.repeats(false), classic.pegs(3).colors(4)]
        .map(|b| b.build().unwrap())
}

#[test]
fn par_plus_cost_minus_luck_is_the_score() {
    for (rules, seed) in
        boards().into_iter().flat_map(|rules| (0..10).map(move |seed| (rules, seed)))
    {
        let game = random_game(rules, seed);
        assert_eq!(game.outcome(), Outcome::Won);
        let review = Review::new(rules, game.rows(), &Control::new()).unwrap();
        let sum = review.par().unwrap() + review.cost().unwrap() - review.luck().unwrap();
        assert!((sum - game.rows().len() as f64).abs() < 1e-9, "{game:?}");
        for (index, row) in review.rows().iter().enumerate() {
            assert!(row.cost().unwrap() >= 0.0);
            assert!(!rules.hard() || row.best.guess.ruled_out_by(&game.rows()[..index]).is_none());
        }
    }
}

#[test]
fn a_rows_word_follows_its_cost_but_a_last_guess_that_fits_is_at_least_good() {
    let (control, all) = (Control::new(), Vec::from_iter(Rules::CLASSIC.codes()));
    for seed in 0..8 {
        let game = random_game(Rules::CLASSIC, seed);
        let rows = &game.rows()[..2];
        let grade = |rules, guess| {
            let rows = [rows, &[Row::new(guess, game.secret().score(guess))]].concat();
            Review::new(rules, &rows, &control).unwrap().rows()[2].grade
        };
        let advice = |rules| Position::new(rules, rows).unwrap().advise(&control).unwrap();
        let Advice { best, best_fitting, .. } = advice(Rules::CLASSIC);
        let is_cheap = best_fitting.expected.unwrap() - best.expected.unwrap() < 0.2 + 1e-9;
        assert_eq!(grade(Rules::CLASSIC, best_fitting.guess) <= Grade::Good, is_cheap);

        let three_guesses = Rules::CLASSIC.adjust().guesses(3).build().unwrap();
        assert!(grade(three_guesses, fitting(&all, rows)[0]) <= Grade::Good);
        assert_eq!(advice(three_guesses).best.guess.ruled_out_by(rows), None);
    }
}

#[test]
fn each_fact_follows_from_its_rows_and_from_no_fewer() {
    let bulls = Rules::BULLS.adjust().colors(6).build().unwrap();
    let mut checked = 0;
    for (rules, seed) in
        boards().into_iter().chain([bulls]).flat_map(|r| (0..6).map(move |s| (r, s)))
    {
        let (game, all) = (random_game(rules, seed), Vec::from_iter(rules.codes()));
        let rows = &game.rows()[..game.rows().len().min(1 + seed as usize % 5)];
        let subset = |bits: usize| -> Vec<Row> {
            (0..rows.len()).filter(|i| bits >> i & 1 == 1).map(|i| rows[i]).collect()
        };
        let fits: Vec<_> = (0..1 << rows.len()).map(|bits| fitting(&all, &subset(bits))).collect();
        for fact in Position::new(rules, rows).unwrap().facts(&Control::new()).unwrap() {
            let claim = fact.claim();
            let proves = |bits: usize| fits[bits].iter().all(|&code| claim.holds(code));
            assert!(proves(fact.rows().iter().map(|row| 1 << row).sum()), "{fact} in {rows:?}");
            let mut fewer =
                (0..fits.len()).filter(|bits| (bits.count_ones() as usize) < fact.rows().len());
            assert!(!fewer.any(proves), "{fact} in {rows:?}");
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn a_fact_that_the_last_guess_overlooked_comes_first() {
    let code = |text| Rules::CLASSIC.parse(text).unwrap();
    let rows = ["yyyy", "wwrr", "gbyc"].map(|g| Row::new(code(g), code("ggbb").score(code(g))));
    let facts = Position::new(Rules::CLASSIC, &rows).unwrap().facts(&Control::new()).unwrap();
    assert_eq!(facts[0].to_string(), "There is no yellow: row 1");
}
