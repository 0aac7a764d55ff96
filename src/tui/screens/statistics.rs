//! Statistics, a board at a time.

use jiff::ZonedDateTime;
use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::text::Span;

use super::history::problems;
use super::{Go, Screen};
use crate::play::Start;
use crate::store::Stats;
use crate::teach::strength::RECENT_GAMES;
use crate::text::{board_name, count, progress};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::progress::{costs, habits, standing};
use crate::tui::widgets::{
    Message, Panel, Picture, Scroll, paragraph, width_within_margins, wins_chart,
};
use crate::tui::worker::{Answer, Question};

const WIDEST: u16 = 104;
const TALLEST_CHART: u16 = 14;
const HABITS: &str = "The five habits, and what missing each costs you in a game";
const COSTS: &str = "Each game's cost: lower is better";
const WINS: &str = "Wins by guesses";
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
    fn heading(&self, stats: &Stats, width: u16, theme: Theme) -> Picture {
        let mut picture = Picture::from_iter([Span::styled("Statistics", theme.accent())]);
        let end = picture.put(14, 0, board_name::name(stats.rules)).right();
        if self.boards.len() > 1 {
            picture.button(11, 0, Span::styled(" ◂ ", theme.accent()), Action::Left);
            picture.button(end, 0, Span::styled(" ▸ ", theme.accent()), Action::Right);
        }
        for figure in tallies(stats) {
            if picture.width() + 3 + figure.len() as u16 <= width {
                picture.put(picture.width() + 3, 0, Span::styled(figure, theme.faint()));
            }
        }
        picture
    }

    fn side_by_side(&self, stats: &Stats, room: Size, theme: Theme) -> Picture {
        let (mut picture, inner) =
            (self.heading(stats, room.width, theme), room.width - Panel::SIDES);
        let lead = Panel::new(progress::strength(stats), theme).lit(theme.accent());
        let basis = stats
            .strength()
            .map(|_| format!("last {}", count(stats.costs.len().min(RECENT_GAMES), "game")));
        picture.append(
            lead.footnote(basis.unwrap_or_default())
                .around(standing(stats, inner, theme), room.width),
        );
        let solved = stats
            .puzzles
            .iter()
            .any(|&(_, solved)| solved > 0)
            .then(|| format!("Puzzles: {}", progress::puzzles(stats)));
        let habits = Panel::new(HABITS, theme)
            .footnote(solved.unwrap_or_default())
            .around(habits(stats, inner, theme), room.width);
        let (top, left) = (picture.height(), room.width * 5 / 8);
        let (right, height) = (
            room.width - left - 1,
            room.height.saturating_sub(top + habits.height()).min(TALLEST_CHART),
        );
        let costs =
            costs(stats, Size::new(left - Panel::SIDES, height.saturating_sub(Panel::ENDS)), theme);
        picture.append(Panel::new(COSTS, theme).sized(costs, left, height));
        let average = stats.average().map(|average| format!("average {average:.2}"));
        let (panel, wins) = (
            Panel::new(WINS, theme).footnote(average.unwrap_or_default()),
            wins_chart(stats, right - Panel::SIDES, theme),
        );
        picture.place(
            left + 1,
            top,
            self.scroll.tall_panel(panel, wins, Size::new(right, height), "↓ more"),
        );
        picture.append(habits);
        picture
    }

    fn stacked(&self, stats: &Stats, room: Size, theme: Theme) -> Picture {
        let width = room.width - Panel::SIDES;
        let mut inside = paragraph(&progress::strength(stats), width, theme.accent());
        inside.append(standing(stats, width, theme));
        let text = [vec![board_name::name(stats.rules)], tallies(stats)].concat().join("\n");
        for (title, chart) in [
            ("What each habit costs you", habits(stats, width, theme)),
            (COSTS, costs(stats, Size::new(width, 6), theme)),
            (WINS, wins_chart(stats, width, theme)),
            ("Puzzles solved", Picture::from_iter([progress::puzzles(stats)])),
            ("This board", paragraph(&text, width, Default::default())),
        ] {
            inside.push("");
            inside.push(Span::styled(title, theme.accent()));
            inside.append(chart);
        }
        self.scroll.panel(Panel::new("Statistics", theme), inside, room, "↓ more")
    }
}

/// The most telling first.
fn tallies(stats: &Stats) -> Vec<String> {
    let mut tallies = vec![format!("{} of {} won", stats.won(), stats.played)];
    tallies
        .extend((stats.daily_streak > 0).then(|| format!("daily streak {}", stats.daily_streak)));
    tallies.extend((stats.uncounted > 0).then(|| format!("{} not counted", stats.uncounted)));
    tallies.push(format!("{} in a row, best {}", stats.streak, stats.best_streak));
    tallies
}

impl Screen for Statistics {
    fn own_keys(&self) -> Vec<Binding> {
        let mut keys = vec![
            key::ENTER.meaning("train"),
            key::UP_DOWN.meaning("scroll").place(key::Place::HelpOnly),
            key::PAGES,
            key::ENDS,
            key::HELP,
            key::BACK,
        ];
        if self.boards.len() > 1 {
            keys.insert(1, key::LEFT_RIGHT.meaning("board"));
        }
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Enter => return Go::Start(Start::Training(context.rules)),
            Action::Left => self.shown = (self.shown + self.boards.len() - 1) % self.boards.len(),
            Action::Right => self.shown = (self.shown + 1) % self.boards.len(),
            _ => self.scroll.update(&action),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let Some(stats) = self.boards.get(self.shown) else { return Picture::default() };
        let room = Size { width: width_within_margins(room, WIDEST), ..room };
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
        self.problems.clone().or(progress::next(stats).map(Message::note))
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "A game counts if it is your first of its seed, and had no hint.\n\n\
             Wins say little, since nearly every game is won. What you need without luck is par, plus \
             what your choices cost in your last ten games that were played to the end. On the classic board \
             that gives your rank.\n\n\
             The habits are over your last twenty. Training teaches the one that costs you most.",
        )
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
