//! A person breaks a code: in a game, a puzzle or a round for two.

use mastermind::Outcome;

use super::finished::{self, needing_solver};
use super::{Go, Screen, View};
use crate::play::{Match, Session, Start, Task, fresh_seed};
use crate::text::result;
use crate::tui::coach::Coach;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::notes::NotePad;
use crate::tui::widgets::{BoardRow, GameView, Message, Scroll, Status};
use crate::tui::worker::{Answer, Question};

pub struct Playing {
    session: Session,
    /// The menu, or the way back for practice over a review.
    escape: Binding,
    editor: Editor,
    coach: Coach,
    pad: NotePad,
    /// The row has been touched since the last hint was asked for, so a late one leaves it alone.
    edited: bool,
    scroll: Scroll,
}

impl Playing {
    pub fn new(session: Session, context: &Context) -> Self {
        let has_notes = session.task() == Task::Solve || !session.notes().is_empty();
        let mut coach = Coach::default();
        coach.panel_open = context.settings.coach && session.task() == Task::Break;
        let mut playing = Self {
            editor: Editor::new(session.rules()),
            coach,
            pad: NotePad::new(has_notes),
            edited: false,
            scroll: Scroll::default(),
            session,
            escape: key::MENU,
        };
        playing.note_help();
        playing
    }

    /// Marks the game assisted once the panel tells anything.
    fn note_help(&mut self) {
        if !self.session.is_over() && self.coach.panel_tells(&self.session, self.editor.code()) {
            self.session.mark_assisted();
        }
    }

    pub fn over_review(session: Session, context: &Context) -> Self {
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

    fn next_game(&self, context: &Context) -> Go {
        if let Some(contest) = Match::of(&self.session) {
            return Go::Start(Start::Versus(contest));
        }
        let rules = self.session.chosen_board().unwrap_or(context.rules);
        match self.session.task() {
            Task::Break => Go::play(Session::seeded(rules, fresh_seed())),
            Task::Solve => Session::puzzle(rules, fresh_seed()).map_or(Go::Stay, Go::play),
        }
    }

    /// What to say of a whole row before it is submitted.
    fn remark(&self) -> Option<Message> {
        let (code, rows) = (self.editor.code()?, self.session.rows());
        if self.session.task() == Task::Solve {
            return None;
        }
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
            _ if unplayed && self.session.task() == Task::Solve => {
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

impl Screen for Playing {
    fn keys(&self) -> Vec<Binding> {
        if self.session.is_over() {
            let next = key::NEW_GAME.meaning(if Match::of(&self.session).is_some() {
                "swap"
            } else {
                "new"
            });
            return [
                &[next],
                &finished::keys(&self.session)[..],
                &[key::QUIT, key::HELP, self.escape],
            ]
            .concat();
        }
        if self.pad.has_keys() {
            return NotePad::KEYS.into();
        }
        let by_mode: &[Binding] = match self.session.task() {
            Task::Solve => &[key::ENTER.meaning("try"), key::HINT, key::NOTES],
            Task::Break => &[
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
        match action {
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            Action::NewGame => return self.next_game(context),
            _ if self.session.is_over() => {
                return finished::update(&action, &self.session, context);
            }
            Action::Notes => self.pad.toggle(),
            _ if self.pad.has_keys() => self.pad.update(&action, &mut self.session),
            Action::Hint => {
                self.edited = false;
                self.coach.ask(&mut self.session);
            }
            Action::Coach => {
                self.coach.panel_open = !self.coach.panel_open;
                self.edited = true;
            }
            _ => self.edit(&action),
        }
        self.note_help();
        Go::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (session, rules) = (&self.session, self.session.rules());
        let row = BoardRow::editing(&self.editor, context.theme());
        let row = if self.pad.has_keys() { BoardRow { cursor: None, ..row } } else { row };
        let mut view = GameView::of_session(session, Some(row));
        view.board.scroll = Some(&self.scroll);
        if let Some(contest) = Match::of(session).filter(|_| !session.is_over()) {
            view.status[0] = Status::new("Player", format!("{} to break", contest.breaker()));
        }
        if !session.is_over() {
            view.grids.extend(self.coach.grid(rules));
            let place = if self.pad.has_keys() { 0 } else { view.grids.len() };
            view.grids.splice(place..place, self.pad.grid(session.notes(), rules));
        }
        View::Game(Box::new(view))
    }

    fn message(&self) -> Option<Message> {
        if self.session.is_over() {
            return Some(self.verdict());
        }
        let about_row = || self.editor.error().or_else(|| self.remark());
        let pressing = if self.edited {
            about_row().or_else(|| self.coach.hint())
        } else {
            self.coach.hint().or_else(about_row)
        };
        pressing.or_else(|| self.guidance())
    }

    fn about(&self) -> Option<&'static str> {
        match self.session.task() {
            Task::Break => None,
            Task::Solve => Some(
                "Just one code would earn the marks of every row. Type it on the top line; your tries are \
             the score. In the notes you can tick off what each peg cannot be.",
            ),
        }
    }

    fn question(&self) -> Option<Question> {
        self.coach.question(&self.session).filter(|_| !self.session.is_over())
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Some(guess) = self.coach.answer(answer).filter(|_| !self.edited) {
            self.editor.set(guess);
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
