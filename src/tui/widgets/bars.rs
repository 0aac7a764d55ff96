//! This module draws horizontal bar charts.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Cursor, Picture, Table};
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

/// This says how much of the chart of wins to draw, and what to light in it.
#[derive(Clone, Copy)]
pub enum Wins {
    All,
    /// The bar of one game is lit, and at most this many `bars` are drawn around it. `won_in` is
    /// `None` if that game was lost.
    Around {
        won_in: Option<usize>,
        bars: usize,
    },
}

/// Draws a bar for the games won in each number of guesses, from the fewest to the most, and then a
/// bar for the losses. A lit bar never stands alone: one guess fewer and one more have their bars
/// too, even at zero.
pub fn wins_chart(stats: &Stats, wins: Wins, width: u16, theme: Theme) -> Picture {
    let (histogram, limit) = (&stats.histogram, stats.histogram.len());
    let mut shown = Vec::from_iter((1..=limit).filter(|guesses| histogram[guesses - 1] > 0));
    match wins {
        Wins::Around { won_in: Some(guesses), .. } => shown.extend([guesses - 1, guesses + 1]),
        Wins::Around { won_in: None, .. } if shown.is_empty() => shown.push(limit),
        _ => {}
    }
    let first = shown.iter().min().map_or(1, |&fewest| fewest.max(1));
    let end = shown.iter().max().map_or(0, |&most| most.min(limit));
    let mut counts: Vec<_> =
        (first..=end).map(|guesses| (Some(guesses), histogram[guesses - 1])).collect();
    if stats.lost() > 0 {
        counts.push((None, stats.lost()));
    }
    let most = counts.iter().map(|&(_, games)| games).fold(1, usize::max);
    if let Wins::Around { won_in, bars } = wins {
        let index = counts.iter().position(|&(guesses, _)| guesses == won_in).unwrap_or(0);
        counts = counts[Cursor { index }.window(counts.len(), bars.min(counts.len()))].to_vec();
    }
    let digits = if stats.lost() > 0 { LOST.len() } else { end.to_string().len() };
    let bar = |(guesses, games): (Option<usize>, usize)| {
        let color = if guesses.is_some() { theme.good() } else { theme.bad() };
        let (style, words) = match wins {
            Wins::All => (color, theme.faint()),
            Wins::Around { won_in, .. } if won_in == guesses => (color, Style::new().bold()),
            Wins::Around { .. } => (theme.faint(), theme.faint()),
        };
        let label = guesses.map_or(LOST.into(), |guesses| guesses.to_string());
        Bar {
            label: Span::styled(format!("{label:>digits$}"), words).into(),
            length: games as f64,
            // A stub keeps a count of zero from being read as part of its label.
            caption: Span::styled(if games == 0 { "▏ 0".into() } else { games.to_string() }, words),
            style,
        }
    };
    bars(counts.into_iter().map(bar).collect(), most as f64, width, most.to_string().len() as u16)
}
