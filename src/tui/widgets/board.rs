//! This module draws the peg board, with the secret on top and a band for each row.

use mastermind::{Feedback, Row, Rules};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::board_scale::{PegShape, Scale};
use super::{Picture, Scroll, Slot, mark_pegs, marks};
use crate::play::{Scoresheet, Session, Task};
use crate::text::visible;
use crate::tui::editor::Editor;
use crate::tui::keymap::Action;
use crate::tui::theme::{Band, Theme};

/// A tail is what appears to the right of a row's pegs.
#[derive(Default)]
pub enum Tail {
    #[default]
    None,
    Marks(Feedback),
    /// A word such as `secret` says what the row is.
    Label(&'static str),
    /// The row is complete, and Enter submits it.
    Ready,
    Text(Line<'static>),
}

#[derive(Default)]
pub struct BoardRow {
    pub slots: Vec<Slot>,
    pub tail: Tail,
    /// The player is making or scoring this row.
    pub active: bool,
    /// The row is highlighted because the screen is talking about it.
    pub lit: bool,
    pub has_won: bool,
    pub cursor: Option<usize>,
    /// The row is marked as being at fault.
    pub flagged: bool,
    /// The result card has a lesson about this row.
    pub has_lesson: bool,
    /// An exercise asks about this row, so a question mark stands in place of its number.
    pub is_in_question: bool,
    /// A click on the row does this action. An active row with no such action moves its cursor to
    /// the slot that was clicked.
    pub click: Option<Action>,
}

impl BoardRow {
    pub fn new(slots: Vec<Slot>, tail: Tail) -> Self {
        Self { slots, tail, ..Self::default() }
    }

    /// Makes the row that shows what is in `editor`. `empty_tail` appears beside it until it is
    /// complete.
    pub fn editing(editor: &Editor, empty_tail: Tail, theme: Theme) -> Self {
        let tail = match (editor.overflow().as_str(), editor.code()) {
            ("", None) => empty_tail,
            ("", Some(_)) => Tail::Ready,
            (extra, _) => Tail::Text(Line::styled(format!("+{}", visible(extra, 3)), theme.bad())),
        };
        Self { active: true, cursor: Some(editor.cursor()), ..Self::new(editor.slots(), tail) }
    }

    /// Draws the row, as a picture that is as high as its pegs.
    fn picture(&self, number: Option<usize>, scale: Scale, width: u16, theme: Theme) -> Picture {
        let (y, area) = (scale.shape.letter_y(), Rect::new(0, 0, width, scale.shape.height()));
        let mut picture = Picture::default();
        if self.has_won {
            picture.fill(area, theme.band(Band::Won));
        } else if self.active || self.lit || (self.is_in_question && self.click.is_none()) {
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
            Tail::Marks(feedback) if scale.marks_are_pegs() => {
                picture.place(x, 0, mark_pegs(*feedback, pegs, scale.mark_pitch, theme));
            }
            Tail::Marks(feedback) => {
                let marks = marks(*feedback, pegs, scale.mark_pitch - 1, theme);
                let well = Line::from([vec![" ".into()], marks, vec![" ".into()]].concat());
                picture.put(x - 1, y, well.style(theme.band(Band::Well)));
            }
            Tail::Label(word) => _ = picture.put(x, y, Span::styled(*word, theme.faint())),
            Tail::Ready => {
                picture.place(x, y, Picture::line("Enter".bold()).clickable(vec![Action::Enter]))
            }
            Tail::Text(text) => _ = picture.put(x, y, text.clone()),
        }
        if self.has_lesson {
            picture.put(scale.width(pegs) + 1, y, Span::styled("◂", theme.warning()));
        }
        picture
    }

    /// Returns the text to the left of the pegs: the pointer, the row's number and the flag.
    fn label(&self, number: Option<usize>, theme: Theme) -> Line<'static> {
        let style = if self.flagged {
            theme.bad()
        } else if self.lit {
            theme.accent()
        } else if self.has_lesson {
            theme.warning()
        } else if self.active || self.has_won || self.is_in_question {
            Style::new().bold()
        } else {
            theme.faint()
        };
        let pointer = if self.has_won {
            '✓'
        } else if self.active || self.lit {
            '▸'
        } else {
            ' '
        };
        let flag = if self.flagged { '×' } else { ' ' };
        let unnumbered = if self.is_in_question { "?" } else { "" };
        let number = number.map_or(unnumbered.into(), |number| number.to_string());
        Line::styled(format!("{pointer}{number:>2}{flag}"), style)
    }

    fn draw_pegs(&self, scale: Scale, theme: Theme, picture: &mut Picture) {
        for (peg, slot) in self.slots.iter().enumerate() {
            let (x, under_cursor) = (scale.peg_x(peg), self.cursor == Some(peg));
            if under_cursor && scale.shape == PegShape::Letter {
                picture.put(x - 1, 0, "[ ]".bold());
            }
            let drawn = slot.picture(scale.shape, under_cursor, theme);
            let area = Rect::new(x, 0, drawn.width(), drawn.height());
            picture.place(x, 0, drawn);
            if self.active && self.click.is_none() {
                picture.target(area, vec![Action::Slot(peg)]);
            }
        }
    }
}

pub struct BoardView<'a> {
    pub pegs: usize,
    pub secret: BoardRow,
    /// These rows are in use. Empty rows are drawn after them, up to `capacity`.
    pub rows: Vec<BoardRow>,
    pub capacity: usize,
    /// The game has come to this row, counted from 1.
    reached: usize,
    /// All the rows are given from the start, as a puzzle's are, so the board never grows.
    pub is_fixed: bool,
    pub scroll: Option<&'a Scroll>,
}

impl BoardView<'_> {
    pub fn new(rules: Rules, played: &[Row]) -> Self {
        let row = |row: &Row| BoardRow::new(Slot::row(row.guess()), Tail::Marks(row.feedback()));
        let is_won = played.last().is_some_and(|row| row.is_win());
        Self {
            pegs: rules.pegs(),
            secret: BoardRow::new(vec![Slot::Hidden; rules.pegs()], Tail::Label("secret")),
            rows: played.iter().map(row).collect(),
            capacity: rules.guesses(),
            reached: rules.guesses().min(played.len() + usize::from(!is_won)),
            is_fixed: false,
            scroll: None,
        }
    }

    /// Makes the board for a scoresheet, with the guess that waits for feedback and a flag on each
    /// row that is to blame.
    pub fn of_sheet(sheet: &Scoresheet) -> Self {
        let mut board = Self::new(sheet.rules(), sheet.rows());
        board.rows.extend(sheet.waiting().map(|guess| BoardRow::new(Slot::row(guess), Tail::None)));
        for index in sheet.suspects() {
            board.rows[index].flagged = true;
        }
        if let Some(secret) = sheet.secret() {
            board.secret.slots = Slot::row(secret);
        }
        board
    }

    /// Makes the board for a game or a puzzle. `editor` holds the row being made, if there is one.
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
                board.fix_rows();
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

    /// Limits the board to the rows that it has now, so that no empty rows are drawn.
    pub fn fix_rows(&mut self) {
        (self.capacity, self.reached, self.is_fixed) = (self.rows.len(), self.rows.len(), true);
    }

    /// Draws the board at the largest scale that fits in `room`.
    pub fn picture_within(&self, room: Size, theme: Theme) -> Picture {
        let fits = |scale: &Scale| {
            scale.width(self.pegs) <= room.width && scale.suits(room.height, self.capacity)
        };
        let scale = Scale::drawable(theme).find(fits).unwrap_or(Scale::smallest());
        self.picture(scale, room.height, Size::new(scale.width(self.pegs), room.height), theme)
    }

    /// Draws the board as wide as `room`, and as high as it needs to be. If it does not fit, the
    /// empty rows are dropped first. `usual_height` is the height that the board has when nothing
    /// else needs room.
    pub(super) fn picture(
        &self,
        scale: Scale,
        usual_height: u16,
        room: Size,
        theme: Theme,
    ) -> Picture {
        let height = (scale.height(self.capacity) + scale.margin()).min(room.height);
        let closed_up = scale.for_row(self.reached, usual_height);
        // When the rows close up, the first row stays where it was if all of them still fit.
        let has_room = closed_up.height(self.capacity) < usual_height;
        let gap = u16::from(closed_up.row_lines < scale.row_lines && has_room);
        let scale = closed_up;
        let mut picture = Picture::default();
        picture.fill(Rect::new(0, 0, room.width, height), theme.band(Band::Rows));
        picture.fill(Rect::new(0, 0, room.width, scale.secret_lines), theme.band(Band::Well));
        let secret = self.secret.picture(None, scale, room.width, theme);
        picture.place(0, (scale.secret_lines - secret.height()) / 2, secret);

        let places = usize::from(height.saturating_sub(scale.secret_lines + gap) / scale.row_lines);
        let first = self.first_shown(self.rows.len().min(places));
        let end = self.capacity.max(self.rows.len()).min(first + places);
        let empty = BoardRow::new(vec![Slot::Empty; self.pegs], Tail::None);
        let mut bottom = scale.secret_lines + gap;
        for index in first..end {
            bottom += scale.row_lines;
            let row = self.rows.get(index).unwrap_or(&empty);
            let top = bottom - scale.shape.height();
            picture.place(0, top, row.picture(Some(index + 1), scale, room.width, theme));
            if !row.active && index == first && first > 0 {
                picture.put(0, bottom - 1, "↑".bold());
            } else if index + 1 == end && end < self.rows.len() {
                picture.put(0, bottom - 1, "↓".bold());
            }
        }
        picture.cropped(room.width, 0..height)
    }

    /// Returns the index of the first row to draw when only `shown` rows fit. Until the player
    /// scrolls, this keeps the active row in view, or a flagged row, or else the last row.
    fn first_shown(&self, shown: usize) -> usize {
        let lowest = self.rows.len() - shown;
        let find = |is: fn(&BoardRow) -> bool| self.rows.iter().position(is);
        let active = find(|row| row.active || row.lit).or(find(|row| row.flagged));
        let resting = lowest.min(active.unwrap_or(lowest));
        self.scroll.map_or(resting, |scroll| scroll.offset(resting, lowest))
    }
}

/// Returns the least width at which [`small_board`] draws its pegs as tiles.
pub fn small_board_width(pegs: usize, theme: Theme) -> u16 {
    let tiles = Scale::drawable(theme).filter(|scale| scale.shape == PegShape::Tile);
    tiles.map(|scale| scale.width(pegs)).min().unwrap_or_default()
}

/// Draws a board of only these rows, each with its number if it has one. The caller passes no
/// more rows than `room` has lines.
pub fn small_board(
    rows: &[(Option<usize>, BoardRow)],
    pegs: usize,
    room: Size,
    theme: Theme,
) -> Picture {
    let count = rows.len() as u16;
    let (pitch, margin) =
        if 2 * count <= room.height + 1 { (2, u16::from(2 * count < room.height)) } else { (1, 0) };
    let fits = |scale: &Scale| {
        scale.shape.height() == 1 && scale.row_lines <= pitch && scale.width(pegs) <= room.width
    };
    let scale = Scale::drawable(theme).find(fits).unwrap_or(Scale::smallest());
    let width = scale.width(pegs);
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
