//! The end of a game: the secret is uncovered peg by peg, and then a winning row lights up.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_millis(750);

/// The default one has already ended.
#[derive(Default)]
pub struct Reveal {
    /// One for each peg still covered, and one for the light.
    steps_left: usize,
    step_length: Duration,
    last_step: Option<Instant>,
}

impl Reveal {
    pub fn new(pegs: usize) -> Self {
        let steps = pegs + 1;
        Self {
            steps_left: steps,
            step_length: LENGTH / steps as u32,
            last_step: Some(Instant::now()),
        }
    }

    pub fn is_over(&self) -> bool {
        self.steps_left == 0
    }

    pub fn covered_pegs(&self) -> usize {
        self.steps_left.saturating_sub(1)
    }

    /// Until the next step. Other events do not put that off.
    pub fn pause(&self) -> Duration {
        self.step_length.saturating_sub(self.last_step.map_or(Duration::MAX, |at| at.elapsed()))
    }

    pub fn step(&mut self) {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.last_step = Some(Instant::now());
    }

    pub fn finish(&mut self) {
        self.steps_left = 0;
    }
}
