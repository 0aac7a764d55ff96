//! One exercise of a training round, from its question to its verdict.

mod picture;

use mastermind::Rules;

use super::Go;
use super::why::Why;
use crate::teach::Analysis;
use crate::teach::training::{Ask, Exercise, Topic};
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::score_field::ScoreField;
use crate::tui::widgets::{Message, Picker, Scroll};
use crate::tui::worker::Question;

enum Phase {
    Asking,
    /// A guess has been played, and waits for its review.
    Reviewing,
    Judged {
        passed: bool,
        analysis: Option<Analysis>,
    },
}

pub struct Exercising {
    exercise: Exercise,
    title: String,
    phase: Phase,
    /// The verdict has yet to be handed to the round.
    is_news: bool,
    editor: Editor,
    /// The answer so far, where it is a color or a count.
    typed: Option<char>,
    score: ScoreField,
    refusal: Option<Message>,
    scroll: Scroll,
}

impl Exercising {
    pub fn new(exercise: Exercise, title: String) -> Self {
        let (editor, (typed, refusal, scroll)) =
            (Editor::new(exercise.rules()), Default::default());
        Self {
            score: ScoreField::default(),
            exercise,
            title,
            phase: Phase::Asking,
            is_news: false,
            editor,
            typed,
            refusal,
            scroll,
        }
    }

    pub fn rules(&self) -> Rules {
        self.exercise.rules()
    }

    pub fn is_judged(&self) -> bool {
        matches!(self.phase, Phase::Judged { .. })
    }

    /// Once, when there is a verdict.
    pub fn take_result(&mut self) -> Option<(Topic, bool)> {
        match self.phase {
            Phase::Judged { passed, .. } if std::mem::take(&mut self.is_news) => {
                Some((self.exercise.topic(), passed))
            }
            _ => None,
        }
    }

    fn judge(&mut self, passed: bool, analysis: Option<Analysis>) {
        (self.phase, self.is_news) = (Phase::Judged { passed, analysis }, true);
    }

    pub fn question(&self) -> Option<Question> {
        match (&self.phase, &self.exercise) {
            (Phase::Reviewing, Exercise::Choose { game, .. }) => Some(Question::review(game)),
            _ => None,
        }
    }

    pub fn take_review(&mut self, analysis: Option<Analysis>) {
        self.judge(analysis.as_ref().is_some_and(|analysis| Exercise::judge(analysis).1), analysis);
    }

    fn picker(&self) -> Picker {
        match (&self.phase, &self.exercise) {
            (Phase::Reviewing | Phase::Judged { .. }, _) => Picker::None,
            (_, Exercise::Choose { .. }) => self.editor.picker(),
            (_, Exercise::Deduce { ask: Ask::ColorOf { .. }, .. }) => Picker::Colors,
            _ => Picker::Counts,
        }
    }

    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = match (&self.phase, &self.exercise) {
            (Phase::Reviewing, _) => Vec::new(),
            (Phase::Judged { .. }, _) => vec![key::ENTER.meaning("next"), key::PAGES],
            (_, Exercise::Choose { .. }) => [
                &[key::PLACE, key::ARROWS, key::ENTER.meaning("guess"), key::PAGES][..],
                &Editor::ERASING_KEYS,
            ]
            .concat(),
            _ if self.picker() == Picker::Colors => {
                vec![key::PLACE.meaning("color"), key::ENTER.meaning("answer"), key::BACKSPACE]
            }
            _ => vec![
                key::DIGITS.meaning("how many"),
                key::ENTER.meaning("answer"),
                key::BACKSPACE,
                key::CLEAR,
            ],
        };
        if self.why().is_some() {
            keys.push(key::WHY);
        }
        keys.extend([key::HELP, key::MENU, key::QUIT_TWICE]);
        keys
    }

    fn why(&self) -> Option<Why> {
        let Phase::Judged { analysis, .. } = &self.phase else { return None };
        match &self.exercise {
            Exercise::Score { .. } => None,
            Exercise::Deduce { rows, reason, .. } => {
                Some(Why::of_deduction(reason, self.rules(), rows))
            }
            Exercise::Choose { game, .. } => {
                let (last, earlier) = game.rows().split_last()?;
                analysis.as_ref()?.lessons.last()?.better?;
                last.guess().ruled_out_by(earlier)?;
                Some(Why::against(last.guess(), self.rules(), earlier))
            }
        }
    }

    pub fn update(&mut self, action: Action) -> Go {
        self.refusal = None;
        match (action, &self.phase, &mut self.exercise) {
            (Action::Why, ..) => return self.why().map_or(Go::Stay, Go::open),
            (action @ (Action::PageUp | Action::PageDown), ..) => self.scroll.update(&action),
            (_, Phase::Reviewing | Phase::Judged { .. }, _) => {}
            (Action::Enter, _, Exercise::Choose { game, .. }) => {
                let played = self.editor.submit(|guess| game.submit(guess));
                self.scroll = Scroll::default();
                if played.is_some() {
                    self.phase = Phase::Reviewing;
                }
            }
            (action, _, Exercise::Choose { .. }) => self.editor.edit(&action),
            (Action::Enter, _, &mut Exercise::Score { secret, guess }) => {
                match self.score.feedback(Rules::CLASSIC) {
                    Ok(given) => self.judge(given == secret.score(guess), None),
                    Err(refusal) => self.refusal = Some(Message::error(refusal)),
                }
            }
            (action, _, Exercise::Score { .. }) => _ = self.score.edit(&action),
            (Action::Enter, _, exercise) => match exercise.answer(&String::from_iter(self.typed)) {
                Ok(is_right) => self.judge(is_right == Some(true), None),
                Err(refusal) => self.refusal = Some(Message::error(refusal)),
            },
            (Action::Type(typed), ..) if typed.is_ascii_alphanumeric() => self.typed = Some(typed),
            (Action::Backspace | Action::Clear, ..) => self.typed = None,
            _ => {}
        }
        Go::Stay
    }

    pub fn message(&self) -> Option<Message> {
        match self.phase {
            Phase::Reviewing => Some(Message::note("Weighing it...")),
            _ => self.refusal.clone().or_else(|| self.editor.error()),
        }
    }
}
