//! These tests check the steps of reasoning: their claims against every code, and their wording.

use std::collections::BTreeSet;

use mastermind::{
    Claim, Code, Control, Feedback, Position, Puzzle, Reasoning, Row, Rules, Seed, SolverError,
    Step, Technique, Terms,
};

fn reason(rules: Rules, rows: &[Row]) -> Reasoning {
    Reasoning::new(rules, rows, &Control::new()).unwrap()
}

/// Returns whether `code` fits every row that `step` cites.
fn fits(code: Code, step: &Step, rows: &[Row]) -> bool {
    step.rows.iter().all(|&row| rows[row].fits(code))
}

fn hold(claims: &[Claim], code: Code) -> bool {
    claims.iter().all(|claim| claim.holds(code))
}

/// Asserts that each step's claims follow, for all of `codes`, from the rows and the earlier steps
/// that it cites. It also checks that the wording is tidy and that each supposition ends in a
/// contradiction.
#[track_caller]
fn check(steps: &[Step], rows: &[Row], codes: &[Code]) {
    for (index, step) in steps.iter().enumerate() {
        assert!(step.uses.iter().all(|&used| used < index) && !step.claims.is_empty(), "{step:?}");
        let given = |code: &&Code| step.uses.iter().all(|&used| hold(&steps[used].claims, **code));
        let mut left: Vec<Code> = codes.iter().filter(given).copied().collect();
        assert!(
            left.iter().all(|&code| !fits(code, step, rows) || hold(&step.claims, code)),
            "{step:?} in {rows:?}"
        );
        assert_eq!(step.supposition.is_some(), step.technique == Technique::Suppose);

        let inner = step.supposition.as_ref().map_or(&[][..], |inside| &inside.steps);
        for told in inner.iter().chain([step]) {
            assert!(told.rows.len() <= 2 || told.technique == Technique::Suppose);
            let is_tidy = !["  ", " .", " ,", ",.", "since .", " no no"]
                .iter()
                .any(|slip| told.text.contains(slip));
            assert!(is_tidy && told.text.matches('.').count() <= 2, "{}", told.text);
        }
        let Some(inside) = &step.supposition else { continue };
        assert_eq!(step.claims.len(), 1);
        left.retain(|&code| inside.assumed.holds(code));
        for inner in &inside.steps {
            assert!(
                left.iter().all(|&code| !fits(code, inner, rows) || hold(&inner.claims, code)),
                "{inner:?} in {rows:?}"
            );
            left.retain(|&code| hold(&inner.claims, code));
        }
        let last = inside.steps.last().unwrap();
        assert!(
            !left.iter().any(|&code| fits(code, last, rows)),
            "{last:?} breaks nothing in {rows:?}"
        );
    }
}

#[test]
fn every_claim_holds_for_every_code_that_fits_its_rows_and_the_steps_it_uses() {
    let classic = Rules::CLASSIC.adjust();
    let boards = [
        (classic, 120),
        (classic.repeats(false), 40),
        (classic.pegs(2).colors(9), 20),
        (classic.pegs(3).colors(4), 40),
        (classic.pegs(5).colors(5), 20),
        (classic.pegs(7).colors(3), 20),
        (classic.pegs(6).repeats(false), 20),
        (Rules::BULLS.adjust(), 12),
        (Rules::BULLS.adjust().pegs(3).repeats(true), 20),
    ];
    let mut techniques = BTreeSet::new();
    for (board, seeds) in boards {
        let rules = board.build().unwrap();
        let codes: Vec<_> = rules.codes().collect();
        for seed in 0..seeds {
            let clues = Puzzle::new(rules, Seed::new(seed)).unwrap().clues;
            let steps = reason(rules, &clues).steps();
            check(&steps, &clues, &codes);
            techniques.extend(steps.iter().map(|step| step.technique));

            let rows = &clues[..clues.len() - 1];
            let reasoning = reason(rules, rows);
            check(&reasoning.steps(), rows, &codes);
            for claim in reasoning.claims() {
                let steps = reasoning.explain(&claim).unwrap().steps;
                check(&steps, rows, &codes);
                // The explanation has only the steps that the fact needs. The last step shows the
                // fact, and every other step is used by a later one.
                assert_eq!(steps.last().unwrap().claims, [claim]);
                assert!(
                    (0..steps.len() - 1)
                        .all(|index| steps.iter().any(|step| step.uses.contains(&index))),
                    "{steps:?}"
                );
            }
        }
    }
    assert_eq!(techniques.len(), 6);
}

#[test]
fn steps_solve_nearly_every_classic_puzzle_and_most_need_no_supposition() {
    let (mut solved, mut direct) = (0, 0);
    for seed in 0..300 {
        let puzzle = Puzzle::new(Rules::CLASSIC, Seed::new(seed)).unwrap();
        let steps = reason(Rules::CLASSIC, &puzzle.clues).steps();
        let left = Rules::CLASSIC
            .codes()
            .filter(|&code| steps.iter().all(|step| hold(&step.claims, code)));
        if left.eq([puzzle.solution]) {
            solved += 1;
            direct += usize::from(steps.iter().all(|step| step.technique != Technique::Suppose));
        }
        assert!(seed != 3 || steps.iter().all(|step| step.technique <= Technique::Leftover));
    }
    assert!(solved >= 294 && direct > 150, "{solved} solved, {direct} with no supposition");
}

#[test]
fn the_sample_games_fact_is_explained_in_three_steps() {
    let row = |guess, feedback| Row::new(Rules::CLASSIC.parse(guess).unwrap(), feedback);
    let reasoning = reason(
        Rules::CLASSIC,
        &[row("gbyb", Feedback::new(2, 0)), row("cbwb", Feedback::new(0, 1))],
    );
    let facts: Vec<_> =
        reasoning.claims().iter().map(|claim| reasoning.explain(claim).unwrap()).collect();
    let no_blue =
        facts.iter().find(|fact| fact.to_string() == "There is no blue: rows 1 and 2").unwrap();
    assert_eq!(
        Vec::from_iter(no_blue.steps.iter().map(|step| step.text.as_str())),
        [
            "Row 2 has no ●, so neither peg 2 nor peg 4 is blue.",
            "Row 1 has two ●, and only pegs 1 and 3 can earn them, since neither peg 2 nor peg 4 is blue. So peg 1 is green and peg 3 is yellow.",
            "Row 1 has two marks in all, and a green and a yellow already found earn both. So there is no blue.",
        ]
    );
}

#[test]
fn a_step_cannot_be_taken_to_say_what_is_false_of_a_row() {
    let says = |rows: [(&str, u8, u8); 2], words: &str| {
        let row = |(guess, exact, misplaced)| {
            Row::new(Rules::CLASSIC.parse(guess).unwrap(), Feedback::new(exact, misplaced))
        };
        let steps = format!("{:?}", reason(Rules::CLASSIC, &rows.map(row)).steps());
        assert!(steps.contains(words), "{steps}");
    };
    says([("gygc", 3, 0), ("rywc", 2, 0)], "has one ● more, but would have at least two more,");
    says(
        [("rrwr", 1, 2), ("bwwr", 2, 1)],
        "its reds fit only one other peg. So peg 3 is not white",
    );
}

#[test]
fn on_the_largest_board_all_that_is_found_is_true_of_the_secret() {
    let rules = Rules::CLASSIC.adjust().pegs(8).colors(10).build().unwrap();
    for seed in 0..6 {
        let secret = Seed::new(seed).secret(rules);
        let guesses = (1..=4 + 2 * seed).map(|turn| Seed::new(100 * seed + 7 * turn).secret(rules));
        let rows: Vec<_> = guesses.map(|guess| Row::new(guess, secret.score(guess))).collect();
        let reasoning = reason(rules, &rows);
        assert!(!reasoning.claims().is_empty() && hold(&reasoning.claims(), secret));
        assert!(reasoning.steps().iter().all(|step| hold(&step.claims, secret)));
    }
}

#[test]
fn rows_scored_at_random_are_blamed_only_if_no_code_fits_them() {
    let mut conflicts = 0;
    for seed in 0..300 {
        let row = |turn: u64| {
            let [guess, other] = [0u64, 1]
                .map(|salt| Seed::new(100 * seed + 2 * turn + salt).secret(Rules::CLASSIC));
            Row::new(guess, if seed % 50 == 0 { Feedback::new(3, 200) } else { other.score(guess) })
        };
        let rows: Vec<_> = (0..4).map(row).collect();
        let blamed = match Reasoning::new(Rules::CLASSIC, &rows, &Control::new()) {
            Ok(_) => continue,
            Err(SolverError::Conflict { rows, .. }) => rows,
            Err(SolverError::Impossible { index, .. }) => vec![index],
            Err(other) => panic!("{other}"),
        };
        assert!(
            Position::new(Rules::CLASSIC, &Vec::from_iter(blamed.iter().map(|&index| rows[index])))
                .is_err()
        );
        for spare in &blamed {
            let others = blamed.iter().filter(|&index| index != spare).map(|&index| rows[index]);
            assert!(Position::new(Rules::CLASSIC, &Vec::from_iter(others)).is_ok(), "{rows:?}");
        }
        conflicts += 1;
    }
    assert!(conflicts > 50);
}

/// Returns the text of every step, including the steps inside suppositions.
fn texts(steps: &[Step]) -> Vec<String> {
    let inner = steps.iter().flat_map(|step| &step.supposition).flat_map(|inside| &inside.steps);
    steps.iter().chain(inner).map(|step| step.text.clone()).collect()
}

#[test]
fn no_step_of_a_puzzle_or_a_game_has_more_than_35_words() {
    let mut long = BTreeSet::new();
    for (rules, seeds) in [(Rules::CLASSIC, 400), (Rules::SUPER, 100), (Rules::BULLS, 100)] {
        for seed in 0..seeds {
            let clues = Puzzle::new(rules, Seed::new(seed)).unwrap().clues;
            let secret = Seed::new(seed).secret(rules);
            let guesses =
                (1..=2 + seed % 3).map(|turn| Seed::new(1000 * turn + seed).secret(rules));
            let game: Vec<_> = guesses.map(|guess| Row::new(guess, secret.score(guess))).collect();
            for rows in [&clues[..], &clues[..clues.len() - 1], &game] {
                let reasoning = reason(rules, rows).in_terms(Terms::Signs);
                let facts =
                    reasoning.claims().into_iter().flat_map(|claim| reasoning.explain(&claim));
                for steps in facts.map(|fact| fact.steps).chain([reasoning.steps()]) {
                    long.extend(
                        texts(&steps).into_iter().filter(|text| text.split(' ').count() > 35),
                    );
                }
            }
        }
    }
    assert!(long.is_empty(), "{} steps: {long:#?}", long.len());
}

/// Returns the steps that follow from `rows`, which are written as on the command line.
fn steps_for(rules: Rules, rows: &str) -> Vec<Step> {
    let row = |row: &str| {
        let [guess, exact, misplaced] = Vec::from_iter(row.split([':', ',']))[..] else {
            panic!("{row}")
        };
        Row::new(
            rules.parse(guess).unwrap(),
            Feedback::new(exact.parse().unwrap(), misplaced.parse().unwrap()),
        )
    };
    reason(rules, &Vec::from_iter(rows.split(' ').map(row))).steps()
}

/// Asserts that one of the steps for `rows` on the classic board reads exactly `text`.
#[track_caller]
fn assert_says(rows: &str, text: &str) {
    let texts = texts(&steps_for(Rules::CLASSIC, rows));
    assert!(texts.iter().any(|told| told == text), "{texts:#?}");
}

#[test]
fn a_color_known_to_be_absent_is_called_absent() {
    assert_says(
        "wcbg:0,2 rybw:1,0 gyrw:0,2 rwgc:2,1",
        "Row 4 has one ○, but it could earn none, since there is no white, it is right at pegs 1 and 3, and its cyan fits no other peg.",
    );
}

#[test]
fn rows_compared_by_color_are_not_said_to_differ_at_a_peg() {
    assert_says(
        "gywc:1,2 wcby:0,2 bgrg:0,1 ybbg:0,2",
        "Ignoring order, rows 1 and 2 differ only in row 1's green and row 2's blue. Row 1 has one mark more, so there is a green but no blue.",
    );
}

#[test]
fn a_limit_from_the_pegs_that_a_row_misses_names_what_would_be_too_many() {
    assert_says(
        "ycwb:1,1 rryb:2,1 gccy:0,2",
        "Row 3 has two marks, so it misses two pegs of the secret, including a red. With two blues it would miss three, so there is at most one blue.",
    );
}

#[test]
fn nothing_is_supposed_only_to_limit_a_color() {
    let steps = steps_for(Rules::SUPER, "mycgy:0,2 rgobm:0,3 crwog:2,1");
    assert!(steps.len() == 4 && steps.iter().all(|step| step.supposition.is_none()), "{steps:#?}");
}

#[test]
fn two_rows_with_more_marks_than_pegs_share_some() {
    let rows = "gycw:1,2 cbrb:2,0 grbw:1,1";
    assert_says(
        rows,
        "Rows 1 and 2 have five marks between them for only four pegs, so one peg must count in both. They share only a cyan, so there is a cyan.",
    );
    assert!(steps_for(Rules::CLASSIC, rows).iter().all(|step| step.supposition.is_none()));
}

#[test]
fn two_rows_that_differ_at_one_peg_are_explained_by_that() {
    let row =
        |guess, exact| Row::new(Rules::CLASSIC.parse(guess).unwrap(), Feedback::new(exact, 0));
    let reasoning =
        Reasoning::new(Rules::CLASSIC, &[row("rycr", 2), row("rbcr", 1)], &Control::new()).unwrap();
    let reason = "Rows 1 and 2 differ only at peg 2. Row 1 has one ● more, so peg 2 is yellow";
    let steps = reasoning.explain(&reasoning.claims()[0]).unwrap().steps;
    assert!(steps.len() == 1 && steps[0].text.starts_with(reason), "{steps:?}");
    assert!(reasoning.steps().iter().any(|step| step.text.starts_with(reason)));
}
