//! This module defines a stored game, along with what its review and the other records say of it.

use jiff::{Timestamp, ZonedDateTime, civil::Date};
use mastermind::{Rules, Seed};

use crate::play::{SaveInfo, Session, Task};
use crate::teach::{Analysis, RowGrade};

pub struct StoredGame {
    /// This session knows nothing of its file. Use [`open`](Self::open) to get a session that can
    /// be saved to the same file again.
    pub session: Session,
    pub saved: SaveInfo,
    /// The game's par and cost are `None` until it has been graded.
    pub skill: Option<Skill>,
    /// Each row has a grade here once the game has been graded. Until then the list is empty.
    pub grades: Vec<RowGrade>,
    /// The game counts in the statistics.
    pub counted: bool,
    /// The game is finished, and the other records of its seed let it count.
    pub is_allowed_to_count: bool,
    /// There is more to play, either of this game or of the match that it belongs to.
    pub resumable: bool,
}

/// These figures come from a game's review. `par` is the average length of a perfectly played game,
/// and `cost` is how many guesses the player's choices added on average. A figure that is not
/// proven is an estimate.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub par: f64,
    pub cost: f64,
    pub par_is_proven: bool,
    pub cost_is_proven: bool,
}

impl StoredGame {
    pub(super) fn ungraded(session: Session, saved: SaveInfo) -> Self {
        Self {
            session,
            saved,
            skill: None,
            grades: Vec::new(),
            counted: false,
            is_allowed_to_count: false,
            resumable: false,
        }
    }

    /// Returns a copy of the session that saves to this game's file. A puzzle whose record lacks a
    /// level is given one.
    pub fn open(&self) -> Session {
        let mut session = self.session.clone().with_level();
        session.saved = Some(self.saved.clone());
        session
    }

    /// Fills in the game's par, cost and row grades from its review, where they are missing.
    pub(super) fn grade(&mut self, analysis: &Analysis) {
        let review = &analysis.review;
        let Some((par, cost)) = review.estimated_par().zip(review.estimated_cost()) else { return };
        let (par_is_proven, cost_is_proven) = (review.par().is_some(), review.cost().is_some());
        self.skill.get_or_insert(Skill { par, cost, par_is_proven, cost_is_proven });
        if !RowGrade::are_complete(&self.grades) {
            self.grades = RowGrade::all_of(analysis);
        }
    }

    /// Returns the time from which this game, if it was not won, ends a streak. That is when it
    /// ended, or for a daily game that was played ahead, when its date comes.
    pub(super) fn ends_streaks_at(&self, now: &ZonedDateTime) -> Timestamp {
        let date_comes_at = self.session.day().and_then(|day| day.date_comes_at(now));
        date_comes_at.map_or(self.saved.updated, |time| time.max(self.saved.updated))
    }

    pub(super) fn identity(&self) -> Identity {
        Identity::of_daily(&self.session).unwrap_or_else(|| Identity::Game(self.saved.game.clone()))
    }

    /// Returns whether the game is unfinished, or has only just ended.
    pub(super) fn awaits_verdict(&self) -> bool {
        !self.session.is_over() || self.saved.unsettled
    }
}

/// All copies of one game have the same identity. Two windows on one day's daily are one game, even
/// if neither knew of the other.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Daily(Date),
    Game(String),
}

impl Identity {
    /// Returns the identity of a game in play. Only a daily game has one before it is saved.
    pub fn of(session: &Session) -> Option<Self> {
        Self::of_daily(session).or_else(|| Some(Self::Game(session.saved.as_ref()?.game.clone())))
    }

    fn of_daily(session: &Session) -> Option<Self> {
        Some(Self::Daily(session.day()?.date))
    }
}

/// Games with the same key have the same secret, because they are the same task from the same seed
/// on the same board. A game without a seed has no key.
pub fn seed_key(session: &Session) -> Option<(Task, Rules, Seed)> {
    Some((session.task(), session.rules().without_symbols(), session.seed()?))
}
