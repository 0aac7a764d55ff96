//! This module draws the player's main figures in a line, each above its label.

use mastermind::Rules;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Picture;
use crate::store::Stats;
use crate::tui::theme::Theme;

/// Figures stand in one line if there are this many columns for each.
const ROOM_FOR_FIGURE: u16 = 11;
const NO_FIGURE: &str = "-";

/// Draws the four figures of the result card.
pub fn card_figures(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let figures = [
        (stats.played.to_string(), "played"),
        (percent_won(stats), "won"),
        (stats.streak.to_string(), "streak"),
        (stats.best_streak.to_string(), "best"),
    ];
    columns(&figures, figures.len(), width, theme)
}

/// Draws the figures of the statistics, in two lines if one is too narrow. Only the classic board
/// has a daily streak.
pub fn all_figures(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let mut figures = vec![
        (stats.played.to_string(), "played"),
        (percent_won(stats), "won"),
        (stats.average().map_or(NO_FIGURE.into(), |average| format!("{average:.2}")), "average"),
        (stats.streak.to_string(), "streak"),
        (stats.best_streak.to_string(), "best streak"),
    ];
    if stats.rules == Rules::CLASSIC {
        figures.push((stats.daily_streak.to_string(), "daily streak"));
    }
    let all = figures.len();
    let per_line = if all as u16 * ROOM_FOR_FIGURE <= width { all } else { all.div_ceil(2) };
    columns(&figures, per_line, width, theme)
}

fn percent_won(stats: &Stats) -> String {
    stats.percent_won().map_or(NO_FIGURE.into(), |percent| format!("{percent}%"))
}

/// Draws figures in lines of `per_line`, with equal gaps between the columns.
fn columns(
    figures: &[(String, &'static str)],
    per_line: usize,
    width: u16,
    theme: Theme,
) -> Picture {
    let column = |first: usize| {
        let mut lines = Vec::new();
        for (figure, label) in figures.iter().skip(first).step_by(per_line) {
            lines.extend([figure.clone().bold(), Span::styled(*label, theme.faint())]);
        }
        let widest = lines.iter().map(Span::width).max().unwrap_or(0) as u16;
        Picture::column(lines.into_iter().map(|text| Picture::line(text).centered(widest)), 0)
    };
    let columns: Vec<_> = (0..per_line).map(column).collect();
    let spare = width.saturating_sub(columns.iter().map(Picture::width).sum());
    Picture::row(columns, spare / per_line as u16).centered(width)
}
