//! This module draws the player's main figures in a line, each above its label.

use mastermind::Rules;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Picture;
use crate::store::Stats;
use crate::tui::theme::Theme;

/// Each figure needs this many columns to keep the longest labels apart.
const ROOM_FOR_FIGURE: u16 = 13;
const NO_FIGURE: &str = "-";

/// Draws the four figures of the result card.
pub fn card_figures(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let figures = [
        (stats.played.to_string(), "played"),
        (percent_won(stats), "won"),
        (stats.streak.to_string(), "streak"),
        (stats.best_streak.to_string(), "best"),
    ];
    line(&figures, width / figures.len() as u16, theme).centered(width)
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
    let lines = figures.chunks(per_line).map(|some| line(some, width / per_line as u16, theme));
    Picture::column(lines, 0).centered(width)
}

fn percent_won(stats: &Stats) -> String {
    stats.percent_won().map_or(NO_FIGURE.into(), |percent| format!("{percent}%"))
}

/// Draws figures side by side, each in the middle of `pitch` columns.
fn line(figures: &[(String, &'static str)], pitch: u16, theme: Theme) -> Picture {
    let draw = |(figure, label): &(String, &'static str)| {
        let lines = [figure.clone().bold(), Span::styled(*label, theme.faint())];
        Picture::column(lines.map(|text| Picture::line(text).centered(pitch)), 0)
    };
    Picture::row(figures.iter().map(draw), 0)
}
