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
        (stats.streak.to_string(), "win streak"),
        (stats.best_streak.to_string(), "best"),
    ];
    line(&figures, width, theme)
}

/// Draws the figures of the statistics, in two lines if one is too narrow. Only the classic board
/// has a daily streak.
pub fn all_figures(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let mut figures = vec![
        (stats.played.to_string(), "played"),
        (percent_won(stats), "won"),
        (stats.average().map_or(NO_FIGURE.into(), |average| format!("{average:.2}")), "average"),
        (format!("{}, best {}", stats.streak, stats.best_streak), "win streak"),
    ];
    if stats.rules == Rules::CLASSIC {
        let daily = stats.daily_streak;
        figures.push((format!("{}, best {}", daily.days, daily.best), "daily streak"));
    }
    let all = figures.len();
    let per_line = if all as u16 * ROOM_FOR_FIGURE <= width { all } else { all.div_ceil(2) };
    Picture::column(figures.chunks(per_line).map(|figures| line(figures, width, theme)), 0)
}

fn percent_won(stats: &Stats) -> String {
    stats.percent_won().map_or(NO_FIGURE.into(), |percent| format!("{percent}%"))
}

/// Draws figures side by side, with equal gaps between them.
fn line(figures: &[(String, &'static str)], width: u16, theme: Theme) -> Picture {
    let column = |(figure, label): &(String, &'static str)| {
        let widest = figure.len().max(label.len()) as u16;
        let texts = [figure.clone().bold(), Span::styled(*label, theme.faint())];
        Picture::column(texts.map(|text| Picture::line(text).centered(widest)), 0)
    };
    let columns: Vec<_> = figures.iter().map(column).collect();
    let spare = width.saturating_sub(columns.iter().map(Picture::width).sum());
    Picture::row(columns, spare / figures.len() as u16).centered(width)
}
