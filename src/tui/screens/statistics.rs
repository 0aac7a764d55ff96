//! This screen shows the player's statistics for one board at a time.

use jiff::ZonedDateTime;
use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::text::Span;

use super::history::problems;
use super::{Go, Screen};
use crate::play::Start;
use crate::store::Stats;
use crate::text::{board_name, count_in_figures, progress};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::progress::{strength, trend, what_to_work_on};
use crate::tui::widgets::{
    Message, Panel, Picture, Scroll, Wins, all_figures, width_within_margins, wins_chart,
};
use crate::tui::worker::{Answer, Question};

const WIDEST: u16 = 88;
const HOW_GOOD: &str = "How good am I?";
const GETTING_BETTER: &str = "Am I getting better?";
const WORK_ON: &str = "What do I work on?";
const WINS: &str = "Your wins";
/// In a window narrower than this, everything stands in one column.
const SIDE_BY_SIDE: u16 = 76;
/// The panels for the first two questions are this many columns wide, and the chart of wins takes
/// the rest of the width.
const ANSWER_WIDTH: u16 = 53;

#[derive(Default)]
pub struct Statistics {
    /// Each board has its statistics here, with the board in play first. The list is empty until
    /// the records have been read.
    boards: Vec<Stats>,
    /// The board on screen has this index in `boards`.
    shown: usize,
    problems: Option<Message>,
    scroll: Scroll,
    /// This many games are still waiting to be graded. It is `None` when none are left, or when
    /// grading has stopped making progress.
    ungraded: Option<usize>,
}

impl Statistics {
    fn heading(&self, stats: &Stats, theme: Theme) -> Picture {
        let arrow = |sign: &'static str, action: Action| {
            if self.boards.len() == 1 {
                return Picture::blank(1, 1);
            }
            Picture::line(Span::styled(sign, theme.accent())).clickable(vec![action])
        };
        let pieces = [
            Picture::line(Span::styled("Statistics ", theme.accent())),
            arrow(" ◂ ", Action::Left),
            Picture::line(board_name::name(stats.rules)),
            arrow(" ▸ ", Action::Right),
        ];
        Picture::row(pieces, 0)
    }

    /// Draws a panel for each question, in the layout for a wide window. `margin` is the number of
    /// empty lines above and below each answer, and `gap` the number around the figures.
    fn side_by_side(
        &self,
        stats: &Stats,
        [margin, gap]: [u16; 2],
        width: u16,
        theme: Theme,
    ) -> Picture {
        let answer = |panel: Panel, width: u16, draw: fn(&Stats, u16, Theme) -> Picture| {
            panel.around(draw(stats, width - Panel::SIDES, theme).with_margins(margin), width)
        };
        let left = [
            answer(Panel::new(HOW_GOOD, theme), ANSWER_WIDTH, strength),
            answer(Panel::new(GETTING_BETTER, theme), ANSWER_WIDTH, trend),
        ];
        let left = Picture::column(left, 0);
        let right = Size::new(width - ANSWER_WIDTH - 1, left.height());
        let chart = wins(stats, Panel::inside(right).width, theme).with_margins(margin);
        let wins = self.scroll.tall_panel(Panel::new(WINS, theme), chart, right, "↓ more");
        let mut work_on = Panel::new(WORK_ON, theme);
        if !stats.costs.is_empty() {
            work_on = work_on.footnote(progress::recent_games(stats));
        }
        let pieces = [
            self.heading(stats, theme),
            all_figures(stats, width, theme).with_margins(gap),
            Picture::row([left, wins], 1),
            answer(work_on, width, what_to_work_on),
        ];
        Picture::column(pieces, 0)
    }

    fn in_one_column(&self, stats: &Stats, room: Size, theme: Theme) -> Picture {
        let width = Panel::inside(room).width;
        let answers = [
            (HOW_GOOD, strength(stats, width, theme)),
            (GETTING_BETTER, trend(stats, width, theme)),
            (WORK_ON, what_to_work_on(stats, width, theme)),
            (WINS, wins(stats, width, theme)),
        ];
        let under_title = |(title, answer): (&'static str, Picture)| {
            Picture::column([Picture::line(Span::styled(title, theme.accent())), answer], 0)
        };
        let inside = Picture::column(
            [all_figures(stats, width, theme)].into_iter().chain(answers.map(under_title)),
            1,
        );
        let title = format!("Statistics: {}", board_name::name(stats.rules));
        self.scroll.panel(Panel::new(title, theme), inside, room, "↓ more")
    }
}

fn wins(stats: &Stats, width: u16, theme: Theme) -> Picture {
    if stats.played == 0 {
        return Picture::line(Span::styled("No games yet.", theme.faint()));
    }
    wins_chart(stats, Wins::All, width, theme)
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
        if room.width >= SIDE_BY_SIDE {
            for spacing in [[1, 1], [0, 1], [0, 0]] {
                let picture = self.side_by_side(stats, spacing, room.width, context.theme());
                if picture.height() <= room.height {
                    return picture;
                }
            }
        }
        self.in_one_column(stats, room, context.theme())
    }

    fn message(&self) -> Option<Message> {
        if self.boards.is_empty() {
            return Some(Message::note("Reading..."));
        }
        if let Some(games) = self.ungraded {
            return Some(Message::remark(format!(
                "Grading {}...",
                count_in_figures(games, "earlier game")
            )));
        }
        self.problems.clone()
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "A game counts if it had no help, and its seed was new to you. If you had only begun that \
             seed, it counts when you begin it in the same way.\n\n\
             Wins say little, since nearly every game is won. What you need without luck is par, plus \
             what your choices cost in your last ten games that were played to the end. On the classic board \
             that gives your rank.\n\n\
             The bars are over the same games, and add up to the gap between you and par. Training works \
             on the habit that is lit.",
        )
    }

    fn waiting_for(&self) -> Option<Question> {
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
        // Grading goes on only while the count falls. If the records cannot be written, the same
        // games would otherwise be graded forever.
        let (left, before) = (archive.count_ungraded(), self.ungraded.unwrap_or(usize::MAX));
        self.ungraded = if 0 < left && left < before { Some(left) } else { None };
    }
}
