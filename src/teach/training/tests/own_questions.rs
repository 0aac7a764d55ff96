//! These tests check that the question about a position of the player's own can be answered.

use rand::seq::IteratorRandom;

use super::*;

/// Returns the mistakes of a careless player, who checks only three guesses in four.
fn careless_mistakes(rules: Rules, seed: u64, rng: &mut Xoshiro256PlusPlus) -> Vec<Mistake> {
    let mut game = Session::seeded(rules, Seed::new(seed));
    while !game.is_over() {
        let is_checked = rules.hard() || (0..4).choose(rng) != Some(0);
        let rows = if is_checked { game.rows() } else { &[] };
        game.submit(Position::new(rules, rows).unwrap().codes().choose(rng).unwrap()).unwrap();
    }
    let grades = RowGrade::all_of(&Analysis::new(rules, game.rows(), &Control::new()).unwrap());
    Mistake::all_of(&game, "", &grades)
}

/// Returns whether `guess` does what the first sentence of a question tells the player to do.
fn does(task: &str, guess: Code, mistake: &Mistake) -> bool {
    let position = mistake.position().unwrap();
    let groups = |guess| position.split(guess).unwrap().len();
    let fits = guess.ruled_out_by(&mistake.rows).is_none();
    let new = new_colors(guess, &tried_colors(&mistake.rows));
    match task {
        "Check your guess against every row" => fits,
        "Open with a pair and two singles" => shape(guess) == [2, 1, 1],
        "Open with this board's best shape" => {
            shape(guess) == shape(best_guess(mistake.rules, &[]))
        }
        "Bring in a new color" => new == 1,
        "Bring in two new colors at a time" => new == 2,
        "Bring in new colors" => new > 2,
        "Play at least two different colors" => colors(guess).count() >= 2,
        "Play at least three different colors" => colors(guess).count() >= 3,
        "With few codes left, tell them apart" => groups(guess) > groups(mistake.guess),
        "Test several codes at once" => !fits && groups(guess) > 2,
        _ => panic!("{task}"),
    }
}

#[test]
fn the_question_is_true_of_a_guess_that_passes_and_not_of_the_old_mistake() {
    let (mut rng, mut habits) = (Xoshiro256PlusPlus::seed_from_u64(6), BTreeSet::new());
    let boards = [RULES.adjust().hard(true), RULES.adjust().pegs(3).colors(8)];
    let boards = boards.map(|board| (board.build().unwrap(), 8));
    for (rules, games) in [(RULES, 80)].into_iter().chain(boards) {
        for seed in 0..games {
            let mistakes = careless_mistakes(rules, seed, &mut rng);
            for mistake in mistakes.iter().filter(|mistake| !mistake.needs_a_long_list()) {
                let mistake = mistake.disguised(&mut rng);
                let mut attempt = Attempt::new(Exercise::OwnPosition(mistake.clone()), false);
                attempt.ask_for_hint();
                let answer = attempt.hinted_guess;
                let answer = answer.unwrap_or_else(|| best_guess(mistake.rules, &mistake.rows));
                let question = question(&attempt);
                let task = question.split('.').next().unwrap();
                assert!(does(task, answer, &mistake), "{task}: {answer} in {mistake:?}");
                // Only a test can be done badly and still be what the question asks for.
                let was_done = does(task, mistake.guess, &mistake);
                assert!(!was_done || mistake.habit == Habit::Test, "{task}: {mistake:?}");
                assert_eq!(pass(&attempt, answer), Some(Pass::KeepsHabit), "{mistake:?}");
                habits.insert(mistake.habit);
            }
        }
    }
    assert_eq!(habits.len(), Habit::VARIANTS.len());
}

#[test]
fn no_new_color_is_asked_for_or_hinted_at_once_all_have_been_played() {
    let mut attempt = own_position(Habit::NewColors, "bbgw:1,1 bybb:1,0 brwc:0,2", "wwbw");
    assert!(question(&attempt).starts_with("Play at least three different colors."));
    attempt.ask_for_hint();
    assert!(hint(&attempt, Terms::Words).unwrap().starts_with("One answer fits and plays "));
}
