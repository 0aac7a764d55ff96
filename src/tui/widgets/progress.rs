//! A player's statistics as pictures.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Sparkline, SparklineBar};

use super::bars::{Bar, bars};
use super::{Picture, paragraph};
use crate::play::Named;
use crate::store::{Direction, Stats, Trend};
use crate::teach::Rank;
use crate::teach::strength::{RECENT_GAMES, latest};
use crate::text::{capitalized, habit, progress};
use crate::tui::theme::Theme;

/// The weak end of the scale of ranks.
const WEAKEST: f64 = 6.5;
/// With fewer columns, the ranks' names would run together.
const ROOM_FOR_RANKS: u16 = 50;

/// Where the player stands among the ranks, or where there are none, beside par.
pub fn standing(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let Some(((strength, rank), par)) = stats.strength().zip(stats.rank()).zip(stats.par) else {
        let par =
            stats.par.map(|par| format!(" Perfect play is par {par:.2}.")).unwrap_or_default();
        return paragraph(
            &format!("It goes by what your choices cost, with luck taken out.{par}"),
            width,
            theme.faint(),
        );
    };
    let edges: Vec<f64> =
        [WEAKEST].into_iter().chain(Rank::FROM.map(|(_, from)| from)).chain([par]).collect();
    let (place, ranks) = (rank as usize, Rank::NAMES.len());
    let within = ((edges[place] - strength) / (edges[place] - edges[place + 1])).clamp(0.0, 1.0);
    let ratio = (place as f64 + within) / ranks as f64;
    let mut picture = Picture::default();
    let x = ((f64::from(width) * ratio) as u16).min(width - 1);
    picture.put(x, 0, Span::styled("▼", theme.good()));
    picture.put(if x + 5 <= width { x + 2 } else { x - 4 }, 0, Span::styled("you", theme.good()));
    let gauge = LineGauge::default().ratio(ratio).label("").filled_symbol(line::THICK.horizontal);

    picture.widget(
        Rect::new(0, 1, width, 1),
        gauge.filled_style(theme.good()).unfilled_style(theme.faint()),
    );
    for (index, &(other, name)) in Rank::NAMES.iter().enumerate() {
        let x = index as u16 * width / ranks as u16;
        if other == rank || width >= ROOM_FOR_RANKS {
            let style = if other == rank { theme.good() } else { theme.faint() };
            picture.put(x, 2, Span::styled(capitalized(name), style));
        }
        if index > 0 {
            picture.put(x, 3, Span::styled(format!("{:.2}", edges[index]), theme.faint()));
        }
    }
    picture
}

/// What each game's choices cost, with the latest lit, over the trend.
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
    let (costs, height) = (
        latest(&stats.costs, room.width.into()),
        room.height.saturating_sub(words.height()).max(2),
    );
    let (top, eighths) = (costs.iter().copied().fold(0.5, f64::max), 8 * u64::from(height));
    let column = |(game, cost): (usize, &f64)| {
        let style = if game + RECENT_GAMES >= costs.len() {
            theme.accent().not_bold()
        } else {
            theme.faint()
        };
        // At least a sliver, so that a game with no cost still shows.
        let bar = SparklineBar::from(((cost / top * eighths as f64) as u64).max(1)).style(style);
        vec![bar; (usize::from(room.width) / costs.len()).min(2)]
    };
    let mut picture = Picture::default();
    let columns = Sparkline::default().max(eighths).data(costs.iter().enumerate().flat_map(column));
    picture.widget(Rect::new(0, 0, room.width, height), columns);
    // The columns fill from the left, so the scale stands on the right while there is room.
    let label = format!("{top:.2} guesses");
    if 2 * costs.len() + label.len() < room.width.into() {
        picture.put(2 * costs.len() as u16 + 1, 0, Span::styled(label, theme.faint()));
    }
    picture.append(words);
    picture
}

/// What missing each habit costs, with a tick for those that are kept and a pointer at the next.
pub fn habits(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let bar = |(kind, cost, is_kept)| {
        let name =
            if width >= 60 { habit::title(kind, stats.rules) } else { habit::brief(kind).into() };
        let is_next = stats.next == Some(kind);
        let label = match (is_next, is_kept) {
            (true, _) => [Span::styled("▸ ", theme.warning()), name.bold()],
            (_, true) => [Span::styled("✓ ", theme.good()), name.into()],
            _ => [Span::styled("· ", theme.faint()), name.into()],
        };
        let caption = if stats.graded > 0 { format!("{cost:.2}") } else { String::new() };
        Bar {
            label: Line::from_iter(label),
            length: if cost < 0.005 { 0.0 } else { cost },
            caption: caption.into(),
            style: if is_next { theme.warning() } else { theme.faint() },
        }
    };
    let largest = stats.habits.iter().fold(0.1, |largest, habit| habit.1.max(largest));
    bars(stats.habits.map(bar).into(), largest, width, 4)
}
