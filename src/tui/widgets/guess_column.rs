//! This module describes how one guess of a comparison is shown.

use mastermind::Feedback;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Picture, tiles_or_letters};
use crate::teach::{Comparison, Grouping};
use crate::text::comparison::measure_of;
use crate::tui::theme::Theme;

/// A column holds one guess of a comparison, with the name and the style that the picture gives it.
pub struct GuessColumn<'a> {
    pub name: String,
    pub style: Style,
    pub grouping: &'a Grouping,
    /// The guess got this feedback, if it was played.
    pub got: Option<Feedback>,
}

impl<'a> GuessColumn<'a> {
    pub fn new(name: impl Into<String>, style: Style, grouping: &'a Grouping) -> Self {
        Self { name: name.into(), style, grouping, got: None }
    }

    pub(super) fn name(&self) -> Span<'static> {
        Span::styled(self.name.clone(), self.style)
    }

    /// Draws the name and the guess, and under them how the guess does by the comparison's measure,
    /// if that takes words.
    pub(super) fn with_measure(
        &self,
        comparison: &Comparison,
        width: u16,
        theme: Theme,
    ) -> Picture {
        let mut picture = self.heading_in_line(width, theme);
        if let Some(measure) = measure_of(self.grouping, comparison) {
            picture.push(Span::styled(measure, self.style));
        }
        picture
    }

    /// Draws the name and the guess on one line.
    pub(super) fn heading_in_line(&self, width: u16, theme: Theme) -> Picture {
        let (guess, left) = (self.grouping.guess, (self.name.len() as u16 + 2).max(8));
        let pegs = tiles_or_letters(guess, left + 4 * guess.pegs().len() as u16 <= width, theme);
        Picture::row([Picture::line(self.name()).at_least(left, 0), Picture::line(pegs)], 0)
    }
}
