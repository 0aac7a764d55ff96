//! This module draws a bar for each group that a guess sorts the remaining codes into.

use mastermind::Part;
use ratatui::layout::Size;
use ratatui::text::Span;

use super::bars::{Bar, bars};
use super::{GuessColumn, Picture, marks};
use crate::teach::{Advantage, Comparison};
use crate::text::grouped;
use crate::tui::theme::Theme;

/// Each guess needs this many columns, in addition to the columns for its marks.
const LEAST_ROOM: u16 = 22;
/// This label follows the bar of the feedback that the guess actually got.
const GOT: &str = " ◂ got";

/// Draws a chart for each guess. The charts go side by side, or one above the other if they do not
/// fit.
pub fn groups_chart(
    comparison: &Comparison,
    columns: &[GuessColumn],
    room: Size,
    theme: Theme,
) -> Picture {
    let largest = comparison.guesses.iter().map(|guess| guess.largest()).max().unwrap_or(1);
    let half = Size::new(room.width / 2 - 1, room.height);
    let is_wide = half.width >= 2 * comparison.rules.pegs() as u16 + LEAST_ROOM;
    let room = if is_wide { half } else { Size::new(room.width, u16::MAX) };
    let charts = columns.iter().map(|column| chart(comparison, column, largest, room, theme));
    if is_wide {
        Picture::row(charts.map(|chart| chart.at_least(half.width, 0)), 2)
    } else {
        Picture::column(charts, 1)
    }
}

/// Draws the groups of one guess. A group of `largest` codes gets a bar of full length. The measure
/// that the lesson names is lit, whether that is the longest bar or a few words above the bars.
fn chart(
    comparison: &Comparison,
    column: &GuessColumn,
    largest: usize,
    room: Size,
    theme: Theme,
) -> Picture {
    let (parts, pegs) = (&column.grouping.parts, column.grouping.guess.pegs().len());
    let mut picture = column.with_measure(comparison, room.width, theme);
    if picture.height() == 1 && usize::from(room.height) > parts.len() + 3 {
        picture.push("");
    }
    let lines = usize::from(room.height.saturating_sub(picture.height())).max(2);
    let came = |part: &Part| column.got == Some(part.feedback);
    // If the groups do not all fit, the largest are kept, along with the group of the feedback that
    // the guess got.
    let mut shown = parts.clone();
    if shown.len() > lines {
        shown.truncate(lines - 1);
        if let Some(&part) = parts[lines - 1..].iter().find(|part| came(part))
            && lines > 2
        {
            shown[lines - 2] = part;
        }
    }
    let is_reason = comparison.advantage() == Advantage::SmallerLargestGroup;
    let bar = |part: &Part| Bar {
        label: marks(part.feedback, pegs, 1, theme).into(),
        length: part.codes as f64,
        caption: Span::styled(
            grouped(part.codes) + if came(part) { GOT } else { "" },
            theme.faint(),
        ),
        style: if is_reason && part.codes == parts[0].codes { column.style } else { theme.faint() },
    };
    // Both charts keep the same room for captions, so that their bars are on one scale.
    let caption_width = (grouped(largest).len() + GOT.chars().count()) as u16;
    picture.append(bars(
        shown.iter().map(bar).collect(),
        largest as f64,
        room.width,
        caption_width,
    ));
    if shown.len() < parts.len() {
        picture.push(Span::styled(format!("{} groups in all", parts.len()), theme.faint()));
    }
    picture
}
