//! This screen is shown while the worker makes a new puzzle, which takes seconds on a large board.

use mastermind::{Position, Rules, SolverError};
use ratatui::layout::Size;

use super::{Go, Screen};
use crate::play::{Level, Named, Session};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Picture};
use crate::tui::worker::{Answer, Question};

pub struct MakingPuzzle {
    level: Level,
    rules: Rules,
    made: Option<Result<Session, SolverError>>,
}

impl MakingPuzzle {
    /// Opens the screen, or fails if the board is too large for the solver.
    pub fn open(level: Level, rules: Rules) -> Result<Go, SolverError> {
        Position::check_size(rules)?;
        Ok(Go::open(Self { level, rules, made: None }))
    }
}

impl Screen for MakingPuzzle {
    fn own_keys(&self) -> Vec<Binding> {
        vec![key::BACK.meaning("cancel")]
    }

    fn update(&mut self, _: Action, _: &mut Context) -> Go {
        Go::Stay
    }

    fn picture(&self, _: Size, _: &Context) -> Picture {
        Picture::from_iter([format!("Looking for a puzzle that is {}...", self.level.name())])
    }

    fn waiting_for(&self) -> Option<Question> {
        Some(Question::Puzzle(self.level, self.rules))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        let Answer::Puzzle(made) = answer else { return };
        context.notice = match &*made {
            Ok((_, apology)) => apology.as_ref().map(Message::note),
            Err(error) => Some(Message::error(error)),
        };
        self.made = Some(made.map(|(puzzle, _)| puzzle));
    }

    fn next(&mut self) -> Go {
        self.made.take().map_or(Go::Stay, |made| made.map_or(Go::Back, Go::play))
    }
}
