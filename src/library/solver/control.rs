use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::SolverError;

/// All of a job, in the units that progress is counted in.
const WHOLE: u64 = 1 << 24;
const USUAL_BEAM_WIDTH: usize = 4;

/// Steers one piece of solver work, and lets another thread watch or cancel it.
///
/// No result depends on the number of threads.
#[derive(Debug, Default)]
pub struct Control {
    threads: usize,
    beam_width: Option<NonZero<usize>>,
    cancelled: AtomicBool,
    done: AtomicU64,
}

impl Control {
    /// For work on the calling thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// For work that may be spread over this many threads.
    pub fn with_threads(threads: usize) -> Self {
        Self { threads, ..Self::default() }
    }

    /// Sets how many guesses [`Strategy::Beam`](super::Strategy::Beam) tries on each large set, in
    /// place of 4. Nothing else heeds it.
    #[must_use]
    pub fn with_beam_width(self, width: NonZero<usize>) -> Self {
        Self { beam_width: Some(width), ..self }
    }

    /// Makes the work end soon, with [`SolverError::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// A rough measure, from 0 to 1, of how far an evaluation has come.
    pub fn progress(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / WHOLE as f64).min(1.0)
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.max(1)
    }

    pub(crate) fn beam_width(&self) -> usize {
        self.beam_width.map_or(USUAL_BEAM_WIDTH, NonZero::get)
    }

    /// The threads that work can be spread over now. Outside a pool of our own that is one, since
    /// rayon would start its global pool, and abort if it could not.
    pub(crate) fn running_threads(&self) -> usize {
        if rayon::current_thread_index().is_some() { self.threads() } else { 1 }
    }

    pub(crate) fn check(&self) -> Result<(), SolverError> {
        if self.cancelled.load(Relaxed) { Err(SolverError::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn share(&self, of_whole: bool) -> ProgressShare<'_> {
        let size = if of_whole { WHOLE } else { 0 };
        ProgressShare { control: self, size, left: AtomicU64::new(size) }
    }
}

/// A part of the progress. Whatever has not been handed on counts as done when it is dropped.
pub(crate) struct ProgressShare<'a> {
    control: &'a Control,
    size: u64,
    left: AtomicU64,
}

impl ProgressShare<'_> {
    /// Hands on `part` in `whole`. Slivers are kept, so that deep searches touch no atomics.
    pub fn portion(&self, part: usize, whole: usize) -> Self {
        let mut size = 0;
        if self.size >= WHOLE >> 12 {
            size = self.size * part as u64 / whole as u64;
            let take = |left: u64| Some(left.saturating_sub(size));
            size = size.min(self.left.fetch_update(Relaxed, Relaxed, take).unwrap_or(0));
        }
        Self { control: self.control, size, left: AtomicU64::new(size) }
    }
}

impl Drop for ProgressShare<'_> {
    fn drop(&mut self) {
        if *self.left.get_mut() > 0 {
            self.control.done.fetch_add(*self.left.get_mut(), Relaxed);
        }
    }
}
