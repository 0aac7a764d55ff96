//! What goes with a board in play: the status, the colors, any grids, and what the marks mean.

use mastermind::{Color, Rules};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board_scale::PegShape;
use super::{
    Grid, Panel, Picture, Side, Slot, Stack, Surroundings, hint_picture, key_lines, legend, status,
};
use crate::teach::Comparison;
use crate::teach::habit::MOST_TO_SPLIT;
use crate::text::{capitalized, terms};
use crate::tui::keymap::{Action, Binding, Place};
use crate::tui::theme::Theme;

/// The order in which the panels get their room, the first being the last to be given up.
mod rank {
    pub const HINTED: u8 = 0;
    pub const FIRST_GRID: u8 = 0;
    pub const STATUS: u8 = 1;
    pub const COLORS: u8 = 2;
    pub const SECOND_GRID: u8 = 3;
    /// A grid in full comes this long after its compact form.
    pub const IN_FULL: u8 = 2;
    pub const RULES: u8 = 5;
    pub const LEGEND: u8 = 5;
    pub const MORE_KEYS: u8 = 6;
    pub const COLOR_NAMES: u8 = 7;
    pub const LONG_LEGEND: u8 = 8;
    pub const LARGE_COLORS: u8 = 9;
    pub const IDLE_GRID: u8 = 10;
}

/// Further apart than this, in columns, the colors would not read as one group.
const WIDEST_CHIP_PITCH: u16 = 5;
const WIDEST_NAME_PITCH: u16 = 16;
const CHIP_WIDTH: u16 = 3;

pub struct Reminders {
    pub picker: Picker,
    /// The most important first: a small terminal shows only that one.
    pub grids: Vec<Grid>,
    /// Shown only where there is room to spare.
    pub idle_grid: Option<Grid>,
    pub keys: Vec<Binding>,
    /// A hinted guess. Its picture is shown where few codes are left.
    pub hinted: Option<Comparison>,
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
enum PegLook {
    Chips,
    Named(PegShape),
}

impl Reminders {
    /// On as few lines as it takes.
    pub fn chips(picker: Picker, rules: Rules, width: u16, theme: Theme) -> Picture {
        Self::new(picker, Vec::new()).picker(PegLook::Chips, rules, width, theme)
    }

    pub fn new(picker: Picker, keys: Vec<Binding>) -> Self {
        Self { picker, grids: Vec::new(), idle_grid: None, hinted: None, keys }
    }

    fn picker(&self, look: PegLook, rules: Rules, width: u16, theme: Theme) -> Picture {
        if self.picker == Picker::None {
            return Picture::default();
        }
        if self.picker == Picker::Counts {
            let mut picture = Picture::default();
            let counts = rules.pegs() as u16 + 1;
            let gap = u16::from(counts * (CHIP_WIDTH + 1) <= width + 1);
            for (count, x) in ('0'..).zip((0..counts).map(|place| place * (CHIP_WIDTH + gap))) {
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
        let pitch = ((width + 1) / across as u16).min(if look == PegLook::Chips {
            WIDEST_CHIP_PITCH
        } else {
            WIDEST_NAME_PITCH
        });
        // Chips on neighboring lines would run together.
        let line_pitch = pieces[0].height().max(2);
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

    fn color(&self, color: Color, look: PegLook, theme: Theme) -> Picture {
        let shape = if let PegLook::Named(shape) = look { shape } else { PegShape::Chip };
        let mut picture = Slot::Peg(color).picture(shape, false, theme);
        // A digit is its own name.
        if look != PegLook::Chips && color.name().chars().count() > 1 {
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
        stack.add([
            (rank::STATUS, panel(view.title, progress)),
            (rank::RULES, panel(view.title, with_rules)),
        ]);

        if let Some(hinted) = self
            .hinted
            .as_ref()
            .filter(|hinted| hinted.lists_codes() && hinted.remaining <= MOST_TO_SPLIT)
        {
            let picture =
                hint_picture(hinted, Size::new(inner, hinted.codes.len() as u16 + 2), theme);
            if picture.width() <= inner {
                stack.add([(rank::HINTED, panel("What each code would give", picture))]);
            }
        }
        let title = match self.picker {
            Picker::Counts => "How many".into(),
            _ => capitalized(terms::peg_kind(rules)) + "s",
        };
        let mut looks = vec![
            (rank::COLORS, PegLook::Chips),
            (rank::COLOR_NAMES, PegLook::Named(PegShape::Chip)),
        ];
        if around.shape.height() > 1 {
            looks.push((rank::LARGE_COLORS, PegLook::Named(around.shape)));
        }
        let picker = |look| panel(&title, self.picker(look, rules, inner, theme));
        if self.picker != Picker::None {
            stack.add(looks.into_iter().map(|(rank, look)| (rank, picker(look))));
        }

        for (grid, rank) in self.grids.iter().zip([rank::FIRST_GRID, rank::SECOND_GRID]) {
            let (compact, in_full) =
                (grid.compact(rules, inner, theme), grid.in_full(rules, inner, theme));
            stack.add([
                (
                    rank,
                    Panel::new(&grid.title, theme)
                        .footnote("peg: its colors")
                        .around(compact, room.width),
                ),
                (rank + rank::IN_FULL, panel(&grid.title, in_full)),
            ]);
        }
        if let Some(grid) = &self.idle_grid {
            stack.add([(rank::IDLE_GRID, panel(&grid.title, grid.in_full(rules, inner, theme)))]);
        }

        let mut meanings = Picture::from_iter(legend(rules, theme));
        let short = panel("Feedback", meanings.clone());
        meanings.push(Span::styled("Their order means nothing.", theme.faint()));
        stack.add([(rank::LEGEND, short), (rank::LONG_LEGEND, panel("Feedback", meanings))]);
        let keys = key_lines(&self.keys, Place::Side, rules, inner, theme);
        if keys.height() > 0 {
            stack.add([(rank::MORE_KEYS, panel("More keys", keys))]);
        }
        stack.fit(room.height)
    }

    fn below(&self, around: &Surroundings, spare: u16) -> Picture {
        let Surroundings { view, room, theme, .. } = *around;
        let mut picture = Picture::blank(room.width, 0);
        picture.append_centered(self.picker(PegLook::Chips, view.rules, room.width, theme));
        // The legend gives way where its line would show another row.
        let has_room = spare > picture.height();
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
