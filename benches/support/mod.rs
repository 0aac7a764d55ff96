//! This module holds the helpers that the benchmarks share.

#![allow(dead_code, reason = "no benchmark has use for all of it")]

use std::time::Instant;

/// Runs `work`, and returns the milliseconds that it took along with its result.
pub fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
