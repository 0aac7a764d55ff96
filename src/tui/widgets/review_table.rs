//! The review's table of rows, as detailed as its width allows.

use mastermind::{Review, RowReview};
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::{Cursor, Picture, chips, letters, list_line, marks};
use crate::text::tally::Tally;
use crate::text::{grouped, review as words};
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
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

use Heading::*;

/// From the fullest to the barest.
const LAYOUTS: [&[Heading]; 6] = [
    &[Number, Pegs, Marks, Codes, Choice, Luck],
    &[Number, Letters, Marks, Codes, Choice, Luck],
    &[Number, Letters, Marks, CodesAfter, Choice, Luck],
    &[Number, Letters, Marks, CodesAfter, Choice],
    &[Number, Letters, Marks, Grade],
    &[Number, Letters, Grade],
];

impl Heading {
    fn name(self) -> &'static str {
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

    /// Pegs are filled only where they do not touch those of the next row.
    fn cell(
        self,
        review: &Review,
        tally: Option<&Tally>,
        index: usize,
        is_filled: bool,
        theme: Theme,
    ) -> Line<'static> {
        let row: &RowReview = &review.rows()[index];
        let (pegs, tone) = (row.row.guess().pegs(), theme.grade(row.grade));
        match self {
            Number => format!("{:>1$}", index + 1, review.rows().len().to_string().len()).into(),
            Pegs if is_filled => chips(pegs, 1, theme).into(),
            Pegs | Letters => letters(row.row.guess(), self == Pegs, theme),
            Marks => marks(row.row.feedback(), pegs.len(), 1, theme).into(),
            Codes => {
                let digits = grouped(review.rows()[0].before).len();
                format!("{:>digits$} → {}", grouped(row.before), grouped(row.after)).into()
            }
            CodesAfter => grouped(row.after).into(),
            Choice => {
                let cost =
                    tally.and_then(|tally| tally.row_cost(index)).map(|cost| format!(" +{cost}"));
                Line::from_iter([
                    Span::styled(format!("{:<6}", words::on_screen(row.grade)), tone),
                    cost.unwrap_or_default().into(),
                ])
            }
            Grade => Span::styled(words::on_screen(row.grade), tone).into(),
            Luck => tally.map(|tally| tally.row_luck(index)).unwrap_or_default().into(),
        }
    }
}

/// The headings, and as many rows as fit. They stand apart where there is room.
pub fn review_table(review: &Review, cursor: &Cursor, room: Size, theme: Theme) -> Picture {
    let (rows, tally) = (review.rows().len(), Tally::of(review));
    let width = |column: Heading| {
        let cells =
            (0..rows).map(|index| column.cell(review, tally.as_ref(), index, false, theme).width());
        cells.max().unwrap_or(0).max(column.name().len()) as u16
    };
    let needed =
        |layout: &[Heading]| layout.iter().map(|&column| width(column) + 1).sum::<u16>() + 1;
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
    for (x, arrow, has_more) in [(0, "↑", shown.start > 0), (1, "↓", shown.end < rows)] {
        if has_more {
            picture.put(x, 0, Span::styled(arrow, theme.accent()));
        }
    }
    let mut x = 2;
    for &column in layout {
        picture.put(x, 0, Span::styled(column.name(), theme.faint()));
        for (index, y) in lines() {
            picture.put(
                x,
                y,
                column.cell(
                    review,
                    tally.as_ref(),
                    index,
                    pitch > 1 || index == cursor.index,
                    theme,
                ),
            );
        }
        x += width(column) + gap;
    }
    picture
}
