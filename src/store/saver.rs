//! Saving as a game goes on, the same for each front end.

use std::thread::{self, JoinHandle};

use mastermind::{Control, Review};

use super::Store;
use crate::play::Session;
use crate::text::visible;

/// Games on larger boards are not reviewed unasked: their first row would not be proven.
const MOST_CODES_TO_GRADE: usize = 1296;

pub struct Saver {
    store: Store,
    has_complained: bool,
    is_behind: bool,
    grading: Vec<JoinHandle<()>>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self { store, has_complained: false, is_behind: false, grading: Vec::new() }
    }

    /// Returns something to tell the player, the first time that saving fails.
    pub fn save(&mut self, session: &mut Session) -> Option<String> {
        let saved = self.store.save(session);
        self.is_behind = saved.is_err();
        match saved {
            Ok(()) => self.grade(session),
            Err(error) if !std::mem::replace(&mut self.has_complained, true) => {
                return Some(format!(
                    "Playing on, but cannot save: {}.",
                    visible(&error.to_string(), 100)
                ));
            }
            Err(_) => {}
        }
        None
    }

    pub fn has_unfinished(&self) -> bool {
        self.store.archive().latest_unfinished().is_some()
    }

    /// Whether `mastermind resume` would find this game as it is.
    pub fn can_resume(&self, session: &Session) -> bool {
        !session.is_over() && session.filing.is_some() && !self.is_behind
    }

    /// Reviews a game that has just ended, on another thread, so that statistics need no search.
    fn grade(&mut self, session: &Session) {
        let is_small = session.rules().code_count() <= MOST_CODES_TO_GRADE;
        if session.is_over() && session.is_fair() && is_small {
            let (store, session) = (self.store.clone(), session.clone());
            self.grading.retain(|thread| !thread.is_finished());
            self.grading.push(thread::spawn(move || {
                if let Ok(review) = Review::new(session.rules(), session.rows(), &Control::new()) {
                    store.note_review(&session, &review);
                }
            }));
        }
    }
}

/// Quitting straight after a win waits a few hundredths of a second for its review.
impl Drop for Saver {
    fn drop(&mut self) {
        self.grading.drain(..).for_each(|thread| drop(thread.join()));
    }
}
