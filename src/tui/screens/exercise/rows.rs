//! This module draws the small board of an exercise: the rows that are given and, lined up with
//! them, the secret or the guesses that the exercise asks about.

use mastermind::Code;
use ratatui::layout::Size;
use ratatui::style::Stylize;

use super::Exercising;
use crate::teach::training::Exercise;
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;
use crate::tui::widgets::{BoardRow, Picture, Slot, Tail, small_board};

impl Exercising {
    /// Draws the board, with an empty line between rows if `are_apart` is true. If the rows do not
    /// all fit in `room`, the last ones are shown until the player scrolls.
    pub(super) fn board(&self, are_apart: bool, room: Size, theme: Theme) -> Picture {
        let mut rows = Vec::from_iter(self.secret().map(|secret| (None, secret)));
        let (exercise, codes) = (&self.attempt.exercise, self.codes_that_fit());
        // A choice between two guesses needs only the codes that are left, where it lists them.
        let given =
            if exercise.options().is_some() && !codes.is_empty() { &[] } else { exercise.rows() };
        for (row, number) in given.iter().zip(1..) {
            let row = BoardRow::new(Slot::row(row.guess()), Tail::Marks(row.feedback()));
            rows.push((Some(number), row));
        }
        rows.extend(codes.into_iter().chain(self.rows_in_question(theme)).map(|row| (None, row)));
        if rows.is_empty() {
            return Picture::default();
        }
        let lines = if are_apart { 2 * rows.len() + 1 } else { rows.len() };
        let room = Size::new(room.width, room.height.min(lines as u16));
        let hidden = rows.len().saturating_sub(room.height.into());
        let first = self.rows_scroll.offset(hidden, hidden);
        let shown = &rows[first..rows.len() - (hidden - first)];
        let mut board = small_board(shown, self.rules().pegs(), room, theme);
        if first > 0 {
            board.put(0, 0, "↑".bold());
        }
        board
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

    /// Returns a row for each code that the player is given to work from, or has found.
    fn codes_that_fit(&self) -> Vec<BoardRow> {
        let (codes, label) = match (&self.attempt.exercise, self.attempt.is_asking()) {
            (Exercise::List { codes, .. }, false) => (codes.clone(), "fits"),
            (Exercise::List { .. }, true) => (self.attempt.found.clone(), "fits"),
            (_, true) => (self.attempt.listed.clone(), "secret?"),
            (_, false) => return Vec::new(),
        };
        codes.into_iter().map(|code| BoardRow::new(Slot::row(code), Tail::Label(label))).collect()
    }

    /// Returns the rows that go last: the guesses to judge, or the code that the player is entering.
    fn rows_in_question(&self, theme: Theme) -> Vec<BoardRow> {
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
        rows
    }
}

#[cfg(test)]
mod tests {
    use mastermind::{Row, Rules};
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::store::{Settings, Store};
    use crate::teach::Habit;
    use crate::teach::training::{Attempt, Mistake};
    use crate::tui::context::Context;

    #[test]
    fn rows_that_a_low_window_cannot_hold_can_be_scrolled_to() {
        let (rules, home) = (Rules::CLASSIC, tempfile::tempdir().unwrap());
        let [secret, guess] = ["gryc", "wwww"].map(|text| rules.parse(text).unwrap());
        let rows = vec![Row::new(guess, secret.score(guess)); 7];
        let mistake =
            Mistake { game: String::new(), habit: Habit::Check, rules, rows, guess, cost: 1.0 };
        let mut screen = Exercising::new(Attempt::new(Exercise::OwnPosition(mistake), false), 1);
        let theme = Context::new(Settings::default(), Store::under(home.path())).theme();
        let drawn = |screen: &Exercising| {
            let room = Size::new(80, 9);
            let mut buffer = Buffer::empty(room.into());
            screen.picture(room, theme).draw(&mut buffer);
            String::from_iter(buffer.content().iter().map(|cell| cell.symbol()))
        };
        assert!(drawn(&screen).contains('↑') && !drawn(&screen).contains(" 1   W"));
        screen.update(Action::PageUp);
        assert!(drawn(&screen).contains(" 1   W") && !drawn(&screen).contains("[ ]"));
        screen.update(Action::Type('g'));
        assert!(drawn(&screen).contains("[ ]"));
    }
}
