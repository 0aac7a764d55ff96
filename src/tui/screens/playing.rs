//! On this screen a person breaks a code, whether in an ordinary game, a puzzle, a round for two
//! players, or a game at a real board.

use mastermind::{RowReview, Rules, Terms};
use ratatui::layout::Size;

use super::finished::Finished;
use super::making_puzzle::MakingPuzzle;
use super::page::{Content, Page};
use super::why::Why;
use super::{Go, Screen};
use crate::play::{Match, Prospect, Scoresheet, Session, Task};
use crate::store::Standing;
use crate::teach::Analysis;
use crate::text::{hint, result, review, reward, terms};
use crate::tui::coach::Coach;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::enter_guard::Guarded;
use crate::tui::focus::Focus;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::notes::NotePad;
use crate::tui::scorekeeper::Scorekeeper;
use crate::tui::widgets::{GameView, Grid, Message, Picker, Picture, Scroll, Sidebar};
use crate::tui::worker::{Answer, Question};

pub struct Playing {
    session: Session,
    /// Esc opens the menu, or goes back if this is a practice game opened over a review or a
    /// result.
    escape: Binding,
    focus: Focus,
    editor: Editor,
    coach: Coach,
    pad: NotePad,
    /// The scorekeeper takes the feedback and the corrections in a game at a real board.
    keeper: Scorekeeper,
    /// A request for help in a game that would count waits here while the player is warned. The
    /// help is given if the very next action asks for it again.
    held_back: Option<Action>,
    /// When the player is trying a row again, this review grades the rows played so far.
    graded: Option<Analysis>,
    /// The stored games have yet to say whether this seed was played before.
    awaits_standing: bool,
    standing: Option<Box<Standing>>,
    /// The puzzle was meant to be fresh, but the player has met it.
    is_stale_puzzle: bool,
    scroll: Scroll,
}

impl Playing {
    pub fn new(mut session: Session, escape: Binding, context: &Context) -> Self {
        let awaits_standing = session.seed().is_some() && context.store.has_games_folder();
        session.seed_is_unchecked &= awaits_standing;
        let wants_coach = context.settings.coach && session.task() == Task::Break;
        let mut playing = Self {
            focus: Focus::Answer,
            editor: Editor::new(session.rules()),
            coach: Coach::default(),
            pad: NotePad::new(!session.notes().is_empty()),
            keeper: Scorekeeper::default(),
            held_back: None,
            graded: None,
            awaits_standing,
            is_stale_puzzle: false,
            standing: None,
            scroll: Scroll::default(),
            session,
            escape,
        };
        if wants_coach {
            // A player whose settings open the coach has agreed to its help in a new game, but is
            // still asked in one that was begun without it.
            playing.held_back = playing.session.moves().is_empty().then_some(Action::Coach);
            playing.act(Action::Coach);
        }
        playing
    }

    /// Passes an action to the part of the screen that it is meant for, and marks the game as
    /// assisted if the coach panel now gives something away.
    fn act(&mut self, action: Action) {
        let is_first_help = match action {
            _ if self.coach.panel_open => false,
            Action::Hint => self.coach.hints.next_tells(&self.session),
            Action::Coach => true,
            _ => false,
        };
        self.pad.stop_pointing();
        let was_warned = self.held_back.take().as_ref() == Some(&action);
        if is_first_help && self.session.guards_against_help() && !was_warned {
            self.held_back = Some(action);
            return;
        }
        match (action, self.focus) {
            (action @ (Action::PageUp | Action::PageDown), _) => self.scroll.update(&action),
            (Action::GiveUp, _) => self.session.give_up(),
            (Action::Notes, focus) => self.focus = self.pad.toggle(focus),
            (Action::Cell(peg, color), _) => self.pad.move_to(peg, color),
            (Action::Hint, _) => self.coach.ask(&mut self.session),
            (Action::Coach, _) => self.coach.toggle_panel(),
            (Action::Paste(text), _) if self.takes_rows(&text) => {}
            (action @ (Action::Correct | Action::Select(_)), _) => self.keep_score(action),
            (Action::Done, Focus::Notes) => self.focus = Focus::Answer,
            (action @ Action::Slot(_), Focus::Notes) => {
                self.focus = Focus::Answer;
                self.edit(&action);
            }
            (action @ Action::CrossOut, _) | (action, Focus::Notes) => {
                for (peg, color) in
                    self.pad.update(&action, self.session.notes(), self.session.rules())
                {
                    self.session.toggle_note(peg, color);
                }
            }
            (action, Focus::Answer) if self.scored_sheet().is_some() => self.keep_score(action),
            (action, Focus::Answer) => self.edit(&action),
        }
        if !self.session.is_over() && self.coach.panel_tells(&self.session, self.editor.code()) {
            self.session.mark_assisted();
        }
    }

    /// Returns the scoresheet of a real board, but only while the player is entering feedback or a
    /// correction.
    fn scored_sheet(&self) -> Option<&Scoresheet> {
        self.session.sheet().filter(|sheet| self.keeper.is_busy(sheet))
    }

    fn is_correcting(&self) -> bool {
        self.session.sheet().is_some_and(|sheet| self.keeper.is_correcting(sheet))
    }

    /// Returns whether the rows entered from a real board conflict, so that no code fits them all.
    fn has_conflict(&self) -> bool {
        self.session.sheet().is_some_and(|sheet| sheet.remaining().is_err())
    }

    /// Enters pasted text as whole rows, if this is a game at a real board and the text holds rows.
    /// Returns whether the paste was handled here, even if its rows were refused.
    fn takes_rows(&mut self, text: &str) -> bool {
        let Some(mut sheet) = self.session.sheet().filter(|_| !self.is_correcting()).cloned()
        else {
            return false;
        };
        let is_taken = self.keeper.paste_rows(text, &mut sheet);
        if self.session.set_sheet(sheet) {
            self.editor = Editor::new(self.session.rules());
            self.coach.rows_changed();
        }
        is_taken
    }

    /// Passes an action to the scorekeeper and applies any change to the rows. It does nothing
    /// unless the game is at a real board.
    fn keep_score(&mut self, action: Action) {
        let Some(mut sheet) = self.session.sheet().cloned() else { return };
        self.keeper.update(action, &mut sheet);
        if self.session.set_sheet(sheet) {
            self.coach.rows_changed();
        }
    }

    /// Applies an action to the guess being typed. Enter submits the guess.
    fn edit(&mut self, action: &Action) {
        self.scroll = Scroll::default();
        self.keeper = Scorekeeper::default();
        self.coach.row_touched();
        match (action, self.session.moves().last()) {
            (Action::Recall, Some(&last)) => self.editor.set(last),
            (Action::Enter, _) => {
                if self.editor.submit(|code| self.session.submit(code)).is_some() {
                    self.coach.rows_changed();
                }
            }
            _ => self.editor.edit(action),
        }
    }

    fn row_keys(&self) -> Vec<Binding> {
        let mut keys = self.editor.keys();
        let enter = key::ENTER.meaning(result::move_noun(&self.session));
        keys.extend([enter, key::HINT, key::RECALL]);
        if self.coach.explained_fact().is_some() || self.coach.suggestion().is_some() {
            keys.push(key::WHY_IN_ROW);
        }
        if self.session.sheet().is_some() {
            keys.push(key::CORRECT.place(Place::HelpOnly));
        }
        keys
    }

    fn scoring_keys(&self, sheet: &Scoresheet) -> Vec<Binding> {
        let mut keys = self.keeper.keys(sheet);
        keys.push(if self.keeper.takes_escape() {
            key::CORRECT.place(Place::HelpOnly)
        } else if self.keeper.row(sheet).is_some() {
            key::CORRECT.meaning("pegs")
        } else {
            key::CORRECT
        });
        keys
    }

    /// Returns the keys that toggle the coach panel. There are none in a puzzle, or while the rows
    /// conflict.
    fn coach_keys(&self) -> Vec<Binding> {
        let has_coach = self.session.task() == Task::Break && !self.has_conflict();
        if has_coach { vec![key::COACH, key::COACH_TOO] } else { Vec::new() }
    }

    /// Returns the review of the newest row, if that row has been graded.
    fn latest_grade(&self) -> Option<&RowReview> {
        self.graded.as_ref()?.review.rows().get(self.session.rows().len().checked_sub(1)?)
    }

    /// Returns a remark on a complete guess that is not yet submitted: the coach's warning, or a
    /// note that the guess repeats an earlier row.
    fn remark(&self) -> Option<Message> {
        let code = self.editor.code()?;
        if self.session.task() == Task::Solve {
            return None;
        }
        let repeated = self.session.rows().iter().position(|row| row.guess() == code);
        let note =
            |row| Message::note(format!("Same as row {}. It would still use a guess.", row + 1));
        self.coach.warning(code, &self.session).or(repeated.map(note))
    }

    /// Returns the coach's grid with the player's notes on it, if either is open.
    fn grid(&self) -> Option<Grid> {
        let rules = self.session.rules();
        let coach = if self.has_conflict() { None } else { self.coach.grid(rules) };
        self.pad.grid(coach, self.session.notes(), self.focus, rules)
    }

    /// Returns a warning that names a cross which the coach's grid shows to be wrong.
    fn wrong_note(&self) -> Option<Message> {
        let (peg, color) = self.grid()?.wrong_notes().next()?;
        Some(Message::warning(hint::wrong_note(peg, color)))
    }

    /// Returns a warning for a seed that was met before. It stands before the first move, and for
    /// as long as it is open whether the game will count.
    fn prospect(&self) -> Option<Message> {
        let sentence = result::prospect(&self.session)?;
        let can_resume = self.standing.as_ref()?.can_resume_earlier;
        let is_open = matches!(self.session.prospect(), Prospect::MustBeginWith(_));
        let is_due = is_open || (can_resume && self.session.moves().is_empty());
        if !is_due || self.session.broken_clue().is_some() {
            return None;
        }
        let other = if is_open { "the other" } else { "your unfinished game" };
        let advice = format!(" To resume {other}: Esc, then History.");
        Some(Message::warning(if can_resume { sentence + &advice } else { sentence }))
    }

    /// Returns the message to show when there is nothing more pressing to say.
    fn guidance(&self) -> Message {
        let (rules, rows) = (self.session.rules(), self.session.rows());
        if let Some(warning) = reward::too_early(&self.session) {
            return Message::warning(warning);
        }
        if let Some(warning) =
            self.prospect().or(reward::too_late(&self.session).map(Message::warning))
        {
            return warning;
        }
        if self.session.task() == Task::Solve {
            let broken = result::broken_clue(&self.session, Terms::of(rules));
            return broken
                .map_or(Message::note("Just one code fits every row. Which?"), Message::warning);
        }
        if self.session.sheet().is_some() {
            let (pegs, number) = (rules.pegs(), rows.len() + 1);
            let asked = format!(
                "Type the {pegs} pegs of guess {number}, then press Enter. Ctrl-E corrects a row."
            );
            return Message::note(asked)
                .briefly(format!("Type guess {number}. Ctrl-E corrects a row."));
        }
        if let Some(analysis) = self.graded.as_ref().filter(|_| self.latest_grade().is_some()) {
            return Message::note(review::of_retry(analysis, rows.len() - 1, Terms::of(rules)));
        }
        if self.session.is_retry() && self.session.own_rows().is_empty() {
            return Message::note(format!(
                "Try row {} again. It is graded at once.",
                rows.len() + 1
            ));
        }
        if let Some(row) = rows.last() {
            let (number, feedback) = (rows.len(), row.feedback());
            let [exact, misplaced] = terms::mark_names(rules);
            let brief =
                format!("{} {exact}, {} {misplaced}", feedback.exact(), feedback.misplaced());
            return Message::remark(format!(
                "Row {number}: {}.",
                Terms::of(rules).feedback(feedback)
            ))
            .briefly(format!("Row {number}: {brief}."));
        }
        match Match::of(&self.session) {
            Some(contest) => Message::note(format!("Player {}, break it.", contest.breaker())),
            None => {
                let (pegs, kind) = (rules.pegs(), terms::peg_kind(rules));
                let keys = if rules.digits() { "digits" } else { "letters" };
                Message::remark(format!(
                    "Type {pegs} {keys}, or use the arrows or the mouse. Then press Enter."
                ))
                .briefly(format!("Pick {pegs} {kind}s, then press Enter."))
            }
        }
    }
}

impl Screen for Playing {
    fn own_keys(&self) -> Vec<Binding> {
        if self.focus == Focus::Notes {
            return [&NotePad::KEYS[..], &self.coach_keys()].concat();
        }
        let mut keys = match self.scored_sheet() {
            Some(sheet) => self.scoring_keys(sheet),
            None => self.row_keys(),
        };
        keys.push(key::NOTES);
        keys.extend(self.coach_keys());
        let cancel = self.session.sheet().and_then(|sheet| self.keeper.escape(sheet));
        keys.extend([key::PAGES, key::HELP, cancel.unwrap_or(self.escape), key::QUIT_TWICE]);
        keys
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        if let (Action::Why, Some(found)) = (&action, self.coach.suggestion()) {
            return Page::open(Content::HintedGuess(Box::new(found.clone())));
        }
        if let (Action::Why, Some(fact)) = (&action, self.coach.explained_fact()) {
            return Go::open(Why::of_deduction(fact, self.session.rules(), self.session.rows()));
        }
        self.act(action);
        if self.session.is_over() && !self.is_correcting() {
            return Go::Replace(Box::new(Finished::just_now(self.session.clone(), self.escape)));
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let session = &self.session;
        let editor = if self.scored_sheet().is_some() { None } else { Some(&self.editor) };
        let mut view = GameView::of_session(session, editor, context.theme());
        view.board.scroll = Some(&self.scroll);
        let mut picker = Picker::Colors(self.editor.color_under_cursor());
        if let Some(sheet) = session.sheet() {
            let keepers = self.keeper.draw_on(&mut view.board, sheet, context.theme());
            if editor.is_none() {
                picker = keepers;
            }
        }
        if self.focus == Focus::Notes {
            picker = Picker::Colors(None);
            view.board.secret.cursor = None;
            view.board.rows.iter_mut().for_each(|row| row.cursor = None);
        }
        let sidebar = Sidebar {
            picker,
            has_counts: session.sheet().is_some(),
            grid: self.grid(),
            keys: [key::NOTES].into_iter().chain(self.coach_keys().first().copied()).collect(),
        };
        view.picture(&sidebar, room, context.theme())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.session.rules())
    }

    fn message(&self) -> Option<Message> {
        if let Some(action) = &self.held_back {
            let again = if *action == Action::Hint {
                "Tab again for the hint"
            } else {
                "Ctrl-P opens the coach"
            };
            let streak = self.standing.as_ref().map_or(0, |standing| standing.daily_streak);
            return Some(Message::warning(format!("{} {again}.", hint::will_not_count(streak))));
        }
        if self.focus == Focus::Notes {
            return Some(NotePad::message(self.coach.message(None).or(self.wrong_note())));
        }
        let scoring = self
            .session
            .sheet()
            .and_then(|sheet| self.keeper.message(sheet, "What did it get? Type"));
        if scoring.is_some() {
            return scoring;
        }
        let about_row = self.editor.error().or_else(|| self.remark());
        Some(self.coach.message(about_row).or(self.wrong_note()).unwrap_or_else(|| self.guidance()))
    }

    fn about(&self) -> Option<&'static str> {
        match self.session.task() {
            Task::Break if self.session.sheet().is_some() => Some(
                "Type each guess that you play on your board, and then how many of each mark it got, in \
                 the order below. Ctrl-E goes back to correct a row's feedback, and again to change its pegs. \
                 Hints and the review are as in any game.",
            ),
            Task::Break => None,
            Task::Solve => Some(
                "Just one code would earn the feedback of every row. Type it on the top line; your \
                 tries are the score. In the notes you can cross out what each peg cannot be.",
            ),
        }
    }

    fn waiting_for(&self) -> Option<Question> {
        let awaits_grade = self.session.is_retry()
            && self.latest_grade().is_none()
            && !self.session.own_rows().is_empty();
        if awaits_grade {
            Some(Question::review(&self.session))
        } else if self.has_conflict() {
            None
        } else {
            let standing = || self.awaits_standing.then(|| Question::standing(&self.session));
            self.coach.question(&self.session).or_else(standing)
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Review(Ok(analysis)) => self.graded = Some(analysis),
            Answer::Standing(standing) => {
                self.awaits_standing = false;
                self.session.earlier = standing.earlier.clone();
                self.is_stale_puzzle = !self.session.check_seed(&standing.seeds_met);
                self.standing = Some(standing);
            }
            _ => self.coach.answer(answer, &mut self.editor, &mut self.pad),
        }
    }

    fn next(&mut self) -> Go {
        match self.session.level().filter(|_| std::mem::take(&mut self.is_stale_puzzle)) {
            Some(level) => MakingPuzzle::open(level, self.session.rules()).unwrap_or(Go::Stay),
            None => Go::Stay,
        }
    }

    fn guarded(&self) -> Option<Guarded> {
        self.keeper.offers_corrections(self.session.sheet()?).then_some(Guarded::Corrections)
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
