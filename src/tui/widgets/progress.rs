//! This module draws the three answers that the statistics give: how good the player is, whether
//! they are getting better, and what they should work on.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::bars::{Bar, bars};
use super::{Picture, paragraph, styled_paragraph};
use crate::play::Named;
use crate::store::{Direction, Stats, Trend};
use crate::teach::{Habit, Rank};
use crate::text::{capitalized, count_in_figures, habit, progress};
use crate::tui::theme::Theme;

/// With fewer columns than this, the habits go by their short names.
const ROOM_FOR_TITLES: u16 = 60;
/// A cost of this many guesses fills a bar, unless another cost is larger.
const SMALLEST_FULL_BAR: f64 = 0.1;

/// Draws the player's rank in the list of all ranks, and their strength.
pub fn strength(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let mut picture = stats.rank().map(|rank| ranks(rank, width, theme)).unwrap_or_default();
    picture.append(paragraph(&(progress::strength(stats) + "."), width, Style::new().bold()));
    if let Some(yardsticks) = progress::yardsticks(stats) {
        picture.append(paragraph(&yardsticks, width, theme.faint()));
    }
    picture
}

/// Draws the ranks in order and highlights the player's own. If they do not all fit, only the
/// player's rank is drawn.
fn ranks(own: Rank, width: u16, theme: Theme) -> Picture {
    let name = |rank: Rank| {
        let name = capitalized(rank.name());
        if rank == own {
            Picture::line(Span::styled(format!("[{name}]"), theme.good().bold()))
        } else {
            Picture::line(Span::styled(name, theme.faint()))
        }
    };
    let all = Picture::row(Rank::all().map(name), 2);
    if all.width() <= width { all } else { name(own) }
}

/// Draws the answer to whether the player's last games were better than the games before.
pub fn trend(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let (answer, reason) = match Trend::of(&stats.costs) {
        Err(missing) => (
            "Too soon to say.".bold(),
            format!("It takes {}.", count_in_figures(missing, "more game")),
        ),
        Ok(Trend { direction, recent, earlier }) => {
            let answer = match direction {
                Direction::Improving => Span::styled("Yes.", theme.good()),
                Direction::Unclear => "No clear change.".bold(),
                Direction::Slipping => Span::styled("Not lately.", theme.warning()),
            };
            let [recent, earlier] = [recent, earlier].map(|cost| stats.par.unwrap_or(0.0) + cost);
            (answer, format!("You need {recent:.2} now, and needed {earlier:.2} before."))
        }
    };
    styled_paragraph([answer, reason.into()], width)
}

/// Draws a chart of what each habit has cost, with the line of the habit to work on lit. Where the
/// chart has only short names, that habit is also named above it.
pub fn what_to_work_on(stats: &Stats, width: u16, theme: Theme) -> Picture {
    if stats.costs.is_empty() {
        return paragraph("Your graded games will show it here.", width, theme.faint());
    }
    let answer = match stats.next {
        Some(_) if width >= ROOM_FOR_TITLES => None,
        Some(habit) => Some(habit::title(habit, stats.rules) + "."),
        None => Some("No habit costs you much. Keep playing.".into()),
    };
    let mut picture =
        answer.map(|answer| paragraph(&answer, width, Style::new().bold())).unwrap_or_default();
    picture.push(Span::styled("Guesses lost in an average game:", theme.faint()));
    let costs = progress::recent_costs(stats);
    let full = costs.iter().map(|&(_, cost, _)| cost).fold(SMALLEST_FULL_BAR, f64::max);
    let bar = |(habit, cost, figure): (Option<Habit>, f64, String)| {
        let name = match habit {
            Some(habit) if width >= ROOM_FOR_TITLES => habit::title(habit, stats.rules),
            Some(habit) => habit::brief(habit).into(),
            None => "Other".into(),
        };
        let is_next = habit.is_some() && habit == stats.next;
        let words = if is_next { theme.warning().bold() } else { Style::new() };
        Bar {
            label: Span::styled(name, words).into(),
            length: if figure == "0.00" { 0.0 } else { cost },
            caption: Span::styled(figure, words),
            style: if is_next { theme.warning() } else { theme.faint() },
        }
    };
    picture.append(bars(costs.into_iter().map(bar).collect(), full, width, 4));
    picture
}
