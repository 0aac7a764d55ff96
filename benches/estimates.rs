//! This benchmark compares the coach's estimates with the exact values, in positions that the coach
//! cannot prove but the exact search can still finish.

use mastermind::{Control, Position, Row, Rules, Seed, Strategy};

fn main() {
    let hard = |rules: Rules| rules.adjust().hard(true).build().unwrap();
    let four_by_ten = Rules::CLASSIC.adjust().colors(10).guesses(30).build().unwrap();
    println!(
        "{:<12}{:>10}{:>12}{:>12}{:>12}",
        "", "positions", "most codes", "mean error", "worst"
    );
    for (name, rules, most_codes) in [
        ("super", Rules::SUPER, 330),
        ("super, hard", hard(Rules::SUPER), 900),
        ("bulls", Rules::BULLS, 500),
        ("4x10", four_by_ten, 400),
    ] {
        let (mut errors, mut largest) = (Vec::new(), 0);
        for seed in 0..150 {
            let position = first_position_within(rules, seed, most_codes);
            let advice = position.advise(&Control::new()).unwrap().best;
            if advice.expected.is_none() && errors.len() < 20 {
                let exact =
                    position.evaluate(Strategy::Optimal, None, &Control::new()).unwrap().total();
                errors.push(
                    (advice.estimate.unwrap() - exact as f64 / position.remaining() as f64).abs(),
                );
                largest = largest.max(position.remaining());
            }
            if errors.len() == 20 {
                break;
            }
        }
        let mean = errors.iter().sum::<f64>() / errors.len().max(1) as f64;
        let worst = errors.iter().copied().fold(0.0, f64::max);
        println!("{name:<12}{:>10}{largest:>12}{mean:>12.4}{worst:>12.4}", errors.len());
        assert!(worst <= 0.05);
    }
}

/// Guesses codes that fit until at most `most` codes are left, and returns that position.
fn first_position_within(rules: Rules, seed: u64, most: usize) -> Position {
    let (secret, mut position) =
        (Seed::new(seed).secret(rules), Position::new(rules, &[]).unwrap());
    while position.remaining() > most {
        let guess =
            position.codes().nth((seed as usize + 1) * 7919 % position.remaining()).unwrap();
        position = position.after(Row::new(guess, secret.score(guess))).unwrap();
    }
    position
}
