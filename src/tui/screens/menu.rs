//! The menu.

use mastermind::SolverError;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::chooser::Chooser;
use super::history::History;
use super::opening::Opening;
use super::settings::Preferences;
use super::statistics::Statistics;
use super::{Go, Page, Screen, View};
use crate::play::{Crack, Match, Session, Start, fresh_seed, today};
use crate::text::stored::DAILY_UNREADABLE;
use crate::tui::context::{Context, Effect};
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, option_line};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    NewGame,
    Again,
    Board,
    Daily,
    Puzzle,
    Versus,
    Crack,
    History,
    Statistics,
    Settings,
    Quit,
}

const ITEMS: &[(Item, &str, &str)] = &[
    (Item::NewGame, "New game", "Break a new code on this board."),
    (Item::Again, "Same seed again", "Start over, as practice."),
    (Item::Board, "Choose a board", "Other pegs, colors or rules."),
    (Item::Daily, "Daily game", "Today's code, the same for everyone."),
    (Item::Puzzle, "Puzzle", "Name the one code that fits the clues."),
    (Item::Versus, "Two players", "Take turns to set and break a secret."),
    (Item::Crack, "Computer guesses", "Think of a code, and score its guesses."),
    (Item::History, "History", "Your games, to review or resume."),
    (Item::Statistics, "Statistics", "See whether you are getting better."),
    (Item::Settings, "Settings", "Colors, the coach and your usual board."),
    (Item::Quit, "Quit", "Leave Mastermind."),
];

impl Item {
    fn is_offered(self, context: &Context) -> bool {
        self != Self::Again || context.latest.as_ref().is_some_and(Session::can_be_replayed)
    }

    fn choose(self, context: &mut Context) -> Result<Go, SolverError> {
        Ok(match self {
            Self::NewGame => Go::open(Opening::new(key::BACK)),
            Self::Again => context.latest.as_ref().map_or(Go::Stay, |game| Go::play(game.again())),
            Self::Board => Go::open(Chooser::new(context.rules)),
            Self::Daily => {
                let (game, problems) = context.store.daily(today());
                if !problems.is_empty() {
                    context.notice = Some(Message::warning(DAILY_UNREADABLE));
                }
                Go::play(game)
            }
            Self::Puzzle => Go::play(Session::puzzle(context.rules, fresh_seed())?),
            Self::Versus => Go::Start(Start::Versus(Match::new(context.rules))),
            Self::Crack => Go::Start(Start::Crack(Crack::new(context.rules, None)?)),
            Self::History => Go::open(History::default()),
            Self::Statistics => Go::open(Statistics::default()),
            Self::Settings => Go::open(Preferences::default()),
            Self::Quit => Go::Do(Effect::Quit),
        })
    }
}

pub struct Menu {
    items: Vec<(Item, &'static str, &'static str)>,
    cursor: Cursor,
    refusal: Option<Message>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        Self {
            items: ITEMS.iter().copied().filter(|(item, ..)| item.is_offered(context)).collect(),
            cursor: Cursor::default(),
            refusal: None,
        }
    }
}

impl Screen for Menu {
    fn keys(&self) -> Vec<Binding> {
        vec![key::UP_DOWN, key::ENTER.meaning("open"), key::ENDS, key::BACK]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        self.refusal = None;
        let last = self.items.len() - 1;
        match action {
            Action::Enter => match self.items[self.cursor.index].0.choose(context) {
                Ok(go) => return go,
                Err(error) => self.refusal = Some(Message::error(error)),
            },
            Action::Up if self.cursor.index == 0 => self.cursor.index = last,
            Action::Down if self.cursor.index == last => self.cursor.index = 0,
            _ => self.cursor.update(&action, self.items.len()),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View<'_> {
        View::Page(self)
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone().or(Some(Message::note(self.items[self.cursor.index].2)))
    }
}

impl Page for Menu {
    fn size(&self, _: Size, _: &Context) -> Size {
        Size::new(40, self.items.len() as u16 + 2)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let line = |index: usize| {
            option_line(self.items[index].1, None, index == self.cursor.index, context.theme())
        };
        let shown = self.cursor.window(self.items.len(), area.height.saturating_sub(2).into());
        Panel::new("Menu", shown.map(line).collect()).draw(area, context.theme(), buffer);
    }
}
