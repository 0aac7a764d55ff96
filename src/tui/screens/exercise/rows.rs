//! This module draws the small board of an exercise: the rows that are given and, lined up with
//! them, the secret or the guesses that the exercise asks about.

use mastermind::{Code, Row};
use ratatui::layout::Size;

use super::Exercising;
use crate::teach::training::Exercise;
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;
use crate::tui::widgets::{BoardRow, Picture, Slot, Tail, small_board};

/// A row of a small board comes with its number, if it has one.
pub(super) type Line = (Option<usize>, BoardRow);

impl Exercising {
    /// Draws all the rows on one board, with an empty line between them if `are_apart` is true.
    pub(super) fn whole_board(&self, are_apart: bool, width: u16, theme: Theme) -> Picture {
        let mut rows = self.given_rows();
        rows.extend(self.code_rows().into_iter().chain(self.rows_in_question(theme)));
        self.board(&rows, are_apart, width, theme)
    }

    pub(super) fn board(
        &self,
        rows: &[Line],
        are_apart: bool,
        width: u16,
        theme: Theme,
    ) -> Picture {
        if rows.is_empty() {
            return Picture::default();
        }
        let lines = if are_apart { 2 * rows.len() + 1 } else { rows.len() };
        small_board(rows, self.rules().pegs(), Size::new(width, lines as u16), theme)
    }

    /// Returns the secret, if it is shown, and the scored rows.
    pub(super) fn given_rows(&self) -> Vec<Line> {
        let exercise = &self.attempt.exercise;
        // A choice between two guesses needs only the codes that are left, where it lists them.
        if exercise.options().is_some() && !self.codes_that_fit().0.is_empty() {
            return Vec::new();
        }
        let scored = |(row, number): (&Row, usize)| {
            (Some(number), BoardRow::new(Slot::row(row.guess()), Tail::Marks(row.feedback())))
        };
        let secret = self.secret().map(|secret| (None, secret));
        secret.into_iter().chain(exercise.rows().iter().zip(1..).map(scored)).collect()
    }

    /// Returns the secret's row if the exercise shows the secret or asks about one of its pegs.
    fn secret(&self) -> Option<BoardRow> {
        let mut secret =
            BoardRow::new(vec![Slot::Hidden; self.rules().pegs()], Tail::Label("secret"));
        match self.attempt.exercise {
            Exercise::Score { secret: code, .. } => secret.slots = Slot::row(code),
            Exercise::Deduce { ask, .. } if self.attempt.is_asking() => {
                secret.cursor = Some(ask.peg)
            }
            Exercise::Deduce { ask, .. } => secret.slots[ask.peg] = Slot::Peg(ask.answer),
            _ => return None,
        }
        Some(secret)
    }

    /// Returns the codes that the player is given to work from, or has found, and a word for them.
    pub(super) fn codes_that_fit(&self) -> (&[Code], &'static str) {
        match (&self.attempt.exercise, self.attempt.is_asking()) {
            (Exercise::List { codes, .. }, false) => (codes, "fits"),
            (Exercise::List { .. }, true) => (&self.attempt.found, "fits"),
            (_, true) => (&self.attempt.listed, "secret?"),
            (_, false) => (&[], ""),
        }
    }

    pub(super) fn code_rows(&self) -> Vec<Line> {
        let (codes, label) = self.codes_that_fit();
        codes
            .iter()
            .map(|&code| (None, BoardRow::new(Slot::row(code), Tail::Label(label))))
            .collect()
    }

    /// Returns the rows that go last: the guesses to judge, or the code that the player is entering.
    pub(super) fn rows_in_question(&self, theme: Theme) -> Vec<Line> {
        let (exercise, is_asking) = (&self.attempt.exercise, self.attempt.is_asking());
        let asked = |guess: Code, tail: Tail| BoardRow {
            is_in_question: is_asking,
            ..BoardRow::new(Slot::row(guess), tail)
        };
        let mut rows = match exercise {
            Exercise::Score { guess, .. } if is_asking => {
                vec![asked(*guess, Tail::Text(self.score.line(theme)))]
            }
            Exercise::Score { secret, guess, .. } => {
                vec![asked(*guess, Tail::Marks(secret.score(*guess)))]
            }
            Exercise::Check(shown) if is_asking => vec![asked(shown.worse().guess, Tail::None)],
            Exercise::Pick { .. } if is_asking => {
                let option = |(index, guess)| BoardRow {
                    lit: self.selected == Some(index),
                    click: Some(Action::Select(index)),
                    ..asked(guess, Tail::Label("guess"))
                };
                exercise.options().into_iter().flatten().enumerate().map(option).collect()
            }
            _ => Vec::new(),
        };
        if exercise.takes_a_code() && is_asking {
            let row = BoardRow::editing(&self.editor, Tail::None, theme);
            rows.push(BoardRow { is_in_question: true, ..row });
        }
        rows.into_iter().map(|row| (None, row)).collect()
    }
}
