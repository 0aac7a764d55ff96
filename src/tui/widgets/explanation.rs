//! An explanation shows the steps of a piece of reasoning so far, and a grid of what they have
//! shown.

use mastermind::Rules;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Grid, Panel, Picture, Side, Surroundings, paragraph};
use crate::teach::OpenColors;
use crate::text::{cut, steps::Line};
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;

const NUMBER_WIDTH: u16 = 3;

pub struct Explanation<'a> {
    pub title: &'a str,
    pub lines: &'a [Line],
    pub current: usize,
}

impl Explanation<'_> {
    /// Returns the lines up to the current one, without the lines of suppositions that have ended.
    fn in_force(&self) -> Vec<&Line> {
        let so_far = &self.lines[..self.lines.len().min(self.current + 1)];
        let settled = so_far.iter().rposition(|line| !line.is_supposed).map_or(0, |last| last + 1);
        so_far[..settled]
            .iter()
            .filter(|line| !line.is_supposed)
            .chain(&so_far[settled..])
            .collect()
    }

    /// Returns what the steps so far have shown: the grid of possible colors, and the least and
    /// most pegs that each color can have.
    fn known(&self, rules: Rules) -> (Grid, Vec<(usize, usize)>) {
        let claims = self.in_force().into_iter().flat_map(|line| &line.claims);
        let OpenColors { at_pegs, counts, .. } = OpenColors::left_by(rules, claims);
        (Grid { colors: at_pegs, ..Grid::full(rules) }, counts)
    }

    /// Draws the grid with a line for each color, followed by what is known of that color's count.
    fn grid_in_full(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let (grid, counts) = self.known(rules);
        let mut picture = grid.in_full(
            rules,
            width.saturating_sub(8).max(3 * rules.pegs() as u16 + 8).min(width),
            theme,
        );
        let x = picture.width() + 2;
        for ((least, most), y) in counts.into_iter().zip(1..) {
            let words = match (least, most) {
                (_, 0) => "none".into(),
                _ if least == most => format!("just {most}"),
                (0, _) if most == rules.pegs() => continue,
                (0, _) => format!("max {most}"),
                _ if most == rules.pegs() => format!("min {least}"),
                _ => format!("{least} to {most}"),
            };
            picture.put(x, y, Span::styled(words, theme.accent()));
        }
        picture
    }

    /// Draws as many of the lines so far as fit, ending with the current one.
    fn steps(&self, width: u16, height: u16, theme: Theme) -> Picture {
        let mut shown = Picture::default();
        for index in (0..self.lines.len().min(self.current + 1)).rev() {
            let line = &self.lines[index];
            let (number, text) = if index == self.current {
                (theme.accent(), Style::new().bold())
            } else {
                (theme.faint(), theme.faint())
            };
            let mut piece = Picture::from_iter([Span::styled(line.number.clone(), number)]);
            piece.place(NUMBER_WIDTH, 0, paragraph(&line.text, width - NUMBER_WIDTH, text));
            if line.is_supposed && line.number.is_empty() {
                (0..piece.height()).for_each(|y| _ = piece.put(1, y, Span::styled("│", number)));
            }
            if index < self.current {
                piece.push("");
                if piece.height() + shown.height() > height {
                    break;
                }
            }
            piece.append(shown);
            shown = piece;
        }
        shown.target(Rect::new(0, 0, width, height), vec![Action::Right]);
        shown
    }

    /// Says how far the explanation has come, in the form `step 3 of 7`. The lines of a supposition
    /// all count as one step, so inside it the form is `step 3, part 2 of 5`. Returns `None` if
    /// there are no steps.
    pub fn place(&self) -> Option<String> {
        let is_first = |line: &Line| !line.number.is_empty();
        let first = self.lines.get(..=self.current)?.iter().rposition(is_first)?;
        let step = &self.lines[first].number;
        if !self.lines[self.current].is_supposed {
            return Some(format!(
                "step {step} of {}",
                self.lines.iter().filter(|line| is_first(line)).count()
            ));
        }
        let parts = 1 + self.lines[first..].iter().take_while(|line| line.is_supposed).count();
        Some(format!("step {step}, part {} of {parts}", self.current - first + 1))
    }

    fn footnote(&self) -> String {
        let Some(place) = self.place() else { return String::new() };
        match self.lines[self.current].technique {
            Some(technique) => format!("{place} · {}", technique.name()),
            None => place,
        }
    }

    /// Returns the height of the longest step. That much room is kept, so that nothing moves from
    /// step to step.
    fn tallest(&self, width: u16) -> u16 {
        let heights = self
            .lines
            .iter()
            .map(|line| paragraph(&line.text, width - NUMBER_WIDTH, Style::new()).height());
        heights.max().unwrap_or(1)
    }
}

impl Side for Explanation<'_> {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { view, room, theme, .. } = *around;
        let (inner, (grid, _)) = (room.width - Panel::SIDES, self.known(view.rules));
        let mut known = self.grid_in_full(view.rules, inner, theme);
        if known.height() + self.tallest(inner) + 2 * Panel::ENDS > room.height {
            known = grid.compact(view.rules, inner, theme);
        }
        let height = room.height.saturating_sub(known.height() + Panel::ENDS);
        let panel = Panel::new(cut(self.title, usize::from(inner) - 1), theme)
            .lit(theme.accent())
            .footnote(self.footnote());
        let mut picture = panel.sized(
            self.steps(inner, height.saturating_sub(Panel::ENDS), theme),
            room.width,
            height,
        );
        let is_supposing = self.lines.get(self.current).is_some_and(|line| line.is_supposed);
        let title = if is_supposing { "If that were so" } else { "Shown by these steps" };
        picture.append(Panel::new(title, theme).around(known, room.width));
        picture
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { view, room, theme, .. } = *around;
        let height = self.tallest(room.width).min(room.height);
        let mut picture = Picture::blank(room.width, height);
        picture.place(0, 0, self.steps(room.width, height, theme));
        let grid = self.known(view.rules).0.compact(view.rules, room.width, theme);
        if height + grid.height() <= spare.min(room.height) {
            picture.append_centered(grid);
        }
        picture
    }

    fn wants_width(&self) -> bool {
        true
    }
}
