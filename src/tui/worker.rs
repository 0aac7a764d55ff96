//! The worker does slow work off the drawing thread.
//!
//! The top screen says what it is waiting to know. When that changes, the old job is canceled, and
//! its answer is dropped if it still comes.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use jiff::civil::Date;
use mastermind::{Code, Control, Deduction, Position, Reasoning, Row, Rules, SolverError, Step};

use crate::play::{ComputerGame, Level, Session};
use crate::store::{Archive, Standing, Store};
use crate::teach::training::{self, Exercise, JudgedReply};
use crate::teach::{Analysis, Hint, HintRequest, fact_against};

/// When the player is watching the computer play, each guess stays up this long before the computer
/// scores it.
const WATCHING_PAUSE: Duration = Duration::from_millis(700);

/// A question is slow work whose result a screen is waiting for.
#[derive(Clone, PartialEq)]
pub enum Question {
    Hint(HintRequest),
    /// This asks for the codes that fit these rows.
    Position(Rules, Vec<Row>),
    Review(ToReview),
    Standing(ToPlace),
    /// This asks for the steps to everything that can be deduced from these rows.
    Steps(Rules, Vec<Row>),
    /// This asks for one fact that these rows show and that this guess contradicts.
    FactAgainst(Code, Rules, Vec<Row>),
    /// This asks for the game after the computer's next step.
    Computer(ComputerGame),
    Archive,
    /// This asks for the daily game of this date, as it stands.
    Daily(Date),
    /// This asks for the archive after grading some old games. The number says how many were
    /// waiting, which makes each batch a new question.
    Graded(usize),
    Judge(ToJudge),
    Puzzle(Level, Rules),
}

/// This wraps a game to review. Two of them are the same question if their rules and rows are the
/// same.
#[derive(Clone)]
pub struct ToReview(pub Box<Session>);

impl PartialEq for ToReview {
    fn eq(&self, other: &Self) -> bool {
        (self.0.rules(), self.0.rows()) == (other.0.rules(), other.0.rows())
    }
}

/// This wraps a game whose standing is wanted. A move does not make it a new question, unless the
/// move gives the game its record or ends it.
#[derive(Clone)]
pub struct ToPlace(Box<Session>);

impl PartialEq for ToPlace {
    fn eq(&self, other: &Self) -> bool {
        let key = |game: &Session| {
            (game.rules(), game.seed(), game.mode(), game.saved.is_some(), game.is_over())
        };
        key(&self.0) == key(&other.0)
    }
}

/// This wraps an exercise and the reply to judge. A screen has one exercise at a time, so two of
/// them are the same question if their replies are the same.
#[derive(Clone)]
pub struct ToJudge(pub Box<Exercise>, pub training::Reply);

impl PartialEq for ToJudge {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

pub enum Answer {
    Standing(Box<Standing>),
    Archive(Box<Archive>),
    Daily(Box<Session>),
    Judged(Option<JudgedReply>),
    /// The puzzle comes with a sentence to show if its level is not the one that was asked for.
    Puzzle(Box<Result<(Session, Option<String>), SolverError>>),
    Hint(Result<Hint, SolverError>),
    Position(Result<Position, SolverError>),
    /// The steps of reasoning come with whether they determine the whole secret.
    Steps(Vec<Step>, bool),
    Fact(Option<Deduction>),
    Review(Result<Analysis, SolverError>),
    Computer(ComputerGame),
}

impl Question {
    pub fn review(session: &Session) -> Self {
        Self::Review(ToReview(Box::new(session.clone())))
    }

    pub fn standing(session: &Session) -> Self {
        Self::Standing(ToPlace(Box::new(session.clone())))
    }

    /// Works out the answer, which can take a long time. `control` can cancel the work.
    pub fn answer(&self, store: &Store, control: &Control) -> Answer {
        match self {
            Self::Computer(game) => {
                let mut game = game.clone();
                if game.own_score().is_some() {
                    thread::sleep(WATCHING_PAUSE);
                }
                // A step fails only when it is canceled, and then the answer is dropped anyway.
                let _ = game.step(control);
                Answer::Computer(game)
            }
            Self::Position(rules, rows) => Answer::Position(Position::new(*rules, rows)),
            Self::Steps(rules, rows) => match Reasoning::new(*rules, rows, control) {
                Ok(found) => Answer::Steps(
                    found.steps(),
                    found.possible().iter().all(|colors| colors.len() == 1),
                ),
                Err(_) => Answer::Steps(Vec::new(), false),
            },
            Self::FactAgainst(guess, rules, rows) => {
                Answer::Fact(fact_against(*guess, *rules, rows, control))
            }
            Self::Puzzle(level, rules) => Answer::Puzzle(Box::new(level.puzzle(*rules, control))),
            Self::Graded(_) => Answer::Archive(Box::new(store.archive_after_grading(control))),
            Self::Judge(ToJudge(exercise, reply)) => {
                Answer::Judged(exercise.judge(*reply, control).ok())
            }
            Self::Archive => Answer::Archive(Box::new(store.archive())),
            Self::Daily(date) => Answer::Daily(Box::new(store.daily(*date).0)),
            Self::Hint(request) => Answer::Hint(request.answer(control)),
            Self::Review(game) => Answer::Review(store.review(&game.0, control)),
            Self::Standing(ToPlace(game)) => Answer::Standing(Box::new(store.standing(game))),
        }
    }
}

/// A reply carries an answer with the number of its job, so that a stale answer can be recognized.
pub struct Reply {
    job: u64,
    answer: Answer,
}

pub struct Worker {
    store: Store,
    latest_job: u64,
    running: Option<(Question, Arc<Control>)>,
}

impl Worker {
    pub fn new(store: Store) -> Self {
        Self { store, latest_job: 0, running: None }
    }

    /// Makes `wanted` the one job that is running, and cancels any other. The job hands its reply
    /// to `send`.
    pub fn pursue(
        &mut self,
        wanted: Option<Question>,
        send: impl FnOnce(Reply) + Clone + Send + 'static,
    ) {
        if self.running.as_ref().map(|(question, _)| question) == wanted.as_ref() {
            return;
        }
        if let Some((_, control)) = self.running.take() {
            control.cancel();
        }
        self.latest_job += 1;
        if let Some(question) = wanted {
            let (job, control) = (self.latest_job, Arc::new(Control::new()));
            self.running = Some((question.clone(), Arc::clone(&control)));
            let store = self.store.clone();
            let work = move || send(Reply { job, answer: question.answer(&store, &control) });
            if thread::Builder::new().spawn(work.clone()).is_err() {
                work();
            }
        }
    }

    /// Returns the reply's answer, or `None` if its job is no longer wanted.
    pub fn accept(&mut self, reply: Reply) -> Option<Answer> {
        self.running.take_if(|_| reply.job == self.latest_job).map(|_| reply.answer)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.pursue(None, drop);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_is_no_longer_wanted_is_cancelled_and_its_answer_dropped() {
        let (sender, replies) = std::sync::mpsc::channel();
        let (first, mut worker) = (sender.clone(), Worker::new(Store::default()));
        worker.pursue(Some(Question::Position(Rules::SUPER, vec![])), move |r| {
            first.send(r).unwrap()
        });
        let control = Arc::clone(&worker.running.as_ref().unwrap().1);
        worker.pursue(Some(Question::Position(Rules::CLASSIC, vec![])), move |r| {
            sender.send(r).unwrap()
        });

        let answers: Vec<_> = replies.iter().filter_map(|reply| worker.accept(reply)).collect();
        assert!(matches!(&answers[..], [Answer::Position(Ok(found))] if found.remaining() == 1296));
        let advice = Position::new(Rules::CLASSIC, &[]).unwrap().advise(&control);
        assert_eq!(advice, Err(SolverError::Cancelled));
    }
}
