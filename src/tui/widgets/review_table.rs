//! The review's table of rows, as detailed as its width allows.

use mastermind::{Review, RowReview};
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::{Cursor, Picture, Slot, chips, list_line, marks};
use crate::text::review as words;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    Pegs,
    Letters,
    Marks,
    Codes,
    CodesAfter,
    Choice,
    Grade,
    Luck,
}

use Column::*;

/// From the fullest to the barest.
const LAYOUTS: [&[Column]; 6] = [
    &[Number, Pegs, Marks, Codes, Choice, Luck],
    &[Number, Letters, Marks, Codes, Choice, Luck],
    &[Number, Letters, Marks, CodesAfter, Choice, Luck],
    &[Number, Letters, Marks, CodesAfter, Choice],
    &[Number, Letters, Marks, Grade],
    &[Number, Letters, Grade],
];

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Number => "",
            Pegs | Letters => "Guess",
            Marks => "Marks",
            Codes => "Codes left",
            CodesAfter => "Left",
            Choice | Grade => "Choice",
            Luck => "Luck",
        }
    }

    fn cell(self, review: &Review, index: usize, theme: Theme) -> Line<'static> {
        let row: &RowReview = &review.rows()[index];
        let (pegs, tone) = (row.row.guess().pegs(), theme.grade(row.grade));
        match self {
            Number => format!("{:>1$}", index + 1, review.rows().len().to_string().len()).into(),
            Pegs => chips(pegs, 1, theme).into(),
            Letters => pegs.map(|color| Slot::Peg(color).letter(theme)).collect(),
            Marks => marks(row.row.feedback(), pegs.len(), false, theme).into(),
            Codes => {
                let digits = review.rows()[0].before.to_string().len();
                format!("{:>digits$} → {}", row.before, row.after).into()
            }
            CodesAfter => row.after.to_string().into(),
            Choice => Span::styled(words::choice(row), tone).into(),
            Grade => Span::styled(words::on_screen(row.grade), tone).into(),
            Luck => words::luck(row).into(),
        }
    }
}

/// The headings, and as many rows as fit. They stand apart where there is room.
pub fn review_table(review: &Review, cursor: &Cursor, room: Size, theme: Theme) -> Picture {
    let rows = review.rows().len();
    let width = |column: Column| {
        let cells = (0..rows).map(|index| column.cell(review, index, theme).width());
        cells.max().unwrap_or(0).max(column.heading().len()) as u16
    };
    let needed =
        |layout: &[Column]| layout.iter().map(|&column| width(column) + 1).sum::<u16>() + 1;
    let fitting = LAYOUTS.into_iter().find(|layout| needed(layout) <= room.width);
    let layout = fitting.unwrap_or(LAYOUTS[LAYOUTS.len() - 1]);
    let gap = 1 + (room.width.saturating_sub(needed(layout)) / layout.len() as u16).min(3);

    let shown = cursor.window(rows, room.height.saturating_sub(1).into());
    let pitch = if 2 * rows as u16 <= room.height { 2 } else { 1 };
    let lines = || shown.clone().zip((1..).step_by(pitch));
    let mut picture = Picture::default();
    for (index, y) in lines() {
        picture.place(0, y, list_line("", index, cursor, room.width, theme));
    }
    let mut x = 2;
    for &column in layout {
        picture.put(x, 0, Span::styled(column.heading(), theme.faint()));
        for (index, y) in lines() {
            picture.put(x, y, column.cell(review, index, theme));
        }
        x += width(column) + gap;
    }
    picture
}
