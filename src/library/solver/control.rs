use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::SolverError;

/// A whole job counts as this many units of progress.
const WHOLE: u64 = 1 << 24;
const USUAL_BEAM_WIDTH: usize = 4;

/// A control steers one piece of solver work, and lets another thread watch or cancel the work.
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
    /// Returns a control that keeps the work on the calling thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns a control that lets the work spread over this many threads.
    pub fn with_threads(threads: usize) -> Self {
        Self { threads, ..Self::default() }
    }

    /// Sets how many guesses [`Strategy::Beam`](super::Strategy::Beam) tries on each large set. The
    /// default is 4. Nothing else uses this setting.
    #[must_use]
    pub fn with_beam_width(self, width: NonZero<usize>) -> Self {
        Self { beam_width: Some(width), ..self }
    }

    /// Makes the work end soon, with [`SolverError::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Returns a rough measure, from 0 to 1, of how far an evaluation has come.
    pub fn progress(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / WHOLE as f64).min(1.0)
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.max(1)
    }

    pub(crate) fn beam_width(&self) -> usize {
        self.beam_width.map_or(USUAL_BEAM_WIDTH, NonZero::get)
    }

    /// Returns how many threads the work can be spread over right now. Outside a thread pool of our
    /// own the answer is one, because rayon would otherwise start its global pool, and would abort
    /// if it could not.
    pub(crate) fn running_threads(&self) -> usize {
        if rayon::current_thread_index().is_some() { self.threads() } else { 1 }
    }

    /// Returns an error if the work has been cancelled.
    pub(crate) fn check(&self) -> Result<(), SolverError> {
        if self.cancelled.load(Relaxed) { Err(SolverError::Cancelled) } else { Ok(()) }
    }

    /// Returns a share that covers the whole job if `of_whole` is true. Otherwise the share is
    /// empty, for work that should not count as progress.
    pub(crate) fn share(&self, of_whole: bool) -> ProgressShare<'_> {
        let size = if of_whole { WHOLE } else { 0 };
        ProgressShare { control: self, size, left: AtomicU64::new(size) }
    }
}

/// A share is the part of the progress that one piece of work accounts for. When a share is
/// dropped, whatever it has not handed on counts as done.
pub(crate) struct ProgressShare<'a> {
    control: &'a Control,
    size: u64,
    left: AtomicU64,
}

impl ProgressShare<'_> {
    /// Hands on the fraction `part / whole` of this share as a new share. A very small share hands
    /// on nothing, so that deep searches touch no atomics.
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
