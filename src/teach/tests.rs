//! These tests check every habit and better guess against its definition, using plain scoring. They
//! also check that hints are worth giving.

use std::collections::BTreeSet;

use mastermind::{Code, Control, Position, Row, Rules, Seed, Terms};

use super::{Analysis, Habit, Hint, Hints, Insight, PlayerKnowledge};
use crate::play::Session;

/// Plays a game in which each guess fits only the last one to three rows, so that it is sometimes
/// careless and sometimes not. In hard mode each guess fits every row.
fn game(rules: Rules, seed: u64) -> Vec<Row> {
    let (secret, mut rows) = (Seed::new(seed).secret(rules), Vec::<Row>::new());
    while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.is_win()) {
        let heeded =
            if rules.hard() { 0 } else { rows.len().saturating_sub(1 + seed as usize % 3) };
        let allowed: Vec<_> = fitting(rules, &rows[heeded..]);
        let guess = allowed[(7919 * (seed as usize + 1) + 104_729 * rows.len()) % allowed.len()];
        rows.push(Row::new(guess, secret.score(guess)));
    }
    rows
}

fn fitting(rules: Rules, rows: &[Row]) -> Vec<Code> {
    rules.codes().filter(|code| code.ruled_out_by(rows).is_none()).collect()
}

fn pegs_apart(a: Code, b: Code) -> usize {
    a.pegs().len() - a.score(b).exact()
}

/// Returns how well `guess` keeps `habit`, where more is better. Returns `None` if the habit has no
/// measure in this position.
fn measure(habit: Habit, guess: Code, rows: &[Row], codes: &[Code]) -> Option<i64> {
    let colors: BTreeSet<_> = guess.pegs().collect();
    let is_new = |color: &&_| rows.iter().all(|row| row.guess().pegs().all(|peg| peg != **color));
    match habit {
        Habit::Check => Some(codes.contains(&guess).into()),
        Habit::NewColors => {
            let off = (colors.iter().filter(is_new).count() as i64 - 2).abs();
            Some(colors.len().min(guess.pegs().len() - 1) as i64 - 10 * off)
        }
        Habit::Split if codes.len() <= 10 => {
            Some(BTreeSet::from_iter(codes.iter().map(|code| code.score(guess))).len() as i64)
        }
        _ => None,
    }
}

/// Returns the habit that a lesson should name for `guess`, in a row after the first, and the
/// guesses from which the better one may be chosen.
fn by_definition(
    rules: Rules,
    rows: &[Row],
    guess: Code,
    cost: impl Fn(Code) -> f64,
) -> (Option<Habit>, Vec<Code>) {
    let codes = fitting(rules, rows);
    for habit in [Habit::Check, Habit::NewColors, Habit::Split] {
        let of = |code| measure(habit, code, rows, &codes);
        let best = codes.iter().map(|&code| of(code)).max().unwrap();
        let keeping: Vec<_> = codes.iter().copied().filter(|&code| of(code) == best).collect();
        let count = keeping.len().min(12);
        let sample = (0..count).map(|place| keeping[(2 * place + 1) * keeping.len() / (2 * count)]);
        if of(guess) < best
            && sample.map(&cost).sum::<f64>() / count as f64 <= cost(guess) / 2.0 + 1e-9
        {
            return (Some(habit), keeping);
        }
    }
    let any = if rules.hard() { codes.clone() } else { rules.codes().collect() };
    let needs_test = codes.len() <= 20 && codes.iter().all(|&code| cost(code) > 1e-9);
    (needs_test.then_some(Habit::Test), any)
}

#[test]
fn every_habit_and_better_guess_is_as_defined() {
    let (classic, control) = (Rules::CLASSIC.adjust().guesses(30), Control::new());
    let boards = [
        (classic, 30),
        (classic.hard(true), 12),
        (classic.repeats(false), 9),
        (classic.pegs(3).colors(5), 18),
    ];
    let mut named = BTreeSet::new();
    for (rules, seed) in boards
        .into_iter()
        .flat_map(|(board, games)| (0..games).map(move |seed| (board.build().unwrap(), seed)))
    {
        let rows = game(rules, seed);
        let analysis = Analysis::new(rules, &rows, &control).unwrap();
        for (index, (row, lesson)) in
            analysis.review.rows().iter().zip(&analysis.lessons).enumerate()
        {
            let (guess, lost) = (row.row.guess(), row.cost().unwrap());
            assert_eq!(lesson.better.is_some(), lost > if index == 0 { 1e-9 } else { 0.1 + 1e-9 });
            let Some(better) = lesson.better else { continue };
            named.insert(better.habit);
            let position = Position::new(rules, &rows[..index]).unwrap();
            let par = row.best.expected.unwrap();
            let left = position.rate(better.guess, &control).unwrap().expected.unwrap() - par;
            assert!((left - better.cost).abs() < 1e-9 && left <= lost / 2.0 + 1e-9, "{rows:?}");
            if index == 0 {
                assert!(better.habit == Some(Habit::Opener) && left < 1e-9);
                continue;
            }
            position.with_rater(&control, |rater| {
                let cost = |code| rater.expected(code, 99.0).unwrap().unwrap() - par;
                let (habit, keeping) = by_definition(rules, &rows[..index], guess, cost);
                assert!(
                    better.habit == habit && keeping.contains(&better.guess),
                    "row {index} of {rows:?}"
                );
                let most = if habit == Some(Habit::Test) { 0.0 } else { lost / 2.0 };
                assert!(left <= most + 1e-9);
                for nearer in keeping
                    .into_iter()
                    .filter(|&code| pegs_apart(code, guess) < pegs_apart(better.guess, guess))
                {
                    assert_eq!(
                        rater.expected(nearer, par + most),
                        Ok(None),
                        "{nearer} in {rows:?}"
                    );
                }
            });
        }
    }
    assert_eq!(named.len(), 6);
}

#[test]
fn on_larger_boards_a_better_guess_keeps_its_habit_and_halves_the_cost() {
    let (control, mut checked) = (Control::new(), 0);
    for (rules, seed) in [(Rules::BULLS, 0), (Rules::BULLS, 1), (Rules::SUPER, 3)] {
        let rows = game(rules, seed);
        let analysis = Analysis::new(rules, &rows, &control).unwrap();
        for (index, (row, lesson)) in
            analysis.review.rows().iter().zip(&analysis.lessons).enumerate()
        {
            let Some(better) = lesson.better.filter(|_| !lesson.comparison.is_last_guess()) else {
                continue;
            };
            let rated = Position::new(rules, &rows[..index]).unwrap().rate(better.guess, &control);
            let left = rated.unwrap().estimate.unwrap() - row.best.estimate.unwrap();
            assert!(left <= row.estimated_cost().unwrap() / 2.0 + 1e-9, "row {index} of {rows:?}");
            let codes = fitting(rules, &rows[..index]);
            let of = |code| measure(better.habit?, code, &rows[..index], &codes);
            if of(better.guess).is_some() {
                assert!(
                    of(better.guess) > of(row.row.guess())
                        && codes.iter().all(|&code| of(code) <= of(better.guess))
                );
            }
            checked += 1;
        }
    }
    assert!(checked >= 8);
}

#[test]
fn a_last_guess_is_faulted_only_if_it_cannot_win_and_is_given_one_that_can() {
    let (rules, mut faults) = (Rules::CLASSIC.adjust().guesses(3).build().unwrap(), 0);
    for rows in (0..24).map(|seed| game(rules, seed)).filter(|rows| rows.len() == 3) {
        let lesson = Analysis::new(rules, &rows, &Control::new()).unwrap().lessons.remove(2);
        let fits = |code: Code| code.ruled_out_by(&rows[..2]).is_none();
        assert_eq!(
            (lesson.is_fault, lesson.better.is_some()),
            (!fits(rows[2].guess()), lesson.is_fault)
        );
        assert!(
            fits(lesson.best)
                && lesson.better.is_none_or(|b| fits(b.guess) && b.habit == Some(Habit::Check))
        );
        faults += usize::from(lesson.is_fault);
    }
    assert!(faults > 3);
}

#[test]
fn no_hint_is_implied_by_those_before_it_or_narrows_next_to_nothing() {
    let (rules, mut given) = (Rules::CLASSIC, 0);
    for seed in 0..40 {
        let (mut session, mut hints) = (Session::seeded(rules, Seed::new(seed)), Hints::default());
        let mut left: Vec<_> = rules.codes().collect();
        for row in game(rules, seed) {
            for _ in 0..2 {
                let hint = hints.next(&mut session, Terms::Signs).answer(&Control::new()).unwrap();
                hints.remember(&hint);
            }
            if let Some(claim) = hints.last_fact().map(Insight::claim) {
                let before = left.len();
                left.retain(|&code| claim.holds(code));
                assert!(100 * left.len() < 97 * before, "{claim:?} in seed {seed}");
                given += 1;
            }
            session.submit(row.guess()).unwrap();
            hints.rows_changed();
        }
    }
    assert!(given > 100);
    let [white, red] = ['w', 'r'].map(|letter| rules.color(letter).unwrap());
    let count = mastermind::Claim::count;
    let knowledge =
        PlayerKnowledge::new(rules, vec![rules.palette().collect(); 4], &[count(red, 0, 0)]);
    assert!(!knowledge.is_news(&count(red, 0, 1)) && !knowledge.is_news(&count(white, 0, 2)));
    assert!(knowledge.is_news(&count(white, 0, 1)));
}

#[test]
fn notes_that_leave_no_code_are_pointed_at_before_the_hint() {
    let (rules, mut hints) = (Rules::CLASSIC, Hints::default());
    let mut session = Session::seeded(rules, Seed::new(580));
    ["gbyb", "cbwb"].iter().for_each(|text| session.submit(rules.parse(text).unwrap()).unwrap());
    let yellow = rules.color('y').unwrap();
    session.toggle_note(0, yellow);
    session.toggle_note(2, yellow);
    let mut next = || {
        let hint = hints.next(&mut session, Terms::Signs).answer(&Control::new()).unwrap();
        hints.remember(&hint);
        hint
    };
    assert!(matches!(next(), Hint::WrongNote(2, color) if color == yellow));
    assert!(matches!(next(), Hint::Count(14)));
}
