//! This benchmark measures how much of what scripted players lose is put down to a habit by the
//! review, and how long a review takes. With `OTHER_BUILD=PATH`, another build's reviews take turns
//! with this build's.

#[path = "support/players.rs"]
mod players;
mod support;

use std::process::Command;

use mastermind::{Code, Control, Position, Row, Rules};
use players::Player;
use serde_json::Value;
use support::{median, millis};

const GAME: &str = env!("CARGO_BIN_EXE_mastermind");
const HABITS: [&str; 5] = ["check", "opener", "new_colors", "split", "test"];

fn main() {
    println!("Of the cost of rows over 0.2, in 400 classic games each:");
    println!("{:<12}{}{:>11}", "", HABITS.map(|habit| format!("{habit:>11}")).concat(), "in all");
    let (mut all, mut times) = ([0.0; 6], Vec::new());
    for player in Player::ALL {
        let mut costs = [0.0; 6];
        for seed in 0..400 {
            let rows = player.game(Rules::CLASSIC, seed);
            let (time, review) = review(GAME, "classic", &rows);
            times.push(time);
            check_better(Rules::CLASSIC, &rows, &review, 1e-9);
            for row in review["rows"].as_array().unwrap() {
                let cost = row["cost"].as_f64().unwrap();
                let habit = HABITS.iter().position(|&habit| row["habit"] == habit).unwrap_or(5);
                if cost > 0.2 + 1e-9 {
                    costs[habit] += cost;
                    all[habit] += cost;
                }
            }
        }
        let share = report(&format!("{player:?}"), costs);
        assert!(player != Player::Careful || share >= 85.0);
    }
    assert!(report("All", all) >= 93.0);
    println!("Every better guess saves at least half.\n\nA review, whole process, in ms:");
    report_times("classic", times);

    let mut builds = vec![GAME.to_owned()];
    builds.extend(std::env::var("OTHER_BUILD"));
    let mut times = vec![Vec::new(); builds.len()];
    for (player, seed) in Player::ALL.into_iter().flat_map(|p| (0..10).map(move |seed| (p, seed))) {
        let rows = player.game(Rules::SUPER, seed);
        for (build, times) in builds.iter().zip(&mut times) {
            let (time, review) = review(build, "super", &rows);
            times.push(time);
            // This board's figures are estimates, which agree with one another to within 0.01.
            check_better(Rules::SUPER, &rows, &review, 0.01);
        }
    }
    for (name, times) in ["super", "super, other build"].into_iter().zip(times) {
        report_times(name, times);
    }
}

/// Reviews `rows` with the program at `build`. Returns the milliseconds that it took and the JSON
/// that it printed.
fn review(build: &str, preset: &str, rows: &[Row]) -> (f64, Value) {
    let text = |row: &Row| {
        format!("{}:{},{}", row.guess(), row.feedback().exact(), row.feedback().misplaced())
    };
    let mut command = Command::new(build);
    command
        .args(["review", "--json", "--guesses", "30", "--preset", preset])
        .args(rows.iter().map(text));
    let (time, output) = millis(|| command.output().unwrap());
    (time, serde_json::from_slice(&output.stdout).unwrap())
}

/// Rates afresh each better guess that the review names, and asserts that it costs at most half as
/// much as the guess that was played, plus `margin`.
fn check_better(rules: Rules, rows: &[Row], review: &Value, margin: f64) {
    for (index, row) in review["rows"].as_array().unwrap().iter().enumerate() {
        let Some(better) = row["better"].as_str() else { continue };
        let (better, position): (Code, _) =
            (rules.parse(better).unwrap(), Position::new(rules, &rows[..index]).unwrap());
        let figure = |name: &str| row["estimate"][name].as_f64().unwrap();
        let cost = position.rate(better, &Control::new()).unwrap().estimate.unwrap()
            - figure("best_expected");
        assert!(cost <= figure("cost") / 2.0 + margin, "{better} costs {cost} in {row}");
    }
}

/// Prints each habit's share of `costs`, whose last entry is for the rows with no habit. Returns
/// the percentage that is put down to some habit.
fn report(name: &str, costs: [f64; 6]) -> f64 {
    let shares = costs.map(|cost| 100.0 * cost / costs.iter().sum::<f64>());
    let cells: String = shares[..5].iter().map(|share| format!("{share:>10.1}%")).collect();
    println!("{name:<12}{cells}{:>10.1}%", 100.0 - shares[5]);
    100.0 - shares[5]
}

fn report_times(name: &str, times: Vec<f64>) {
    let (mean, slowest) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{name:<20} median {:.0}, mean {mean:.0}, slowest {slowest:.0}", median(times));
}
