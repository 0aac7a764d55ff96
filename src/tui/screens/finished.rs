//! A game that has just ended, or any from the history: its board and its result card.

use mastermind::{Grade, Outcome, Position, Rules, SolverError};
use ratatui::layout::Size;

use super::making_puzzle::MakingPuzzle;
use super::page::{Content, Page, Share};
use super::review::Reviewing;
use super::why::Why;
use super::{Go, Playing, Screen};
use crate::play::{Level, Match, Session, Start, Task};
use crate::store::{Stats, StoredGame};
use crate::teach::Analysis;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::reveal::Reveal;
use crate::tui::widgets::{Card, GameView, Message, Picture, Scroll, Slot};
use crate::tui::worker::{Answer, Question};

pub struct Finished {
    session: Session,
    /// The menu, or the way back to the screen under it.
    escape: Binding,
    /// The key that goes on playing, if it offers one.
    next: Option<Binding>,
    is_from_history: bool,
    review: Option<Result<Analysis, SolverError>>,
    stats: Option<Stats>,
    scroll: Scroll,
    reveal: Reveal,
}

impl Finished {
    pub fn new(session: Session, escape: Binding) -> Self {
        let next =
            key::NEW_GAME.meaning(if Match::of(&session).is_some() { "swap" } else { "new" });
        let (review, stats, scroll, reveal) = Default::default();
        Self {
            session,
            escape,
            next: Some(next),
            is_from_history: false,
            review,
            stats,
            scroll,
            reveal,
        }
    }

    pub fn just_now(session: Session, escape: Binding) -> Self {
        // A puzzle's answer is already in view.
        let is_solved_puzzle = session.task() == Task::Solve && session.outcome() == Outcome::Won;
        let reveal =
            if is_solved_puzzle { Reveal::default() } else { Reveal::new(session.rules().pegs()) };
        Self { reveal, ..Self::new(session, escape) }
    }

    pub fn from_history(entry: &StoredGame) -> Self {
        let finished = Self::new(entry.open(), key::BACK);
        let next = if entry.session.is_over() {
            finished.next.filter(|_| entry.resumable)
        } else {
            Some(key::ENTER.meaning("resume"))
        };
        Self { next, is_from_history: true, ..finished }
    }

    fn next_game(&self, context: &mut Context) -> Go {
        if let Some(contest) = Match::of(&self.session) {
            return Go::Start(Start::Versus(contest));
        }
        let rules = self.session.chosen_board().unwrap_or(context.rules);
        match self.session.task() {
            Task::Break if self.session.sheet().is_some() => {
                Session::elsewhere(rules, &[]).map_or(Go::Stay, Go::play)
            }
            Task::Break => Go::new_game(rules),
            Task::Solve => MakingPuzzle::open(self.session.level().unwrap_or(Level::Easy), rules)
                .unwrap_or(Go::Stay),
        }
    }

    /// Unless no row cost anything.
    fn main_row(&self) -> Option<usize> {
        let (analysis, row) = (self.review()?, self.review()?.main_row());
        if analysis.review.rows()[row].grade > Grade::Best { Some(row) } else { None }
    }

    fn review(&self) -> Option<&Analysis> {
        self.review.as_ref()?.as_ref().ok()
    }
}

/// Where the solver cannot help, the key is not offered, but still says why.
fn needing_solver(binding: Binding, session: &Session) -> Binding {
    if Position::check_size(session.rules()).is_ok() {
        binding
    } else {
        binding.place(Place::HelpOnly)
    }
}

impl Screen for Finished {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = Vec::from_iter(self.next);
        if self.session.can_be_reviewed() {
            keys.push(needing_solver(key::REVIEW, &self.session));
        }
        if self.main_row().is_some() && self.session.secret().is_some() {
            keys.push(key::RETRY);
        }
        if self.session.task() == Task::Solve && self.session.is_over() {
            keys.push(key::WHY.meaning("walk-through"));
        }
        if self.session.can_be_replayed() {
            keys.push(key::AGAIN);
        }
        if self.session.is_over() {
            // A slip can end a game on a real board, so its rows stay open.
            let is_real = self.session.sheet().is_some();
            keys.push(if is_real { key::CORRECT.place(Place::Footer) } else { key::SHARE });
        }
        keys.extend([key::PAGES, key::QUIT, key::HELP, self.escape]);
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Enter => return Go::play(self.session.clone()),
            Action::NewGame => return self.next_game(context),
            Action::Why => {
                let why =
                    |secret| Why::of_secret(secret, self.session.rules(), self.session.rows());
                return self.session.secret().map(why).map_or(Go::Stay, Go::open);
            }
            Action::Retry => {
                let retry = self.main_row().and_then(|row| self.session.retry_from(row));
                return retry
                    .map_or(Go::Stay, |retry| Go::open(Playing::new(retry, key::BACK, context)));
            }
            Action::Again => return self.session.again().map_or(Go::Stay, Go::play),
            Action::Correct => return Go::Reopen(Box::new(self.session.clone()), self.escape),
            Action::Share => {
                let share = Share::game(&self.session, self.review(), context);
                return Page::open(Content::Share(Box::new(share)));
            }
            Action::Review => match Position::check_size(self.session.rules()) {
                Ok(()) => {
                    return Go::open(Reviewing::new(self.session.clone(), self.review().cloned()));
                }
                Err(error) => context.notice = Some(Message::note(error)),
            },
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ => {}
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let mut view = GameView::of_session(&self.session, None, context.theme());
        view.board.scroll = Some(&self.scroll);
        for (row, reviewed) in view
            .board
            .rows
            .iter_mut()
            .zip(self.review().map_or(&[][..], |analysis| analysis.review.rows()))
        {
            row.grade = Some(reviewed.grade);
        }
        let board = &mut view.board;
        board.secret.slots[board.pegs - self.reveal.covered_pegs()..].fill(Slot::Hidden);
        if self.reveal.is_over() && self.session.outcome() == Outcome::Won {
            let winner =
                if self.session.task() == Task::Solve { None } else { board.rows.last_mut() };
            winner.unwrap_or(&mut board.secret).has_won = true;
        }
        let card = Card {
            session: &self.session,
            review: self.review.as_ref(),
            stats: self.stats.as_ref(),
        };
        view.picture(&card, room, context.theme())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.session.rules())
    }

    fn reveal(&mut self) -> Option<&mut Reveal> {
        Some(&mut self.reveal).filter(|reveal| !reveal.is_over())
    }

    fn question(&self) -> Option<Question> {
        if self.session.can_be_reviewed() && self.review.is_none() {
            Some(Question::review(&self.session))
        } else if self.session.task() == Task::Break
            && self.session.is_over()
            && Match::of(&self.session).is_none()
            && self.stats.is_none()
        {
            Some(Question::Stats(self.session.rules()))
        } else {
            None
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Review(review) => self.review = Some(review),
            Answer::Stats(stats) => self.stats = Some(*stats),
            _ => {}
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        if self.is_from_history { None } else { Some(&mut self.session) }
    }
}
