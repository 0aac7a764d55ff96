//! What the game is, the seed prompt, and what is waiting for the player.

use mastermind::{Rules, Seed};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::history::problems;
use super::{Go, Screen};
use crate::play::{Session, Start, fresh_seed};

use crate::text::{board_name, cut, visible};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::paste::first_line;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Message, Panel, Picture, Stack, Today, introduction};
use crate::tui::worker::{Answer, Question};

/// Longer than any seed, so that an overlong one is refused and not cut to a valid one.
const LONGEST_ENTRY: usize = 64;
const WIDTH: u16 = 62;

pub struct Home {
    /// The menu over a game, or the way back when it was opened from the menu.
    escape: Binding,
    entry: String,
    /// Why Enter refused the entry. Typing straight on starts afresh.
    refusal: Option<Message>,
    /// `None` until the stored games have been read, which the first frame does not wait for.
    today: Option<Today>,
    problems: Option<Message>,
    /// Otherwise the player is shown the rules.
    has_played: bool,
}

impl Home {
    pub fn new(escape: Binding, context: &Context) -> Self {
        let has_played = context.store.has_games();
        Self {
            escape,
            entry: String::new(),
            refusal: None,
            today: None,
            problems: None,
            has_played,
        }
    }

    fn append(&mut self, text: &str, afresh: bool) {
        if afresh {
            self.entry.clear();
        }
        let room = LONGEST_ENTRY - self.entry.chars().count();
        self.entry.extend(text.chars().take(room));
    }

    fn prompt(&self, rules: Rules, width: u16, theme: Theme) -> Picture {
        let shown: Vec<char> = visible(&self.entry, usize::MAX).chars().collect();
        let tail = String::from_iter(&shown[shown.len().saturating_sub(23)..]);
        let mut inside = Picture::default();
        inside.button(0, 0, "Press Enter to play.".bold(), Action::Enter);
        let label = if width < WIDTH { "Seed: " } else { "Or replay a game. Seed: " };
        inside.push(Line::from_iter([
            Span::styled(label, theme.faint()),
            tail.bold(),
            " ".reversed(),
        ]));
        let mut panel = Panel::new("New game", theme).lit(theme.accent());
        if rules != Rules::CLASSIC {
            panel = panel.footnote(cut(&board_name::name(rules), usize::from(width) - 6));
        }
        panel.around(inside, width)
    }
}

impl Screen for Home {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::DIGITS.meaning("seed"), key::ENTER.meaning("play")];
        // In a seed that is being typed, a letter is a slip and no command.
        if self.has_played && self.entry.is_empty() {
            keys.extend([key::DAILY, key::TRAIN].map(|binding| binding.place(Place::HelpOnly)));
        }
        keys.extend([
            key::RESUME.place(Place::HelpOnly),
            key::BACKSPACE,
            key::CLEAR,
            key::HELP,
            self.escape,
            key::QUIT_TWICE,
        ]);
        keys
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let refused = self.refusal.take().is_some();
        match action {
            Action::Type(c) => self.append(&c.to_string(), refused),
            Action::Paste(text) => self.append(first_line(&text), refused),
            Action::Daily => return Go::play(context.daily()),
            Action::Train => return Go::Start(Start::Training(context.rules)),
            // Read afresh, since another copy may have played on.
            Action::Resume => match context.store.archive().latest_unfinished() {
                Some(entry) => return Go::Start(Start::resuming(entry.open())),
                None => context.notice = Some(Message::note("There is no unfinished game.")),
            },
            Action::Backspace => drop(self.entry.pop()),
            Action::Clear => self.entry.clear(),
            Action::Enter => {
                let entry = self.entry.trim();
                match if entry.is_empty() { Ok(fresh_seed()) } else { entry.parse::<Seed>() } {
                    Ok(seed) => return Go::play(Session::seeded(context.rules, seed)),
                    Err(error) => {
                        let text = format!("\"{}\": {error}", visible(entry, 24));
                        self.refusal = Some(Message::error(text));
                    }
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (rules, theme, width) = (context.rules, context.theme(), room.width.min(WIDTH));
        let margin = if width < WIDTH { 0 } else { Panel::SIDES / 2 };
        let inner = width - margin;
        let indented = |piece: Picture| {
            let mut picture = Picture::default();
            picture.place(margin, 0, piece);
            picture
        };
        let mut titles = vec![(3, indented(introduction::title(false, inner, theme)))];
        if width == WIDTH {
            titles.push((8, indented(introduction::title(true, inner, theme))));
        }
        let example = |airy| indented(introduction::example(rules, airy, inner, theme));
        let mut stack = Stack::default();
        stack.add(titles);
        stack.gap(7);
        if self.has_played {
            let today = self.today.as_ref();
            stack.add([(0, self.prompt(rules, width, theme))]);
            stack.gap(9);
            stack.add([(1, Today::offers(today, width, theme))]);
            stack.gap(9);
            let standing = |is_brief| Today::standing(today, is_brief, width, theme);
            stack.add([(2, standing(true)), (4, standing(false))]);
            return stack.fit(room.height);
        }
        stack.add([(1, indented(introduction::goal(rules, inner)))]);
        stack.gap(7);
        stack.add([(4, example(false)), (9, example(true))]);
        stack.gap(9);
        stack.add([(4, indented(introduction::meanings(rules, inner, theme)))]);
        stack.gap(7);
        stack.add([(0, self.prompt(rules, width, theme))]);
        stack.gap(10);
        let mut more = Picture::default();
        let offer = Line::from_iter([
            self.escape.label.bold(),
            "  Daily, puzzles, training and more".into(),
        ]);
        more.button(0, 0, offer, self.escape.action().unwrap_or(Action::Menu));
        stack.add([(6, indented(more))]);
        stack.fit(room.height)
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone().or_else(|| self.problems.clone())
    }

    fn question(&self) -> Option<Question> {
        if self.has_played && self.today.is_none() { Some(Question::Archive) } else { None }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::Archive(archive) = answer {
            (self.today, self.problems) =
                (Some(Today::new(&archive, context.rules)), problems(&archive));
        }
    }
}
