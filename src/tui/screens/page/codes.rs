//! This page lists the codes that fit some rows.

use mastermind::{Code, Row, Rules};
use ratatui::layout::Size;

use crate::text::grouped;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, Scroll, Table, tiles_or_letters};
use crate::tui::worker::{Answer, Question};

pub const WIDEST: u16 = 104;
const GAP: u16 = 3;

pub struct Codes {
    rules: Rules,
    rows: Vec<Row>,
    /// The codes that fit the rows are `None` until the worker has listed them.
    codes: Option<Vec<Code>>,
}

impl Codes {
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        Self { rules, rows: rows.to_vec(), codes: None }
    }

    /// Draws the codes that are in view. They are colored tiles if all of them fit in `room` that
    /// way, and letters otherwise.
    pub(super) fn picture(&self, room: Size, scroll: &Scroll, theme: Theme) -> Picture {
        let (codes, inner) = (self.codes.as_deref().unwrap_or_default(), Panel::inside(room));
        let pegs = self.rules.pegs() as u16;
        let across = |code_width: u16| usize::from((inner.width + GAP) / (code_width + GAP));
        let tiles_fit = codes.len() <= across(4 * pegs) * usize::from(inner.height);
        let across = across(if tiles_fit { 4 * pegs } else { pegs });
        let lines = codes.len().div_ceil(across);
        let shown = scroll.window(lines, inner.height);
        let mut table = Table::default();
        for line in codes.chunks(across).skip(shown.start).take(shown.len()) {
            table.push(line.iter().map(|&code| tiles_or_letters(code, tiles_fit, theme)));
        }
        let total = grouped(codes.len());
        let mut panel =
            Panel::new(format!("Codes left before row {}: {total}", self.rows.len() + 1), theme);
        if shown.len() < lines {
            let [first, last] = [shown.start * across + 1, codes.len().min(shown.end * across)];
            panel = panel.footnote(format!("{} to {}", grouped(first), grouped(last)));
        }
        panel.around(table.picture(GAP), room.width)
    }

    pub(super) fn waiting_for(&self) -> Option<Question> {
        if self.codes.is_none() {
            Some(Question::Position(self.rules, self.rows.clone()))
        } else {
            None
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        if let Answer::Position(found) = answer {
            self.codes = Some(found.map_or(Vec::new(), |position| position.codes().collect()));
        }
    }
}
