//! A row's lesson: what went wrong, the better guess, and the picture of the two.

use mastermind::Terms;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Column, Picture, comparison_picture, paragraph};
use crate::teach::{Analysis, Comparison};
use crate::text::lesson as words;
use crate::tui::theme::Theme;

/// With fewer lines, the better guess goes first, since the picture is out of view.
const ROOM_FOR_PICTURE: u16 = 9;
const ROOM_FOR_GAP: u16 = 7;

pub fn lesson_picture(analysis: &Analysis, index: usize, room: Size, theme: Theme) -> Picture {
    let (row, lesson) = (&analysis.review.rows()[index], &analysis.lessons[index]);
    let comparison = &lesson.comparison;
    let yours = Column::new("yours", theme.grade(row.grade), comparison.worse());
    let mut columns = vec![Column { got: Some(row.row.feedback()), ..yours }];
    let name = if lesson.better.is_some() { "better" } else { "best" };
    columns.extend(comparison.guesses.get(1).map(|other| Column::new(name, theme.good(), other)));

    let mut picture = Picture::default();
    if let Some(saving) = words::saving(analysis, index)
        && (room.height < ROOM_FOR_PICTURE || room.width < 50)
    {
        let saves = if comparison.is_last_guess() {
            "can win".into()
        } else {
            format!("saves {saving:.2}")
        };
        picture = columns[1].heading_in_line(room.width.saturating_sub(11), theme);
        picture.put(picture.width() + 1, 0, Span::styled(saves, theme.faint()));
    }
    let remark = words::remark(row, lesson, Terms::of(comparison.rules));
    picture.append(paragraph(&remark, room.width, Style::new().bold()));
    if let Some(remedy) = words::remedy(analysis, index) {
        picture.append(paragraph(&remedy, room.width, Style::new()));
    }
    if row.before == 1 && lesson.better.is_none() {
        return picture;
    }
    under_words(picture, comparison, &columns, room, theme)
}

/// `words`, and under them the picture of a comparison.
pub fn under_words(
    mut words: Picture,
    comparison: &Comparison,
    columns: &[Column],
    room: Size,
    theme: Theme,
) -> Picture {
    let within =
        |height| comparison_picture(comparison, columns, Size::new(room.width, height), theme);
    let rest = room.height.saturating_sub(words.height());
    // A line between the words and the picture is the first thing to go.
    let apart = within(rest.saturating_sub(1));
    if apart.height() < rest && rest >= ROOM_FOR_GAP {
        words.push("");
        words.append(apart);
    } else {
        words.append(within(rest));
    }
    words
}
