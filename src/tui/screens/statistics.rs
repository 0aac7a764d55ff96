//! Statistics, a board at a time.

use jiff::ZonedDateTime;
use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::history::problems;
use super::{Go, Screen};
use crate::play::Start;
use crate::store::{Direction, RECENT_GAMES, Stats, Trend};
use crate::text::{board_name, chart, count, cut, progress};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Bar, Message, Panel, Picture, Scroll, bars, paragraph, wins_chart};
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
    /// The games that wait to be graded, while grading is making headway.
    ungraded: Option<usize>,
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
        let habits = habits(stats, room.width - Panel::SIDES, theme);
        let habits = Panel::new(progress::HABITS, theme)
            .footnote(format!("Puzzles: {}", progress::puzzles(stats)))
            .around(habits, room.width);
        let (top, left) = (picture.height(), (room.width * 5 / 8 + 8).min(room.width - 20));
        let (right, height) =
            (room.width - left - 1, room.height.saturating_sub(top + habits.height()).min(18));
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
        picture.append(habits);
        picture
    }

    fn stacked(&self, stats: &Stats, room: Size, theme: Theme) -> Picture {
        let width = room.width - Panel::SIDES;
        let mut inside = paragraph(&board_name::name(stats.rules), width, Default::default());
        inside.push("");
        inside.append(figures(stats, width, theme));
        for (title, chart) in [
            (COSTS, costs(stats, Size::new(width, 7), theme)),
            (progress::HABITS, habits(stats, width, theme)),
            ("Puzzles solved", Picture::from_iter([progress::puzzles(stats)])),
            (WINS, wins(stats, width, theme)),
        ] {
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
        // The first figure is the shortest, and gives some of its room to the second.
        let spare = if across > 2 { 3 } else { 0 };
        let x =
            (place % across * (width / across)).saturating_sub(if place == 1 { spare } else { 0 });
        let y = place / across * 2;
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

fn habits(stats: &Stats, width: u16, theme: Theme) -> Picture {
    let Some(&(_, largest)) = stats.habits.first() else {
        return paragraph("No game has been graded yet.", width, theme.faint());
    };
    let label_width = usize::from(width.saturating_sub(10)).min(38);
    let bar = |(&(habit, cost), place): (&(_, f64), usize)| Bar {
        label: format!("{:<label_width$}", cut(progress::habit(habit), label_width)).into(),
        length: if cost < 0.005 { 0.0 } else { cost },
        caption: Line::styled(format!("{cost:.2}"), theme.faint()),
        style: if place == 0 { theme.warning() } else { theme.faint() },
    };
    bars(stats.habits.iter().zip(0..).map(bar).collect(), largest.max(0.01), width, 4)
}

fn wins(stats: &Stats, width: u16, theme: Theme) -> Picture {
    if stats.won() == 0 {
        return paragraph("No wins yet.", width, theme.faint());
    }
    wins_chart(&stats.histogram, None, usize::MAX, width, theme)
}

impl Screen for Statistics {
    fn keys(&self) -> Vec<Binding> {
        let mut keys =
            vec![key::TRAIN, key::UP_DOWN.meaning("scroll"), key::PAGES, key::ENDS, key::BACK];
        if self.boards.len() > 1 {
            keys.insert(1, key::LEFT_RIGHT.meaning("board"));
        }
        keys
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Train => return Go::Start(Start::Training),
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
        if room.width >= SIDE_BY_SIDE && room.height >= 20 {
            self.side_by_side(stats, room, context.theme())
        } else {
            self.stacked(stats, room, context.theme())
        }
    }

    fn message(&self) -> Option<Message> {
        let Some(stats) = self.boards.get(self.shown) else {
            return Some(Message::note("Reading..."));
        };
        if let Some(games) = self.ungraded {
            return Some(Message::remark(format!("Grading {}...", count(games, "earlier game"))));
        }
        if self.problems.is_some() || stats.uncounted == 0 {
            return self.problems.clone();
        }
        let left_out = count(stats.uncounted, "game");
        let text = format!("Left out: {left_out} with help, played before or with a set secret.");
        Some(Message::remark(text).briefly(format!("Left out: {left_out}, such as replays.")))
    }

    fn question(&self) -> Option<Question> {
        if self.boards.is_empty() {
            Some(Question::Archive)
        } else {
            self.ungraded.map(Question::Graded)
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        let Answer::Archive(archive) = answer else { return };
        let others =
            archive.boards().into_iter().filter(|&rules| rules != context.rules.without_symbols());
        let boards: Vec<Rules> = [context.rules].into_iter().chain(others).collect();
        let now = ZonedDateTime::now();
        self.boards = boards.into_iter().map(|rules| archive.stats(rules, &now)).collect();
        self.shown = self.shown.min(self.boards.len() - 1);
        self.problems = problems(&archive);
        // Where the records cannot be written, the same games would be graded for ever.
        let (left, before) = (archive.ungraded(), self.ungraded.unwrap_or(usize::MAX));
        self.ungraded = if 0 < left && left < before { Some(left) } else { None };
    }
}
