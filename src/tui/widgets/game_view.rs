//! This module lays out the board with what goes with it, which is drawn beside the board if there
//! is room and under it if not.

use mastermind::Rules;
use ratatui::layout::Size;

use super::board_scale::{PegShape, Scale};
use super::{BoardView, Picture, Status};
use crate::play::Session;
use crate::tui::editor::Editor;
use crate::tui::theme::Theme;

const NARROWEST_SIDE: u16 = 34;
const WIDEST_SIDE: u16 = 44;
/// A side is given this many lines even where the board has fewer.
const SIDE_HEIGHT: u16 = 22;
/// Where there is room, the board goes on for this many columns after the feedback.
const BOARD_MARGIN: u16 = 7;
/// What stands above and under a board spreads to at most this many columns.
const WIDEST_BELOW: u16 = 56;
/// The board always keeps this many lines, for the secret and a few rows, whatever goes under it.
const SHORTEST_BOARD: u16 = 4;
/// A game in a narrow window needs this many lines for its heading and the strip of colors.
const STACKED_LINES: u16 = 2;
/// A board that is only to be read needs this many lines for its heading, and for its notes or its
/// steps.
const TEXT_LINES: u16 = 8;

pub struct GameView<'a> {
    pub rules: Rules,
    pub status: Status,
    pub board: BoardView<'a>,
}

/// A side is what goes with the board, such as the Colors panel or the result card.
pub trait Side {
    /// Draws what goes to the right of the board in a wide window.
    fn beside(&self, around: &Surroundings) -> Picture;

    /// Draws the one line over the board in a narrow window.
    fn above(&self, around: &Surroundings) -> Picture {
        around.view.status.line(around.room.width, around.theme)
    }

    /// Draws what goes under the board in a narrow window. It can take only `spare` lines without
    /// hiding a row of the board.
    fn below(&self, around: &Surroundings, spare: u16) -> Picture;

    /// Returns whether the side is mostly text, so that its width matters more than a large board.
    fn wants_width(&self) -> bool {
        false
    }
}

/// The surroundings hold what a side needs to know in order to draw itself.
pub struct Surroundings<'a> {
    pub view: &'a GameView<'a>,
    pub room: Size,
    pub theme: Theme,
    /// The board is drawn at this scale.
    pub scale: Scale,
}

impl GameView<'_> {
    pub fn of_session(session: &Session, editor: Option<&Editor>, theme: Theme) -> Self {
        Self {
            rules: session.rules(),
            status: Status::of_session(session, editor.is_some()),
            board: BoardView::of_session(session, editor, theme),
        }
    }

    pub fn picture(&self, side: &dyn Side, room: Size, theme: Theme) -> Picture {
        let beside = |side_width: u16| {
            let width = room.width.saturating_sub(side_width + 1);
            let (scale, widest) =
                self.scale_within(Size::new(width, theme.usual_height()), theme)?;
            // The board's own margin gives way to the window's.
            let least = widest.min(scale.width(self.board.pegs) + Scale::MARKER);
            Some((scale, widest.min(width - 2).max(least)))
        };
        let roomy = if side.wants_width() { beside(WIDEST_SIDE) } else { None };
        match roomy.or_else(|| beside(NARROWEST_SIDE)) {
            Some((scale, width)) => self.with_side(side, scale, width, room, theme),
            None => self.stacked(side, room, theme),
        }
    }

    /// Returns the largest scale of round pegs or tiles that fits, and the board's width at that
    /// scale.
    fn scale_within(&self, room: Size, theme: Theme) -> Option<(Scale, u16)> {
        let width = |scale: &Scale| scale.width(self.board.pegs);
        let [least, most] =
            if self.board.is_fixed { [0, 0] } else { [Scale::MARKER, BOARD_MARGIN] };
        let scale = Scale::drawable(theme).find(|scale| {
            scale.shape != PegShape::Letter
                && width(scale) + least <= room.width
                && scale.suits(room.height, self.board.capacity)
        })?;
        Some((scale, room.width.min(width(&scale) + most)))
    }

    /// Draws the board with the side to its right. The side is laid out for the usual height, so
    /// that a long message moves nothing in it.
    fn with_side(
        &self,
        side: &dyn Side,
        scale: Scale,
        width: u16,
        room: Size,
        theme: Theme,
    ) -> Picture {
        let usual_height = theme.usual_height();
        let board = self.board.picture(scale, usual_height, Size::new(width, room.height), theme);
        let spare = room.width - width - NARROWEST_SIDE;
        let gap = (1 + spare / 3).min(3).min(spare);
        let margins = (spare - gap).min(2);
        let board_height = scale.height(self.board.capacity) + scale.margin();
        let side_room = Size::new(
            (room.width - width - gap - margins).min(WIDEST_SIDE),
            board_height.max(SIDE_HEIGHT).min(usual_height),
        );
        let side = side.beside(&Surroundings { view: self, room: side_room, theme, scale });
        Picture::row([board, side.at_least(side_room.width, side_room.height)], gap)
    }

    /// Draws the layout for a narrow window, with one line above the board and the rest of the side
    /// under it.
    fn stacked(&self, side: &dyn Side, room: Size, theme: Theme) -> Picture {
        let (smallest, board) = (Scale::smallest(), &self.board);
        let narrowest = (smallest, room.width.min(smallest.width(board.pegs) + Scale::MARKER));
        let other_lines = if board.is_fixed { TEXT_LINES } else { STACKED_LINES };
        let usual = Size::new(room.width, theme.usual_height().saturating_sub(other_lines));
        let (scale, board_width) = self.scale_within(usual, theme).unwrap_or(narrowest);

        let width = room.width.min(WIDEST_BELOW).max(board_width);
        let height = room.height.saturating_sub(1);
        let most = Size::new(width, height.saturating_sub(SHORTEST_BOARD));
        let is_in_play = board.rows.iter().any(|row| row.active);
        let rows = if is_in_play { board.capacity } else { board.rows.len() };
        let spare = height.saturating_sub(scale.height(rows) + scale.margin());
        let around = Surroundings { view: self, room: most, theme, scale };
        let below = side.below(&around, spare).cropped(width, 0..most.height);
        let board_room = Size::new(board_width, height - below.height());
        let board = board.picture(scale, usual.height, board_room, theme);

        let pieces = [side.above(&around), board, below];
        let picture = Picture::column(pieces.map(|piece| piece.centered(width)), 0);
        // A game fills the whole height. Otherwise it would be centered anew, and move, whenever
        // what is under it changed.
        if self.board.is_fixed { picture } else { picture.at_least(width, room.height) }
    }
}
