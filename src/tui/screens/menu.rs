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
use crate::play::{Crack, Match, Mode, Session, Start, fresh_seed, today};
use crate::tui::context::{Context, Effect};
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Cursor, Message, Panel, option_line};

struct Item {
    name: &'static str,
    about: &'static str,
    choose: fn(&Context) -> Result<Go, SolverError>,
}

const AGAIN: &str = "Same seed again";

const ITEMS: &[Item] = &[
    Item {
        name: "New game",
        about: "Break a new code on this board.",
        choose: |_| Ok(Go::open(Opening::new(key::BACK))),
    },
    Item {
        name: AGAIN,
        about: "Start over, as practice.",
        choose: |context| {
            Ok(context.latest.as_ref().map_or(Go::Stay, |game| Go::play(game.again())))
        },
    },
    Item {
        name: "Choose a board",
        about: "Other pegs, colors or rules.",
        choose: |context| Ok(Go::open(Chooser::new(context.rules))),
    },
    Item {
        name: "Daily game",
        about: "Today's code, the same for everyone.",
        choose: |context| Ok(Go::play(context.store.daily(today()))),
    },
    Item {
        name: "Puzzle",
        about: "Name the one code that fits the clues.",
        choose: |context| Session::puzzle(context.rules, fresh_seed()).map(Go::play),
    },
    Item {
        name: "Two players",
        about: "Take turns to set and break a secret.",
        choose: |context| Ok(Go::Start(Start::Versus(Match::new(context.rules)))),
    },
    Item {
        name: "Computer guesses",
        about: "Think of a code, and score its guesses.",
        choose: |context| Ok(Go::Start(Start::Crack(Crack::new(context.rules, None)?))),
    },
    Item {
        name: "History",
        about: "Your games, to review or go on with.",
        choose: |_| Ok(Go::open(History::default())),
    },
    Item {
        name: "Statistics",
        about: "See whether you are getting better.",
        choose: |_| Ok(Go::open(Statistics::default())),
    },
    Item {
        name: "Settings",
        about: "Colors, the coach and your usual board.",
        choose: |_| Ok(Go::open(Preferences::default())),
    },
    Item { name: "Quit", about: "Leave Mastermind.", choose: |_| Ok(Go::Do(Effect::Quit)) },
];

pub struct Menu {
    items: Vec<&'static Item>,
    cursor: Cursor,
    refusal: Option<Message>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let can_replay = context.latest.as_ref().is_some_and(|game| game.mode != Mode::Versus);
        let offered = |item: &&Item| item.name != AGAIN || can_replay;
        Self {
            items: ITEMS.iter().filter(offered).collect(),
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
            Action::Enter => match (self.items[self.cursor.index].choose)(context) {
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
        self.refusal.clone().or(Some(Message::note(self.items[self.cursor.index].about)))
    }
}

impl Page for Menu {
    fn size(&self, _: Size, _: &Context) -> Size {
        Size::new(40, self.items.len() as u16 + 2)
    }

    fn draw(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let line = |index: usize| {
            option_line(self.items[index].name, None, index == self.cursor.index, context.theme())
        };
        let shown = self.cursor.window(self.items.len(), area.height.saturating_sub(2).into());
        Panel::new("Menu", shown.map(line).collect()).draw(area, context.theme(), buffer);
    }
}
