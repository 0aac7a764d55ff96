//! This benchmark measures how much the steps of reasoning explain, how long their chains are, and
//! how long they take on one thread.

mod support;

use mastermind::{
    Claim, Control, Game, Outcome, Position, Puzzle, Reasoning, Row, Rules, Seed, Step, Technique,
};
use support::{median, millis};

fn main() {
    for (name, rules, count) in [
        ("classic", Rules::CLASSIC, 1000),
        ("super", Rules::SUPER, 100),
        ("bulls", Rules::BULLS, 100),
    ] {
        println!("{name}");
        puzzles(rules, count);
        positions(rules, count / 2);
    }
}

/// Builds the whole chain of steps, and a chain for each fact as a hint does. It adds to `times`
/// the milliseconds that the reasoning and the slowest of those chains took together.
fn explain(rules: Rules, rows: &[Row], times: &mut Vec<f64>) -> (Reasoning, Vec<Step>) {
    let (thinking, reasoning) = millis(|| Reasoning::new(rules, rows, &Control::new()).unwrap());
    let (chain, steps) = millis(|| reasoning.steps());
    let each = reasoning.claims().into_iter().map(|claim| millis(|| reasoning.explain(&claim)).0);
    times.push(thinking + each.fold(chain, f64::max));
    (reasoning, steps)
}

fn report_times(times: Vec<f64>) {
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("    ms: median {:.1}, slowest {slowest:.1}", median(times));
}

fn puzzles(rules: Rules, count: u64) {
    let (mut times, mut lengths, mut in_full, mut hardest) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for seed in 0..count {
        let clues = Puzzle::new(rules, Seed::new(seed)).unwrap().clues;
        let (reasoning, steps) = explain(rules, &clues, &mut times);
        if reasoning.possible().iter().all(|colors| colors.len() == 1) {
            let inner =
                steps.iter().flat_map(|step| &step.supposition).map(|inside| inside.steps.len());
            in_full.push((steps.len() + inner.sum::<usize>()) as f64);
            lengths.push(steps.len() as f64);
            hardest.push(steps.iter().map(|step| step.technique).max().unwrap());
        }
    }
    let share = |wanted: usize| 100.0 * wanted as f64 / count as f64;
    let up_to = |limit| share(hardest.iter().filter(|&&technique| technique <= limit).count());
    println!(
        "  {count} puzzles: {:.1}% solved, {:.1}% with no supposition, {:.1}% by the first three techniques",
        up_to(Technique::Suppose),
        up_to(Technique::Compare),
        up_to(Technique::Leftover)
    );
    let short = share(lengths.iter().filter(|&&length| length <= 12.0).count());
    println!(
        "    steps: median {}, or {} with inner ones; {short:.1}% a dozen or fewer",
        median(lengths),
        median(in_full)
    );
    report_times(times);
}

/// Reports how many positions the steps explain wholly, over games in which each guess is some code
/// that fits.
fn positions(rules: Rules, games: u64) {
    let (mut times, mut explained) = (Vec::new(), 0);
    for seed in 0..games {
        let mut game = Game::new(rules, Seed::new(seed).secret(rules)).unwrap();
        let mut position = Position::new(rules, &[]).unwrap();
        loop {
            let choice =
                (seed as usize * 7919 + 104_729 * game.rows().len()) % position.remaining();
            game.guess(position.codes().nth(choice).unwrap()).unwrap();
            if game.outcome() != Outcome::Unfinished {
                break;
            }
            position = Position::new(rules, game.rows()).unwrap();
            let (reasoning, _) = explain(rules, game.rows(), &mut times);
            let facts: Vec<Claim> =
                position.facts(&Control::new()).unwrap().iter().map(|fact| fact.claim()).collect();
            explained += usize::from(facts.iter().all(|claim| reasoning.shows(claim)));
        }
    }
    println!(
        "  {} positions: {:.1}% wholly explained",
        times.len(),
        100.0 * explained as f64 / times.len() as f64
    );
    report_times(times);
}
