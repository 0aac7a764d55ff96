//! What the opening screen has for someone who has played before. Each panel is the same size
//! before the records are read, so that nothing moves when they arrive.

use jiff::ZonedDateTime;
use mastermind::Rules;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Picture};
use crate::play::{Match, Named, Session, Task};
use crate::store::{Archive, Stats};
use crate::teach::strength::FEWEST_GAMES;
use crate::text::{capitalized, count, cut, habit, progress, result, training};
use crate::tui::keymap as key;
use crate::tui::theme::Theme;

/// With fewer columns, an offer has no name beside its key.
const WIDE: u16 = 56;

pub struct Today {
    daily: String,
    training: String,
    unfinished: Option<String>,
    stats: Stats,
}

impl Today {
    pub fn new(archive: &Archive, rules: Rules) -> Self {
        let now = ZonedDateTime::now();
        let is_todays = |game: &Session| game.day().is_some_and(|daily| daily.date == now.date());
        let is_done = archive
            .entries
            .iter()
            .any(|entry| entry.session.is_over() && is_todays(&entry.session));
        let stats = archive.stats(rules, &now);
        let streak = if stats.rules == Rules::CLASSIC {
            stats.daily_streak
        } else {
            archive.stats(Rules::CLASSIC, &now).daily_streak
        };
        let streak =
            if streak > 0 { format!(" {} in a row.", count(streak, "day")) } else { String::new() };
        Self {
            daily: format!("{}{streak}", if is_done { "Done." } else { "Not played yet." }),
            training: training::waiting(&archive.course(), now.date()),
            unfinished: archive.latest_unfinished().map(|entry| unfinished(&entry.session)),
            stats,
        }
    }

    /// Each is one key or one click away.
    pub fn offers(today: Option<&Self>, width: u16, theme: Theme) -> Picture {
        let (inner, mut inside) = (width - Panel::SIDES, Picture::blank(0, 3));
        let mut offers = vec![
            (key::DAILY, "Daily game", today.map(|today| &today.daily)),
            (key::TRAIN, "Training", today.map(|today| &today.training)),
        ];
        offers.extend(
            today
                .and_then(|today| today.unfinished.as_ref())
                .map(|game| (key::RESUME, "Resume", Some(game))),
        );
        for ((binding, name, state), y) in offers.into_iter().zip(0..) {
            let name = if width >= WIDE {
                format!("{name:<12}")
            } else {
                format!("{:<9}", name.trim_end_matches(" game"))
            };
            let left = inside
                .put(0, y, Line::from_iter([format!("{:<4}", binding.label).bold(), name.into()]))
                .right();
            inside.put(
                left,
                y,
                Span::styled(
                    cut(state.map_or("", String::as_str), (inner - left).into()),
                    theme.faint(),
                ),
            );
            inside.target(Rect::new(0, y, inner, 1), Vec::from_iter(binding.action()));
        }
        Panel::new("Today", theme).around(inside, width)
    }

    /// The rank, and what to work on. `is_brief` leaves out the frame and all but the rank.
    pub fn standing(today: Option<&Self>, is_brief: bool, width: u16, theme: Theme) -> Picture {
        let mut inside = Picture::blank(0, if is_brief { 1 } else { 2 });
        if let Some(Self { stats, .. }) = today {
            let rank = stats
                .rank()
                .map(|rank| format!("{:<10}", capitalized(rank.name())))
                .unwrap_or_default();
            let strength = match stats.strength() {
                Some(strength) if width < WIDE => format!("{strength:.2} guesses a game"),
                None if width < WIDE => {
                    format!("{} of {FEWEST_GAMES} games toward a rating", stats.costs.len())
                }
                _ => progress::strength(stats) + ".",
            };
            inside.put(0, 0, Line::from_iter([Span::styled(rank, theme.good()), strength.into()]));
            if let Some(next) = stats.next.filter(|_| !is_brief) {
                let name = if width < WIDE {
                    habit::brief(next).into()
                } else {
                    habit::title(next, stats.rules) + "."
                };
                inside.put(
                    0,
                    1,
                    Line::from_iter([Span::styled("Next      ", theme.faint()), name.into()]),
                );
            }
        }
        if is_brief { inside } else { Panel::new("You", theme).around(inside, width) }
    }
}

fn unfinished(game: &Session) -> String {
    let name = game.label().name;
    let name =
        if game.is_practice() { format!("Practice on {}", name.to_lowercase()) } else { name };
    match game.task() {
        _ if Match::of(game).is_some() => "The match for two.".into(),
        Task::Break => format!("{name}, after {}.", result::moves(game)),
        Task::Solve => name + ".",
    }
}
