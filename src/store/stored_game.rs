//! One stored game, with what its review and the other records say of it.

use mastermind::Outcome;

use crate::play::{SaveInfo, Session, Task};
use crate::teach::{Analysis, RowGrade};

pub struct StoredGame {
    /// It knows nothing of its file. [`open`](Self::open) gives one that can be saved again.
    pub session: Session,
    pub saved: SaveInfo,
    pub skill: Option<Skill>,
    /// One for each row, once it has been graded.
    pub grades: Vec<RowGrade>,
    /// Whether it is in the statistics.
    pub counted: bool,
    /// It is finished, and its seed had not been begun before.
    pub is_first_of_seed: bool,
    /// Whether there is more to play: of the game, or of its match.
    pub resumable: bool,
}

/// From the review.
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
            is_first_of_seed: false,
            resumable: false,
        }
    }

    /// Returns whether it is a puzzle that was solved the first time that its seed was played.
    pub fn is_counted_puzzle(&self) -> bool {
        let puzzle = &self.session;
        let is_solved = puzzle.task() == Task::Solve && puzzle.outcome() == Outcome::Won;
        is_solved && self.is_first_of_seed && !puzzle.is_practice()
    }

    pub fn open(&self) -> Session {
        let mut session = self.session.clone().with_level();
        session.saved = Some(self.saved.clone());
        session
    }

    /// Takes what it lacks from its review.
    pub(super) fn grade(&mut self, analysis: &Analysis) {
        let review = &analysis.review;
        let Some((par, cost)) = review.estimated_par().zip(review.estimated_cost()) else { return };
        let (par_is_proven, cost_is_proven) = (review.par().is_some(), review.cost().is_some());
        self.skill.get_or_insert(Skill { par, cost, par_is_proven, cost_is_proven });
        if !RowGrade::are_whole(&self.grades) {
            self.grades = RowGrade::all_of(analysis);
        }
    }

    /// Whether the two have one secret, from the same seed on the same board.
    pub(super) fn has_seed_of(&self, other: &Session) -> bool {
        let key =
            |session: &Session| (session.task(), session.rules().without_symbols(), session.seed());
        other.seed().is_some() && key(&self.session) == key(other)
    }
}
