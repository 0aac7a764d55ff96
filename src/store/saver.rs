//! This module saves a game as it goes on, in the same way for each front end.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use mastermind::Control;

use super::{Standing, Store};
use crate::play::{Match, Session};
use crate::system::printable::visible;
use crate::teach::Analysis;
use crate::teach::training::ExerciseResult;

/// Games are graded only on boards of at most this many codes. Larger boards have no figures to
/// keep.
pub const MOST_CODES_TO_GRADE: usize = 50_000;
/// On a board of at most this many codes, a review is over so soon that quitting waits for it.
const MOST_CODES_TO_WAIT_FOR: usize = 1296;

/// Errors are cut to this many characters, which leaves room for a file's path.
const LONGEST_ERROR: usize = 200;

/// Returns whether the game's record should get grades from a review. A practice game is not
/// graded, because its first rows belong to another game.
pub(super) fn is_worth_grading(session: &Session) -> bool {
    session.can_be_reviewed()
        && !session.is_practice()
        && session.rules().code_count() <= MOST_CODES_TO_GRADE
}

/// A saver writes games and exercise results, retries the writes that failed, and grades finished
/// games in the background.
pub struct Saver {
    store: Store,
    has_complained: bool,
    /// A signal's thread shares this, to make the [last attempt](Self::last_attempt).
    unsaved: Arc<Mutex<Unsaved>>,
    has_begun_backlog: bool,
    grading: Vec<JoinHandle<()>>,
    /// This control cancels the slow reviews when the player leaves.
    slow_reviews: Arc<Control>,
}

#[derive(Default)]
struct Unsaved {
    /// These games had a save fail. The flag is true while a game is still unsaved. A game that a
    /// retry has saved stays here until its screen offers it again and so learns of that save.
    games: Vec<(Session, bool)>,
    /// These exercise results are waiting to be written, oldest first.
    results: VecDeque<ExerciseResult>,
}

impl Unsaved {
    /// Returns the index of this game in `games`, if it is there.
    fn place_of(&self, session: &Session) -> Option<usize> {
        let game = |session: &Session| session.saved.as_ref().map(|saved| saved.game.clone());
        self.games.iter().position(|(other, _)| game(other) == game(session))
    }
}

fn locked(unsaved: &Mutex<Unsaved>) -> MutexGuard<'_, Unsaved> {
    unsaved.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            has_complained: false,
            unsaved: Arc::default(),
            has_begun_backlog: false,
            grading: Vec::new(),
            slow_reviews: Arc::default(),
        }
    }

    /// Saves a game if it has changed, along with anything that could not be saved before. Returns
    /// a message for the player the first time that saving fails.
    pub fn save(&mut self, session: &mut Session) -> Option<String> {
        let (shared, mut is_due) = (Arc::clone(&self.unsaved), session.take_change());
        let mut unsaved = locked(&shared);
        if let Some(place) = unsaved.place_of(session) {
            let (earlier, is_unsaved) = unsaved.games.remove(place);
            (session.saved, is_due) = (earlier.saved, is_due || is_unsaved);
        }
        if !is_due {
            return None;
        }
        // The earlier games are written first, so that the records' times tell which came first.
        let earlier = self.catch_up(&mut unsaved);
        let saved = self.write(session);
        if saved.is_err() {
            unsaved.games.push((session.clone(), true));
        }
        self.complaint(saved.and(earlier))
    }

    /// Saves the result of an exercise. Like [`save`](Self::save), it returns a message for the
    /// player the first time that saving fails.
    pub fn save_result(&mut self, result: &ExerciseResult) -> Option<String> {
        let shared = Arc::clone(&self.unsaved);
        locked(&shared).results.push_back(result.clone());
        let saved = self.catch_up(&mut locked(&shared));
        self.complaint(saved)
    }

    /// Tries one last time to write whatever is unsaved, as the player leaves. Returns a message
    /// for the player if something is lost.
    pub fn finish(&mut self) -> Option<String> {
        let shared = Arc::clone(&self.unsaved);
        let mut unsaved = locked(&shared);
        let error = self.catch_up(&mut unsaved).err()?;
        let what = match unsaved.games.iter().filter(|(_, is_unsaved)| *is_unsaved).count() {
            0 => "Your training".into(),
            1 => "One game".into(),
            games => format!("{games} games"),
        };
        Some(format!("{what} could not be saved: {}.", visible(&error.to_string(), LONGEST_ERROR)))
    }

    /// Returns a function that does what [`finish`](Self::finish) does, from any thread. It serves
    /// a signal that arrives while this saver's own thread is waiting for input.
    pub fn last_attempt(&self) -> impl Fn() -> Option<String> + Clone + Send + use<> {
        let (store, unsaved) = (self.store.clone(), Arc::clone(&self.unsaved));
        move || {
            let mut saver = Self::new(store.clone());
            saver.unsaved = Arc::clone(&unsaved);
            saver.finish()
        }
    }

    fn write(&mut self, session: &mut Session) -> io::Result<()> {
        self.store.save(session)?;
        if session.is_over() && (session.counts_if_allowed() || is_worth_grading(session)) {
            self.complete_record(session);
        }
        Ok(())
    }

    /// Tries again to write the unsaved games and exercise results. If several writes fail, it
    /// returns the last error.
    fn catch_up(&mut self, unsaved: &mut Unsaved) -> io::Result<()> {
        let mut result = Ok(());
        for (session, is_unsaved) in unsaved.games.iter_mut().filter(|(_, is_unsaved)| *is_unsaved)
        {
            let saved = self.write(session);
            *is_unsaved = saved.is_err();
            result = saved.and(result);
        }
        while let Some(result) = unsaved.results.front() {
            self.store.save_result(result)?;
            unsaved.results.pop_front();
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

    /// Returns a message for the player if `saved` is the first failure. Later failures give
    /// `None`.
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

    /// Reviews the game and waits for the result. Returns `None` if the game cannot be reviewed.
    pub fn review(&self, session: &Session) -> Option<Analysis> {
        if session.can_be_reviewed() {
            self.store.review(session, &Control::new()).ok()
        } else {
            None
        }
    }

    /// Reads the stored games, and returns where this one stands among them.
    pub fn standing(&self, session: &Session) -> Standing {
        self.store.standing(session)
    }

    /// Returns whether any stored game can be offered as Resume.
    pub fn has_unfinished(&self) -> bool {
        self.store.archive().latest_unfinished().is_some()
    }

    /// Returns whether `mastermind resume` would find this game in its present state.
    pub fn can_resume(&self, session: &Session) -> bool {
        let goes_on = !session.is_over() || Match::awaiting_swap(session).is_some();
        let unsaved = locked(&self.unsaved);
        goes_on
            && !session.is_retry()
            && session.saved.is_some()
            && unsaved.place_of(session).is_none_or(|place| !unsaved.games[place].1)
    }

    /// Adds the slow findings to the record of a game that has just ended: its verdict and its
    /// grades. The statistics then need no search. The work runs in the background if a thread can
    /// be started.
    fn complete_record(&mut self, session: &Session) {
        let (store, session) = (self.store.clone(), session.clone());
        let is_quick = session.rules().code_count() <= MOST_CODES_TO_WAIT_FOR;
        let control = if is_quick { Arc::default() } else { Arc::clone(&self.slow_reviews) };
        let work = move || {
            if session.counts_if_allowed() {
                store.store_verdicts();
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
