//! Statistics, a board at a time.

use jiff::ZonedDateTime;
use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::history::problems;
use super::{Go, Screen};
use crate::store::Stats;
use crate::text::{board_name, chart, count};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Message, Panel, Picture, Scroll, paragraph, wins_chart};
use crate::tui::worker::{Answer, Question};

const WIDEST: u16 = 116;
/// Narrower than this, the charts stand one above another.
const SIDE_BY_SIDE: u16 = 72;

#[derive(Default)]
pub struct Statistics {
    /// The board in play first. Empty until the records are read.
    boards: Vec<Stats>,
    shown: usize,
    problems: Option<Message>,
    scroll: Scroll,
}

impl Statistics {
    fn heading(&self, stats: &Stats, theme: Theme) -> Picture {
        let mut picture = Picture::from_iter([Span::styled("Statistics", theme.accent())]);
        let end = picture.put(14, 0, board_name::name(stats.rules)).right();
        if self.boards.len() > 1 {
            picture.button(11, 0, Span::styled(" ◂ ", theme.accent()), Action::Left);
            picture.button(end, 0, Span::styled(" ▸ ", theme.accent()), Action::Right);
        }
        picture
    }

    fn side_by_side(&self, stats: &Stats, room: Size, theme: Theme) -> Picture {
        let mut picture = self.heading(stats, theme);
        picture.push("");
        picture.append(figures(stats, room.width, theme));
        picture.push("");
        let (top, left) = (picture.height(), room.width * 5 / 8);
        let (right, height) = (room.width - left - 1, room.height.saturating_sub(top).min(18));
        let costs =
            costs(stats, Size::new(left - Panel::SIDES, height.saturating_sub(Panel::ENDS)), theme);
        picture.append(Panel::new(COSTS, theme).sized(costs, left, height));
        let wins = wins(stats, right - Panel::SIDES, theme);
        let room = Size::new(right, height);
        picture.place(
            left + 1,
            top,
            self.scroll.tall_panel(Panel::new(WINS, theme), wins, room, "↓ more"),
        );
        picture
    }

    fn stacked(&self, stats: &Stats, room: Size, theme: Theme) -> Picture {
        let width = room.width - Panel::SIDES;
        let mut inside = paragraph(&board_name::name(stats.rules), width, Default::default());
        inside.push("");
        inside.append(figures(stats, width, theme));
        for (title, chart) in
            [(COSTS, costs(stats, Size::new(width, 6), theme)), (WINS, wins(stats, width, theme))]
        {
            inside.push("");
            inside.push(Span::styled(title, theme.accent()));
            inside.append(chart);
        }
        self.scroll.panel(Panel::new("Statistics", theme), inside, room, "↓ more")
    }
}

const COSTS: &str = "Guesses lost to choices, per game";
const WINS: &str = "Wins by guesses";

/// Each is a figure over its meaning.
fn figures(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let par = stats.par.map(|par| format!(" (par {par:.2})")).unwrap_or_default();
    let average = stats.average().map_or("-".into(), |average| format!("{average:.2}"));
    let mut figures = vec![
        (format!("{} of {}", stats.won(), stats.played), "games won".into()),
        (average, format!("guesses{par}")),
        (stats.streak.to_string(), format!("in a row, best {}", stats.best_streak)),
    ];
    if stats.rules == Rules::CLASSIC {
        figures.push((count(stats.daily_streak, "day"), "daily streak".into()));
    }
    let across = if width >= SIDE_BY_SIDE { figures.len() as u16 } else { 2 };
    let mut picture = Picture::default();
    for ((figure, meaning), place) in figures.into_iter().zip(0..) {
        let (x, y) = (place % across * (width / across), place / across * 2);
        picture.put(x, y, figure.bold());
        picture.put(x, y + 1, Span::styled(meaning, theme.faint()));
    }
    picture
}

fn costs(stats: &Stats, room: Size, theme: Theme) -> Picture {
    if stats.costs.is_empty() {
        return paragraph(
            "Each game that counts is graded, and shows here.",
            room.width,
            theme.faint(),
        );
    }
    let height = room.height.saturating_sub(2).max(2);
    let columns = chart::columns(&stats.costs, room.width.into(), height.into(), theme.ascii);
    let mut picture: Picture =
        columns.into_iter().map(|line| Span::styled(line, theme.accent().not_bold())).collect();
    let mean = stats.costs.iter().sum::<f64>() / stats.costs.len() as f64;
    picture.push("");
    picture.push(format!("Average {mean:.2}. Lower is better."));
    picture
}

fn wins(stats: &Stats, width: u16, theme: Theme) -> Picture {
    if stats.won() == 0 {
        return paragraph("No wins yet.", width, theme.faint());
    }
    wins_chart(&stats.histogram, None, usize::MAX, width, theme)
}

impl Screen for Statistics {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::UP_DOWN.meaning("scroll"), key::PAGES, key::ENDS, key::BACK];
        if self.boards.len() > 1 {
            keys.insert(0, key::LEFT_RIGHT.meaning("board"));
        }
        keys
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Left => self.shown = (self.shown + self.boards.len() - 1) % self.boards.len(),
            Action::Right => self.shown = (self.shown + 1) % self.boards.len(),
            _ => self.scroll.update(&action),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let Some(stats) = self.boards.get(self.shown) else { return Picture::default() };
        let room =
            Size { width: (room.width - 2 * u16::from(room.width > 42)).min(WIDEST), ..room };
        if room.width >= SIDE_BY_SIDE && room.height >= 18 {
            self.side_by_side(stats, room, context.theme())
        } else {
            self.stacked(stats, room, context.theme())
        }
    }

    fn message(&self) -> Option<Message> {
        let Some(stats) = self.boards.get(self.shown) else {
            return Some(Message::note("Reading..."));
        };
        if self.problems.is_some() || stats.uncounted == 0 {
            return self.problems.clone();
        }
        let left_out = count(stats.uncounted, "game");
        let text = format!("Left out: {left_out} with help, played before or with a set secret.");
        Some(Message::remark(text).briefly(format!("Left out: {left_out}, such as replays.")))
    }

    fn question(&self) -> Option<Question> {
        if self.boards.is_empty() { Some(Question::Archive) } else { None }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        let Answer::Archive(archive) = answer else { return };
        let others = archive.boards().into_iter().filter(|&rules| rules != context.rules);
        let boards: Vec<Rules> = [context.rules].into_iter().chain(others).collect();
        let now = ZonedDateTime::now();
        self.boards = boards.into_iter().map(|rules| archive.stats(rules, &now)).collect();
        self.problems = problems(&archive);
    }
}
