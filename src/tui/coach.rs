//! This module keeps the coach's part of a game on screen: the hint that the player asked for, and
//! the coach's panel.

use mastermind::{Code, Color, Deduction, Position, Rules, SolverError, Terms};

use super::editor::Editor;
use super::notes::NotePad;
use super::widgets::{Grid, Message};
use super::worker::{Answer, Question};
use crate::play::Session;
use crate::teach::{Hint, HintLevel, HintRequest, Hints, Insight, Suggestion};
use crate::text::comparison::misfit;
use crate::text::hint;

/// A survey holds the number of codes that fit, and the colors that are still possible at each peg.
type Survey = (usize, Vec<Vec<Color>>);

#[derive(Default)]
pub struct Coach {
    pub panel_open: bool,
    /// The last survey is kept while the next one is worked out, so that the panel does not blink.
    survey: Option<Result<Survey, SolverError>>,
    survey_is_current: bool,
    hint: HintState,
    /// The player has touched the row since asking for the last hint, so a hint that arrives late
    /// must leave the row alone.
    row_was_touched: bool,
    pub hints: Hints,
}

#[derive(Default)]
enum HintState {
    #[default]
    None,
    Pending(HintRequest),
    Given(Message, Option<Box<Suggestion>>),
}

impl Coach {
    /// Asks for the next hint. The worker computes it, and it arrives in [`answer`](Self::answer).
    pub fn ask(&mut self, session: &mut Session) {
        let request = self.hints.next(session, Terms::of(session.rules()));
        (self.hint, self.row_was_touched) = (HintState::Pending(request), false);
    }

    /// Records that the player has touched the row being made.
    pub fn row_touched(&mut self) {
        self.row_was_touched = true;
    }

    pub fn toggle_panel(&mut self) {
        (self.panel_open, self.row_was_touched) = (!self.panel_open, true);
    }

    /// Returns whether the panel tells the player more than the rules do. `row` is the guess being
    /// made, if it is complete.
    pub fn panel_tells(&self, session: &Session, row: Option<Code>) -> bool {
        if !self.panel_open || session.rows().is_empty() {
            return false;
        }
        // On a board too large to survey, the panel only warns of a guess that cannot be the
        // secret, and hard mode would say as much.
        let warns = row.is_some_and(|row| row.ruled_out_by(session.rows()).is_some());
        Position::check_size(session.rules()).is_ok() || (warns && !session.rules().hard())
    }

    /// Drops the hint and marks the survey as out of date, since both were about the old rows.
    pub fn rows_changed(&mut self) {
        self.hints.rows_changed();
        (self.hint, self.survey_is_current) = (HintState::None, false);
    }

    /// Returns what the coach needs from the worker, if anything. The panel's survey comes before a
    /// hint.
    pub fn question(&self, session: &Session) -> Option<Question> {
        if self.panel_open && !self.survey_is_current {
            return Some(Question::Position(session.rules(), session.rows().to_vec()));
        }
        let HintState::Pending(request) = &self.hint else { return None };
        Some(Question::Hint(request.clone()))
    }

    /// Returns the guess that the current hint suggests, if any. It lasts until the next hint or
    /// row.
    pub fn suggestion(&self) -> Option<&Suggestion> {
        if let HintState::Given(_, suggestion) = &self.hint { suggestion.as_deref() } else { None }
    }

    /// Returns the latest fact that a hint has told, if there are steps that show it.
    pub fn explained_fact(&self) -> Option<&Deduction> {
        if let Some(Insight::Explained(fact)) = self.hints.last_fact() { Some(fact) } else { None }
    }

    /// Takes a survey or a hint from the worker. A hinted guess goes into the row, unless the
    /// player has touched the row since asking. A hint about a wrong note points at that note.
    pub fn answer(&mut self, answer: Answer, editor: &mut Editor, pad: &mut NotePad) {
        match (answer, &self.hint) {
            (Answer::Position(found), _) => {
                let survey = found.map(|position| (position.remaining(), position.possible()));
                (self.survey, self.survey_is_current) = (Some(survey), true)
            }
            (Answer::Hint(Ok(hint)), HintState::Pending(request)) => {
                self.hints.remember(&hint);
                let more = match request.level {
                    _ if matches!(hint, Hint::WrongNote(..)) => "",
                    HintLevel::Count => " Tab again for a fact.",
                    HintLevel::Fact => " Tab again for a best guess.",
                    HintLevel::Guess => "",
                    HintLevel::Path | HintLevel::OnlyFacts if self.hints.last_fact().is_none() => {
                        ""
                    }
                    HintLevel::Path | HintLevel::OnlyFacts => " Tab again for another.",
                };
                let text = match hint {
                    Hint::Count(codes) => format!("{}.{more}", hint::codes_fit_grouped(codes)),
                    _ => hint::hint(&hint, &request.rows) + more,
                };
                let mut suggestion = None;
                match hint {
                    Hint::WrongNote(peg, color) => pad.point_out(peg, color.index()),
                    Hint::Guess(found) => {
                        if !self.row_was_touched {
                            editor.set(found.advice.best.guess);
                        }
                        suggestion = Some(found);
                    }
                    Hint::Count(_) | Hint::Fact(_) => {}
                }
                self.hint = HintState::Given(Message::note(text), suggestion);
            }
            (Answer::Hint(Err(error)), _) => {
                self.hint = HintState::Given(Message::note(error), None)
            }
            _ => {}
        }
    }

    /// Returns the hint or `about_row`, the message about the row being made, whichever is newer.
    pub fn message(&self, about_row: Option<Message>) -> Option<Message> {
        let hint = match &self.hint {
            HintState::None => None,
            HintState::Pending(_) => Some(Message::note("Thinking...")),
            HintState::Given(message, _) => Some(message.clone()),
        };
        if self.row_was_touched { about_row.or(hint) } else { hint.or(about_row) }
    }

    /// Returns a warning if the panel is open and `row` cannot be the secret. The coach's own guess
    /// gets no warning, because its hint already says so and gives the reason to play it.
    pub fn warning(&self, row: Code, session: &Session) -> Option<Message> {
        let is_hinted = self.suggestion().is_some_and(|found| found.advice.best.guess == row);
        if !self.panel_open || is_hinted {
            return None;
        }
        misfit("this", row, session.rows(), Terms::of(session.rules())).map(Message::warning)
    }

    /// Returns the panel's grid of possible colors, or `None` if the panel is closed.
    pub fn grid(&self, rules: Rules) -> Option<Grid> {
        if !self.panel_open {
            return None;
        }
        let mut grid = Grid { is_editable: true, ..Grid::full(rules) };
        if let Some(Ok((_, colors))) = &self.survey {
            (grid.colors, grid.is_surveyed) = (colors.clone(), true);
        }
        grid.caption = Some(match &self.survey {
            Some(Ok((codes, _))) if self.survey_is_current => hint::codes_fit_grouped(*codes),
            Some(Err(_)) => "too many codes to count".into(),
            _ => "counting...".into(),
        });
        Some(grid)
    }
}
