//! How an exercise looks: its board and its card, or the chart of a guess that has been weighed.

use mastermind::Terms;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};

use super::{Exercising, Phase};
use crate::teach::Analysis;
use crate::teach::training::{Ask, Exercise};
use crate::text::{lesson, steps, training as words};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    BoardRow, BoardView, ExerciseCard, GameView, Grades, Panel, Picture, Slot, Tail,
    lesson_picture, paragraph,
};

const WIDEST: u16 = 104;

fn tone(passed: bool, theme: Theme) -> Style {
    if passed { theme.good() } else { theme.warning() }
}

impl Exercising {
    pub fn picture(&self, room: Size, theme: Theme) -> Picture {
        // With one code left there is no chart, and the rows are what to look at.
        if let Phase::Judged { analysis: Some(analysis), .. } = &self.phase
            && analysis.review.rows().last().is_some_and(|row| row.before > 1)
        {
            return self.chart(analysis, room, theme);
        }
        let view = GameView {
            rules: self.rules(),
            title: &self.title,
            status: Vec::new(),
            board: self.board(theme),
        };
        view.picture(&self.card(theme), room, theme)
    }

    fn chart(&self, analysis: &Analysis, room: Size, theme: Theme) -> Picture {
        let (width, (cost, passed)) = ((room.width - 2).min(WIDEST), Exercise::judge(analysis));
        let inner = width - Panel::SIDES;
        let mut inside = paragraph(&words::judgment(cost, passed), inner, tone(passed, theme));
        let rest = Size::new(inner, room.height.saturating_sub(Panel::ENDS + inside.height()));
        let last = analysis.lessons.len() - 1;
        inside.append(lesson_picture(analysis, last, rest, theme));
        let panel = Panel::new(self.title.clone(), theme).lit(theme.accent());
        self.scroll.panel(panel, inside, Size { width, ..room }, "PgDn: more")
    }

    fn card(&self, theme: Theme) -> ExerciseCard {
        let exercise = &self.exercise;
        let (headline, details) = match &self.phase {
            Phase::Judged { analysis: Some(analysis), passed } => {
                let verdict = words::judgment(Exercise::judge(analysis).0, *passed);
                (
                    (verdict, tone(*passed, theme)),
                    vec![lesson::of_row(analysis, analysis.lessons.len() - 1, Terms::Signs)],
                )
            }
            &Phase::Judged { passed, .. } => {
                let details = match exercise {
                    Exercise::Score { secret, guess } => {
                        words::scoring(*secret, *guess, Terms::Signs)
                    }
                    Exercise::Deduce { reason, .. } if !passed => {
                        steps::lines(&reason.steps).into_iter().map(|line| line.text).collect()
                    }
                    _ => Vec::new(),
                };
                let solution = words::solution(exercise, passed, Terms::of(self.rules()));
                ((solution, tone(passed, theme)), details)
            }
            _ => (
                (words::question(exercise), Style::new().bold()),
                vec![words::tip(exercise, Terms::Signs)],
            ),
        };
        ExerciseCard {
            title: words::topic(&exercise.topic()),
            headline,
            details,
            picker: self.picker(),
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
                let typed = self.typed;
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
                if matches!(self.phase, Phase::Asking) {
                    board.rows.push(BoardRow::editing(&self.editor, Tail::None, theme));
                }
            }
        }
        (board.capacity, board.grades, board.scroll) =
            (board.rows.len(), Grades::Never, Some(&self.scroll));
        board
    }
}
