//! This benchmark runs the beam search on the super board, and checks its games with a scorer that
//! shares nothing with the solver. `WIDTH` sets the width and `OPENER` sets the opener. `GAMES`
//! names a file of games to check instead of searching.

mod support;

use std::collections::{HashMap, HashSet};
use std::env;
use std::process::Command;

fn main() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = env::var("GAMES").unwrap_or_else(|_| search(file.path().to_str().unwrap()));
    let text = std::fs::read_to_string(path).unwrap();
    let (mut secrets, mut next, mut total) = (HashSet::new(), HashMap::new(), 0);
    for line in text.lines() {
        let game: Vec<&str> = line.split(' ').collect();
        let secret = game[game.len() - 1];
        assert!(secrets.insert(secret));
        let mut seen = Vec::new();
        for guess in game {
            assert!(guess.len() == 5 && guess.chars().all(|peg| "wrgbycom".contains(peg)));
            // The next guess may depend only on the feedback so far.
            assert_eq!(*next.entry(seen.clone()).or_insert(guess), guess);
            seen.push(score(secret, guess));
            total += 1;
        }
    }
    assert_eq!(secrets.len(), 32_768);
    println!("A real strategy, of {total} guesses in all.");
}

/// Runs the search, has it write its games to `path`, and returns that path.
fn search(path: &str) -> String {
    let width = env::var("WIDTH").unwrap_or("16".into());
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(["strategy", "beam", "--preset", "super", "--width", &width, "--games", path]);
    if let Ok(opener) = env::var("OPENER") {
        command.args(["--opener", &opener]);
    }
    let (time, status) = support::millis(|| command.status().unwrap());
    assert!(status.success());
    println!("Searched in {:.0} s.", time / 1000.0);
    path.into()
}

/// Returns the number of exact marks that `guess` earns, and its number of marks in all.
fn score(secret: &str, guess: &str) -> (usize, usize) {
    let exact = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
    let shared = |color| secret.matches(color).count().min(guess.matches(color).count());
    (exact, "wrgbycom".chars().map(shared).sum())
}
