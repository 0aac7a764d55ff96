//! The moment at the end of a game. The secret is uncovered peg by peg, and then a winning row
//! lights up. For as long as that would take, Enter does not go on, so that a double Enter or a
//! paste never skips a result.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_millis(750);

/// The default one has already ended.
#[derive(Default)]
pub struct Reveal {
    /// There is a step for each peg, and one for the light.
    steps: usize,
    steps_taken: usize,
    /// A key has uncovered everything early.
    is_cut_short: bool,
    /// The time runs from the first frame that shows the result.
    start: Option<Instant>,
}

impl Reveal {
    /// With no `pegs` to uncover, it only holds Enter back.
    pub fn new(pegs: usize) -> Self {
        Self { steps: pegs + 1, is_cut_short: pegs == 0, ..Self::default() }
    }

    pub fn is_running(&self) -> bool {
        self.steps_taken < self.steps
    }

    pub fn shows_everything(&self) -> bool {
        self.is_cut_short || !self.is_running()
    }

    pub fn covered_pegs(&self) -> usize {
        if self.shows_everything() { 0 } else { self.steps - self.steps_taken - 1 }
    }

    /// Returns the time until the next step. Other events do not put that off.
    pub fn pause(&mut self) -> Duration {
        let due = LENGTH * (self.steps_taken as u32 + 1) / self.steps as u32;
        due.saturating_sub(self.start.get_or_insert_with(Instant::now).elapsed())
    }

    pub fn step(&mut self) {
        self.steps_taken += 1;
    }

    pub fn cut_short(&mut self) {
        self.is_cut_short = true;
    }
}
