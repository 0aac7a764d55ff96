//! Statistics, a board at a time.

use jiff::ZonedDateTime;
use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::text::Span;

use super::history::problems;
use super::{Go, Screen};
use crate::play::Start;
use crate::store::Stats;
use crate::text::{board_name, count, progress};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::progress::{costs, figures, habits, wins};
use crate::tui::widgets::{Message, Panel, Picture, Scroll, paragraph};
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
        picture.append(Panel::new(progress::COSTS, theme).sized(costs, left, height));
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
            (progress::COSTS, costs(stats, Size::new(width, 7), theme)),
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

const WINS: &str = "Wins by guesses";

impl Screen for Statistics {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![
            key::TRAIN,
            key::UP_DOWN.meaning("scroll"),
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
        Some(Message::remark(text).briefly(format!("Left out: {left_out}, helped or replayed.")))
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "A game counts if it is your first of its seed, and had no hint.\n\n\
             The cost of your choices is how many guesses they added to perfect play, with luck \
             taken out. Each column is a game, and lower is better.\n\n\
             The bars below it sort that cost by the kind of slip. Training works on your own.",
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
