//! A player's statistics as figures and charts.

use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::bars::{Bar, bars};
use super::{Picture, paragraph, wins_chart};
use crate::store::{Direction, RECENT_GAMES, Stats, Trend};
use crate::text::{chart, count, cut, progress};
use crate::tui::theme::Theme;

/// With fewer columns, the figures take two lines.
const ONE_LINE: u16 = 72;

/// Each is a figure over its meaning.
pub fn figures(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let par = stats.par.map(|par| format!(" (par {par:.2})")).unwrap_or_default();
    let average = stats.average().map_or("-".into(), |average| format!("{average:.2}"));
    let mut figures: Vec<(String, String)> = vec![
        (format!("{} of {}", stats.won(), stats.played), "games won".into()),
        (average, format!("guesses{par}")),
        (count(stats.streak, "win"), format!("in a row, best {}", stats.best_streak)),
    ];
    if stats.rules == Rules::CLASSIC {
        figures.push((count(stats.daily_streak, "day"), "daily streak".into()));
    }
    let across = if width >= ONE_LINE { figures.len() } else { 2 };
    let widest = |column: usize| {
        let cells = figures.iter().skip(column).step_by(across);
        cells.map(|(figure, meaning)| figure.len().max(meaning.len()) as u16).max().unwrap_or(0)
    };
    let gap = width.saturating_sub((0..across).map(widest).sum()) / across as u16;
    let mut picture = Picture::default();
    for (place, (figure, meaning)) in figures.iter().enumerate() {
        let x = (0..place % across).map(|column| widest(column) + gap.max(2)).sum();
        let y = (place / across * 2) as u16;
        picture.put(x, y, figure.clone().bold());
        picture.put(x, y + 1, Span::styled(meaning.clone(), theme.faint()));
    }
    picture
}

pub fn costs(stats: &Stats, room: Size, theme: Theme) -> Picture {
    if stats.costs.is_empty() {
        return paragraph(
            "Each game that counts is graded, and shows here.",
            room.width,
            theme.faint(),
        );
    }
    let (verdict, figures) = progress::trend(stats);
    let tone = match Trend::of(&stats.costs).map(|trend| trend.direction) {
        Ok(Direction::Improving) => theme.good(),
        Ok(Direction::Slipping) => theme.warning(),
        _ => Style::new().bold(),
    };
    let mut words = paragraph(&format!("{verdict} {figures}"), room.width, Style::new());
    words.put(0, 0, Span::styled(verdict, tone));

    let height = room.height.saturating_sub(words.height()).max(2);
    let columns = chart::columns(&stats.costs, room.width.into(), height.into(), theme.ascii);
    let recent = chart::first_column_of_last(RECENT_GAMES, stats.costs.len(), room.width.into());
    let mut picture = Picture::default();
    for line in columns {
        let [earlier, last] =
            [line.chars().take(recent).collect::<String>(), line.chars().skip(recent).collect()];
        picture.push(Line::from_iter([
            Span::styled(earlier, theme.faint()),
            Span::styled(last, theme.accent().not_bold()),
        ]));
    }
    picture.append(words);
    picture
}

pub fn habits(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let Some(largest) = stats.method.iter().map(|&(_, cost)| cost).reduce(f64::max) else {
        return paragraph("No game has been graded yet.", width, theme.faint());
    };
    let label_width = usize::from(width.saturating_sub(10)).min(38);
    let bar = |&(habit, cost): &(_, f64)| Bar {
        label: format!("{:<label_width$}", cut(&progress::habit(habit, stats), label_width)).into(),
        length: if cost < 0.005 { 0.0 } else { cost },
        caption: Line::styled(format!("{cost:.2}"), theme.faint()),
        style: if cost == largest { theme.warning() } else { theme.faint() },
    };
    bars(stats.method.iter().map(bar).collect(), largest.max(0.01), width, 4)
}

pub fn wins(stats: &Stats, width: u16, theme: Theme) -> Picture {
    if stats.won() == 0 {
        return paragraph("No wins yet.", width, theme.faint());
    }
    wins_chart(&stats.histogram, None, usize::MAX, width, theme)
}
