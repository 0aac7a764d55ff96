//! A person breaks a code: in a game, a puzzle or a round for two.

use mastermind::{Outcome, Position};

use super::review::Reviewing;
use super::share::Share;
use super::{Go, Screen, View};
use crate::play::{Match, Mode, Session, Start, fresh_seed};
use crate::text::{result, share};
use crate::tui::coach::Coach;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::notes::NotePad;
use crate::tui::widgets::{BoardRow, Message, Scroll, Status, Table};
use crate::tui::worker::{Answer, Question};

pub struct Playing {
    session: Session,
    /// The menu on the table, or the way back for practice over a review.
    escape: Binding,
    editor: Editor,
    coach: Coach,
    pad: NotePad,
    /// The row has been touched since the last hint was asked for, so a late one leaves it alone.
    edited: bool,
    scroll: Scroll,
}

impl Playing {
    pub fn new(mut session: Session, context: &mut Context) -> Self {
        let mut coach = Coach::default();
        coach.panel_open = context.settings.coach && !session.is_puzzle() && !session.is_over();
        if coach.panel_open && !std::mem::replace(&mut session.assisted, true) {
            context.save(&mut session);
        }
        Self {
            editor: Editor::new(session.rules()),
            coach,
            pad: NotePad::new(session.is_puzzle() || !session.notes.is_empty()),
            edited: false,
            scroll: Scroll::default(),
            session,
            escape: key::MENU,
        }
    }

    pub fn over_review(session: Session, context: &mut Context) -> Self {
        Self { escape: key::BACK, ..Self::new(session, context) }
    }

    fn edit(&mut self, action: &Action) {
        (self.scroll, self.edited) = (Scroll::default(), true);
        match (action, self.session.moves().last()) {
            (Action::Recall, Some(&last)) => self.editor.set(last),
            (Action::Enter, _) => {
                if self.editor.submit(|code| self.session.submit(code)).is_some() {
                    self.coach.row_played();
                }
            }
            _ => self.editor.edit(action),
        }
    }

    fn next_game(&self) -> Go {
        let rules = self.session.rules();
        match Match::of(&self.session) {
            Some(contest) => Go::Start(Start::Versus(contest)),
            None if self.session.is_puzzle() => {
                Session::puzzle(rules, fresh_seed()).map_or(Go::Stay, Go::play)
            }
            None => Go::play(Session::seeded(rules, fresh_seed())),
        }
    }

    /// What to say of a whole row before it is submitted.
    fn remark(&self) -> Option<Message> {
        let (code, rows) =
            (self.editor.code().filter(|_| !self.session.is_puzzle())?, self.session.rows());
        let repeated = rows.iter().position(|row| row.guess() == code);
        let note =
            |row| Message::note(format!("Same as row {}. It would still use a guess.", row + 1));
        self.coach.warning(code, rows).or(repeated.map(note))
    }

    /// What to say when there is nothing more pressing.
    fn guidance(&self) -> Option<Message> {
        let unplayed = self.session.moves().is_empty();
        match Match::of(&self.session) {
            Some(contest) if unplayed => {
                Some(Message::note(format!("Player {}, break it.", contest.breaker())))
            }
            _ if unplayed && self.session.is_puzzle() => {
                Some(Message::note("Just one code fits. Which?"))
            }
            _ => result::broken_clue(&self.session).map(Message::warning),
        }
    }

    fn verdict(&self) -> Message {
        let text = result::verdict(&self.session);
        if self.session.outcome() == Outcome::Won {
            Message::success(text)
        } else {
            Message::note(text)
        }
    }
}

/// The keys for a finished game, on the table or in the history.
pub fn finished_keys(session: &Session) -> Vec<Binding> {
    let review = (!session.is_puzzle()).then(|| needing_solver(key::REVIEW, session));
    // Playing again would drop a match.
    let again = (session.mode != Mode::Versus).then_some(key::AGAIN);
    review.into_iter().chain(again).chain([key::SHARE, key::PAGES]).collect()
}

/// Where the solver cannot help, the key is not offered, but still says why.
fn needing_solver(binding: Binding, session: &Session) -> Binding {
    Position::check_size(session.rules()).map_or(binding.place(Place::HelpOnly), |()| binding)
}

pub fn finished_action(action: &Action, session: &Session, context: &mut Context) -> Go {
    match action {
        Action::Review => match Position::check_size(session.rules()) {
            Ok(()) => Go::open(Reviewing::new(session.clone())),
            Err(error) => {
                context.notice = Some(Message::note(error));
                Go::Stay
            }
        },
        Action::Again => Go::play(session.again()),
        Action::Share => Go::open(Share::new(share::game(session, context.theme().ascii), context)),
        _ => Go::Stay,
    }
}

impl Screen for Playing {
    fn keys(&self) -> Vec<Binding> {
        if self.session.is_over() {
            let next = key::NEW_GAME.meaning(if self.session.mode == Mode::Versus {
                "swap"
            } else {
                "new"
            });
            return [
                &[next],
                &finished_keys(&self.session)[..],
                &[key::QUIT, key::HELP, self.escape],
            ]
            .concat();
        }
        if self.pad.has_keys() {
            return NotePad::KEYS.into();
        }
        let by_mode: &[Binding] = match self.session.is_puzzle() {
            true => &[key::ENTER.meaning("try"), key::HINT, key::NOTES],
            false => &[
                key::ENTER.meaning("guess"),
                needing_solver(key::HINT, &self.session),
                key::COACH,
                key::NOTES.place(Place::Side),
            ],
        };
        let others = [key::RECALL, key::PAGES, key::HELP, self.escape, key::QUIT_TWICE];
        [&[key::PLACE, key::ARROWS], by_mode, &others, &Editor::MENDING_KEYS].concat()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let rules = self.session.rules();
        let kept = |game: &Session| (game.moves().len(), game.assisted, game.notes.clone());
        let before = kept(&self.session);
        match action {
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            Action::NewGame => return self.next_game(),
            _ if self.session.is_over() => return finished_action(&action, &self.session, context),
            Action::Notes => self.pad.toggle(),
            _ if self.pad.has_keys() => self.pad.update(&action, &mut self.session.notes, rules),
            Action::Hint => {
                self.edited = false;
                self.coach.ask(&mut self.session);
            }
            Action::Coach => {
                self.coach.panel_open = !self.coach.panel_open;
                (self.session.assisted, self.edited) = (true, true);
            }
            _ => self.edit(&action),
        }
        if kept(&self.session) != before {
            context.save(&mut self.session);
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (session, rules) = (&self.session, self.session.rules());
        let row = BoardRow::editing(&self.editor, context.theme());
        let row = if self.pad.has_keys() { BoardRow { cursor: None, ..row } } else { row };
        let mut table = Table::of_session(session, Some(row));
        table.board.scroll = Some(&self.scroll);
        if let Some(contest) = Match::of(session).filter(|_| !session.is_over()) {
            table.status[0] = Status::new("Player", format!("{} to break", contest.breaker()));
        }
        if !session.is_over() {
            table.grids.extend(self.coach.grid(rules));
            let place = if self.pad.has_keys() { 0 } else { table.grids.len() };
            table.grids.splice(place..place, self.pad.grid(&session.notes, rules));
        }
        View::Table(Box::new(table))
    }

    fn message(&self) -> Option<Message> {
        if self.session.is_over() {
            return Some(self.verdict());
        }
        let about_row = || self.editor.error().or_else(|| self.remark());
        let pressing = match self.edited {
            true => about_row().or_else(|| self.coach.hint()),
            false => self.coach.hint().or_else(about_row),
        };
        pressing.or_else(|| self.guidance())
    }

    fn about(&self) -> Option<&'static str> {
        self.session.is_puzzle().then_some(
            "Just one code would earn the marks of every row. Type it on the top line; your tries are \
             the score. In the notes you can tick off what each peg cannot be.",
        )
    }

    fn question(&self) -> Option<Question> {
        self.coach.question(&self.session).filter(|_| !self.session.is_over())
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Some(guess) = self.coach.answer(answer).filter(|_| !self.edited) {
            self.editor.set(guess);
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }
}
