//! The sidebar goes with a board in play, and shows the status, the Colors panel and what the marks
//! mean. Its layout depends only on the board and the window, so nothing in it moves during a game.

use mastermind::{Color, Rules};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::board_scale::PegShape;
use super::{
    Colors, Grid, Panel, Picture, Side, Stack, Surroundings, counts, key_line, legend, peg_legend,
};
use crate::text::{capitalized, terms};
use crate::tui::keymap::Binding;
use crate::tui::theme::Theme;

/// The pieces get their room in this order.
mod rank {
    pub const ALWAYS: u8 = 0;
    pub const COLUMN: u8 = 1;
    pub const SECOND_STATUS_LINE: u8 = 2;
    pub const LEGEND: u8 = 3;
    pub const LONG_LEGEND: u8 = 4;
    pub const GAP: u8 = 5;
    pub const SPACED_COLUMN: u8 = 6;
    pub const ROUND_COLUMN: u8 = 7;
}

pub struct Sidebar {
    pub picker: Picker,
    /// The player scores the rows, so the counts have a line of their own.
    pub has_counts: bool,
    /// This holds the coach's cells and the player's notes, if either is open.
    pub grid: Option<Grid>,
    /// These keys open the grid, and are shown on the panel's frame.
    pub keys: Vec<Binding>,
}

/// A picker says what the player is picking now, by key or by click.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picker {
    /// The player is picking colors. The value is the color under the cursor, if there is one.
    Colors(Option<Color>),
    /// The player gives the numbers that score a guess.
    Counts,
    None,
}

impl Sidebar {
    pub fn new(picker: Picker) -> Self {
        Self { picker, has_counts: false, grid: None, keys: Vec::new() }
    }

    fn colors(&self, rules: Rules) -> Colors<'_> {
        let marked = if let Picker::Colors(marked) = self.picker { marked } else { None };
        Colors { rules, marked, grid: self.grid.as_ref() }
    }

    fn panel(&self, inside: Picture, rules: Rules, width: u16, theme: Theme) -> Picture {
        let panel = Panel::new(capitalized(terms::peg_kind(rules)) + "s", theme);
        let panel = match self.grid.as_ref().and_then(|grid| grid.caption.clone()) {
            Some(caption) => panel.keys(Picture::line(caption)),
            None => panel.keys(key_line(&self.keys, theme)),
        };
        panel.around(inside, width)
    }

    /// Draws the strip of colors, with the compact grid under it. The grid's room is kept even
    /// while it is closed.
    fn strip_and_grid(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let room = Grid::full(rules).compact(rules, width, theme).height();
        let grid = self.grid.as_ref().map(|grid| grid.compact(rules, width, theme));
        let strip = self.colors(rules).strip(width, theme);
        Picture::column([strip, grid.unwrap_or_default().at_least(0, room)], 0)
    }
}

impl Side for Sidebar {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { view, room, theme, scale } = *around;
        let (rules, inner) = (view.rules, Panel::inside(room).width);
        let mut stack = Stack::default();
        stack.add([
            (rank::ALWAYS, view.status.line(room.width - 2, theme).indented(1)),
            (rank::SECOND_STATUS_LINE, view.status.two_lines(room.width - 2, theme).indented(1)),
        ]);

        let mut looks =
            vec![(rank::COLUMN, PegShape::Tile, 0), (rank::SPACED_COLUMN, PegShape::Tile, 1)];
        if scale.shape == PegShape::Round {
            looks.push((rank::ROUND_COLUMN, scale.shape, 0));
        }
        let mut forms = Vec::new();
        for (rank, shape, gap) in looks {
            forms.extend(
                self.colors(rules).column(shape, gap, inner, theme).map(|form| (rank, form)),
            );
        }
        let other_lines = 1 + u16::from(self.has_counts) + Panel::ENDS;
        if forms[0].1.height() + other_lines > room.height {
            forms = vec![(rank::ALWAYS, self.strip_and_grid(rules, inner, theme))];
        }
        stack.add(
            forms
                .into_iter()
                .map(|(rank, form)| (rank, self.panel(form, rules, room.width, theme))),
        );

        stack.gap(rank::GAP);
        let mut meanings = Picture::from_iter(legend(rules, theme)).indented(2);
        let mut words_start = 2;
        if scale.marks_are_pegs() {
            let pegs = Picture::column(peg_legend(terms::mark_meanings(rules), theme), 0);
            // The legend lines up with the colors above it, if the side is wide enough.
            let indent = room.width.saturating_sub(pegs.width()).min(4);
            (meanings, words_start) = (pegs.indented(indent), indent + 6);
        }
        if self.has_counts {
            let counts = counts(rules, self.picker == Picker::Counts, inner, theme);
            stack.add([(rank::LEGEND, meanings)]);
            stack.gap(rank::GAP);
            stack.add([(rank::ALWAYS, counts.indented(2))]);
        } else {
            let short = meanings.clone();
            let order = Picture::line(Span::styled("Their order means nothing.", theme.faint()));
            let indent = words_start.min(room.width.saturating_sub(order.width()));
            meanings.append(order.indented(indent));
            stack.add([(rank::LEGEND, short), (rank::LONG_LEGEND, meanings)]);
        }
        stack.fit(room.height)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { view, room, theme, scale } = *around;
        let strip = match self.picker {
            Picker::Counts => counts(view.rules, true, room.width, theme),
            Picker::Colors(_) | Picker::None => self.colors(view.rules).strip(room.width, theme),
        };
        let mut picture = strip.centered(room.width);
        if let Some(grid) = &self.grid {
            let title = grid.caption.clone().unwrap_or("Your notes".into());
            picture.append_centered(Picture::line(Span::styled(title, theme.accent())));
            picture.append_centered(grid.compact(view.rules, room.width, theme));
        } else if scale.marks_are_pegs() && spare >= picture.height() + scale.shape.height() {
            picture
                .append_centered(Picture::row(peg_legend(terms::mark_names(view.rules), theme), 4));
        } else if spare > picture.height() {
            // The legend is left out when its line is needed to show another row of the board.
            let [exact, misplaced] = terms::mark_names(view.rules);
            let exact = [Span::styled("●", theme.exact_mark()), format!(" {exact}  ").into()];
            let misplaced = ["○".bold(), format!(" {misplaced}").into()];
            picture.append_centered(Picture::line([exact, misplaced].concat()));
        }
        picture
    }
}
