//! The menu lists the ways to play and learn, the actions for the current game, and the player's
//! records and settings.

use jiff::{ToSpan, civil::Date};
use mastermind::{Rules, SolverError};
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::chooser::Chooser;
use super::confirming::Confirming;
use super::history::History;
use super::home::Home;
use super::making_puzzle::MakingPuzzle;
use super::settings::SettingsScreen;
use super::statistics::Statistics;
use super::{Go, Screen};
use crate::play::{ComputerGame, Level, Match, Named, Session, Start, today};
use crate::text::result;
use crate::tui::context::{Context, Effect};
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Cursor, Message, POINTER, Panel, Picture, list_line};
use crate::tui::worker::{Answer, Question};

/// In a window at least this many columns wide, each entry has its group and its description beside
/// it.
const WIDE: u16 = 76;
const NARROW: u16 = 40;
const GROUP_WIDTH: u16 = 11;
const NAME_WIDTH: usize = 19;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    NewGame,
    Seed,
    Daily,
    Training,
    Puzzle,
    Versus,
    Computer,
    Assist,
    Board,
    Coach,
    Notes,
    Why,
    Correct,
    Again,
    GiveUp,
    History,
    Statistics,
    Settings,
    Quit,
}

impl Item {
    /// Returns the entry's name and a sentence that says what it does.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NewGame => ("New game", "Start at once, with a fresh secret."),
            Self::Seed => ("Play a seed", "Replay a game by its number."),
            Self::Daily => ("Daily game", "A code a day, the same for everyone."),
            Self::Training => ("Training", "Five short exercises, made for you."),
            Self::Puzzle => ("Puzzle", "Name the one code that fits the clues."),
            Self::Versus => ("Two players", "Take turns to set and break a secret."),
            Self::Computer => ("Computer guesses", "Think of a code, and score its guesses."),
            Self::Assist => ("At a real board", "Type in its rows, and get the coach."),
            Self::Board => ("Choose a board", "Other pegs, colors or rules."),
            Self::Coach => ("Coach panel", "Show or hide what is still possible."),
            Self::Notes => ("Notes", "Cross out what each peg cannot be."),
            Self::Why => ("Why", "See the reason for the hint."),
            Self::Correct => ("Correct a row", "Change its feedback or its pegs."),
            Self::Again => ("Replay this game", "Start over, as practice."),
            Self::GiveUp => ("Give up", "End this game, and see the secret."),
            Self::History => ("History", "Your games, to review or resume."),
            Self::Statistics => ("Statistics", "See whether you are getting better."),
            Self::Settings => ("Settings", "Colors, the mouse and your usual board."),
            Self::Quit => ("Quit", "Leave Mastermind."),
        }
    }

    /// Carries out the entry and returns where it leads. It fails if the entry needs the solver and
    /// the board is too large for it.
    fn choose(self, menu: &Menu, context: &mut Context) -> Result<Go, SolverError> {
        Ok(match self {
            Self::NewGame => Go::new_game(context.rules),
            Self::Seed => Go::open(Home::new(key::BACK, context)),
            Self::Daily => Go::play(context.daily(menu.date())),
            Self::Training => Go::Start(Start::Training(context.rules)),
            Self::Puzzle => MakingPuzzle::open(menu.level, context.rules)?,
            Self::Versus => Go::Start(Start::Versus(Match::new(context.rules))),
            Self::Computer => Go::Start(Start::Computer(ComputerGame::new(context.rules, None)?)),
            Self::Assist => Go::play(Session::elsewhere(context.rules, &[])?),
            Self::Board => Go::open(Chooser::new(context.rules)),
            Self::Coach => Go::ToGame(Action::Coach),
            Self::Notes => Go::ToGame(Action::Notes),
            Self::Why => Go::ToGame(Action::Why),
            Self::Correct => Go::ToGame(Action::Correct),
            Self::Again => context.latest.as_ref().map_or(Go::Stay, Confirming::start_over),
            Self::GiveUp => context.latest.as_ref().map_or(Go::Stay, Confirming::give_up),
            Self::History => Go::open(History::default()),
            Self::Statistics => Go::open(Statistics::default()),
            Self::Settings => Go::open(SettingsScreen::default()),
            Self::Quit => Go::Do(Effect::Quit),
        })
    }
}

pub struct Menu {
    groups: Vec<(&'static str, Vec<Item>)>,
    cursor: Cursor,
    /// The puzzle entry starts a puzzle of this level.
    level: Level,
    /// The daily entry opens the game of this date. `None` stands for today, whenever that is.
    earlier_date: Option<Date>,
    /// This is the daily game that was read last.
    daily: Option<Box<Session>>,
    refusal: Option<Message>,
}

impl Menu {
    /// Builds the menu. `in_play` is the unfinished game under the menu, if there is one, and
    /// `keys` are the keys of the screen at the bottom of the stack.
    pub fn new(in_play: Option<&Session>, keys: &[Binding], context: &Context) -> Self {
        let mut this_game = Vec::new();
        // Editors and terminal multiplexers intercept control keys, so the menu offers the same
        // actions.
        for (item, binding) in [
            (Item::Coach, key::COACH),
            (Item::Notes, key::NOTES),
            (Item::Why, key::WHY_IN_ROW),
            (Item::Correct, key::CORRECT),
        ] {
            if binding.is_among(keys) {
                this_game.push(item);
            }
        }
        if context.latest.as_ref().is_some_and(Session::can_be_replayed) {
            this_game.push(Item::Again);
        }
        if in_play.is_some_and(|game| game.sheet().is_none()) {
            this_game.push(Item::GiveUp);
        }
        let mut groups = vec![
            (
                "Play",
                vec![
                    Item::NewGame,
                    Item::Seed,
                    Item::Daily,
                    Item::Versus,
                    Item::Computer,
                    Item::Assist,
                    Item::Board,
                ],
            ),
            ("Learn", vec![Item::Training, Item::Puzzle]),
            ("This game", this_game),
            ("You", vec![Item::History, Item::Statistics, Item::Settings, Item::Quit]),
        ];
        groups.retain(|(_, items)| !items.is_empty());
        let level = context.latest.as_ref().and_then(Session::level).unwrap_or(Level::Easy);
        Self {
            groups,
            cursor: Cursor::default(),
            level,
            earlier_date: None,
            daily: None,
            refusal: None,
        }
    }

    fn items(&self) -> Vec<Item> {
        self.groups.iter().flat_map(|(_, items)| items).copied().collect()
    }

    fn date(&self) -> Date {
        self.earlier_date.unwrap_or_else(today)
    }

    /// Returns the game of the chosen date, once it has been read.
    fn daily(&self) -> Option<&Session> {
        self.daily.as_deref().filter(|game| game.day().is_some_and(|day| day.date == self.date()))
    }

    /// Says how the game of the chosen date has gone, if it is a win that added nothing to the
    /// streak, and why it did not.
    fn win_outside_streak(&self) -> Option<String> {
        let game = self.daily()?;
        Some(format!("{}, {}", result::of_day(game), result::why_not_in_streak(game)?))
    }

    fn step_date(&mut self, forward: bool) {
        let date = self.date().saturating_add(if forward { 1.day() } else { -1.day() });
        self.earlier_date = Some(date).filter(|&date| date < today());
    }

    fn line(&self, item: Item, index: usize, width: u16, theme: Theme) -> Picture {
        let ((name, about), is_wide) = (item.words(), width > NARROW);
        let mut text = Line::from(format!("{name:<NAME_WIDTH$}").bold());
        if is_wide && item != Item::Daily {
            text.push_span(Span::styled(about, theme.faint()));
        }
        let choose = |action| vec![Action::Select(index), action];
        let mut line =
            list_line(text, index, &self.cursor, width, theme).clickable(choose(Action::Enter));
        let is_selected = index == self.cursor.index;
        let between_arrows = |value: String| {
            let style = if is_selected { theme.accent() } else { theme.faint() };
            let arrow =
                |sign, action| Picture::line(Span::styled(sign, style)).clickable(choose(action));
            let value = Picture::line(value.bold());
            Picture::row([arrow(" ← ", Action::Left), value, arrow(" → ", Action::Right)], 0)
        };
        let value = match item {
            Item::Puzzle => between_arrows(self.level.name().into()),
            Item::Daily => {
                let date = self.date().strftime(if is_wide { "%Y-%m-%d" } else { "%m-%d" });
                let with_reason = self.win_outside_streak().filter(|_| is_wide);
                let state = with_reason.or(self.daily().map(result::of_day)).unwrap_or_default();
                let style = if is_selected { Style::new() } else { theme.faint() };
                let state = Picture::line(Span::styled(state, style));
                Picture::row([between_arrows(date.to_string()), state], 0)
            }
            _ => return line,
        };
        let column = if is_wide && item == Item::Daily { NAME_WIDTH - 1 } else { name.len() };
        line.place(POINTER + column as u16, 0, value);
        line
    }

    fn selected(&self) -> Item {
        self.items()[self.cursor.index]
    }
}

impl Screen for Menu {
    fn own_keys(&self) -> Vec<Binding> {
        let mut keys = vec![
            key::UP_DOWN,
            key::ENTER.meaning("open"),
            key::PAGES,
            key::ENDS,
            key::HELP,
            key::BACK,
        ];
        match self.selected() {
            Item::Puzzle => keys.insert(1, key::LEFT_RIGHT.meaning("level")),
            Item::Daily => keys.insert(1, key::LEFT_RIGHT.meaning("day")),
            _ => {}
        }
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        self.refusal = None;
        let items = self.items();
        let last = items.len() - 1;
        match action {
            Action::Enter => match self.selected().choose(self, context) {
                Ok(go) => return go,
                Err(error) => self.refusal = Some(Message::error(error)),
            },
            Action::Left | Action::Right if self.selected() == Item::Daily => {
                self.step_date(action == Action::Right);
            }
            Action::Left | Action::Right => self.level = self.level.cycled(action == Action::Right),
            Action::Up if self.cursor.index == 0 => self.cursor.index = last,
            Action::Down if self.cursor.index == last => self.cursor.index = 0,
            _ => self.cursor.update(&action, items.len()),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (theme, is_wide) = (context.theme(), room.width >= WIDE);
        let (width, indent) = if is_wide { (WIDE, GROUP_WIDTH) } else { (NARROW, 0) };
        let inner = width - Panel::SIDES - indent;
        let lines = self.items().len() + self.groups.len() - 1;
        let is_spaced = is_wide && lines as u16 + Panel::ENDS <= room.height;
        let (mut inside, mut index, mut selected_line) = (Picture::default(), 0, 0);
        for ((name, items), color) in self.groups.iter().zip(Rules::CLASSIC.palette().skip(2)) {
            if is_spaced && index > 0 {
                inside.push("");
            }
            let top = inside.height();
            inside.put(0, top, Span::styled(*name, theme.letter(color)));
            for (&item, y) in items.iter().zip(top + u16::from(!is_wide)..) {
                inside.place(indent, y, self.line(item, index, inner, theme));
                if index == self.cursor.index {
                    selected_line = y;
                }
                index += 1;
            }
        }
        // A narrow menu describes only the selected entry, under the frame.
        let height = room.height - Panel::ENDS - u16::from(!is_wide);
        let first =
            selected_line.saturating_sub(height / 2).min(inside.height().saturating_sub(height));
        let more = if first + height < inside.height() { "↓ more" } else { "" };
        let panel = Panel::new("Menu", theme).footnote(more);
        let mut picture = panel.around(inside.cropped(width, first..first + height), width);
        if !is_wide {
            let (name, about) = self.selected().words();
            match self.win_outside_streak().filter(|_| self.selected() == Item::Daily) {
                Some(state) => picture.push(format!("{name}: {state}.")),
                None => picture.push(about),
            }
        }
        picture
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone()
    }

    fn waiting_for(&self) -> Option<Question> {
        self.daily().is_none().then(|| Question::Daily(self.date()))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Daily(game) = answer {
            self.daily = Some(game);
        }
    }
}
