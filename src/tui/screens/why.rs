//! This screen explains a fact about the secret one step at a time. It lights the rows that each
//! step uses, and shows what is known so far.

use mastermind::{Code, Deduction, Row, Rules};
use ratatui::layout::Size;

use super::{Go, Screen};
use crate::text::steps::{self, Line, SEARCHED};
use crate::text::uncapitalized;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{BoardView, Cursor, Explanation, GameView, Picture, Scroll, Status};
use crate::tui::worker::{Answer, Question};

pub struct Why {
    title: String,
    rules: Rules,
    rows: Vec<Row>,
    /// The lines of the explanation are `None` until the worker has worked them out.
    lines: Option<Vec<Line>>,
    cursor: Cursor,
    scroll: Scroll,
}

impl Why {
    fn new(fact: &str, rules: Rules, rows: &[Row], lines: Option<Vec<Line>>) -> Self {
        Self {
            title: format!("Why {}", uncapitalized(fact)),
            rules,
            rows: rows.to_vec(),
            lines,
            cursor: Cursor::default(),
            scroll: Scroll::default(),
        }
    }

    pub fn of_deduction(deduction: &Deduction, rules: Rules, rows: &[Row]) -> Self {
        Self::new(&deduction.text, rules, rows, Some(steps::lines(&deduction.steps)))
    }

    /// Returns a screen that explains every step from `rows` to `secret`, the one code that fits
    /// them.
    pub fn of_secret(secret: Code, rules: Rules, rows: &[Row]) -> Self {
        Self::new(&format!("it is {secret}"), rules, rows, None)
    }

    fn lines(&self) -> &[Line] {
        self.lines.as_deref().unwrap_or_default()
    }
}

impl Screen for Why {
    fn own_keys(&self) -> Vec<Binding> {
        let place = if self.lines().len() > 1 { key::Place::Footer } else { key::Place::HelpOnly };
        vec![
            key::LEFT_RIGHT.meaning("step").place(place),
            key::UP_DOWN.place(key::Place::HelpOnly),
            key::ENTER.place(key::Place::HelpOnly),
            key::PAGES,
            key::ENDS,
            key::BACK,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        let step = match action {
            Action::PageUp | Action::PageDown => {
                self.scroll.update(&action);
                return Go::Stay;
            }
            Action::Right | Action::Enter | Action::Type(' ') => Action::Down,
            Action::Left => Action::Up,
            other => other,
        };
        self.cursor.update(&step, self.lines().len());
        self.scroll = Scroll::default();
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let mut board = BoardView::new(self.rules, &self.rows);
        board.fix_rows();
        board.scroll = Some(&self.scroll);
        for &row in self.lines().get(self.cursor.index).map_or(&[][..], |line| &line.rows) {
            board.rows[row].lit = true;
        }
        let side =
            Explanation { title: &self.title, lines: self.lines(), current: self.cursor.index };
        let name = side.place().unwrap_or_default();
        let status = Status { progress: self.title.clone(), name, ..Status::default() };
        GameView { rules: self.rules, status, board }.picture(&side, room, context.theme())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.rules)
    }

    fn wheel(&self) -> [Action; 2] {
        [Action::Left, Action::Right]
    }

    fn waiting_for(&self) -> Option<Question> {
        self.lines.is_none().then(|| Question::Steps(self.rules, self.rows.clone()))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        let Answer::Steps(steps, reach_secret) = answer else { return };
        let mut lines = steps::lines(&steps);
        if !reach_secret {
            lines.push(Line::remark(format!("The steps end here. The rest {SEARCHED}.")));
        }
        self.lines = Some(lines);
    }
}
