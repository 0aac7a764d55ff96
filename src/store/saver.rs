//! Saving as a game goes on, the same for each front end.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use mastermind::Control;

use super::Store;
use crate::play::{Match, Session};
use crate::system::printable::visible;
use crate::teach::Analysis;
use crate::teach::training::Mark;

/// Larger boards have no figures to keep.
pub const MOST_CODES_TO_GRADE: usize = 50_000;
/// Up to this size a review is over so soon that quitting waits for it.
const MOST_CODES_TO_WAIT_FOR: usize = 1296;

/// Practice is not: its first rows are another game's.
pub(super) fn is_worth_grading(session: &Session) -> bool {
    session.can_be_reviewed()
        && !session.is_practice()
        && session.rules().code_count() <= MOST_CODES_TO_GRADE
}

pub struct Saver {
    store: Store,
    has_complained: bool,
    is_behind: bool,
    has_begun_backlog: bool,
    grading: Vec<JoinHandle<()>>,
    /// Cancels the slow reviews on leaving.
    slow_reviews: Arc<Control>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            has_complained: false,
            is_behind: false,
            has_begun_backlog: false,
            grading: Vec::new(),
            slow_reviews: Arc::default(),
        }
    }

    /// Saves a game if it has changed. Returns something to tell the player, the first time that
    /// saving fails.
    pub fn save(&mut self, session: &mut Session) -> Option<String> {
        if !session.take_change() {
            return None;
        }
        let saved = self.store.save(session);
        self.is_behind = saved.is_err();
        if saved.is_ok() && session.is_over() && (session.can_count() || is_worth_grading(session))
        {
            self.complete_record(session);
        }
        self.complaint(saved)
    }

    /// Saves how an exercise went. It complains as [`save`](Self::save) does.
    pub fn save_mark(&mut self, mark: &Mark) -> Option<String> {
        self.complaint(self.store.save_mark(mark))
    }

    /// Grades every game that needs it, in the background, until the player leaves.
    pub fn grade_backlog(&mut self) {
        if std::mem::replace(&mut self.has_begun_backlog, true) {
            return;
        }
        let (store, control) = (self.store.clone(), Arc::clone(&self.slow_reviews));
        let work = move || store.grade(&mut store.archive(), &control, |_| true);
        self.grading.extend(thread::Builder::new().spawn(work));
    }

    fn complaint(&mut self, saved: io::Result<()>) -> Option<String> {
        let error = saved.err()?;
        if std::mem::replace(&mut self.has_complained, true) {
            return None;
        }
        Some(format!("Playing on, but cannot save: {}.", visible(&error.to_string(), 100)))
    }

    /// Waits for it, where the game can have one.
    pub fn review(&self, session: &Session) -> Option<Analysis> {
        if session.can_be_reviewed() {
            self.store.review(session, &Control::new()).ok()
        } else {
            None
        }
    }

    pub fn has_unfinished(&self) -> bool {
        self.store.archive().latest_unfinished().is_some()
    }

    /// Whether `mastermind resume` would find this game as it is.
    pub fn can_resume(&self, session: &Session) -> bool {
        let goes_on = !session.is_over() || Match::awaiting_swap(session).is_some();
        goes_on && session.saved.is_some() && !self.is_behind
    }

    /// Adds what takes time to find to a game that has just ended, so that statistics need no
    /// search.
    fn complete_record(&mut self, session: &Session) {
        let (store, session) = (self.store.clone(), session.clone());
        let is_quick = session.rules().code_count() <= MOST_CODES_TO_WAIT_FOR;
        let control = if is_quick { Arc::default() } else { Arc::clone(&self.slow_reviews) };
        let work = move || {
            if session.can_count() {
                store.note_replay(&session);
            }
            if is_worth_grading(&session) {
                let _ = store.review(&session, &control);
            }
        };
        self.grading.retain(|thread| !thread.is_finished());
        match thread::Builder::new().spawn(work.clone()) {
            Ok(thread) => self.grading.push(thread),
            Err(_) => work(),
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.slow_reviews.cancel();
        self.grading.drain(..).for_each(|thread| drop(thread.join()));
    }
}
