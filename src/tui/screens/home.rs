//! The opening screen says what the game is and prompts for a seed. It also offers a returning
//! player whatever is waiting, such as an unfinished game.

use jiff::Timestamp;
use mastermind::{Rules, Seed, SeedError};
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};

use super::history::problems;
use super::{Go, Screen};
use crate::play::{Session, Start, today};
use crate::text::{board_name, cut, rules, typing, visible};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::paste::first_line;
use crate::tui::theme::{Band, Theme};
use crate::tui::widgets::{
    Cursor, Message, Offer, POINTER, Panel, Picture, Stack, Today, introduction, paragraph,
};
use crate::tui::worker::{Answer, Question};

/// The entry holds at most this many characters. That is longer than any seed, so an overlong seed
/// is refused instead of being cut down to a valid one.
const LONGEST_ENTRY: usize = 64;
/// The field shows at most this many characters, from the end of the entry.
const SHOWN: usize = 23;
const WIDEST: u16 = 60;
const BOX_WIDTH: u16 = 52;

pub struct Home {
    /// Esc opens the menu, or goes back to it when this screen was opened from there.
    escape: Binding,
    entry: String,
    /// The entry was refused when Enter was just pressed, so typing now replaces it.
    was_refused: bool,
    /// Item 0 is the seed prompt, and the offers follow it.
    cursor: Cursor,
    /// Today's offers and the player's rank are `None` until the stored games have been read. The
    /// first frame does not wait for them.
    today: Option<Today>,
    /// The stored games have yet to be read, or the offers are out of date.
    awaits_today: bool,
    problems: Option<Message>,
    /// The player has stored games. A player with none is shown the rules in place of the offers.
    has_played: bool,
}

impl Home {
    pub fn new(escape: Binding, context: &Context) -> Self {
        let has_played = context.store.has_games_folder();
        Self {
            escape,
            entry: String::new(),
            was_refused: false,
            cursor: Cursor::default(),
            today: None,
            awaits_today: has_played,
            problems: None,
            has_played,
        }
    }

    /// Adds `text` to the entry, as far as it fits, and selects the seed prompt. If `afresh` is
    /// true, the entry is cleared first.
    fn append(&mut self, text: &str, afresh: bool) {
        if afresh {
            self.entry.clear();
        }
        let room = LONGEST_ENTRY - self.entry.chars().count();
        self.entry.extend(text.chars().take(room));
        self.cursor.index = 0;
    }

    fn offers(&self) -> &[(Offer, String)] {
        self.today.as_ref().map_or(&[], |today| &today.offers)
    }

    fn take_offer(offer: Offer, context: &mut Context) -> Go {
        match offer {
            Offer::Daily => Go::play(context.daily(today())),
            Offer::Training => Go::Start(Start::Training(context.rules)),
            // The records are read again, since another running copy of the program may have
            // continued the game.
            Offer::Resume => match context.store.archive().latest_unfinished() {
                Some(entry) => Go::Start(Start::resuming(entry.open())),
                None => {
                    context.notice = Some(Message::note("There is no unfinished game."));
                    Go::Stay
                }
            },
        }
    }

    /// Returns why the entry is not a valid seed, if it is not. An empty entry is no error, and a
    /// lone plus or minus sign becomes one only when Enter is pressed.
    fn error(&self) -> Option<SeedError> {
        let is_begun = !["", "-", "+"].contains(&self.entry.trim());
        if is_begun || self.was_refused { self.entry.parse::<Seed>().err() } else { None }
    }

    fn prompt(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let (is_chosen, inner) = (self.cursor.index == 0, width - Panel::SIDES - POINTER);
        let shown: Vec<char> = visible(&self.entry, usize::MAX).chars().collect();
        let tail = String::from_iter(&shown[shown.len().saturating_sub(SHOWN)..]);
        let caret = if is_chosen { " ".reversed() } else { " ".into() };
        let field =
            Picture::line(vec![" ".into(), tail.bold(), caret]).at_least(SHOWN as u16 + 2, 0);
        let label = Picture::line(if is_chosen { "▸ Seed" } else { "  Seed" }.bold());
        let field = Picture::row([label, field.on_ground(theme.band(Band::Active))], 2);
        let words = match self.error() {
            Some(error) => Message::error(typing::seed_error(error)).picture(inner, theme),
            None if self.entry.is_empty() => {
                paragraph("Press Enter to play. A seed replays a game.", inner, Style::new())
            }
            None => paragraph("A seed gives everyone the same secret.", inner, theme.faint()),
        };
        let gap = u16::from(words.height() == 1);
        let words = words.indented(POINTER).clickable(vec![Action::Select(0), Action::Enter]);
        let inside = Picture::column([field.clickable(vec![Action::Select(0)]), words], gap);
        let mut panel = Panel::new("New game", theme);
        if is_chosen {
            panel = panel.lit(theme.accent());
        }
        if rules != Rules::CLASSIC {
            panel = panel.footnote(cut(&board_name::name(rules), usize::from(width) - 6));
        }
        panel.around(inside, width)
    }

    /// Adds the offers and the player's rank to `stack`. Their room is reserved before the records
    /// are read, so that nothing moves when the records arrive.
    fn add_offers(&self, stack: &mut Stack, box_width: u16, width: u16, theme: Theme) {
        let inner = box_width - Panel::SIDES;
        let list = |gap: u16| {
            let list = self.today.as_ref().map(|today| today.list(&self.cursor, gap, inner, theme));
            list.unwrap_or_default().at_least(inner, Offer::MOST * (1 + gap) - gap).centered(width)
        };
        stack.gap(5);
        stack.add([(0, list(0)), (8, list(1))]);
        stack.add([(6, Picture::blank(0, 1)), (9, Picture::blank(0, 2))]);
        let rank = self.today.as_ref().map(|today| today.rank(inner - POINTER, theme));
        let rank = Picture::line(rank.unwrap_or_default()).indented(POINTER);
        stack.add([(4, rank.at_least(inner, 1).centered(width))]);
    }
}

impl Screen for Home {
    fn own_keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::ENTER.meaning("play")];
        if self.has_played {
            keys.push(key::UP_DOWN);
        }
        let digits = key::DIGITS.meaning("type a seed").place(Place::HelpOnly);
        let can_resume = self.offers().iter().any(|(offer, _)| *offer == Offer::Resume);
        let resume = if can_resume { key::RESUME.place(Place::Footer) } else { key::RESUME };
        keys.extend([digits, resume, key::BACKSPACE, key::CLEAR]);
        keys.extend([key::HELP, self.escape, key::QUIT_TWICE]);
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let was_refused = std::mem::take(&mut self.was_refused);
        match action {
            Action::Type(key) => self.append(&key.to_string(), was_refused),
            Action::Paste(text) => self.append(first_line(&text), was_refused),
            Action::Resume => return Self::take_offer(Offer::Resume, context),
            Action::Backspace => drop(self.entry.pop()),
            Action::Clear => self.entry.clear(),
            Action::Enter if self.cursor.index > 0 => {
                return Self::take_offer(self.offers()[self.cursor.index - 1].0, context);
            }
            Action::Enter if self.entry.trim().is_empty() => return Go::new_game(context.rules),
            Action::Enter => match self.entry.parse() {
                Ok(seed) => return Go::play(Session::seeded(context.rules, seed)),
                Err(_) => self.was_refused = true,
            },
            _ => self.cursor.update(&action, 1 + self.offers().len()),
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (rules, theme, width) = (context.rules, context.theme(), room.width.min(WIDEST));
        let box_width = width.min(BOX_WIDTH);
        let title = |is_round| introduction::title(is_round, width, theme).centered(width);
        let prompt = self.prompt(rules, box_width, theme).centered(width);
        let goal = paragraph(&rules::goal(rules), width, Style::new()).centered(width);
        let mut stack = Stack::default();
        let round_title =
            if width == WIDEST && theme.has_round_pegs { Some((10, title(true))) } else { None };
        stack.add([(3, title(false))].into_iter().chain(round_title));
        stack.gap(7);
        if self.has_played {
            stack.add([(7, goal)]);
            stack.gap(7);
            stack.add([(0, prompt)]);
            self.add_offers(&mut stack, box_width, width, theme);
            return stack.fit(room.height);
        }
        stack.add([(1, goal)]);
        stack.gap(7);
        let example = |airy| introduction::example(rules, airy, width, theme).centered(width);
        stack.add([(2, example(false)), (9, example(true))]);
        stack.gap(9);
        stack.add([(2, introduction::meanings(rules, width, theme).centered(width))]);
        stack.gap(7);
        stack.add([(0, prompt)]);
        stack.fit(room.height)
    }

    fn message(&self) -> Option<Message> {
        self.problems.clone()
    }

    fn waiting_for(&self) -> Option<Question> {
        if self.awaits_today { Some(Question::Archive) } else { None }
    }

    fn next_look(&self) -> Option<Timestamp> {
        self.today.as_ref().filter(|_| !self.awaits_today)?.next_look()
    }

    fn expire(&mut self) {
        self.awaits_today = true;
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::Archive(archive) = answer {
            context.store.mend_dates(&archive, today());
            (self.today, self.problems) =
                (Some(Today::new(&archive, context.rules)), problems(&archive));
            self.awaits_today = false;
            self.cursor.index = self.cursor.index.min(self.offers().len());
        }
    }
}
