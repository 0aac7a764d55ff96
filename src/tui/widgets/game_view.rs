//! The board with what goes with it: beside it where there is room, and under it where not.

use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::text::Span;

use super::board_scale::{PegShape, Scale};
use super::{BoardView, Picture, Status, status};
use crate::play::Session;
use crate::tui::editor::Editor;
use crate::tui::theme::Theme;

const NARROWEST_SIDE: u16 = 34;
const WIDEST_SIDE: u16 = 46;
/// A side is given this many lines even where the board has fewer.
const SIDE_HEIGHT: u16 = 22;
/// The most that what stands above and under a board may spread to.
const WIDEST_BELOW: u16 = 78;
/// The secret and a few rows, which nothing under the board may take.
const SHORTEST_BOARD: u16 = 4;
/// The heading, and the colors under the board, clear of its last row.
const STACKED_LINES: u16 = 3;
/// The heading, and under a board that is only to be read, its notes or its steps.
const TEXT_LINES: u16 = 8;

pub struct GameView<'a> {
    pub rules: Rules,
    pub title: &'a str,
    pub status: Vec<Status>,
    pub board: BoardView<'a>,
}

/// What goes with the board.
pub trait Side {
    fn beside(&self, around: &Surroundings) -> Picture;

    /// Only `spare` of the lines can be had without hiding a row of the board.
    fn below(&self, around: &Surroundings, spare: u16) -> Picture;

    /// Whether it is mostly text, and so comes before a large board.
    fn wants_width(&self) -> bool {
        false
    }
}

pub struct Surroundings<'a> {
    pub view: &'a GameView<'a>,
    pub room: Size,
    pub theme: Theme,
    /// That of the board's pegs.
    pub shape: PegShape,
}

impl GameView<'_> {
    pub fn of_session(session: &Session, editor: Option<&Editor>, theme: Theme) -> Self {
        Self {
            rules: session.rules(),
            title: if session.sheet().is_some() { "At a real board" } else { "Mastermind" },
            status: status::of_session(session, editor.is_some()),
            board: BoardView::of_session(session, editor, theme),
        }
    }

    pub fn picture(&self, side: &dyn Side, room: Size, theme: Theme) -> Picture {
        let beside = |side_width: u16| {
            self.scale_within(Size::new(
                room.width.saturating_sub(side_width + 1),
                theme.usual_height(),
            ))
        };
        let roomy = if side.wants_width() { beside(WIDEST_SIDE - 2) } else { None };
        match roomy.or_else(|| beside(NARROWEST_SIDE)) {
            Some((scale, width)) => self.with_side(side, scale, width, room, theme),
            None => self.stacked(side, room, theme),
        }
    }

    /// The largest scale that fits, and the board's width at it. Room is kept for the grades where
    /// it can be.
    fn scale_within(&self, room: Size) -> Option<(Scale, u16)> {
        let grades: &[u16] = if self.board.is_graded { &[Scale::GRADE, 0] } else { &[0] };
        for &grade in grades {
            for scale in Scale::all() {
                let width = scale.width(self.board.pegs) + grade;
                let is_large_enough = scale.shape != PegShape::Letter;
                if is_large_enough
                    && width <= room.width
                    && scale.suits(room.height, self.board.capacity)
                {
                    return Some((scale, width));
                }
            }
        }
        None
    }

    fn surroundings(&self, scale: Scale, room: Size, theme: Theme) -> Surroundings<'_> {
        Surroundings { view: self, room, theme, shape: scale.shape }
    }

    fn with_side(
        &self,
        side: &dyn Side,
        scale: Scale,
        width: u16,
        room: Size,
        theme: Theme,
    ) -> Picture {
        let mut picture = self.board.picture(scale, Size::new(width, room.height), theme);
        let left_over = room.width - width;
        let gap = (left_over - NARROWEST_SIDE).min(3).min(1 + (left_over - NARROWEST_SIDE) / 3);
        let margins = (left_over - NARROWEST_SIDE - gap).min(2);
        let height = picture.height().max(SIDE_HEIGHT).min(room.height);
        let side_room = Size::new((left_over - gap - margins).min(WIDEST_SIDE), height);
        picture.place(width + gap, 0, Picture::blank(side_room.width, height));
        picture.place(width + gap, 0, side.beside(&self.surroundings(scale, side_room, theme)));
        picture
    }

    fn stacked(&self, side: &dyn Side, room: Size, theme: Theme) -> Picture {
        let (smallest, board) = (Scale::smallest(), &self.board);
        let narrowest = (smallest, room.width.min(smallest.width(board.pegs) + Scale::GRADE));
        let lines_below = if board.is_graded { STACKED_LINES } else { TEXT_LINES };
        let usual = Size::new(room.width, theme.usual_height().saturating_sub(lines_below));
        let (scale, board_width) = self.scale_within(usual).unwrap_or(narrowest);

        let (width, height) = (room.width.min(WIDEST_BELOW), room.height - 1);
        let most = Size::new(width, height.saturating_sub(SHORTEST_BOARD));
        let is_in_play = board.rows.iter().any(|row| row.active);
        let rows = if is_in_play { board.capacity } else { board.rows.len() };
        let needed = scale.height(rows) + scale.margin();
        let below =
            side.below(&self.surroundings(scale, most, theme), height.saturating_sub(needed));
        let below = below.cropped(width, 0..most.height);
        let board = board.picture(scale, Size::new(board_width, height - below.height()), theme);

        let heading = status::heading(self.title, &self.status, self.rules, width);
        let mut picture = Picture::blank(width.max(board.width()), 0);
        picture.append_centered(Picture::from_iter([Span::styled(heading, theme.accent())]));
        picture.append_centered(board);
        picture.append_centered(below);
        if self.board.is_graded {
            // Or it would be centered anew, and move, as what is under it changes.
            picture.place(0, 0, Picture::blank(width, room.height));
        }
        picture
    }
}
