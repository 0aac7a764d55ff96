//! This module draws a row's lesson: what went wrong, the better guess, and a picture that compares
//! the two guesses.

use mastermind::Terms;
use ratatui::layout::Size;
use ratatui::style::Style;

use super::{GuessColumn, Picture, comparison_picture, paragraph};
use crate::teach::Analysis;
use crate::text::lesson;
use crate::tui::theme::Theme;

/// With fewer lines than this the picture is out of view, so the better guess is shown above the
/// words.
const ROOM_FOR_PICTURE: u16 = 9;
/// An empty line goes under the words only if at least this many lines are left there.
const ROOM_FOR_GAP: u16 = 7;

pub fn lesson_picture(analysis: &Analysis, index: usize, room: Size, theme: Theme) -> Picture {
    let (row, lesson) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let comparison = &lesson.comparison;
    // Beside a better guess, even a good one must not have the better guess's color.
    let is_outdone = comparison.guesses.len() > 1 && !lesson.is_fault;
    let style = if is_outdone { theme.warning() } else { theme.grade(row.grade) };
    let yours = GuessColumn::new("yours", style, comparison.worse());
    let mut columns = vec![GuessColumn { got: Some(row.row.feedback()), ..yours }];
    let better = comparison.guesses.get(1);
    columns.extend(better.map(|better| GuessColumn::new("better", theme.good(), better)));

    let mut picture = Picture::default();
    if let Some(better) = columns.get(1)
        && (room.height < ROOM_FOR_PICTURE || room.width < 50)
    {
        picture = better.heading_in_line(room.width, theme);
    }
    let remark = lesson::remark(row, lesson, Terms::of(comparison.rules));
    picture.append(paragraph(&remark, room.width, Style::new().bold()));
    if let Some(remedy) = lesson::remedy(analysis, index) {
        picture.append(paragraph(&remedy, room.width, Style::new()));
    }
    if row.before == 1 && lesson.better.is_none() {
        return picture;
    }

    let within =
        |height| comparison_picture(comparison, &columns, Size::new(room.width, height), theme);
    let rest = room.height.saturating_sub(picture.height());
    // The empty line between the words and the comparison is the first thing to be dropped.
    let apart = within(rest.saturating_sub(1));
    if apart.height() < rest && rest >= ROOM_FOR_GAP {
        picture.push("");
        picture.append(apart);
    } else {
        picture.append(within(rest));
    }
    picture
}
