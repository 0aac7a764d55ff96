//! This module draws the lesson that the result card gives for a real mistake.

use mastermind::Terms;
use ratatui::style::Stylize;

use crate::teach::Analysis;
use crate::text::lesson;
use crate::tui::keymap as key;
use crate::tui::theme::Theme;
use crate::tui::widgets::{GuessColumn, Panel, Picture, key_line, styled_paragraph};

pub struct Mistake<'a> {
    pub analysis: &'a Analysis,
    pub row: usize,
    pub can_retry: bool,
}

impl Mistake<'_> {
    /// Draws the lesson in a panel. `gap` is the number of empty lines between its two guesses, and
    /// `margin` the number above and below the lesson.
    pub fn panel(&self, gap: u16, margin: u16, width: u16, theme: Theme) -> Picture {
        let (title, _) = lesson::of_game(self.analysis);
        let (mut panel, inner) = (Panel::new(title, theme), width - Panel::SIDES);
        if self.can_retry {
            panel = panel.keys(key_line(&[key::RETRY], theme));
        }
        let inside = Picture::column([self.words(inner), self.guesses(gap, inner, theme)], 1);
        panel.around(inside.with_margins(margin), width)
    }

    /// Draws the lesson's headline alone. The picture is empty if the row broke no habit.
    pub fn headline(&self, width: u16) -> Picture {
        let (headline, _) = lesson::in_brief(self.analysis, self.row, Terms::Signs);
        headline.map(|headline| styled_paragraph([headline.bold()], width)).unwrap_or_default()
    }

    /// Draws the lesson's headline and its reason, as one paragraph.
    pub fn words(&self, width: u16) -> Picture {
        let terms = Terms::of(self.analysis.lessons[self.row].comparison.rules);
        let (headline, reason) = lesson::in_brief(self.analysis, self.row, terms);
        styled_paragraph([headline.unwrap_or_default().bold(), reason.into()], width)
    }

    /// Draws the guess that the player made, above the better guess.
    pub fn guesses(&self, gap: u16, width: u16, theme: Theme) -> Picture {
        let comparison = &self.analysis.lessons[self.row].comparison;
        let yours = GuessColumn::new("Yours", theme.warning(), comparison.worse());
        let better = GuessColumn::new("Better", theme.good(), comparison.better());
        // The gap after the last tile needs no room.
        Picture::column([yours, better].map(|guess| guess.heading_in_line(width + 1, theme)), gap)
    }
}
