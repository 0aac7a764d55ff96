//! This screen shows the board and the result card of a game that has just ended, or of any game
//! from the history.

use jiff::Timestamp;
use mastermind::{Outcome, Position, Rules, SolverError};
use ratatui::layout::Size;

use super::confirming::Confirming;
use super::making_puzzle::MakingPuzzle;
use super::page::{Content, Page, Share};
use super::review::Reviewing;
use super::why::Why;
use super::{Go, Playing, Screen};
use crate::play::{Level, Match, NextDaily, Session, Start, Task, today};
use crate::store::{Standing, StoredGame};
use crate::teach::Analysis;
use crate::tui::context::Context;
use crate::tui::enter_guard::Guarded;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::reveal::Reveal;
use crate::tui::widgets::{Card, GameView, Message, Picture, Scroll, Slot};
use crate::tui::worker::{Answer, Question};

pub struct Finished {
    session: Session,
    /// Esc opens the menu, or goes back to the screen under this one.
    escape: Binding,
    /// This key starts the next game or resumes an unfinished one. It is `None` if the screen
    /// offers neither.
    next: Option<Binding>,
    is_from_history: bool,
    review: Option<Result<Analysis, SolverError>>,
    standing: Option<Standing>,
    /// The standing has yet to be read, or is out of date.
    awaits_standing: bool,
    scroll: Scroll,
    reveal: Reveal,
}

impl Finished {
    /// Shows a game that had ended earlier, such as a daily game that is opened again.
    pub fn new(mut session: Session, escape: Binding) -> Self {
        session.seed_is_unchecked = false;
        let next = match session.task() {
            _ if Match::of(&session).is_some() => "swap",
            Task::Break => "new game",
            Task::Solve => "new puzzle",
        };
        Self {
            awaits_standing: session.seed().is_some(),
            session,
            escape,
            next: Some(key::ENTER.meaning(next)),
            is_from_history: false,
            review: None,
            standing: None,
            scroll: Scroll::default(),
            reveal: Reveal::default(),
        }
    }

    /// Shows a game that has just ended, with the animation that uncovers its secret.
    pub fn just_now(session: Session, escape: Binding) -> Self {
        // The answer to a solved puzzle is already in view, so there are no pegs to uncover.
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

    /// Starts what follows this game: the next round of a match, a puzzle of the same level,
    /// another game at a real board, or else an ordinary new game.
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

    /// Returns whether the card says that today's daily game is ready.
    fn offers_daily(&self) -> bool {
        let next_daily = self.standing.as_ref().and_then(|standing| standing.next_daily);
        matches!(next_daily, Some(NextDaily::Ready))
    }

    /// Returns the index of the row that the result card has a lesson about, if there is one.
    fn row_to_correct(&self) -> Option<usize> {
        self.review()?.row_to_correct()
    }

    fn can_retry(&self) -> bool {
        self.row_to_correct().is_some() && self.session.secret().is_some()
    }

    /// Returns the game's review, or `None` if it is not ready or could not be made.
    fn review(&self) -> Option<&Analysis> {
        self.review.as_ref()?.as_ref().ok()
    }
}

impl Screen for Finished {
    fn own_keys(&self) -> Vec<Binding> {
        let todays = self.offers_daily().then_some(key::ENTER.meaning("today's game"));
        let mut keys = Vec::from_iter(todays.or(self.next));
        if self.next.is_some() && self.session.is_over() {
            keys.push(key::NEW_GAME);
        }
        if self.can_retry() {
            keys.push(key::RETRY.place(Place::Panel));
        }
        if self.session.can_be_reviewed() {
            // On a board too large for the solver, the key only says why there is no review.
            let is_too_large = Position::check_size(self.session.rules()).is_err();
            keys.push(if is_too_large { key::REVIEW.place(Place::HelpOnly) } else { key::REVIEW });
        }
        if self.session.task() == Task::Solve && self.session.is_over() {
            keys.push(key::WHY.meaning("walk-through"));
        }
        if self.session.can_be_replayed() {
            let is_seeded_game =
                self.session.task() == Task::Break && self.session.seed().is_some();
            // The longer words would leave no room to share beside the offer of today's game.
            keys.push(if is_seeded_game && !self.offers_daily() {
                key::AGAIN.meaning("same seed again")
            } else {
                key::AGAIN
            });
        }
        if self.session.is_over() {
            // A typing slip can end a game at a real board, so its rows can still be corrected.
            let is_real = self.session.sheet().is_some();
            keys.push(if is_real { key::CORRECT } else { key::SHARE });
        }
        keys.extend([key::PAGES, key::HELP, self.escape]);
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Enter if !self.session.is_over() => return Go::play(self.session.clone()),
            Action::Enter if self.offers_daily() => return Go::play(context.daily(today())),
            Action::Enter | Action::NewGame => return self.next_game(context),
            Action::Why => {
                let why =
                    |secret| Why::of_secret(secret, self.session.rules(), self.session.rows());
                return self.session.secret().map(why).map_or(Go::Stay, Go::open);
            }
            Action::Retry => {
                let retry = self.row_to_correct().and_then(|row| self.session.retry_from(row));
                return retry
                    .map_or(Go::Stay, |retry| Go::open(Playing::new(retry, key::BACK, context)));
            }
            Action::Again => return Confirming::start_over(&self.session),
            Action::Correct => {
                let mut playing = Playing::new(self.session.clone(), self.escape, context);
                playing.update(Action::Correct, context);
                return Go::Replace(Box::new(playing));
            }
            Action::Share => {
                let share = Share::game(&self.session, self.standing.as_ref(), context);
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
        if let Some(row) = self.row_to_correct() {
            view.board.rows[row].has_lesson = true;
        }
        let board = &mut view.board;
        board.secret.slots[board.pegs - self.reveal.covered_pegs()..].fill(Slot::Hidden);
        if !self.reveal.is_running() && self.session.outcome() == Outcome::Won {
            let winner =
                if self.session.task() == Task::Solve { None } else { board.rows.last_mut() };
            winner.unwrap_or(&mut board.secret).has_won = true;
        }
        let card = Card {
            session: &self.session,
            analysis: self.review(),
            can_retry: self.can_retry(),
            standing: self.standing.as_ref(),
            is_waiting: self.standing.is_none() && self.waiting_for().is_some(),
        };
        view.picture(&card, room, context.theme())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.session.rules())
    }

    fn guarded(&self) -> Option<Guarded> {
        (!self.is_from_history).then_some(Guarded::Result)
    }

    fn animation(&mut self) -> Option<&mut Reveal> {
        Some(&mut self.reveal).filter(|reveal| reveal.is_running())
    }

    fn waiting_for(&self) -> Option<Question> {
        if self.session.can_be_reviewed() && self.review.is_none() {
            Some(Question::review(&self.session))
        } else if self.awaits_standing {
            Some(Question::standing(&self.session))
        } else {
            None
        }
    }

    fn next_look(&self) -> Option<Timestamp> {
        match self.standing.as_ref().filter(|_| !self.awaits_standing)?.next_daily? {
            NextDaily::Ready => None,
            NextDaily::After(countdown) => Some(countdown.changes_at),
        }
    }

    fn expire(&mut self) {
        self.awaits_standing = true;
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Review(review) => self.review = Some(review),
            Answer::Standing(standing) => {
                self.session.earlier = standing.earlier.clone();
                (self.standing, self.awaits_standing) = (Some(*standing), false);
            }
            _ => {}
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        if self.is_from_history { None } else { Some(&mut self.session) }
    }
}
