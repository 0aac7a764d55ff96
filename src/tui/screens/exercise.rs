//! One exercise of a training round, from its question to its verdict.

use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};

use super::Go;
use super::why::Why;
use crate::play::Analysis;
use crate::play::training::{Ask, Exercise, Topic};
use crate::text::terms::Terms;
use crate::text::{lesson, steps, training as words};
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::score_field::ScoreField;
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    BoardRow, BoardView, ExerciseCard, GameView, Grades, Message, Panel, Picker, Picture, Scroll,
    Slot, Tail, lesson_picture, paragraph,
};
use crate::tui::worker::Question;

enum Stage {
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
    stage: Stage,
    /// The verdict has yet to be handed to the round.
    is_news: bool,
    editor: Editor,
    /// The answer so far, where it is no guess: a color, a count or two counts.
    typed: Vec<char>,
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
            stage: Stage::Asking,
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
        matches!(self.stage, Stage::Judged { .. })
    }

    /// Once, when there is a verdict.
    pub fn take_result(&mut self) -> Option<(Topic, bool)> {
        match self.stage {
            Stage::Judged { passed, .. } if std::mem::take(&mut self.is_news) => {
                Some((self.exercise.topic(), passed))
            }
            _ => None,
        }
    }

    fn judge(&mut self, passed: bool, analysis: Option<Analysis>) {
        (self.stage, self.is_news) = (Stage::Judged { passed, analysis }, true);
    }

    pub fn question(&self) -> Option<Question> {
        match (&self.stage, &self.exercise) {
            (Stage::Reviewing, Exercise::Choose { game, .. }) => Some(Question::review(game)),
            _ => None,
        }
    }

    pub fn take_review(&mut self, analysis: Option<Analysis>) {
        self.judge(analysis.as_ref().is_some_and(|analysis| Exercise::judge(analysis).1), analysis);
    }

    fn picker(&self) -> Picker {
        match (&self.stage, &self.exercise) {
            (Stage::Reviewing | Stage::Judged { .. }, _) => Picker::None,
            (_, Exercise::Choose { .. }) => self.editor.picker(),
            (_, Exercise::Deduce { ask: Ask::ColorOf { .. }, .. }) => Picker::Colors,
            _ => Picker::Counts,
        }
    }

    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = match (&self.stage, &self.exercise) {
            (Stage::Reviewing, _) => Vec::new(),
            (Stage::Judged { .. }, _) => vec![key::ENTER.meaning("next"), key::PAGES],
            (_, Exercise::Choose { .. }) => [
                &[key::PLACE, key::ARROWS, key::ENTER.meaning("guess"), key::PAGES][..],
                &Editor::ERASING_KEYS,
            ]
            .concat(),
            _ if self.picker() == Picker::Colors => {
                vec![key::PLACE.meaning("color"), key::ENTER.meaning("answer"), key::BACKSPACE]
            }
            _ => vec![key::DIGITS.meaning("count"), key::ENTER.meaning("answer"), key::BACKSPACE],
        };
        if self.why().is_some() {
            keys.push(key::WHY);
        }
        keys.extend([key::HELP, key::MENU, key::QUIT_TWICE]);
        keys
    }

    fn why(&self) -> Option<Why> {
        let Stage::Judged { analysis, .. } = &self.stage else { return None };
        match &self.exercise {
            Exercise::Score { .. } => None,
            Exercise::Deduce { rows, reason, .. } => {
                Some(Why::of_deduction(reason, self.rules(), rows))
            }
            Exercise::Choose { game, .. } => {
                let reason = analysis.as_ref()?.lessons.last()?.point.reason()?;
                Some(Why::of_deduction(reason, self.rules(), game.rows().split_last()?.1))
            }
        }
    }

    pub fn update(&mut self, action: Action) -> Go {
        self.refusal = None;
        match (action, &self.stage, &mut self.exercise) {
            (Action::Why, ..) => return self.why().map_or(Go::Stay, Go::open),
            (action @ (Action::PageUp | Action::PageDown), ..) => self.scroll.update(&action),
            (_, Stage::Reviewing | Stage::Judged { .. }, _) => {}
            (Action::Enter, _, Exercise::Choose { game, .. }) => {
                let played = self.editor.submit(|guess| game.submit(guess));
                self.scroll = Scroll::default();
                if played.is_some() {
                    self.stage = Stage::Reviewing;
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
            (Action::Enter, _, exercise) => {
                let text: Vec<_> = self.typed.iter().map(char::to_string).collect();
                match exercise.answer(&text.join(" ")) {
                    Ok(is_right) => self.judge(is_right == Some(true), None),

                    Err(refusal) => self.refusal = Some(Message::error(refusal)),
                }
            }
            (Action::Type(typed), ..) if typed.is_ascii_alphanumeric() => self.typed = vec![typed],
            (Action::Backspace, ..) => drop(self.typed.pop()),
            _ => {}
        }
        Go::Stay
    }

    pub fn message(&self) -> Option<Message> {
        match self.stage {
            Stage::Reviewing => Some(Message::note("Weighing it...")),
            _ => self.refusal.clone().or_else(|| self.editor.error()),
        }
    }

    fn board(&self, theme: Theme) -> BoardView<'_> {
        let mut board = BoardView::new(self.rules(), &[]);
        match &self.exercise {
            Exercise::Score { secret, guess } => {
                board.secret.slots = Slot::row(*secret);
                let tail = if self.is_judged() {
                    Tail::Marks(secret.score(*guess))
                } else {
                    Tail::Text(self.score.line(theme))
                };
                board.rows.push(BoardRow::new(Slot::row(*guess), tail));
            }
            Exercise::Deduce { rows, ask, .. } => {
                board = BoardView::new(self.rules(), rows);
                let typed = self.typed.first().copied();
                match *ask {
                    Ask::ColorOf { peg, answer } if self.is_judged() => {
                        board.secret.slots[peg] = Slot::Peg(answer)
                    }
                    Ask::ColorOf { peg, .. } => {
                        let slot = |letter| {
                            self.rules().color(letter).map_or(Slot::Wrong(letter), Slot::Peg)
                        };
                        (board.secret.slots[peg], board.secret.cursor) =
                            (typed.map_or(Slot::Empty, slot), Some(peg));
                    }
                    Ask::CountOf { .. } if self.is_judged() => {}
                    Ask::CountOf { color, .. } => {
                        let count = typed.map_or("_".reversed(), |count| count.to_string().bold());
                        board.secret.tail = Tail::Text(
                            vec![Slot::Peg(color).chip(false, theme), " x ".into(), count].into(),
                        );
                    }
                }
            }
            Exercise::Choose { game, .. } => {
                board = BoardView::new(self.rules(), game.rows());
                if matches!(self.stage, Stage::Asking) {
                    board.rows.push(BoardRow::editing(&self.editor, Tail::None, theme));
                }
            }
        }
        (board.capacity, board.grades, board.scroll) =
            (board.rows.len(), Grades::Never, Some(&self.scroll));
        board
    }

    pub fn picture(&self, room: Size, theme: Theme) -> Picture {
        let tone = |passed| if passed { theme.good() } else { theme.warning() };
        let (headline, details) = match (&self.stage, &self.exercise) {
            // With one code left there is no chart, and the rows are what to look at.
            (Stage::Judged { analysis: Some(analysis), passed }, _)
                if analysis.review.rows().last().is_some_and(|row| row.before == 1) =>
            {
                let verdict = words::judgment(Exercise::judge(analysis).0, *passed);
                let lesson = lesson::of_row(analysis, analysis.lessons.len() - 1);
                ((verdict, tone(*passed)), vec![lesson])
            }
            (Stage::Judged { analysis: Some(analysis), passed }, Exercise::Choose { game, .. }) => {
                let width = (room.width - 2).min(104);
                let mut inside = paragraph(
                    &words::judgment(Exercise::judge(analysis).0, *passed),
                    width - Panel::SIDES,
                    tone(*passed),
                );
                let rest = Size::new(
                    width - Panel::SIDES,
                    room.height.saturating_sub(Panel::ENDS + inside.height()),
                );
                inside.append(lesson_picture(
                    analysis,
                    game.rows().len() - 1,
                    Some(game.secret()),
                    rest,
                    theme,
                ));
                return self.scroll.panel(
                    Panel::new(self.title.clone(), theme).lit(theme.accent()),
                    inside,
                    Size { width, ..room },
                    "PgDn: more",
                );
            }
            (&Stage::Judged { passed, .. }, exercise) => {
                let details = match exercise {
                    Exercise::Score { secret, guess } => words::scoring(*secret, *guess),
                    Exercise::Deduce { reason, .. } if !passed => {
                        steps::lines(&reason.steps).into_iter().map(|line| line.text).collect()
                    }
                    _ => Vec::new(),
                };
                (
                    (words::solution(exercise, passed, Terms::Of(self.rules())), tone(passed)),
                    details,
                )
            }
            (_, exercise) => (
                (words::question(exercise), Style::new().bold()),
                vec![words::tip(exercise).into()],
            ),
        };
        let card = ExerciseCard {
            title: words::topic(&self.exercise.topic()),
            headline,
            details,
            picker: self.picker(),
        };
        let status = Vec::new();
        GameView { rules: self.rules(), title: &self.title, status, board: self.board(theme) }
            .picture(&card, room, theme)
    }
}
