//! One card or exercise of a training round, and the keys that answer it.

mod picture;

use mastermind::{Control, Rules, Terms};

use super::Go;
use super::why::Why;
use crate::play::Notes;
use crate::teach::training::{Ask, Attempt, Exercise, Judged, Reply};
use crate::text::{exercise as words, typing};
use crate::tui::editor::Editor;
use crate::tui::focus::Focus;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::notes::NotePad;
use crate::tui::score_field::ScoreField;
use crate::tui::widgets::{Message, Picker, Scroll};
use crate::tui::worker::{Question, ToJudge};

pub struct Exercising {
    pub attempt: Attempt,
    /// Its place in the round, from 1.
    number: usize,
    /// A guess that is being weighed.
    pending: Option<Reply>,
    focus: Focus,
    editor: Editor,
    /// The answer so far, where it is a color or a count.
    typed: Option<char>,
    score: ScoreField,
    notes: Notes,
    pad: NotePad,
    refusal: Option<Message>,
    scroll: Scroll,
}

impl Exercising {
    pub fn new(attempt: Attempt, number: usize) -> Self {
        let (pending, typed, score, notes, refusal, scroll) = Default::default();
        let (editor, pad) = (Editor::new(attempt.exercise.rules()), NotePad::new(true));
        Self {
            attempt,
            number,
            focus: Focus::Answer,
            pending,
            editor,
            typed,
            score,
            notes,
            pad,
            refusal,
            scroll,
        }
    }

    pub fn rules(&self) -> Rules {
        self.attempt.exercise.rules()
    }

    fn terms(&self) -> Terms {
        Terms::of(self.rules())
    }

    fn has_notes(&self) -> bool {
        self.attempt.exercise.is_typed() && !self.attempt.exercise.rows().is_empty()
    }

    pub fn question(&self) -> Option<Question> {
        self.pending
            .map(|reply| Question::Judge(ToJudge(Box::new(self.attempt.exercise.clone()), reply)))
    }

    pub fn take(&mut self, judged: Option<Judged>) {
        (self.pending, self.typed, self.scroll) = Default::default();
        self.score.clear();
        match judged {
            Some(judged) => self.attempt.take(judged),
            None => self.attempt.skip(),
        }
    }

    fn picker(&self) -> Picker {
        match &self.attempt.exercise {
            Exercise::Make(_) => Picker::Colors(self.editor.color_under_cursor()),
            Exercise::Deduce { ask: Ask::ColorOf { .. }, .. } => Picker::Colors(None),
            Exercise::Deduce { .. } | Exercise::Score { .. } => Picker::Counts,
            Exercise::Check(_) | Exercise::Pick { .. } => Picker::None,
        }
    }

    pub fn keys(&self) -> Vec<Binding> {
        if self.focus == Focus::Notes {
            return NotePad::KEYS.into();
        }
        let answer = key::ENTER.meaning("answer");
        let mut keys = match (&self.attempt.exercise, self.picker()) {
            _ if self.pending.is_some() => Vec::new(),
            _ if !self.attempt.is_asking() => {
                [Some(key::ENTER.meaning("next")), self.why().map(|_| key::WHY)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            (Exercise::Make(_), _) => [self.editor.keys(), vec![answer]].concat(),
            (_, Picker::None) => Vec::new(),
            (_, Picker::Counts) => {
                vec![key::DIGITS.meaning("how many"), answer, key::BACKSPACE, key::CLEAR]
            }
            _ => vec![key::PLACE.meaning("color"), answer, key::BACKSPACE],
        };
        if self.attempt.is_asking() && self.pending.is_none() {
            keys.push(key::HINT);
            // After a count, its key is the gap in 2/1.
            if self.score.is_empty() {
                keys.push(key::SKIP);
            }
            keys.extend(self.has_notes().then_some(key::NOTES.place(key::Place::Footer)));
        }
        keys.extend([
            key::PAGES,
            key::HELP.place(key::Place::HelpOnly),
            key::MENU,
            key::QUIT_TWICE,
        ]);
        keys
    }

    fn why(&self) -> Option<Why> {
        let (exercise, rules) = (&self.attempt.exercise, self.rules());
        match (exercise, &self.attempt.judged) {
            (Exercise::Deduce { rows, reason, .. }, _) => {
                Some(Why::of_deduction(reason, rules, rows))
            }
            (Exercise::Make(mistake), Some(judged)) if !judged.is_right => {
                let Reply::Guess(guess) = judged.reply else { return None };
                guess.ruled_out_by(&mistake.rows).map(|_| Why::against(guess, rules, &mistake.rows))
            }
            _ => None,
        }
    }

    pub fn update(&mut self, action: Action) -> Go {
        self.refusal = None;
        match action {
            Action::Why => return self.why().map_or(Go::Stay, Go::open),
            Action::PageUp | Action::PageDown => self.scroll.update(&action),
            _ if !self.attempt.is_asking() || self.pending.is_some() => {}
            Action::Hint => self.attempt.has_hint = true,
            Action::Skip => self.attempt.skip(),
            Action::Notes if self.has_notes() => self.focus = self.pad.toggle(self.focus),
            Action::Done | Action::Slot(_) if self.focus == Focus::Notes => {
                self.focus = Focus::Answer
            }
            Action::Cell(peg, color) => self.pad.move_to(peg, color),
            _ if self.focus == Focus::Notes || action == Action::Tick => {
                if let Some((peg, color)) = self.pad.update(&action, self.rules()) {
                    self.notes.toggle(peg, color);
                }
            }
            _ => match self.reply(&action) {
                Ok(Some(reply)) if matches!(self.attempt.exercise, Exercise::Make(_)) => {
                    self.pending = Some(reply)
                }
                Ok(Some(reply)) => {
                    self.take(self.attempt.exercise.judge(reply, &Control::new()).ok())
                }
                Ok(None) => {}
                Err(refusal) => self.refusal = Some(Message::error(refusal)),
            },
        }
        Go::Stay
    }

    /// The answer, once this action completes it.
    fn reply(&mut self, action: &Action) -> Result<Option<Reply>, String> {
        let (exercise, rules) = (&self.attempt.exercise, self.rules());
        match (exercise, action) {
            (Exercise::Make(mistake), Action::Enter) => {
                return Ok(self.editor.submit(|guess| {
                    rules.check_guess(guess, &mistake.rows).map(|()| Reply::Guess(guess))
                }));
            }
            (Exercise::Make(_), _) => self.editor.edit(action),
            (Exercise::Score { .. }, Action::Enter) => {
                let scored = exercise.scored(self.score.feedback(rules)?);
                self.score.clear();
                return scored.map(Some).map_err(|error| typing::row_error(&error, rules));
            }
            (Exercise::Score { .. }, _) => {
                return self.score.edit(action, rules).map_or(Ok(None), Err);
            }
            (_, Action::Enter) => return exercise.read(&String::from_iter(self.typed)).map(Some),
            (_, Action::Type(typed)) if !exercise.is_typed() => {
                return exercise.read(&typed.to_string()).map(Some);
            }
            (_, Action::Type(typed) | Action::Pick(typed)) if typed.is_ascii_alphanumeric() => {
                self.typed = Some(*typed)
            }
            (_, Action::Backspace | Action::Clear) => self.typed = None,
            _ => {}
        }
        Ok(None)
    }

    pub fn message(&self) -> Option<Message> {
        if self.pending.is_some() {
            return Some(Message::note("Weighing it..."));
        }
        let wrong = self.attempt.judged.as_ref().filter(|_| self.attempt.is_asking());
        let nudge = wrong.map(|judged| Message::warning(words::nudge(judged, self.terms())));
        self.refusal.clone().or_else(|| self.editor.error()).or(nudge)
    }
}
