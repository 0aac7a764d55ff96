//! This module runs one step of a training round, which is either an exercise or a
//! worked example, and handles the keys that answer it.

mod explanation;
mod layout;
mod picture;
mod rows;

use mastermind::{Control, Rules, Terms};

use super::Go;
use super::why::Why;
use crate::play::Notes;
use crate::teach::training::{Attempt, Exercise, JudgedReply, Reply};
use crate::text::{exercise, typing};
use crate::tui::editor::Editor;
use crate::tui::focus::Focus;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::notes::NotePad;
use crate::tui::score_field::ScoreField;
use crate::tui::widgets::{Message, Scroll};
use crate::tui::worker::{Question, ToJudge};

const CHOOSE_FIRST: &str = "Choose an answer with ↑ and ↓.";

pub struct Exercising {
    pub attempt: Attempt,
    /// The exercise has this number in the round, counting from 1.
    number: usize,
    /// A submitted guess waits here while the worker judges it.
    pending: Option<Reply>,
    focus: Focus,
    editor: Editor,
    choices: Vec<Reply>,
    /// This index into `choices` is `None` at first, so that one press of Enter too many does not
    /// answer the exercise.
    selected: Option<usize>,
    score: ScoreField,
    notes: Notes,
    pad: NotePad,
    /// This message says why the player's last input was not accepted.
    refusal: Option<Message>,
    scroll: Scroll,
    /// The rows that are given scroll by themselves in a window that is too low to hold them all.
    rows_scroll: Scroll,
}

impl Exercising {
    pub fn new(attempt: Attempt, number: usize) -> Self {
        Self {
            editor: Editor::new(attempt.exercise.rules()),
            choices: attempt.exercise.choices(),
            attempt,
            number,
            pending: None,
            focus: Focus::Answer,
            selected: None,
            score: ScoreField::default(),
            notes: Notes::default(),
            pad: NotePad::new(false),
            refusal: None,
            scroll: Scroll::default(),
            rows_scroll: Scroll::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.attempt.exercise.rules()
    }

    fn terms(&self) -> Terms {
        Terms::of(self.rules())
    }

    /// Returns whether the player can take notes in this exercise.
    fn has_notes(&self) -> bool {
        self.attempt.exercise.has_second_try() && !self.attempt.exercise.rows().is_empty()
    }

    /// Returns a request for the worker to judge the submitted guess, if one is waiting.
    pub fn waiting_for(&self) -> Option<Question> {
        self.pending
            .map(|reply| Question::Judge(ToJudge(Box::new(self.attempt.exercise.clone()), reply)))
    }

    /// Applies the judgment of the player's answer. `None` means that the answer could not be
    /// judged, which counts as a skip.
    pub fn take(&mut self, judged: Option<JudgedReply>) {
        self.pending = None;
        self.selected = None;
        self.scroll = Scroll::default();
        self.score.clear();
        match judged {
            Some(judged) => self.attempt.take(judged),
            None => self.attempt.skip(),
        }
    }

    pub fn keys(&self) -> Vec<Binding> {
        if self.focus == Focus::Notes {
            return NotePad::KEYS.into();
        }
        let mut keys = Vec::new();
        if !self.attempt.is_asking() {
            keys.push(key::ENTER.meaning("next"));
            keys.extend(self.why().map(|_| key::WHY));
            keys.push(key::UP_DOWN.meaning("scroll").place(key::Place::HelpOnly));
        } else if self.pending.is_none() {
            keys = self.keys_to_answer();
        }
        keys.extend([
            key::PAGES,
            key::HELP.place(key::Place::HelpOnly),
            key::MENU,
            key::QUIT_TWICE,
        ]);
        keys
    }

    fn keys_to_answer(&self) -> Vec<Binding> {
        let mut keys = match &self.attempt.exercise {
            Exercise::Score { .. } => {
                vec![key::DIGITS.meaning("how many"), key::UP_DOWN, key::BACKSPACE, key::CLEAR]
            }
            exercise if exercise.takes_a_code() => self.editor.keys(),
            _ => vec![key::UP_DOWN],
        };
        keys.extend([key::ENTER.meaning("answer"), key::HINT]);
        // Once a count has been typed, `/` separates the two counts, as in 2/1, and does not skip.
        if self.score.is_empty() {
            keys.push(key::SKIP);
        }
        if self.has_notes() {
            keys.push(key::NOTES.place(key::Place::HelpOnly));
        }
        keys
    }

    /// Returns a screen that explains the exercise's deduction, or a fact that the player's
    /// wrong guess went against. Returns `None` if there is neither to explain.
    fn why(&self) -> Option<Why> {
        let (exercise, rules) = (&self.attempt.exercise, self.rules());
        match (exercise, &self.attempt.judged) {
            (Exercise::Deduce { rows, reason, .. }, _) => {
                Some(Why::of_deduction(reason, rules, rows))
            }
            (_, Some(judged)) => {
                Some(Why::of_deduction(judged.overlooked.as_ref()?, rules, exercise.rows()))
            }
            _ => None,
        }
    }

    pub fn update(&mut self, action: Action) -> Go {
        self.refusal = None;
        if matches!(action, Action::PageUp | Action::PageDown) {
            self.rows_scroll.update(&action);
        } else if self.attempt.is_asking() {
            // Any other key brings the row that is being entered back into view.
            self.scroll = Scroll::default();
        }
        match action {
            Action::Why => return self.why().map_or(Go::Stay, Go::open),
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ if !self.attempt.is_asking() => self.scroll.update(&action),
            _ if self.pending.is_some() => {}
            Action::Hint => self.attempt.ask_for_hint(),
            Action::Skip => self.attempt.skip(),
            Action::Notes if self.has_notes() => self.focus = self.pad.toggle(self.focus),
            Action::Done | Action::Slot(_) if self.focus == Focus::Notes => {
                self.focus = Focus::Answer
            }
            Action::Cell(peg, color) => self.pad.move_to(peg, color),
            _ if self.focus == Focus::Notes || action == Action::CrossOut => {
                for (peg, color) in self.pad.update(&action, &self.notes, self.rules()) {
                    self.notes.toggle(peg, color);
                }
            }
            _ => match self.reply(&action) {
                Ok(Some(reply)) => self.submit(reply),
                Ok(None) => {}
                Err(refusal) => self.refusal = Some(Message::error(refusal)),
            },
        }
        Go::Stay
    }

    /// Judges a complete answer, or leaves it for the worker if judging is slow. A code that the
    /// player has already found is refused.
    fn submit(&mut self, reply: Reply) {
        match (&self.attempt.exercise, reply) {
            (_, Reply::Guess(code)) if self.attempt.found.contains(&code) => {
                self.refusal = Some(Message::note(exercise::FOUND_ALREADY));
            }
            (Exercise::OwnPosition(_) | Exercise::BringInColors(_), _) => {
                self.pending = Some(reply)
            }
            (exercise, _) => self.take(exercise.judge(reply, &Control::new()).ok()),
        }
    }

    /// Handles a key or a click, and returns the answer once it is complete. The error is a message
    /// that tells the player why the input was refused.
    fn reply(&mut self, action: &Action) -> Result<Option<Reply>, String> {
        let (exercise, rules) = (&self.attempt.exercise, self.rules());
        if exercise.takes_a_code() {
            if *action != Action::Enter {
                self.editor.edit(action);
                return Ok(None);
            }
            let check = |guess| rules.check_guess(guess, exercise.rows()).map(|()| guess);
            return Ok(self.editor.submit(check).map(Reply::Guess));
        }
        let is_scoring = matches!(exercise, Exercise::Score { .. });
        match action {
            Action::Up | Action::Down => self.step(*action == Action::Down),
            Action::Enter if is_scoring => {
                let scored = exercise.feedback_reply(self.score.feedback(rules)?);
                self.score.clear();
                return scored.map(Some).map_err(|error| typing::row_error(&error, rules));
            }
            _ if is_scoring => return self.score.edit(action, rules).map_or(Ok(None), Err),
            Action::Enter => return Ok(Some(self.choices[self.selected.ok_or(CHOOSE_FIRST)?])),
            Action::Select(index) => return Ok(self.choices.get(*index).copied()),
            Action::Type(typed) => {
                let typed = exercise.read(&typed.to_string()).map_err(|_| CHOOSE_FIRST)?;
                self.selected = self.choices.iter().position(|&choice| choice == typed);
            }
            _ => {}
        }
        Ok(None)
    }

    /// Selects the next choice or the previous one, wrapping around at the ends of the list.
    fn step(&mut self, is_forward: bool) {
        let count = self.choices.len();
        let next = match (self.selected, is_forward) {
            (Some(index), true) => (index + 1) % count,
            (Some(index), false) => (index + count - 1) % count,
            (None, true) => 0,
            (None, false) => count - 1,
        };
        self.selected = Some(next);
        if let Reply::Feedback(feedback) = self.choices[next] {
            self.score.set(feedback);
        }
    }

    pub fn message(&self) -> Option<Message> {
        if self.pending.is_some() {
            return Some(Message::note("Weighing it..."));
        }
        let was_right = self.attempt.judged.as_ref().is_some_and(|judged| judged.is_right);
        let reply = exercise::reply_so_far(&self.attempt, self.terms())
            .map(|reply| if was_right { Message::note(reply) } else { Message::warning(reply) });
        let typing_error = self.editor.error().filter(|_| self.attempt.is_asking());
        if self.focus == Focus::Notes && self.attempt.is_asking() {
            return Some(NotePad::message(reply));
        }
        self.refusal.clone().or(typing_error).or(reply)
    }
}
