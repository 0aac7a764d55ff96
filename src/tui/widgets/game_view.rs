//! The board with what stands around it: panels where there is room, single lines where not.

use mastermind::{Row, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board::Scale;
use super::keys::key_lines;
use super::status::{self, Status};
use super::{BoardRow, BoardView, Grid, Panel, Slot, centered, chips, legend, put};
use crate::play::{Session, Task};
use crate::text::{capitalized, result};
use crate::tui::keymap::{Binding, Place};
use crate::tui::theme::Theme;

const SIDE_WIDTH: u16 = 35;
const SIDE_GAP: u16 = 3;
const SIDE_HEIGHT: u16 = 22;
const PROMPT_WIDTH: u16 = 34;
const NARROW_WIDTH: u16 = 40;

pub struct GameView<'a> {
    pub rules: Rules,
    pub title: &'static str,
    pub status: Vec<Status>,
    pub board: BoardView<'a>,
    /// The most important first: a small terminal shows only that one.
    pub grids: Vec<Grid>,
    /// A box that lies on the board.
    pub prompt: Option<Panel>,
}

struct Plan {
    scale: Scale,
    board: Size,
    has_side: bool,
    /// The lines above and below the board, when there is no side.
    other_lines: u16,
}

impl GameView<'_> {
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        let board = BoardView::new(rules, rows);
        let (status, grids) = Default::default();
        Self { rules, title: "Mastermind", status, board, grids, prompt: None }
    }

    /// `editing` is the row being made, and is left out once the game is over.
    pub fn of_session(session: &Session, editing: Option<BoardRow>) -> Self {
        let mut view = Self::new(session.rules(), session.rows());
        let (board, editing) = (&mut view.board, editing.filter(|_| !session.is_over()));
        let turn = session.moves().len() + usize::from(editing.is_some());
        if session.is_over() {
            board.secret.slots = Slot::row(session.secret());
        }
        let progress = if session.task() == Task::Solve {
            // The clues fill the board, and the answer goes where the secret is.
            board.capacity = board.rows.len();
            editing.into_iter().for_each(|row| board.secret = row);
            session.broken_clue().into_iter().for_each(|(_, clue)| board.rows[clue].flagged = true);
            Status::new("Try", turn)
        } else {
            board.rows.extend(editing);
            Status::new("Guess", format!("{turn} of {}", session.rules().guesses()))
        };
        let (name, value) = session.label().field;
        view.status = vec![Status::new(name, value).briefly(session.label().name), progress];
        view.status
            .extend(result::standing(session).map(|word| Status::new("Game", word).briefly(word)));
        view
    }

    /// The largest scale at which every row shows, with the panels beside it if they can be.
    fn plan(&self, room: Size, theme: Theme) -> Plan {
        let other_lines = 1 + self.lines_below(NARROW_WIDTH, theme).len() as u16;
        let plan = |scale: Scale, has_side| Plan {
            scale,
            board: scale.size(self.board.pegs, self.board.capacity),
            has_side,
            other_lines,
        };
        let scales = || Scale::ALL.into_iter().filter(|scale| !(theme.ascii && scale.is_round()));
        let plans = [true, false].into_iter().flat_map(|side| scales().map(move |s| plan(s, side)));
        let mut usable = plans.filter(|plan| {
            let needed = plan.size();
            let height = if plan.has_side { plan.board.height } else { needed.height };
            needed.width <= room.width && (height <= room.height || !plan.scale.is_roomy())
        });
        usable.next().unwrap_or(plan(Scale::ALL[Scale::ALL.len() - 1], false))
    }

    pub fn size(&self, room: Size, theme: Theme) -> Size {
        let size = self.plan(room, theme).size();
        Size {
            height: size.height.max(self.prompt.as_ref().map_or(0, |prompt| prompt.height() + 2)),
            ..size
        }
    }

    /// `room` is what [`size`](Self::size) was given.
    pub fn draw(self, area: Rect, room: Size, keys: &[Binding], theme: Theme, buffer: &mut Buffer) {
        let plan = self.plan(room, theme);
        let board = if plan.has_side {
            let side = Rect { x: area.right() - SIDE_WIDTH, width: SIDE_WIDTH, ..area };
            self.draw_side(side, keys, theme, buffer);
            Rect { width: plan.board.width, height: plan.board.height.min(area.height), ..area }
        } else {
            let between = self.draw_narrow(area, &plan, theme, buffer);
            centered(between, Size::new(plan.board.width, between.height))
        };
        self.board.draw(board, plan.scale, theme, buffer);
        if let Some(prompt) = self.prompt {
            // On a board too small to hold it, it takes the middle of the whole view.
            let size = Size::new(PROMPT_WIDTH, prompt.height());
            let fits = board.width >= size.width && board.height >= size.height;
            prompt.draw(centered(if fits { board } else { area }, size), theme, buffer);
        }
    }

    fn draw_side(&self, mut area: Rect, keys: &[Binding], theme: Theme, buffer: &mut Buffer) {
        let inner = SIDE_WIDTH - Panel::SIDES;
        let keys = key_lines(keys, Place::Side, self.rules, inner);
        let panels = |airy| {
            let grid =
                move |grid: &Grid| Panel::new(&grid.title, grid.lines(self.rules, inner, theme));
            let reminders = [
                Panel::new("Colors", self.color_lines(airy, theme)),
                Panel::new("Feedback", legend(theme)),
                Panel::new("More keys", keys.clone()),
            ];
            // A grid shows the colors too, so when room is short it takes their place.
            let reminders =
                reminders.into_iter().skip(usize::from(!airy && !self.grids.is_empty()));
            let reminders = reminders.filter(|panel| !panel.lines.is_empty());
            [Panel::new(self.title, status::lines(&self.status, self.rules, theme))]
                .into_iter()
                .chain(self.grids.iter().map(grid))
                .chain(reminders)
        };
        let airy = panels(true).map(|panel| panel.height()).sum::<u16>() <= area.height;
        for panel in panels(airy) {
            let height = panel.height();
            if height <= area.height {
                panel.draw(Rect { height, ..area }, theme, buffer);
                area = Rect { y: area.y + height, height: area.height - height, ..area };
            }
        }
    }

    fn color_lines(&self, airy: bool, theme: Theme) -> Vec<Line<'static>> {
        let palette: Vec<_> = self.rules.palette().collect();
        let mut lines = Vec::new();
        for colors in palette.chunks(if self.rules.digits() { 5 } else { 2 }) {
            let entry = |color: &mastermind::Color| {
                let name = format!("{:<10}", capitalized(color.name()));
                let name = (!self.rules.digits()).then(|| name.into());
                chips([*color].into_iter(), 1, theme).into_iter().chain(name)
            };
            if airy && !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.push(colors.iter().flat_map(entry).collect());
        }
        lines
    }

    /// What stands in for the panels on a narrow terminal.
    fn lines_below(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        if let Some(grid) = self.grids.first() {
            return [vec![grid.title.clone().bold().into()], grid.lines(self.rules, width, theme)]
                .concat();
        }
        let exact = Span::styled("●", theme.exact_mark());
        vec![
            chips(self.rules.palette(), 1, theme).into(),
            Line::from_iter([exact, " right place  ○ wrong place".into()]),
        ]
    }

    /// Draws the lines above and below the board, and returns the area between them.
    fn draw_narrow(&self, area: Rect, plan: &Plan, theme: Theme, buffer: &mut Buffer) -> Rect {
        let heading = status::heading(self.title, &self.status, self.rules, area.width);
        put(buffer, area, [Line::from(heading).bold().centered()]);

        let mut below = self.lines_below(area.width, theme);
        // The rows in use come before the reminders, where giving those up shows them all.
        let needed = plan.scale.size(self.board.pegs, self.board.rows.len()).height + 1;
        if needed <= area.height && self.grids.is_empty() {
            below.truncate((area.height - needed).into());
        }
        // Whatever else goes, the status, the secret and the active row stay.
        below.truncate(area.height.saturating_sub(3).into());
        let height = area.height.saturating_sub(1 + below.len() as u16).min(plan.board.height);
        let between = Rect { y: area.y + 1, height, ..area };
        let under = Rect { y: between.bottom(), height: area.bottom() - between.bottom(), ..area };
        put(buffer, under, below.into_iter().map(Line::centered));
        between
    }
}

impl Plan {
    fn size(&self) -> Size {
        let Size { width, height } = self.board;
        if self.has_side {
            Size::new(width + SIDE_GAP + SIDE_WIDTH, height.max(SIDE_HEIGHT))
        } else {
            Size::new(width.max(NARROW_WIDTH), height + self.other_lines)
        }
    }
}
