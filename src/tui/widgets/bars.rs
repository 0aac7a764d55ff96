//! This module draws horizontal bar charts.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Picture, Table};
use crate::store::Stats;
use crate::tui::theme::Theme;

const LOST: &str = "lost";

pub struct Bar {
    pub label: Line<'static>,
    pub length: f64,
    /// The caption follows the bar, and usually gives its number.
    pub caption: Span<'static>,
    pub style: Style,
}

/// Draws a chart in which a bar of length `full` takes all the room that the labels and captions
/// leave. Any length above zero gets at least one column.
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

/// Draws a bar for the games won in each number of guesses, from the fewest to the most, and then a
/// bar for the losses.
pub fn wins_chart(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let histogram = &stats.histogram;
    let first = histogram.iter().position(|&wins| wins > 0).unwrap_or(0);
    let end = histogram.iter().rposition(|&wins| wins > 0).map_or(0, |last| last + 1);
    let digits = if stats.lost() > 0 { LOST.len() } else { end.to_string().len() };
    let bar = |label: String, games: usize, style| Bar {
        label: Line::styled(format!("{label:>digits$}"), theme.faint()),
        length: games as f64,
        caption: Span::styled(games.to_string(), theme.faint()),
        style,
    };
    let mut chart = Vec::new();
    for (&wins, guesses) in histogram[first..end].iter().zip(first + 1..) {
        chart.push(bar(guesses.to_string(), wins, theme.good()));
    }
    if stats.lost() > 0 {
        chart.push(bar(LOST.into(), stats.lost(), theme.bad()));
    }
    let most = histogram.iter().copied().fold(stats.lost().max(1), usize::max);
    bars(chart, most as f64, width, most.to_string().len() as u16)
}
