//! The peg board: the secret on top, and a band for each row.

use mastermind::{Feedback, Row, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Scroll, Slot, marks, put};
use crate::text::visible;
use crate::tui::editor::Editor;
use crate::tui::theme::{Band, Theme};

/// How large the board is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    /// Lines for each row. With three, pegs are round.
    lines: u16,
    /// Columns from one peg to the next.
    pitch: u16,
    mark_gap: u16,
}

impl Scale {
    /// From the largest to the smallest.
    pub const ALL: [Self; 7] = [
        Self { lines: 3, pitch: 7, mark_gap: 1 },
        Self { lines: 2, pitch: 5, mark_gap: 1 },
        Self { lines: 2, pitch: 4, mark_gap: 0 },
        Self { lines: 2, pitch: 3, mark_gap: 0 },
        Self { lines: 1, pitch: 5, mark_gap: 1 },
        Self { lines: 1, pitch: 4, mark_gap: 0 },
        Self { lines: 1, pitch: 3, mark_gap: 0 },
    ];

    pub fn is_round(self) -> bool {
        self.lines == 3
    }

    pub fn is_roomy(self) -> bool {
        self.lines > 1
    }

    /// Columns for the pointer and the row's number.
    fn gutter(self) -> u16 {
        5 + 2 * self.mark_gap
    }

    fn secret_lines(self) -> u16 {
        if self.is_round() { 5 } else { 1 }
    }

    /// Lines that are not rows: the secret's, and a margin under the last row.
    fn other_lines(self) -> u16 {
        self.secret_lines() + u16::from(self.is_roomy())
    }

    fn tail_offset(self, pegs: u16) -> u16 {
        self.gutter() + pegs * self.pitch + 1
    }

    pub fn size(self, pegs: usize, rows: usize) -> Size {
        let pegs = pegs as u16;
        let tail = (pegs * (1 + self.mark_gap)).max(6);
        let width = self.tail_offset(pegs) + tail + 1 + self.mark_gap;
        Size::new(width, self.other_lines() + rows as u16 * self.lines)
    }
}

/// What stands to the right of a row's pegs.
pub enum Tail {
    None,
    Marks(Feedback),
    Text(Line<'static>),
}

pub struct BoardRow {
    pub slots: Vec<Slot>,
    pub tail: Tail,
    pub active: bool,
    pub cursor: Option<usize>,
    /// Marked as at fault.
    pub flagged: bool,
}

impl BoardRow {
    pub fn new(slots: Vec<Slot>) -> Self {
        Self { slots, tail: Tail::None, active: false, cursor: None, flagged: false }
    }

    fn label(&self, number: impl std::fmt::Display, theme: Theme) -> Line<'static> {
        let (pointer, style) = match (self.active, self.flagged) {
            (true, false) => ('▸', Style::new().bold()),
            (true, true) => ('▸', theme.bad()),
            (false, true) => ('✗', theme.bad()),
            (false, false) => (' ', theme.faint()),
        };
        Span::styled(format!(" {pointer}{number:>2}"), style).into()
    }

    pub fn editing(editor: &Editor, theme: Theme) -> Self {
        let tail = match (editor.overflow().as_str(), editor.code()) {
            ("", None) => Tail::None,
            ("", Some(_)) => Tail::Text("Enter".bold().into()),
            (extra, _) => Tail::Text(Line::styled(format!("+{}", visible(extra, 3)), theme.bad())),
        };
        let cursor = Some(editor.cursor());
        Self { tail, active: true, cursor, ..Self::new(editor.slots()) }
    }
}

pub struct BoardView<'a> {
    pub pegs: usize,
    pub secret: BoardRow,
    /// The rows in use. Empty ones follow, up to `capacity`.
    pub rows: Vec<BoardRow>,
    pub capacity: usize,
    pub scroll: Option<&'a Scroll>,
}

impl BoardView<'_> {
    pub fn new(rules: Rules, played: &[Row]) -> Self {
        let row = |row: &Row| BoardRow {
            tail: Tail::Marks(row.feedback()),
            ..BoardRow::new(Slot::row(row.guess()))
        };
        Self {
            pegs: rules.pegs(),
            secret: BoardRow {
                tail: Tail::Text("secret".dim().into()),
                ..BoardRow::new(vec![Slot::Hidden; rules.pegs()])
            },
            rows: played.iter().map(row).collect(),
            capacity: rules.guesses(),
            scroll: None,
        }
    }

    pub fn draw(&self, area: Rect, scale: Scale, theme: Theme, buffer: &mut Buffer) {
        buffer.set_style(area, theme.band(Band::Rows));
        let top = Rect { height: scale.secret_lines().min(area.height), ..area };
        let band = if self.secret.active { Band::Active } else { Band::Secret };
        buffer.set_style(top, theme.band(band));
        let middle = top.y + top.height / 2;
        self.draw_row(&self.secret, top, middle, scale, theme, buffer);
        put(buffer, Rect { y: middle, height: 1, ..top }, [self.secret.label("", theme)]);

        let room = usize::from((area.height - top.height) / scale.lines).min(self.capacity);
        let first = self.first_shown(room);
        for (place, index) in (first..self.capacity).take(room).enumerate() {
            let empty = BoardRow::new(vec![Slot::Empty; self.pegs]);
            let row = self.rows.get(index).unwrap_or(&empty);
            let y = top.bottom() + place as u16 * scale.lines + u16::from(scale.is_roomy());
            if row.active {
                let reach = u16::from(scale.is_round());
                let band = Rect { y: y - reach, height: 1 + 2 * reach, ..area };
                buffer.set_style(band, theme.band(Band::Active));
            }
            self.draw_row(row, area, y, scale, theme, buffer);
            put(buffer, Rect { y, height: 1, ..area }, [row.label(index + 1, theme)]);
            let more_above = place == 0 && first > 0;
            if more_above || (place + 1 == room && index + 1 < self.rows.len()) {
                let arrow = if more_above { "↑" } else { "↓" };
                put(buffer, Rect::new(area.x, y, 1, 1), [arrow.bold().into()]);
            }
        }
    }

    /// Keeps the active row in view, or a flagged one, or else the last, until the player scrolls.
    fn first_shown(&self, room: usize) -> usize {
        let lowest = self.rows.len().saturating_sub(room);
        let find = |is: fn(&BoardRow) -> bool| self.rows.iter().position(is);
        let active = find(|row| row.active).or(find(|row| row.flagged));
        let resting = lowest.min(active.unwrap_or(lowest));
        self.scroll.map_or(resting, |scroll| scroll.offset(resting, lowest))
    }

    fn draw_row(
        &self,
        row: &BoardRow,
        area: Rect,
        y: u16,
        scale: Scale,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        let at = |x: u16, y| Rect::new(area.x + x, y, area.width.saturating_sub(x), 1);

        for (peg, slot) in row.slots.iter().enumerate() {
            let x = scale.gutter() + peg as u16 * scale.pitch;
            if scale.is_round() && matches!(slot, Slot::Peg(_) | Slot::Hidden) {
                let style = slot.style(theme);
                let rim = Style { fg: style.bg, ..Style::new() };
                put(buffer, at(x, y - 1), [Span::styled("▂▅▆▅▂", rim).into()]);
                put(buffer, at(x, y), [Span::styled("     ", style).into()]);
                put(buffer, at(x, y + 1), [Span::styled("▆▃▂▃▆", rim.reversed()).into()]);
            }
            let chip = slot.chip(row.cursor == Some(peg), theme);
            put(buffer, at(x + u16::from(scale.is_round()), y), [chip.into()]);
        }

        let tail = match &row.tail {
            Tail::None => return,
            Tail::Marks(feedback) => {
                marks(*feedback, self.pegs, scale.mark_gap.into(), theme).into()
            }
            Tail::Text(text) => text.clone(),
        };
        put(buffer, at(scale.tail_offset(self.pegs as u16), y), [tail]);
    }
}
