//! This module draws the lesson that the result card gives for a real mistake.

use mastermind::{Code, Terms};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::teach::Analysis;
use crate::text::lesson;
use crate::tui::keymap as key;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, key_line, styled_paragraph, tiles_or_letters};

/// The names beside the two guesses take this many columns.
const NAME_WIDTH: u16 = 8;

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
    pub fn headline(&self) -> Picture {
        let (headline, _) = lesson::in_brief(self.analysis, self.row, Terms::Signs);
        headline.map(Stylize::bold).into_iter().collect()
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
        let tiles_fit = NAME_WIDTH + 4 * comparison.rules.pegs() as u16 <= width + 1;
        let line = |name: &'static str, style: Style, guess: Code| {
            let name = Picture::line(Span::styled(name, style)).at_least(NAME_WIDTH, 0);
            Picture::row([name, Picture::line(tiles_or_letters(guess, tiles_fit, theme))], 0)
        };
        let yours = line("Yours", theme.warning(), comparison.worse().guess);
        Picture::column([yours, line("Better", theme.good(), comparison.better().guess)], gap)
    }
}
