//! Whole strategies, whole process, on one thread and on two. Every total is asserted.

mod support;

use std::process::Command;

use support::{median, millis};

const RUNS: [(&str, u64, u64); 4] = [
    ("knuth --preset super --opener wwrrg", 183_775, 7),
    ("parts --preset super --opener wwrrg", 181_834, 8),
    ("optimal", 5625, 6),
    ("optimal --colors 7", 11_228, 6),
];

fn main() {
    println!("{:<40}{:>12}{:>12}", "median of 9, ms", "1 thread", "2 threads");
    for (args, total, worst) in RUNS {
        let mut samples = [Vec::new(), Vec::new()];
        for _ in 0..9 {
            for (threads, samples) in ["1", "2"].into_iter().zip(&mut samples) {
                let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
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
        let [one, two] = samples.map(median);
        println!("{args:<40}{one:>12.1}{two:>12.1}");
    }
}
