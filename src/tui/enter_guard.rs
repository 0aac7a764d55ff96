//! Enter leaves a result or accepts corrections only once the key has been left alone for a moment,
//! so that a key that is held down or pressed twice never throws anything away.

use std::time::{Duration, Instant};

/// Enter is held back for this long when something guarded appears. At its slowest setting, Windows
/// waits a second before it repeats a key.
const FIRST_PAUSE: Duration = Duration::from_millis(1150);
/// Each Enter that is held back starts a pause of this length. At its slowest setting, Windows
/// repeats a key twice a second.
const PAUSE: Duration = Duration::from_millis(650);

/// Enter is held back when one of these things appears on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guarded {
    /// A game or a round has just ended, and Enter would leave its result.
    Result,
    /// Enter would replace the feedback that the player entered.
    Corrections,
}

#[derive(Default)]
pub struct EnterGuard {
    /// The pause ends at this time. It is `None` while Enter works as usual.
    end: Option<Instant>,
}

impl EnterGuard {
    pub fn raise(&mut self) {
        self.end = Some(Instant::now() + FIRST_PAUSE);
    }

    /// Returns whether an Enter must be ignored. If so, the pause starts again.
    pub fn holds_back(&mut self) -> bool {
        self.end = self.end.map(|end| end.max(Instant::now() + PAUSE));
        self.end.is_some()
    }

    /// Returns how long the pause has left to run, or `None` if there is no pause.
    pub fn time_left(&self) -> Option<Duration> {
        self.end.map(|end| end.saturating_duration_since(Instant::now()))
    }

    /// Ends the pause. The event loop calls for this only when no key is waiting, so Enters that
    /// have queued up behind a slow frame are held back too.
    pub fn lower(&mut self) {
        self.end = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pauses_outlast_the_slowest_keyboard_on_windows() {
        let (start, mut guard) = (Instant::now(), EnterGuard::default());
        guard.raise();
        assert!(guard.end > Some(start + Duration::from_secs(1)));
        guard.end = Some(start);
        assert!(guard.holds_back() && guard.end > Some(start + Duration::from_millis(600)));
    }
}
