//! This benchmark times the whole process as it plays a strategy against every secret, on one
//! thread and on two. Every total is asserted. With `OTHER_BUILD=PATH`, another build takes turns
//! with this one.

mod support;

use std::process::Command;

use support::{median, millis};

/// Each run lists its arguments, the total of guesses that it must find, and its longest game.
const RUNS: [(&str, u64, u64); 4] = [
    ("knuth --preset super --opener wwrrg", 183_775, 7),
    ("parts --preset super --opener wwrrg", 181_834, 8),
    ("optimal", 5625, 6),
    ("optimal --colors 7", 11_228, 6),
];

fn main() {
    println!("{:<40}{:>12}{:>12}", "median of 9, ms", "1 thread", "2 threads");
    let mut builds = vec![env!("CARGO_BIN_EXE_mastermind").to_owned()];
    builds.extend(std::env::var("OTHER_BUILD"));
    let turns: Vec<_> = builds.iter().flat_map(|build| [(build, "1"), (build, "2")]).collect();
    for (args, total, worst) in RUNS {
        let mut samples = vec![Vec::new(); turns.len()];
        for _ in 0..9 {
            for (&(build, threads), samples) in turns.iter().zip(&mut samples) {
                let mut command = Command::new(build);
                command.arg("strategy").args(args.split(' ')).args([
                    "--json",
                    "--threads",
                    threads,
                ]);
                let (time, output) = millis(|| command.output().unwrap());
                let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
                assert_eq!((&found["total"], &found["worst"]), (&total.into(), &worst.into()));
                samples.push(time);
            }
        }
        let times = samples.into_iter().map(|times| format!("{:>12.1}", median(times)));
        println!("{args:<40}{}", times.collect::<String>());
    }
}
