//! This module draws the review's table of rows, in as much detail as its width allows.

use mastermind::{Review, RowReview};
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::{Cursor, POINTER, Picture, Table, chips, letters, list_line, marks};
use crate::text::game_sum::GameSum;
use crate::text::{grouped, review};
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

/// The table uses the first of these sets of columns that fits. They run from the fullest to the
/// barest.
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
            Marks => "Feedback",
            Codes => "Codes left",
            CodesAfter => "Left",
            Choice | Grade => "Choice",
            Luck => "Luck",
        }
    }

    fn cell(
        self,
        review: &Review,
        game_sum: Option<&GameSum>,
        index: usize,
        theme: Theme,
    ) -> Line<'static> {
        let row: &RowReview = &review.rows()[index];
        let (pegs, tone) = (row.row.guess().pegs(), theme.grade(row.grade));
        match self {
            Number => format!("{:>1$}", index + 1, review.rows().len().to_string().len()).into(),
            Pegs => chips(pegs, 1, theme).into(),
            Letters => letters(row.row.guess(), theme),
            Marks => marks(row.row.feedback(), pegs.len(), 1, theme).into(),
            Codes => {
                let digits = grouped(review.rows()[0].before).len();
                format!("{:>digits$} → {}", grouped(row.before), grouped(row.after)).into()
            }
            CodesAfter => grouped(row.after).into(),
            Choice => {
                let cost = game_sum
                    .and_then(|game_sum| game_sum.row_cost(index))
                    .map(|cost| format!(" +{cost}"));
                Line::from_iter([
                    Span::styled(format!("{:<6}", review::word(row.grade)), tone),
                    cost.unwrap_or_default().into(),
                ])
            }
            Grade => Span::styled(review::word(row.grade), tone).into(),
            Luck => game_sum.map(|game_sum| game_sum.row_luck(index)).unwrap_or_default().into(),
        }
    }
}

/// Draws the headings and as many rows as fit. The rows are a line apart if there is room.
pub fn review_table(review: &Review, cursor: &Cursor, room: Size, theme: Theme) -> Picture {
    let (rows, game_sum) = (review.rows().len(), GameSum::of(review));
    let are_apart = 2 * rows as u16 <= room.height;
    let table_of = |layout: &[Heading]| {
        let mut table = Table::default();
        table.push(layout.iter().map(|column| Span::styled(column.name(), theme.faint())));
        for index in 0..rows {
            table.push(
                layout.iter().map(|column| column.cell(review, game_sum.as_ref(), index, theme)),
            );
        }
        table
    };
    let width = room.width - POINTER;
    let fitting = LAYOUTS.into_iter().find(|layout| table_of(layout).width(1) <= width);
    let layout = fitting.unwrap_or(LAYOUTS[LAYOUTS.len() - 1]);
    let table = table_of(layout);
    let gap = 1 + (width.saturating_sub(table.width(1)) / layout.len() as u16).min(3);
    let lines = table.lines(gap);

    let shown = cursor.window(rows, usize::from(room.height) - 1);
    let arrow = |sign, has_more| Span::styled(if has_more { sign } else { " " }, theme.accent());
    let arrows = Picture::line(vec![arrow("↑", shown.start > 0), arrow("↓", shown.end < rows)]);
    let mut picture = Picture::row([arrows, Picture::line(lines[0].clone())], 0);
    let row = |index: usize| list_line(lines[index + 1].clone(), index, cursor, room.width, theme);
    picture.append(Picture::column(shown.map(row), u16::from(are_apart)));
    picture
}
