//! This benchmark times hints, reviews and puzzles on one thread, over many games that range from
//! perfect play to senseless play.

mod support;

use mastermind::{Code, Control, Game, Outcome, Position, Puzzle, Review, Rules, Seed};
use support::{median, millis};

fn main() {
    let large = Rules::CLASSIC.adjust().pegs(6).colors(10).build().unwrap();
    println!("{:<16}{:>8}{:>10}{:>10}{:>8}", "ms", "count", "median", "slowest", "proven");
    for (name, rules, games) in [
        ("4x6", Rules::CLASSIC, 200),
        ("5x8", Rules::SUPER, 40),
        ("bulls", Rules::BULLS, 20),
        ("6x10", large, 8),
    ] {
        let (mut hints, mut reviews) = (Vec::new(), Vec::new());
        for seed in 0..games {
            let game = play(rules, seed, &mut hints);
            let (time, review) =
                millis(|| Review::new(rules, game.rows(), &Control::new()).unwrap());
            reviews.push((time, review.cost().is_some()));
        }
        let puzzle = |seed| (millis(|| Puzzle::new(rules, Seed::new(seed)).unwrap()).0, true);
        let puzzles = (0..games).map(puzzle).collect();
        assert!(rules != Rules::CLASSIC || hints.iter().chain(&reviews).all(|&(_, proven)| proven));
        for (what, samples) in [("hint", hints), ("review", reviews), ("puzzle", puzzles)] {
            let proven = 100 * samples.iter().filter(|sample| sample.1).count() / samples.len();
            let times: Vec<f64> = samples.iter().map(|sample| sample.0).collect();
            let (count, slowest) = (times.len(), times.iter().copied().fold(0.0, f64::max));
            let label = format!("{name} {what}");
            println!("{label:<16}{count:>8}{:>10.1}{slowest:>10.1}{proven:>7}%", median(times));
        }
    }
}

/// Plays one game, and times all three steps of a hint before each guess. Each hint adds to `hints`
/// its milliseconds and whether its advice was proven.
fn play(rules: Rules, seed: u64, hints: &mut Vec<(f64, bool)>) -> Game {
    let mut game = Game::new(rules, Seed::new(seed).secret(rules)).unwrap();
    while game.outcome() == Outcome::Unfinished {
        let (time, advice) = millis(|| {
            let position = Position::new(rules, game.rows()).unwrap();
            position.facts(&Control::new()).unwrap();
            position.advise(&Control::new()).unwrap()
        });
        hints.push((time, advice.best.expected.is_some()));
        let random = Seed::new(1000 * (seed + 1) + game.rows().len() as u64).secret(rules);
        let guess = match seed % if rules.repeats() { 4 } else { 2 } {
            0 => advice.best.guess,
            1 => random,
            2 => with_few_colors(rules, random, 2),
            _ => with_few_colors(rules, random, 1),
        };
        game.guess(guess).unwrap();
    }
    game
}

/// Returns a guess that repeats the first `colors` pegs of `code`. Such a guess tells little, and
/// so leaves large positions.
fn with_few_colors(rules: Rules, code: Code, colors: usize) -> Code {
    rules.code(code.pegs().take(colors).cycle().take(rules.pegs())).unwrap()
}
