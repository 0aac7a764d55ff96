//! The codes that fit some rows, a page at a time.

use std::cell::Cell;

use mastermind::{Code, Row, Rules};
use ratatui::layout::Size;

use super::{Go, Screen};
use crate::text::grouped;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::widgets::{Panel, Picture, letters};
use crate::tui::worker::{Answer, Question};

const WIDEST: u16 = 104;

pub struct Codes {
    rules: Rules,
    rows: Vec<Row>,
    codes: Option<Vec<Code>>,
    /// A code on the page that is shown.
    place: usize,
    /// As last drawn. Only drawing knows how many fit.
    per_page: Cell<usize>,
}

impl Codes {
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        Self { rules, rows: rows.to_vec(), codes: None, place: 0, per_page: Cell::new(1) }
    }
}

impl Screen for Codes {
    fn keys(&self) -> Vec<Binding> {
        let has_pages = self.codes.as_ref().is_some_and(|codes| codes.len() > self.per_page.get());
        let place = if has_pages { Place::Footer } else { Place::HelpOnly };
        vec![key::ARROWS.meaning("page").place(place), key::PAGES, key::ENDS, key::BACK]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        let (page, last) = (
            self.per_page.get(),
            self.codes.as_ref().map_or(0, |codes| codes.len().saturating_sub(1)),
        );
        self.place = match action {
            Action::Left | Action::Up | Action::PageUp => self.place.saturating_sub(page),
            Action::Right | Action::Down | Action::PageDown => last.min(self.place + page),
            Action::Home => 0,
            Action::End => last,
            _ => self.place,
        };
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (theme, codes) = (context.theme(), self.codes.as_deref().unwrap_or_default());
        let (width, pitch) = (room.width.min(WIDEST), self.rules.pegs() as u16 + 3);
        let across = (width - Panel::SIDES + 3) / pitch;
        let per_page = usize::from(across * (room.height - Panel::ENDS));
        self.per_page.set(per_page);
        let page = self.place / per_page;

        let mut inside = Picture::default();
        for (code, place) in codes.iter().skip(page * per_page).take(per_page).zip(0..) {
            inside.put(place % across * pitch, place / across, letters(*code, false, theme));
        }
        let title =
            format!("Codes left before row {}: {}", self.rows.len() + 1, grouped(codes.len()));
        let panel = Panel::new(title, theme);
        if codes.len() <= per_page {
            return panel.around(inside, width);
        }
        let pages = codes.len().div_ceil(per_page);
        panel.footnote(format!("page {} of {}", grouped(page + 1), grouped(pages))).sized(
            inside,
            width,
            room.height,
        )
    }

    fn question(&self) -> Option<Question> {
        if self.codes.is_none() {
            Some(Question::Position(self.rules, self.rows.clone()))
        } else {
            None
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Position(found) = answer {
            self.codes = Some(found.map_or(Vec::new(), |position| position.codes().collect()));
        }
    }
}
