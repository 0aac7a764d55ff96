//! Training, puzzle levels and progress.

use jiff::{Span, civil::date};
use mastermind::{Position, Technique};

use super::*;
use crate::play::Level;
use crate::store::Saver;
use crate::teach::Analysis;
use crate::teach::training::{Ask, Exercise, Round, Topic};

/// The right answer, or a wrong one, as it is typed.
fn answer_to(exercise: &Exercise, right: bool) -> String {
    match exercise {
        Exercise::Score { secret, guess } => {
            let feedback = secret.score(*guess);
            format!("{} {}", feedback.exact() + usize::from(!right), feedback.misplaced())
        }
        Exercise::Deduce { ask: Ask::ColorOf { answer, .. }, .. } => {
            Rules::CLASSIC.palette().find(|color| (color == answer) == right).unwrap().name().into()
        }
        Exercise::Deduce { ask: Ask::CountOf { answer, .. }, .. } => {
            ((answer + usize::from(!right)) % 5).to_string()
        }
        Exercise::Choose { game, .. } if right => Position::new(game.rules(), game.rows())
            .unwrap()
            .advise(&Control::new())
            .unwrap()
            .best
            .guess
            .to_string(),
        Exercise::Choose { game, .. } => {
            game.moves().last().map_or("wwww".into(), ToString::to_string)
        }
    }
}

/// Plays a round on `day`, and gives its topics.
fn round_on(store: &Store, day: jiff::civil::Date, right: bool) -> Vec<Topic> {
    let (mut round, _) = store.training_round(&store.archive_after_grading(&Control::new()), day);
    let mut saver = Saver::new(store.clone());
    while let Some(mut exercise) = round.next_exercise() {
        let passed = match (exercise.answer(&answer_to(&exercise, right)).unwrap(), &exercise) {
            (Some(passed), _) => passed,
            (None, Exercise::Choose { game, .. }) => {
                Exercise::judge(&Analysis::new(game.rules(), game.rows(), &Control::new()).unwrap())
                    .1
            }
            _ => unreachable!(),
        };
        assert_eq!(passed, right);
        if let Exercise::Deduce { rows, reason, .. } = &exercise {
            assert!(
                Position::new(Rules::CLASSIC, rows)
                    .unwrap()
                    .codes()
                    .all(|code| reason.claim.holds(code))
            );
        }
        assert_eq!(saver.save_mark(&round.mark(exercise.topic(), passed), day), None);
    }
    assert_eq!(round.marks().len(), Round::LENGTH);
    round.marks().iter().map(|mark| mark.topic.clone()).collect()
}

fn play_badly(store: &Store, seed: u64) {
    let mut game = Session::seeded(Rules::CLASSIC, Seed::new(seed));
    for guess in ["wwrg", "wwrg"].map(|text| Rules::CLASSIC.parse(text).unwrap()) {
        game.submit(guess).unwrap();
    }
    let best =
        Position::new(Rules::CLASSIC, game.rows()).unwrap().advise(&Control::new()).unwrap().best;
    game.submit(best.guess).unwrap();
    game.give_up();
    Saver::new(store.clone()).save(&mut game);
}

#[test]
fn an_empty_home_is_taught_scoring_and_then_each_technique_in_turn() {
    let home = tempfile::tempdir().unwrap();
    let (store, day) = (Store::under(home.path()), date(2027, 1, 1));
    let lessons = [
        Topic::Scoring,
        Topic::Scoring,
        Topic::Scoring,
        Topic::Technique(Technique::Places),
        Topic::Technique(Technique::Places),
    ];
    assert!(round_on(&store, day, false) == lessons && round_on(&store, day, true) == lessons);
    let mut techniques: Vec<_> = (0..3).flat_map(|_| round_on(&store, day, true)).collect();
    techniques.dedup();
    let names = techniques
        .iter()
        .map(crate::text::training::topic)
        .map(|name| name.replace("Technique: ", ""));
    assert_eq!(
        Vec::from_iter(names),
        ["places", "counting", "leftover", "both", "compare", "suppose"]
    );
    assert!(store.archive().entries.is_empty());
}

#[test]
fn a_miss_comes_back_next_round_and_a_pass_after_longer_gaps_until_it_retires() {
    let home = tempfile::tempdir().unwrap();
    let (store, first_day) = (Store::under(home.path()), date(2027, 1, 1));
    play_badly(&store, 580);
    let mistake = round_on(&store, first_day, false).remove(0);
    assert!(matches!(&mistake, Topic::Mistake(id) if id.ends_with("#2")));

    // A month of bad games, with a round each day.
    let mut days = Vec::new();
    for day in 0..33 {
        if day < 30 {
            play_badly(&store, day as u64);
        }
        let date = first_day + Span::new().days(day);

        let topics = round_on(&store, date, true);
        assert!(topics.iter().any(|topic| matches!(topic, Topic::Technique(_))));
        if topics.contains(&mistake) {
            days.push(day);
        }
    }
    assert_eq!(days, [0, 2, 9, 30]);
    assert!(!round_on(&store, date(2030, 1, 1), true).contains(&mistake));
    assert_eq!(store.archive().entries.len(), 31);
}

#[test]
fn a_round_is_played_on_screen_and_ends_with_a_summary() {
    let mut player = Player::new(Start::Training);
    player
        .sees("What does this guess earn?")
        .keys("1\n")
        .sees("Type two numbers")
        .keys("1\n")
        .sees("Right.");
    player
        .keys("\n20\n")
        .sees("Not so.")
        .sees("the secret")
        .keys("\n12\n\n")
        .sees("Technique: places");
    for _ in 0..2 {
        player.keys("z\n").sees("one color").keys("w\nw").sees("Why peg").keys("⎋\n");
    }
    player.sees("of 5 right").sees("missed Scoring a guess").keys("n").sees("Exercise 1 of 5");
}

#[test]
fn a_mistake_is_retried_from_the_card_and_comes_back_in_training() {
    let mut player = Player::seeded(580);
    player
        .keys("gbyb\ncbwb\ngbyy\ngcyr\ngryc\nt")
        .sees("Try row 3 again")
        .keys("⎋")
        .menu("Statistics");
    player.sees("Check your guess against every row").sees("0.50").sees("No trend yet").keys("t");
    player.sees("A position of yours").sees("▸ 3 [ ]").keys("wwww\n").sees("yours").sees("better");
    assert_eq!(player.store.archive().entries.len(), 1);
}

#[test]
fn a_damaged_training_file_is_reported_and_kept() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("training.json"), "{").unwrap();
    let mut player = Player::at(Store::under(home.path()), Start::Training, Settings::default());
    player.sees("training.json cannot be read").keys("11\n").sees("Right.");
    assert_eq!(std::fs::read_to_string(home.path().join("training.json")).unwrap(), "{");
}

#[test]
fn a_level_is_the_hardest_technique_needed_and_n_keeps_it() {
    let mut counts = [0; 3];
    for seed in 0..200 {
        let puzzle = Session::puzzle(Rules::CLASSIC, Seed::new(seed)).unwrap();
        let steps = mastermind::Reasoning::new(Rules::CLASSIC, puzzle.rows(), &Control::new())
            .unwrap()
            .steps();
        let needs =
            |names: &[&str]| steps.iter().any(|step| names.contains(&step.technique.name()));
        let level = if needs(&["suppose"]) {
            Level::Hard
        } else if needs(&["both", "compare"]) {
            Level::Medium
        } else {
            Level::Easy
        };
        assert_eq!(puzzle.level(), Some(level));
        counts[level as usize] += 1;
    }
    assert!(counts.iter().all(|&count| count > 40), "{counts:?}");

    let mut player = Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(3)).unwrap());
    player.keys("gyyg\nx").sees("puzzle 3 (easy)").keys("⎋");
    for _ in 0..5 {
        player.keys("n").sees("Level easy").menu("Give up").keys("y");
    }
    let tiny = Rules::CLASSIC.adjust().pegs(2).colors(2).build().unwrap();
    Player::new(Start::Prompt(tiny)).menu("Hard puzzle").sees("No hard puzzle turned up");
}
