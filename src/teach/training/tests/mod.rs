//! These tests follow the training course over months of play.

mod listing_steps;
mod own_questions;
mod unthinking;

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Span, civil::Date, civil::date};
use mastermind::{Code, Control, Position, Row, Rules, Seed, Technique, Terms};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::{
    Attempt, Course, Exercise, Mistake, Pass, Reply, Round, Topic, Verdict, deduction, drill,
    listing,
};
use crate::play::{Named, RowReader, Session};
use crate::teach::habit::{colors, new_colors, open_pegs, shape, tried_colors};
use crate::teach::{Analysis, GameCosts, Habit, RowGrade, to_work_on};
use crate::text::exercise::{explanation, question, reply_so_far};
use crate::text::exercise_hint::hint;

const RULES: Rules = Rules::CLASSIC;

fn day(number: i64) -> Date {
    date(2027, 1, 1) + Span::new().days(number)
}

fn code(text: &str) -> Code {
    RULES.parse(text).unwrap()
}

fn best_guess(rules: Rules, rows: &[Row]) -> Code {
    Position::new(rules, rows).unwrap().advise(&Control::new()).unwrap().best.guess
}

/// Plays `guesses`, and then gives up or plays the best guesses to the end. Adds the game's
/// mistakes to `course`, and the game itself unless it was given up.
fn play(course: &mut Course, seed: u64, guesses: &str, gives_up: bool) {
    let mut game = Session::seeded(RULES, Seed::new(seed));
    guesses.split_whitespace().for_each(|text| _ = game.submit(code(text)));
    while !gives_up && !game.is_over() {
        game.submit(best_guess(RULES, game.rows())).unwrap();
    }
    let grades = RowGrade::all_of(&Analysis::new(RULES, game.rows(), &Control::new()).unwrap());
    course.mistakes.splice(..0, Mistake::all_of(&game, &seed.to_string(), &grades));
    if !gives_up {
        course.games.push(GameCosts::new(grades.iter().map(|row| row.cost).sum(), &grades));
    }
}

fn answer(attempt: &mut Attempt, reply: Reply) {
    attempt.take(attempt.exercise.judge(reply, &Control::new()).unwrap());
}

/// Plays a round, answering rightly where `is_right` says so, and returns its examples and
/// exercises.
fn round(course: &mut Course, today: Date, is_right: impl Fn(&Exercise) -> bool) -> Vec<Attempt> {
    let seed = today.day_of_year() as u64;
    let mut round = Round::new(course.clone(), RULES, Terms::Words, today, seed);
    let mut attempts = Vec::new();
    while let Some(mut attempt) = round.advance() {
        while attempt.is_asking() {
            let reply = match (&attempt.exercise, is_right(&attempt.exercise)) {
                (Exercise::OwnPosition(mistake), true) => {
                    Reply::Guess(best_guess(mistake.rules, &mistake.rows))
                }
                (Exercise::OwnPosition(mistake), false) => Reply::Guess(mistake.guess),
                (_, true) => attempt.solution().unwrap(),
                (_, false) => Reply::Misfit(Some(9)),
            };
            answer(&mut attempt, reply);
        }
        let was_right = attempt.verdict == Some(Verdict::Right);
        assert!(attempt.is_example || was_right == is_right(&attempt.exercise));
        round.record(&attempt);
        attempts.push(attempt);
    }
    assert_eq!(round.results().len(), Round::LENGTH);
    *course = round.course;
    attempts
}

fn mistakes(attempts: &[Attempt]) -> Vec<&Mistake> {
    attempts
        .iter()
        .filter_map(|attempt| {
            if let Exercise::OwnPosition(mistake) = &attempt.exercise {
                Some(mistake)
            } else {
                None
            }
        })
        .collect()
}

fn topics(attempts: &[Attempt]) -> Vec<Topic> {
    attempts.iter().map(|attempt| attempt.exercise.topic()).collect()
}

fn own_position(habit: Habit, rows: &str, guess: &str) -> Attempt {
    let read = |text| RowReader::new(RULES).row(text, 1).unwrap();
    let rows = rows.split_whitespace().map(read).collect();
    let mistake =
        Mistake { game: String::new(), habit, rules: RULES, rows, guess: code(guess), cost: 0.3 };
    Attempt::new(Exercise::OwnPosition(mistake), false)
}

fn pass(attempt: &Attempt, guess: Code) -> Option<Pass> {
    attempt.exercise.judge(Reply::Guess(guess), &Control::new()).unwrap().rated.unwrap().pass
}

#[test]
fn a_newcomer_is_taught_scoring_and_then_each_topic_in_order_after_its_example() {
    let mut course = Course { is_new: true, ..Course::default() };
    let first = round(&mut course, day(0), |_| false);
    assert!(first[0].is_example && topics(&first)[..4] == vec![Topic::Scoring; 4]);
    assert!(explanation(&first[0], Terms::Words, 80).concat().contains("the secret has only one"));
    let mut examples = vec![Topic::Habit(Habit::Check)];
    for attempt in (1..14).flat_map(|number| round(&mut course, day(number), |_| true)) {
        let topic = attempt.exercise.topic();
        if attempt.is_example {
            examples.push(topic.clone());
        }
        assert!(topic == Topic::Scoring || examples.contains(&topic));
        if let Exercise::Deduce { reason, rows, .. } = &attempt.exercise {
            assert!(
                Position::new(RULES, rows).unwrap().codes().all(|code| reason.claim.holds(code))
            );
        }
    }
    let technique = |example: &Topic| match example {
        Topic::Technique(technique) => Some(technique.name()),
        _ => None,
    };
    let techniques: Vec<_> = examples.iter().filter_map(technique).collect();
    assert_eq!(techniques, ["places", "counting", "leftover", "both", "compare", "suppose"]);
    examples.retain(|example| technique(example).is_none());
    let mut expected = Vec::from_iter(Habit::all().map(Topic::Habit));
    expected.insert(Habit::Split as usize, Topic::Listing);
    assert_eq!(examples, expected);
    assert_eq!(course.progress.first_habit_to_practice(), None);
}

#[test]
fn the_better_guess_of_a_drill_keeps_all_of_its_habit_and_saves_something() {
    let (mut rng, mut orders) = (Xoshiro256PlusPlus::seed_from_u64(1), BTreeSet::new());
    let mut who_can_win = BTreeSet::new();
    for (habit, is_example) in
        Habit::VARIANTS.repeat(64).into_iter().zip([true, false].into_iter().cycle())
    {
        let comparison = match drill::exercise(habit, 2, RULES, is_example, &mut rng) {
            Exercise::Pick { comparison, better_first } => {
                orders.insert(better_first);
                comparison
            }
            Exercise::BringInColors(answer) => {
                let keeping = habit.guesses_that_keep(&Position::new(RULES, &answer.rows).unwrap());
                assert!(answer.guesses.len() == 1 && keeping.contains(&answer.better().guess));
                continue;
            }
            _ => continue,
        };
        let position = Position::new(RULES, &comparison.rows).unwrap();
        let (worse, better) = (comparison.worse().guess, comparison.better().guess);
        let codes: Vec<_> = position.codes().collect();
        let feedback = BTreeSet::from_iter(codes.iter().map(|code| code.score(better)));
        let new = new_colors(better, &tried_colors(&comparison.rows));
        let (keeps, least_gain) = match habit {
            Habit::Check => (true, f64::MIN),
            Habit::Opener => (shape(better) == [2, 1, 1], 0.03),
            Habit::NewColors => (new == 2 && colors(better).count() >= 3, 0.15),
            Habit::Split => (feedback.len() == codes.len(), 0.15),
            Habit::Test => (open_pegs(&codes).len() <= 2, 0.15),
        };
        let expected = |guess| position.rate(guess, &Control::new()).unwrap().expected.unwrap();
        let is_try = codes.contains(&better);
        assert!(keeps && (is_try || habit == Habit::Test), "{habit:?} {better}");
        assert!(expected(worse) - expected(better) >= least_gain);
        if habit == Habit::Test {
            assert!(
                is_try || (feedback.len() == codes.len() && comparison.colors_tested().len() > 1)
            );
            who_can_win.insert((comparison.worse().can_win(), is_try));
        } else {
            assert!(habit.is_broken_by(worse, better, &position));
        }
    }
    assert_eq!((orders.len(), who_can_win.len()), (2, 3));
}

#[test]
fn in_a_month_of_bad_games_a_mistake_comes_back_after_longer_gaps_until_it_retires() {
    let mut course = Course::default();
    play(&mut course, 580, "wwrg wwrg", true);
    let first =
        round(&mut course, day(0), |exercise| !matches!(exercise, Exercise::OwnPosition(_)));
    assert!(first[0].is_example && first[0].exercise.topic() == Topic::Habit(Habit::Check));
    let (id, mut days) = (mistakes(&first)[0].id(), Vec::new());
    assert!(id.ends_with("#2"));
    for number in 0..33 {
        if number % 3 == 2 {
            play(&mut course, number as u64, "wwrg wwrg wwrg", true);
        }
        let attempts = round(&mut course, day(number), |_| true);
        assert!(attempts.iter().any(|attempt| matches!(attempt.exercise, Exercise::Deduce { .. })));
        let mistakes = mistakes(&attempts);
        assert_eq!(
            BTreeSet::from_iter(mistakes.iter().map(|mistake| &mistake.game)).len(),
            mistakes.len()
        );
        days.extend(mistakes.iter().filter(|mistake| mistake.id() == id).map(|_| number));
    }
    assert_eq!(days, [0, 2, 9, 30]);
    assert!(
        mistakes(&round(&mut course, day(900), |_| true)).iter().all(|mistake| mistake.id() != id)
    );
}

#[test]
fn a_position_that_is_always_missed_rests_and_never_jams_the_course() {
    let mut course = Course::default();
    // Each game ends with a guess that misses the one code left.
    for (seed, guesses) in [(580, "gbyb cbwb gcyr grby"), (12, "wwrg bbyy ybgw bygr bygc")] {
        play(&mut course, seed, guesses, true);
    }
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for number in 0..45 {
        let attempts = round(&mut course, day(number), |exercise| {
            !matches!(exercise, Exercise::OwnPosition(_))
        });
        let mistakes = mistakes(&attempts);
        assert!(
            mistakes.iter().filter(|mistake| mistake.position().unwrap().remaining() == 1).count()
                <= 1
        );
        mistakes.iter().for_each(|mistake| days.entry(mistake.id()).or_default().push(number));
    }
    assert!(days.len() >= 2);
    for days in days.values() {
        assert!(
            days[2] - days[1] >= 7 && days.windows(5).all(|five| five[4] - five[0] >= 30),
            "{days:?}"
        );
    }
}

#[test]
fn any_code_that_fits_passes_where_the_mistake_was_not_to_check() {
    let mut attempt = own_position(Habit::Check, "byby:0,0 wwgg:3,0", "wwgg");
    let rows = attempt.exercise.rows().to_vec();
    for guess in Position::new(RULES, &rows).unwrap().codes() {
        assert_eq!(pass(&attempt, guess), Some(Pass::KeepsHabit));
    }
    answer(&mut attempt, Reply::Guess(code("wwgg")));
    assert!(attempt.is_asking());
    answer(&mut attempt, Reply::Guess(best_guess(RULES, &rows)));
    assert_eq!(attempt.verdict, Some(Verdict::Helped));
}

#[test]
fn a_good_guess_passes_even_if_it_breaks_the_habit_and_a_poor_one_is_shown_one_that_keeps_it() {
    let breaking = own_position(Habit::NewColors, "ywbw:1,0 ggbb:1,1", "wwww");
    assert_eq!(pass(&breaking, code("gwgr")), Some(Pass::Good));
    let attempt = own_position(Habit::NewColors, "ryyr:2,0", "ryyy");
    let position = Position::new(RULES, attempt.exercise.rows()).unwrap();
    let keeping = Habit::NewColors.guesses_that_keep(&position);
    for guess in ["wwww", "ryyr", "ryyy"].map(code) {
        let judged = attempt.exercise.judge(Reply::Guess(guess), &Control::new()).unwrap();
        assert!(!judged.is_right, "{guess}");
        assert!(keeping.contains(&judged.rated.unwrap().comparison.better().guess));
    }
    assert_eq!(pass(&attempt, code("rygb")), Some(Pass::KeepsHabit));
    for guess in ["rgbb", "ggbb"] {
        assert_eq!(pass(&attempt, code(guess)), Some(Pass::Good));
    }
    assert!(pass(&attempt, best_guess(RULES, position.rows())).is_some());
}

#[test]
fn a_good_guess_that_does_not_fit_is_told_so() {
    let mut attempt = own_position(Habit::Check, "wwcc:1,1 rwgr:0,0", "wwww");
    answer(&mut attempt, Reply::Guess(code("cbyy")));
    let text = explanation(&attempt, Terms::Words, usize::MAX).join(" ");
    assert!(attempt.verdict == Some(Verdict::Right) && text.contains("does not fit row 1"));
}

#[test]
fn a_list_takes_its_codes_in_any_order_and_one_wrong_code() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for wrong_codes in [0, 1, 2].repeat(4) {
        let mut attempt =
            Attempt::new(listing::exercise(RULES, Terms::Words, false, &mut rng), false);
        let rows = attempt.exercise.rows().to_vec();
        let codes: Vec<_> =
            RULES.codes().filter(|code| code.ruled_out_by(&rows).is_none()).collect();
        assert!((2..=4).contains(&codes.len()));
        let wrong = vec![rows[0].guess(); wrong_codes];
        for code in wrong.into_iter().chain(codes.into_iter().rev()) {
            if attempt.is_asking() {
                answer(&mut attempt, Reply::Guess(code));
            }
        }
        let verdict = [Verdict::Right, Verdict::Helped, Verdict::Missed][wrong_codes];
        assert_eq!(
            (attempt.verdict, attempt.missing().is_empty()),
            (Some(verdict), wrong_codes < 2)
        );
    }
}

#[test]
fn the_games_decide_what_to_work_on_whether_or_not_it_is_practiced() {
    let mut course = Course::default();
    let next = |course: &Course| to_work_on(&course.games, &course.progress);
    assert_eq!(next(&course), None);
    (0..6).for_each(|seed| play(&mut course, seed, "wwrg wwrg", false));
    let (check, opener) = (Topic::Habit(Habit::Check), Topic::Habit(Habit::Opener));
    assert_eq!(topics(&round(&mut course, day(0), |_| true))[0], check);
    round(&mut course, day(0), |_| true);
    assert!(course.progress.is_practiced(&check) && next(&course) == Some(Habit::Check));

    assert_eq!(mistakes(&round(&mut course, day(2), |_| true)).len(), 4);
    round(&mut course, day(2), |_| true);
    // With no position left to try, the round has gone on to the opener, which takes one answer.
    assert!(course.progress.is_practiced(&opener) && next(&course) == Some(Habit::Check));
    assert_eq!(course.progress.score(&opener), 1);

    (10..20).for_each(|seed| play(&mut course, seed, "", false));
    assert_eq!(next(&course), Some(Habit::NewColors));
}

#[test]
fn the_answer_that_is_shown_is_the_one_that_the_hints_lead_toward() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let drills = (0..10)
        .map(|_| Attempt::new(drill::exercise(Habit::NewColors, 0, RULES, false, &mut rng), false));
    for mut attempt in drills.chain([own_position(Habit::NewColors, "ryyr:2,0", "ryyy")]) {
        attempt.ask_for_hint();
        attempt.ask_for_hint();
        let hint = hint(&attempt, Terms::Words).unwrap();
        let repeated = attempt.exercise.rows()[0].guess();
        answer(&mut attempt, Reply::Guess(repeated));
        let shown = attempt.judged.unwrap().rated.unwrap().comparison.better().guess;
        let start = Vec::from_iter(shown.pegs().take(2).map(|color| color.name())).join(", ");
        assert_eq!(hint, format!("One answer begins {start}."));
    }
}

#[test]
fn an_explanation_speaks_only_of_the_guesses_that_were_offered_and_of_how_they_differ() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut skipped = |habit| {
        let mut attempt = Attempt::new(drill::exercise(habit, 2, RULES, false, &mut rng), false);
        attempt.skip();
        (explanation(&attempt, Terms::Words, usize::MAX).join(" "), attempt.exercise)
    };
    let (text, _) = skipped(Habit::NewColors);
    assert!(text.starts_with("One answer is ") && text.ends_with("two of them new."), "{text}");
    for _ in 0..30 {
        let (text, Exercise::Pick { comparison, .. }) = skipped(Habit::Test) else { panic!() };
        assert_eq!(text.contains("cannot win"), comparison.worse().can_win(), "{text}");
        let groups = &comparison.worse().parts;
        let has_twin = groups.get(1).is_some_and(|second| second.codes == groups[0].codes);
        let is_about_groups =
            comparison.advantage() == crate::teach::Advantage::SmallerLargestGroup;
        assert_eq!(text.contains(" groups of "), is_about_groups && has_twin, "{text}");
        let is_tie = comparison.advantage() == crate::teach::Advantage::CanWin
            && comparison.better().parts.len() == comparison.worse().parts.len();
        assert_eq!(text.contains("tells just as much, and could win"), is_tie, "{text}");
        assert!(comparison.better().can_win() || text.contains(" at once, and "), "{text}");
    }
}

#[test]
fn a_technique_and_the_codes_to_tell_apart_start_small_and_grow_with_the_score() {
    let (mut course, mut seen) = (Course::default(), BTreeSet::new());
    let mut scores = BTreeMap::<String, usize>::new();
    for attempt in (0..9).flat_map(|number| round(&mut course, day(number), |_| true)) {
        let topic = attempt.exercise.topic();
        let score = scores.entry(format!("{topic:?}")).or_default();
        let level = (*score).min(2);
        match &attempt.exercise {
            Exercise::Deduce { rows, .. } => assert_eq!(rows.len(), 2 + level),
            Exercise::Pick { comparison, .. } if topic == Topic::Habit(Habit::Split) => {
                assert!([3 + level, 4 + level].contains(&comparison.remaining));
                seen.insert(level);
            }
            _ => {}
        }
        *score += usize::from(!attempt.is_example);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_list_comes_after_the_examples_of_both_its_techniques() {
    let progress = serde_json::from_str(r#"{"habits":{"check":3,"opener":1,"new_colors":3}}"#);
    let mut course = Course { progress: progress.unwrap(), ..Course::default() };
    let attempts = round(&mut course, day(0), |_| true);
    let [places, counting] = listing::TECHNIQUES.map(Topic::Technique);
    assert_eq!(topics(&attempts)[..4], [places, counting, Topic::Listing, Topic::Listing]);
    assert!(attempts[..3].iter().all(|attempt| attempt.is_example));
    assert!(matches!(&attempts[2].exercise, Exercise::List { steps, .. } if steps.len() <= 3));
    let counted = explanation(&attempts[1], Terms::Words, usize::MAX).concat();
    assert!(counted.contains("So there is a") && counted.contains("So there is no"), "{counted}");
}

#[test]
fn a_few_easy_steps_settle_two_pegs_of_a_list_and_rule_out_none_of_its_codes() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..30 {
        let mut attempt =
            Attempt::new(listing::exercise(RULES, Terms::Words, false, &mut rng), false);
        attempt.ask_for_hint();
        let Exercise::List { codes, steps, open, .. } = &attempt.exercise else { panic!() };
        assert!(steps.len() <= 5 && steps.iter().all(|step| step.technique <= Technique::Counting));
        let claims = steps.iter().flat_map(|step| &step.claims);
        assert!(claims.clone().all(|claim| codes.iter().all(|&code| claim.holds(code))));
        assert!(open.iter().filter(|colors| colors.len() == 1).count() >= 2);
        for code in codes {
            assert!(code.pegs().zip(open).all(|(color, colors)| colors.contains(&color)));
        }
        assert_eq!(hint(&attempt, Terms::Words).unwrap(), steps[0].text);
        let text = explanation(&attempt, Terms::Words, usize::MAX).join(" ");
        assert!(steps.iter().all(|step| text.contains(&step.text)) && text.contains(". Try "));
    }
}

#[test]
fn an_own_position_names_its_habit_and_comes_back_for_a_list_only_with_few_codes() {
    let progress = serde_json::from_str(r#"{"taught":["split","check"]}"#).unwrap();
    let mut course = Course { progress, ..Course::default() };
    for (habit, rows, is_waiting, is_listed) in [
        (Habit::Split, "cgcg:0,0 yrry:0,0", false, false),
        (Habit::Check, "cgcg:0,0 yrry:0,0", true, false),
        (Habit::Split, "bbgr:2,0 gbgy:2,0 gwgr:0,0", true, true),
    ] {
        let attempt = own_position(habit, rows, "wwww");
        assert!(question(&attempt).starts_with(&crate::text::habit::title(habit, RULES)));
        let exercise = attempt.exercise;
        if is_waiting {
            let listed = if is_listed { ["bbby", "bbyy", "bbcy"].map(code).into() } else { vec![] };
            assert_eq!(exercise.listed_codes(), listed);
        }
        let Exercise::OwnPosition(mistake) = exercise else { panic!() };
        course.mistakes = vec![mistake];
        assert_eq!(course.waiting(day(0), |_| true).count(), usize::from(is_waiting));
    }
}

#[test]
fn a_wrong_guess_at_the_one_code_left_is_not_also_blamed_for_ruling_out_nothing() {
    let mut attempt = own_position(Habit::Check, "gbyb:2,0 cbwb:0,1 gcyr:2,2", "wwww");
    answer(&mut attempt, Reply::Guess(code("grby")));
    let reply = reply_so_far(&attempt, Terms::Words).unwrap();
    assert!(reply.contains("were the secret") && !reply.contains("ruled out"), "{reply}");
}

#[test]
fn a_position_for_a_test_waits_until_the_habit_is_practiced_and_its_hints_lead_to_an_answer() {
    let mut attempt = own_position(Habit::Test, "ggww:1,0 bbyy:1,0 ccrr:1,1 cryw:0,2", "wwww");
    let Exercise::OwnPosition(mistake) = attempt.exercise.clone() else { panic!() };
    for (progress, waiting) in [(r#"{"taught":["test"]}"#, 0), (r#"{"habits":{"test":3}}"#, 1)] {
        let progress = serde_json::from_str(progress).unwrap();
        let course = Course { progress, mistakes: vec![mistake.clone()], ..Course::default() };
        assert_eq!(course.waiting(day(0), |_| true).count(), waiting);
    }
    attempt.ask_for_hint();
    assert_eq!(
        hint(&attempt, Terms::Words).unwrap(),
        "Test for red, green and blue, and look at pegs 1, 2 and 4."
    );
    attempt.ask_for_hint();
    let test = attempt.hinted_guess.unwrap();
    let start = Vec::from_iter(test.pegs().take(3).map(|color| color.name())).join(", ");
    assert_eq!(hint(&attempt, Terms::Words).unwrap(), format!("One answer begins {start}."));
    assert_eq!(pass(&attempt, test), Some(Pass::KeepsHabit));
}

#[test]
fn supposing_takes_at_most_five_steps_with_those_inside_the_supposition() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for added in [0, 1, 2].repeat(8) {
        let exercise =
            deduction::exercise(Technique::Suppose, added, RULES, Terms::Words, &mut rng);
        let Exercise::Deduce { reason, .. } = exercise else { panic!() };
        assert!(crate::teach::insight::length(&reason.steps) <= 5);
    }
}
