//! Saving as a game goes on, the same for each front end.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use mastermind::Control;

use super::Store;
use crate::play::{Match, Session, Task};
use crate::system::printable::visible;
use crate::teach::Analysis;
use crate::teach::training::ExerciseResult;

/// Larger boards have no figures to keep.
pub const MOST_CODES_TO_GRADE: usize = 50_000;
/// Up to this size a review is over so soon that quitting waits for it.
const MOST_CODES_TO_WAIT_FOR: usize = 1296;

/// Enough for a path.
const LONGEST_ERROR: usize = 200;

/// Practice is not: its first rows are another game's.
pub(super) fn is_worth_grading(session: &Session) -> bool {
    session.can_be_reviewed()
        && !session.is_practice()
        && session.rules().code_count() <= MOST_CODES_TO_GRADE
}

/// Returns whether it counts only if its seed is new to the player.
fn must_be_first(session: &Session) -> bool {
    session.can_count() || session.task() == Task::Solve
}

pub struct Saver {
    store: Store,
    has_complained: bool,
    /// The games whose last save failed, with whether it is still to be made good. One that has been
    /// stays until its screen has heard of it.
    set_aside: Vec<(Session, bool)>,
    unsaved_marks: VecDeque<ExerciseResult>,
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
            set_aside: Vec::new(),
            unsaved_marks: VecDeque::new(),
            has_begun_backlog: false,
            grading: Vec::new(),
            slow_reviews: Arc::default(),
        }
    }

    /// Saves a game if it has changed, and anything that could not be saved before. Returns something
    /// to tell the player, the first time that saving fails.
    pub fn save(&mut self, session: &mut Session) -> Option<String> {
        let mut is_due = session.take_change();
        if let Some(place) = self.place_of(session) {
            let (earlier, is_unsaved) = self.set_aside.remove(place);
            (session.saved, is_due) = (earlier.saved, is_due || is_unsaved);
        }
        if !is_due {
            return None;
        }
        let saved = self.write(session);
        let earlier = self.catch_up();
        if saved.is_err() {
            self.set_aside.push((session.clone(), true));
        }
        self.complaint(saved.and(earlier))
    }

    /// Saves how an exercise went, as [`save`](Self::save) does a game.
    pub fn save_result(&mut self, result: &ExerciseResult) -> Option<String> {
        self.unsaved_marks.push_back(result.clone());
        let saved = self.catch_up();
        self.complaint(saved)
    }

    /// The last try, on leaving. Returns what to say if something is lost.
    pub fn finish(&mut self) -> Option<String> {
        let error = self.catch_up().err()?;
        let what = match self.set_aside.iter().filter(|(_, is_unsaved)| *is_unsaved).count() {
            0 => "Your training".into(),
            1 => "One game".into(),
            games => format!("{games} games"),
        };
        Some(format!("{what} could not be saved: {}.", visible(&error.to_string(), LONGEST_ERROR)))
    }

    fn place_of(&self, session: &Session) -> Option<usize> {
        let game = |session: &Session| session.saved.as_ref().map(|saved| saved.game.clone());
        self.set_aside.iter().position(|(other, _)| game(other) == game(session))
    }

    fn write(&mut self, session: &mut Session) -> io::Result<()> {
        self.store.save(session)?;
        if session.is_over() && (must_be_first(session) || is_worth_grading(session)) {
            self.complete_record(session);
        }
        Ok(())
    }

    /// Tries all that is unsaved. The error is the last.
    fn catch_up(&mut self) -> io::Result<()> {
        let (mut games, mut result) = (std::mem::take(&mut self.set_aside), Ok(()));
        for (session, is_unsaved) in games.iter_mut().filter(|(_, is_unsaved)| *is_unsaved) {
            let saved = self.write(session);
            *is_unsaved = saved.is_err();
            result = saved.and(result);
        }
        self.set_aside = games;
        while let Some(result) = self.unsaved_marks.front() {
            self.store.save_result(result)?;
            self.unsaved_marks.pop_front();
        }
        result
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
        Some(format!(
            "Playing on, but cannot save: {}.",
            visible(&error.to_string(), LONGEST_ERROR)
        ))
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
        goes_on
            && !session.is_retry()
            && session.saved.is_some()
            && self.place_of(session).is_none_or(|place| !self.set_aside[place].1)
    }

    /// Adds what takes time to find to a game that has just ended, so that statistics need no
    /// search.
    fn complete_record(&mut self, session: &Session) {
        let (store, session) = (self.store.clone(), session.clone());
        let is_quick = session.rules().code_count() <= MOST_CODES_TO_WAIT_FOR;
        let control = if is_quick { Arc::default() } else { Arc::clone(&self.slow_reviews) };
        let work = move || {
            if must_be_first(&session) {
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
