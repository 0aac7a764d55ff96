//! The peg board: the secret on top, and a band for each row.

use mastermind::{Feedback, Grade, Row, Rules};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::board_scale::{PegShape, Scale};
use super::{Picture, Scroll, Slot, marks};
use crate::play::{Scoresheet, Session, Task};
use crate::text::{review, visible};
use crate::tui::editor::Editor;
use crate::tui::keymap::Action;
use crate::tui::theme::{Band, Theme};

/// What stands to the right of a row's pegs.
pub enum Tail {
    None,
    Marks(Feedback),
    /// What the row is, in a word.
    Label(&'static str),
    /// The row is whole, and Enter submits it.
    Ready,
    Text(Line<'static>),
}

pub struct BoardRow {
    pub slots: Vec<Slot>,
    pub tail: Tail,
    pub active: bool,
    /// It is being talked about.
    pub lit: bool,
    pub cursor: Option<usize>,
    /// Marked as at fault.
    pub flagged: bool,
    pub grade: Option<Grade>,
    /// What a click on it does. In a row being made, a click moves to that slot.
    pub click: Option<Action>,
}

impl BoardRow {
    pub fn new(slots: Vec<Slot>, tail: Tail) -> Self {
        Self {
            slots,
            tail,
            active: false,
            lit: false,
            cursor: None,
            flagged: false,
            grade: None,
            click: None,
        }
    }

    /// `empty_tail` stands beside it until it is whole.
    pub fn editing(editor: &Editor, empty_tail: Tail, theme: Theme) -> Self {
        let tail = match (editor.overflow().as_str(), editor.code()) {
            ("", None) => empty_tail,
            ("", Some(_)) => Tail::Ready,
            (extra, _) => Tail::Text(Line::styled(format!("+{}", visible(extra, 3)), theme.bad())),
        };
        Self { active: true, cursor: Some(editor.cursor()), ..Self::new(editor.slots(), tail) }
    }

    /// One line high, or three with round pegs.
    fn picture(&self, number: Option<usize>, scale: Scale, width: u16, theme: Theme) -> Picture {
        let y = u16::from(scale.shape == PegShape::Round);
        let area = Rect::new(0, 0, width, 1 + 2 * y);
        let mut picture = Picture::default();
        if self.active || self.lit {
            picture.fill(area, theme.band(Band::Active));
        }
        if let Some(action) = &self.click {
            picture.target(area, vec![action.clone()]);
        }
        picture.put(scale.gutter.min(6) - 5, y, self.label(number, theme));
        self.draw_pegs(scale, theme, &mut picture);

        let (pegs, x) = (self.slots.len(), scale.marks_x(self.slots.len()));
        match &self.tail {
            Tail::None => {}
            Tail::Marks(feedback) => {
                let marks = marks(*feedback, pegs, scale.tiles, theme);
                let well = Line::from([vec![" ".into()], marks, vec![" ".into()]].concat());
                let style = if scale.tiles { Style::new() } else { theme.band(Band::Well) };
                picture.put(x - 1, y, well.style(style));
            }
            Tail::Label(word) => _ = picture.put(x, y, Span::styled(*word, theme.faint())),
            Tail::Ready => picture.button(x, y, "Enter".bold(), Action::Enter),
            Tail::Text(text) => _ = picture.put(x, y, text.clone()),
        }
        if let Some(grade) = self.grade
            && scale.width(pegs) + Scale::GRADE <= width
        {
            let word = Span::styled(review::on_screen(grade), theme.grade(grade));
            picture.put(scale.width(pegs) + 1, y, word);
        }
        picture
    }

    /// The pointer, the number and the flag. Where no grade fits, the number's color is all of it.
    fn label(&self, number: Option<usize>, theme: Theme) -> Line<'static> {
        let style = match self.grade {
            _ if self.flagged => theme.bad(),
            _ if self.lit => theme.accent(),
            _ if self.active => Style::new().bold(),
            Some(grade) => theme.grade(grade).not_bold(),
            None => theme.faint(),
        };
        let pointer = if self.active || self.lit { '▸' } else { ' ' };
        let flag = if self.flagged { '✗' } else { ' ' };
        let number = number.map_or(String::new(), |number| number.to_string());
        Line::styled(format!("{pointer}{number:>2}{flag}"), style)
    }

    fn draw_pegs(&self, scale: Scale, theme: Theme, picture: &mut Picture) {
        for (peg, slot) in self.slots.iter().enumerate() {
            let (x, under_cursor) = (scale.peg_x(peg), self.cursor == Some(peg));
            let area = match scale.shape {
                PegShape::Round => {
                    picture.place(x, 0, slot.round(under_cursor, theme));
                    Rect::new(x, 0, 5, 3)
                }
                PegShape::Chip => picture.put(x, 0, slot.chip(under_cursor, theme)),
                PegShape::Letter => {
                    if under_cursor {
                        picture.put(x - 1, 0, "[ ]".bold());
                    }
                    picture.put(x, 0, slot.letter(theme))
                }
            };
            if self.active && self.click.is_none() {
                picture.target(area, vec![Action::Slot(peg)]);
            }
        }
    }
}

/// Whether a board needs room for a grade beside each row.
#[derive(Clone, Copy)]
pub enum Grades {
    Now,
    Later,
    Never,
}

pub struct BoardView<'a> {
    pub pegs: usize,
    pub secret: BoardRow,
    /// The rows in use. Empty ones follow, up to `capacity`.
    pub rows: Vec<BoardRow>,
    pub capacity: usize,
    pub grades: Grades,
    pub scroll: Option<&'a Scroll>,
}

impl BoardView<'_> {
    pub fn new(rules: Rules, played: &[Row]) -> Self {
        let row = |row: &Row| BoardRow::new(Slot::row(row.guess()), Tail::Marks(row.feedback()));
        Self {
            pegs: rules.pegs(),
            secret: BoardRow::new(vec![Slot::Hidden; rules.pegs()], Tail::Label("secret")),
            rows: played.iter().map(row).collect(),
            capacity: rules.guesses(),
            grades: Grades::Later,
            scroll: None,
        }
    }

    /// With the guess that waits, and a flag on each row that is to blame.
    pub fn of_sheet(sheet: &Scoresheet) -> Self {
        let mut board = Self::new(sheet.rules(), sheet.rows());
        board.rows.extend(sheet.waiting().map(|guess| BoardRow::new(Slot::row(guess), Tail::None)));
        for index in sheet.suspects() {
            board.rows[index].flagged = true;
            if let Some(secret) = sheet.secret() {
                board.rows[index].tail = Tail::Marks(secret.score(sheet.rows()[index].guess()));
            }
        }
        if let Some(secret) = sheet.secret() {
            board.secret.slots = Slot::row(secret);
        }
        board
    }

    /// `editor` has the row being made, if there is one.
    pub fn of_session(session: &Session, editor: Option<&Editor>, theme: Theme) -> Self {
        let mut board = session
            .sheet()
            .map_or_else(|| Self::new(session.rules(), session.rows()), Self::of_sheet);
        if let Some(secret) = session.secret()
            && session.is_over()
        {
            board.secret.slots = Slot::row(secret);
        }
        match session.task() {
            Task::Break => {
                board
                    .rows
                    .extend(editor.map(|editor| BoardRow::editing(editor, Tail::None, theme)));
            }
            // The clues fill the board, and the answer goes where the secret is.
            Task::Solve => {
                (board.capacity, board.grades) = (board.rows.len(), Grades::Never);
                board.secret.tail = Tail::Label("answer");
                if let Some(editor) = editor {
                    board.secret = BoardRow::editing(editor, Tail::Label("answer"), theme);
                }
                if let Some((_, clue)) = session.broken_clue()
                    && !session.is_over()
                {
                    board.rows[clue].flagged = true;
                }
            }
        }
        board
    }

    /// As large as it can be in `room`.
    pub fn picture_within(&self, room: Size, theme: Theme) -> Picture {
        let fits = |scale: &Scale| scale.width(self.pegs) <= room.width && self.suits(*scale, room);
        let scale = Scale::ALL.into_iter().find(fits).unwrap_or(Scale::ALL[Scale::ALL.len() - 1]);
        self.picture(scale, Size::new(scale.width(self.pegs), room.height), theme)
    }

    pub(super) fn suits(&self, scale: Scale, room: Size) -> bool {
        scale.suits(room.height, self.rows.len(), self.capacity)
    }

    /// As wide as `room`, and as high as it needs to be.
    pub(super) fn picture(&self, scale: Scale, room: Size, theme: Theme) -> Picture {
        let (secret_lines, row_lines) = scale.lines(room.height, self.rows.len(), self.capacity);
        // Rows with a line between them have one under the last too.
        let in_full =
            secret_lines + self.capacity as u16 * row_lines + u16::from(row_lines % 2 == 0);
        let height = in_full.min(room.height);
        let mut picture = Picture::default();
        picture.fill(Rect::new(0, 0, room.width, height), theme.band(Band::Rows));
        picture.fill(Rect::new(0, 0, room.width, secret_lines), theme.band(Band::Well));
        let secret = self.secret.picture(None, scale, room.width, theme);
        picture.place(0, u16::from(secret_lines == 5), secret);

        // The line under the secret is the last to give way, before the rows close up.
        let is_tight = row_lines == 2 && 2 * self.rows.len() as u16 == height;
        let mut bottom = secret_lines - u16::from(is_tight);
        let shown = self.rows.len().min((height.saturating_sub(bottom) / row_lines).into());
        let first = self.first_shown(shown);
        for index in first..first + shown {
            bottom += row_lines;
            let row = self.rows[index].picture(Some(index + 1), scale, room.width, theme);
            picture.place(0, bottom - row.height(), row);
            if !self.rows[index].active && index == first && first > 0 {
                picture.put(0, bottom - 1, "↑".bold());
            } else if index + 1 == first + shown && index + 1 < self.rows.len() {
                picture.put(0, bottom - 1, "↓".bold());
            }
        }
        let rest = Size::new(room.width, height.saturating_sub(bottom));
        picture.place(0, bottom, self.empty_rows(scale, row_lines, rest, theme));
        picture.cropped(room.width, 0..height)
    }

    /// As far apart as the rows in use where there is room, and otherwise closer or left out.
    fn empty_rows(&self, scale: Scale, row_lines: u16, room: Size, theme: Theme) -> Picture {
        let numbers = self.rows.len() + 1..self.capacity + 1;
        let lines = (room.height / numbers.len().max(1) as u16).clamp(1, row_lines);
        let empty = BoardRow::new(vec![Slot::Empty; self.pegs], Tail::None);
        let middle = u16::from(scale.shape == PegShape::Round);
        let mut picture = Picture::default();
        // Lines left over go to the first rows, so that the spacing closes up toward the bottom.
        let left_over = if lines < row_lines {
            room.height.saturating_sub(lines * numbers.len() as u16)
        } else {
            0
        };
        let mut top = 0;
        for (number, place) in numbers.zip(0..room.height / lines) {
            let lines = lines + u16::from(place < left_over);
            let row = empty.picture(Some(number), scale, room.width, theme);
            picture.place(0, top + lines / 2, row.cropped(room.width, middle..middle + 1));
            top += lines;
        }
        picture
    }

    /// Keeps the active row in view, or a flagged one, or else the last, until the player scrolls.
    fn first_shown(&self, shown: usize) -> usize {
        let lowest = self.rows.len() - shown;
        let find = |is: fn(&BoardRow) -> bool| self.rows.iter().position(is);
        let active = find(|row| row.active || row.lit).or(find(|row| row.flagged));
        let resting = lowest.min(active.unwrap_or(lowest));
        self.scroll.map_or(resting, |scroll| scroll.offset(resting, lowest))
    }
}

/// Only these rows, each with its number if it has one. Where they do not all fit, the last do.
pub fn small_board(
    rows: &[(Option<usize>, BoardRow)],
    pegs: usize,
    room: Size,
    theme: Theme,
) -> Picture {
    let is_small = |scale: &Scale| scale.shape != PegShape::Round && !scale.tiles;
    let mut scales = Scale::ALL.into_iter().filter(is_small);
    let scale = scales
        .find(|scale| scale.width(pegs) <= room.width)
        .unwrap_or(Scale::ALL[Scale::ALL.len() - 1]);
    let rows = &rows[rows.len().saturating_sub(room.height.into())..];
    let (count, width) = (rows.len() as u16, scale.width(pegs));
    let (pitch, margin) = if 2 * count < room.height {
        (2, 1)
    } else if 2 * count <= room.height + 1 {
        (2, 0)
    } else {
        (1, 0)
    };
    let mut picture = Picture::default();
    picture.fill(
        Rect::new(0, 0, width, (pitch * count + 1 + 2 * margin).saturating_sub(pitch)),
        theme.band(Band::Rows),
    );
    for ((number, row), y) in rows.iter().zip((margin..).step_by(pitch.into())) {
        picture.place(0, y, row.picture(*number, scale, width, theme));
    }
    picture
}
