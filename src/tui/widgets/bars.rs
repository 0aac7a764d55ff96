//! Bars that run across.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Picture, Table};
use crate::store::Stats;
use crate::tui::theme::Theme;

const LOST: &str = "lost";

pub struct Bar {
    pub label: Line<'static>,
    pub length: f64,
    /// What follows it, such as its number.
    pub caption: Span<'static>,
    pub style: Style,
}

/// A bar of length `full` takes all the room that labels and captions leave. Only zero has no bar.
pub fn bars(bars: Vec<Bar>, full: f64, width: u16, caption_width: u16) -> Picture {
    let left = bars.iter().map(|bar| bar.label.width()).max().unwrap_or(0) as u16 + 1;
    let room = width.saturating_sub(left + 1 + caption_width).max(1);
    let mut table = Table::default();
    for bar in bars {
        let length = (bar.length / full * f64::from(room)).ceil() as usize;
        let mut drawn = Line::from(Span::styled("▇".repeat(length), bar.style));
        drawn.push_span(if length > 0 { " " } else { "" });
        drawn.push_span(bar.caption);
        table.push([bar.label, drawn]);
    }
    table.picture(1)
}

/// Wins by their guesses, from the shortest to the longest, and then the losses. If `this_game` is given, only its bar
/// has color, and the `most` bars nearest to it are shown.
pub fn wins_chart(
    stats: &Stats,
    this_game: Option<usize>,
    most: usize,
    width: u16,
    theme: Theme,
) -> Picture {
    let histogram = &stats.histogram;
    let first = histogram.iter().position(|&wins| wins > 0).unwrap_or(0);
    let end = histogram.iter().rposition(|&wins| wins > 0).map_or(0, |last| last + 1);
    let first = this_game
        .unwrap_or(0)
        .saturating_sub(most / 2 + 1)
        .min(end.saturating_sub(most))
        .max(first);
    let end = end.min(first.saturating_add(most));
    let digits = if stats.lost() > 0 { LOST.len() } else { end.to_string().len() };
    let mut chart = Vec::new();
    for (&wins, guesses) in histogram[first..end].iter().zip(first + 1..) {
        let is_this = this_game == Some(guesses);
        let caption = format!("{wins}{}", if is_this { " ◂ this game" } else { "" });
        chart.push(Bar {
            label: Line::styled(format!("{guesses:>digits$}"), theme.faint()),
            length: wins as f64,
            caption: Span::styled(caption, if is_this { Style::new() } else { theme.faint() }),
            style: if is_this || this_game.is_none() { theme.good() } else { theme.faint() },
        });
    }
    if stats.lost() > 0 {
        let (label, caption) = (
            Line::styled(LOST, theme.faint()),
            Span::styled(stats.lost().to_string(), theme.faint()),
        );
        chart.push(Bar { label, length: stats.lost() as f64, caption, style: theme.bad() });
    }
    let caption_width = chart.iter().map(|bar| bar.caption.width()).max().unwrap_or(0) as u16;
    bars(
        chart,
        histogram.iter().copied().fold(stats.lost().max(1), usize::max) as f64,
        width,
        caption_width,
    )
}
