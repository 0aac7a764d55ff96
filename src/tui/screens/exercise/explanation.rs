//! This module draws the explanation that an exercise shows once it has been answered, or when it
//! is a worked example.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::Exercising;
use super::picture::{Spacing, centered_paragraph};
use crate::teach::training::{Exercise, Reply, Verdict};
use crate::teach::{Advantage, Comparison};
use crate::text::exercise;
use crate::tui::theme::Theme;
use crate::tui::widgets::{GuessColumn, Picture, comparison_picture, paragraph};

/// A chart needs this many lines to keep its caption, so the card gives up its empty lines first.
const FEWEST_PICTURE_LINES: u16 = 9;

impl Exercising {
    /// Draws the verdict, the rows and the explaining sentences, and a comparison of guesses if the
    /// exercise has one.
    pub(super) fn explanation(&self, spacing: Spacing, room: Size, theme: Theme) -> Picture {
        let (heading, tone) = match self.attempt.verdict {
            None => ("Something new", theme.accent()),
            Some(verdict @ (Verdict::Right | Verdict::Helped)) => {
                (exercise::verdict(verdict), theme.good())
            }
            Some(verdict) => (exercise::verdict(verdict), theme.warning()),
        };
        let mut words = Picture::default();
        for sentence in exercise::explanation(&self.attempt, self.terms(), room.width.into()) {
            let style = if words.height() == 0 { Style::new().bold() } else { Style::new() };
            words.append(paragraph(&sentence, room.width, style));
        }
        let compared = self.columns(theme);
        // A comparison that shows which rows a guess fits already has the rows in it, so the board
        // is left out.
        let shows_rows = compared
            .as_ref()
            .is_some_and(|(comparison, _)| comparison.advantage() == Advantage::Fits);
        let board = if shows_rows {
            Picture::default()
        } else {
            let are_apart = spacing >= Spacing::PartsAndRows;
            self.whole_board(are_apart, room.width, theme).centered(room.width)
        };
        let heading = centered_paragraph(heading, room.width, tone.bold());
        let mut parts = vec![heading, board, words.centered(room.width)];
        if let Some((comparison, columns)) = compared {
            let rest = spacing.column(parts.clone()).room_below(room);
            let lines = match spacing {
                Spacing::None => rest.height,
                _ => rest.height.saturating_sub(1).max(FEWEST_PICTURE_LINES),
            };
            let rest = Size::new(rest.width, lines);
            parts.push(comparison_picture(comparison, &columns, rest, theme).centered(room.width));
        }
        spacing.column(parts)
    }

    /// Returns the comparison to draw and a labeled column for each of its guesses, or `None` if
    /// the explanation compares no guesses.
    fn columns(&self, theme: Theme) -> Option<(&Comparison, Vec<GuessColumn<'_>>)> {
        let judged = self.attempt.judged.as_ref();
        let rated = judged.and_then(|judged| judged.rated.as_deref());
        let (comparison, names) = match (&self.attempt.exercise, rated) {
            (_, Some(rated)) if rated.pass.is_none() => (&rated.comparison, ["yours", "answer"]),
            (Exercise::OwnPosition(_), Some(rated)) => (&rated.comparison, ["then", "now"]),
            (_, Some(rated)) => (&rated.comparison, ["", "yours"]),
            (Exercise::Check(shown), None) => (shown, ["", ""]),
            (Exercise::BringInColors(answer), None) => (answer, ["", "answer"]),
            (Exercise::Pick { comparison, .. }, None) => {
                let chose =
                    |guess| judged.is_some_and(|judged| judged.reply == Reply::Guess(guess));
                let worse = if chose(comparison.worse().guess) { "yours" } else { "worse" };
                let better = if chose(comparison.better().guess) { "yours" } else { "better" };
                (comparison, [worse, better])
            }
            _ => return None,
        };
        let mut columns = Vec::new();
        if comparison.guesses.len() > 1 {
            columns.push(GuessColumn::new(names[0], theme.warning(), comparison.worse()));
        }
        columns.push(GuessColumn::new(names[1], theme.good(), comparison.better()));
        Some((comparison, columns))
    }
}
