//! A reveal is the animation at the end of a game. The secret is uncovered peg by peg, and then a
//! winning row lights up.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_millis(750);

/// A reveal tracks how far the animation has come. The default value has already ended.
#[derive(Default)]
pub struct Reveal {
    /// There is a step for each peg, and one more for lighting up the winning row.
    steps: usize,
    steps_taken: usize,
    /// The time runs from the first frame that shows the result.
    start: Option<Instant>,
}

impl Reveal {
    pub fn new(pegs: usize) -> Self {
        Self { steps: pegs + 1, ..Self::default() }
    }

    pub fn is_running(&self) -> bool {
        self.steps_taken < self.steps
    }

    pub fn covered_pegs(&self) -> usize {
        self.steps.saturating_sub(self.steps_taken + 1)
    }

    /// Returns the time until the next step, and starts the clock on the first call. Other events
    /// do not delay a step.
    pub fn time_to_next_step(&mut self) -> Duration {
        let due = LENGTH * (self.steps_taken as u32 + 1) / self.steps as u32;
        due.saturating_sub(self.start.get_or_insert_with(Instant::now).elapsed())
    }

    pub fn step(&mut self) {
        self.steps_taken += 1;
    }

    /// Uncovers everything at once.
    pub fn cut_short(&mut self) {
        self.steps_taken = self.steps;
    }
}
