//! This module draws what the opening screen offers someone who has played before.

use jiff::{Timestamp, ZonedDateTime};
use mastermind::Rules;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Cursor, POINTER, Picture, Table, list_line};
use crate::play::{Countdown, Match, Named, NextDaily, Session, Task, start_of};
use crate::store::{Archive, Stats};
use crate::text::{board_name, capitalized, cut, progress, reward, training, uncapitalized};
use crate::tui::keymap::Action;
use crate::tui::theme::Theme;

/// The longest name of an offer takes this many columns.
const NAME_WIDTH: u16 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Resume,
    Daily,
    Training,
}

impl Offer {
    /// The opening screen makes at most this many offers.
    pub const MOST: u16 = 3;

    fn name(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Daily => "Daily game",
            Self::Training => "Training",
        }
    }
}

pub struct Today {
    /// Each offer comes with a few words about its state, such as `not played yet`.
    pub offers: Vec<(Offer, String)>,
    /// This counts down to the next daily game, once today's is finished.
    countdown: Option<Countdown>,
    midnight: Option<Timestamp>,
    stats: Stats,
}

impl Today {
    pub fn new(archive: &Archive, rules: Rules) -> Self {
        let now = ZonedDateTime::now();
        let is_todays = |game: &Session| game.day().is_some_and(|daily| daily.date == now.date());
        let next = archive.next_daily(&now);
        let countdown = if let NextDaily::After(countdown) = next { Some(countdown) } else { None };
        let mut daily = match countdown {
            Some(countdown) => format!("next {}", reward::wait_for_daily(countdown)),
            None if archive.entries.iter().any(|entry| is_todays(&entry.session)) => "begun".into(),
            None => "not played yet".into(),
        };
        let streak = archive.daily_streak(now.date(), &now).days;
        if streak > 0 {
            daily += &format!("; streak {streak}");
        }
        let unfinished = archive.latest_unfinished();
        let mut offers = Vec::from_iter(
            unfinished.map(|entry| (Offer::Resume, place_in(&entry.session, rules))),
        );
        offers.push((Offer::Daily, daily));
        offers.push((Offer::Training, training::waiting(&archive.course(now.date()), now.date())));
        let midnight = now.date().tomorrow().ok().and_then(|date| start_of(date, &now));
        Self { offers, countdown, midnight, stats: archive.stats(rules, &now) }
    }

    /// Returns when to look whether the offers have changed, as the countdown or the date does.
    pub fn next_look(&self) -> Option<Timestamp> {
        self.countdown.map(|countdown| countdown.changes_at).or(self.midnight)
    }

    /// Draws the offers as a list. Its items are counted from 1, since the seed prompt is item 0.
    pub fn list(&self, cursor: &Cursor, gap: u16, width: u16, theme: Theme) -> Picture {
        let column_gap = if width >= 48 { 3 } else { 1 };
        let room = usize::from(width - POINTER - NAME_WIDTH - column_gap);
        let mut table = Table::with_widths([NAME_WIDTH]);
        for (offer, state) in &self.offers {
            // In a narrow window, the words after the last comma or semicolon are dropped.
            let first_half = state.rsplit_once([';', ',']).map_or(&state[..], |halves| halves.0);
            let state = if state.len() > room { first_half } else { state };
            table.push([offer.name().bold(), Span::styled(cut(state, room), theme.faint())]);
        }
        let item = |(line, index)| {
            list_line(line, index, cursor, width, theme)
                .clickable(vec![Action::Select(index), Action::Enter])
        };
        Picture::column(table.lines(column_gap).into_iter().zip(1..).map(item), gap)
    }

    /// Says how good the player is, in one line.
    pub fn rank(&self, width: u16, theme: Theme) -> Line<'static> {
        let faint = |text: String| Span::styled(text, theme.faint());
        let Some((rank, strength)) = self.stats.rank().zip(self.stats.strength()) else {
            let sentence = progress::strength(&self.stats);
            return faint(if sentence.len() <= width.into() { sentence } else { String::new() })
                .into();
        };
        let name = Span::styled(capitalized(rank.name()), theme.good());
        let mut line = Line::from(vec![faint("Your rank: ".into()), name]);
        let figure = format!(", at {strength:.1} guesses a game");
        if line.width() + figure.len() <= width.into() {
            line.push_span(faint(figure));
        }
        line
    }
}

/// Returns a phrase that says which game is unfinished, and how far it has come. The game's board
/// is named if it is not the `usual` one.
fn place_in(game: &Session, usual: Rules) -> String {
    let mut name = uncapitalized(&game.label().name);
    if game.rules() != usual {
        name += &format!(" ({})", board_name::tag(game.rules()));
    }
    let name = if game.is_practice() { format!("practice on {name}") } else { name };
    match game.task() {
        _ if Match::of(game).is_some() => "the match for two".into(),
        Task::Break => {
            format!("{name}, guess {} of {}", game.rows().len() + 1, game.rules().guesses())
        }
        Task::Solve => name,
    }
}
