//! What goes with a board in play: the status, the colors, any grids, and what the marks mean.

use mastermind::{Color, Rules};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Grid, Panel, Picture, Side, Slot, Stack, Surroundings, key_lines, legend, status};
use crate::text::{capitalized, terms};
use crate::tui::keymap::{Action, Binding, Place};
use crate::tui::theme::Theme;

pub struct Reminders {
    pub picker: Picker,
    /// The most important first: a small terminal shows only that one.
    pub grids: Vec<Grid>,
    /// Shown only where there is room to spare.
    pub idle_grid: Option<Grid>,
    pub keys: Vec<Binding>,
}

/// What the player picks from, by key or by click.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picker {
    Colors,
    /// The row is full, so a click replaces its last peg.
    LastColor,
    /// The numbers that a guess can be scored with.
    Counts,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Chips,
    Named,
    NamedApart,
    Round,
}

impl Reminders {
    pub fn new(picker: Picker, keys: Vec<Binding>) -> Self {
        Self { picker, grids: Vec::new(), idle_grid: None, keys }
    }

    pub(super) fn picker(&self, look: Look, rules: Rules, width: u16, theme: Theme) -> Picture {
        if self.picker == Picker::None {
            return Picture::default();
        }
        if self.picker == Picker::Counts {
            let mut picture = Picture::default();
            for (count, x) in ('0'..)
                .zip((0..).step_by(if 4 * rules.pegs() as u16 + 3 <= width { 4 } else { 3 }))
                .take(rules.pegs() + 1)
            {
                picture.button(
                    x,
                    0,
                    Span::styled(format!(" {count} "), theme.hidden_peg()),
                    Action::Type(count),
                );
            }
            return picture;
        }
        let pieces: Vec<_> = rules.palette().map(|color| self.color(color, look, theme)).collect();
        let pitch = pieces.iter().map(Picture::width).max().unwrap_or(0) + 1;
        let lines = pieces.len().div_ceil(((width + 1) / pitch).max(1).into());
        let across = pieces.len().div_ceil(lines);
        let pitch = ((width + 1) / across as u16).min(if look == Look::Chips { 5 } else { 16 });
        let line_pitch = pieces[0].height() + u16::from(look == Look::NamedApart);
        let mut picture = Picture::default();
        for (index, piece) in pieces.into_iter().enumerate() {
            picture.place(
                (index % across) as u16 * pitch,
                (index / across) as u16 * line_pitch,
                piece,
            );
        }
        picture
    }

    fn color(&self, color: Color, look: Look, theme: Theme) -> Picture {
        let (peg, mut picture) = (Slot::Peg(color), Picture::default());
        if look == Look::Round {
            picture.append(peg.round(false, theme));
        } else {
            picture.push(peg.chip(false, theme));
        }
        // A digit is its own name.
        if look != Look::Chips && color.name().chars().count() > 1 {
            picture.put(picture.width() + 1, picture.height() / 2, capitalized(color.name()));
        }
        let mut actions = vec![Action::Type(color.letter())];
        if self.picker == Picker::LastColor {
            actions.insert(0, Action::Left);
        }
        picture.target(Rect::new(0, 0, picture.width(), picture.height()), actions);
        picture
    }
}

impl Side for Reminders {
    fn beside(&self, around: &Surroundings) -> Picture {
        let Surroundings { view, room, theme, .. } = *around;
        let (rules, inner) = (view.rules, room.width - Panel::SIDES);
        let panel = |title: &str, inside| Panel::new(title, theme).around(inside, room.width);
        let mut stack = Stack::default();
        let progress = view.status.iter().map(|status| status.line(theme)).collect();
        let with_rules = status::lines(&view.status, rules, theme);
        stack.add([(1, panel(view.title, progress)), (5, panel(view.title, with_rules))]);

        let title = match self.picker {
            Picker::Counts => "How many".into(),
            _ => capitalized(terms::peg_kind(rules)) + "s",
        };
        let mut looks = vec![(2, Look::Chips), (7, Look::Named), (9, Look::NamedApart)];
        if around.round {
            looks.push((9, Look::Round));
        }
        let picker = |look| panel(&title, self.picker(look, rules, inner, theme));
        if self.picker != Picker::None {
            stack.add(looks.into_iter().map(|(rank, look)| (rank, picker(look))));
        }

        for (grid, rank) in self.grids.iter().zip([0, 3]) {
            let (compact, in_full) =
                (grid.compact(rules, inner, theme), grid.in_full(rules, inner, theme));
            stack.add([
                (
                    rank,
                    Panel::new(&grid.title, theme)
                        .footnote("peg: its colors")
                        .around(compact, room.width),
                ),
                (rank + 2, panel(&grid.title, in_full)),
            ]);
        }
        if let Some(grid) = &self.idle_grid {
            stack.add([(10, panel(&grid.title, grid.in_full(rules, inner, theme)))]);
        }

        let mut meanings = Picture::from_iter(legend(rules, around.tiles, theme));
        let short = panel("Feedback", meanings.clone());
        meanings.push(Span::styled("Their order means nothing.", theme.faint()));
        stack.add([(5, short), (8, panel("Feedback", meanings))]);
        let keys = key_lines(&self.keys, Place::Side, rules, inner, theme);
        if keys.height() > 0 {
            stack.add([(6, panel("More keys", keys))]);
        }
        stack.fit(room.height)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { view, room, theme, .. } = *around;
        let mut picture = Picture::blank(room.width, 0);
        picture.append_centered(self.picker(Look::Chips, view.rules, room.width, theme));
        // The legend gives way where its line would show another row, or keep the rows apart.
        let left_over = usize::from(spare.saturating_sub(picture.height()));
        let has_room = left_over > 0 && left_over + 1 != view.board.rows.len();
        if let Some(grid) = self.grids.first() {
            let title = Span::styled(grid.title.clone(), theme.accent());
            picture.append_centered(Picture::from_iter([title]));
            picture.append_centered(grid.compact(view.rules, room.width, theme));
        } else if has_room {
            let [exact, misplaced] = terms::mark_names(view.rules);
            let exact = [Span::styled("●", theme.exact_mark()), format!(" {exact}  ").into()];
            let misplaced = ["○".bold(), format!(" {misplaced}").into()];
            picture.append_centered(Picture::from_iter([Line::from([exact, misplaced].concat())]));
        }
        picture
    }
}
