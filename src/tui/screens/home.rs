//! What the game is, the seed prompt, and what is waiting for the player.

use jiff::ZonedDateTime;
use mastermind::{Rules, Seed};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::history::problems;
use super::{Go, Screen};
use crate::play::{Match, Session, Start, Task, fresh_seed};
use crate::store::{Archive, StoredGame};
use crate::text::{board_name, count, cut, visible};
use crate::tui::context::Context;
use crate::tui::editor::first_line;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Message, Panel, Picture, Stack, introduction};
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
    stored: Option<Stored>,
}

struct Stored {
    unfinished: Option<Session>,
    daily_is_done: bool,
    daily_streak: usize,
    problems: Option<Message>,
}

impl Stored {
    fn of(archive: &Archive) -> Self {
        let now = ZonedDateTime::now();
        let is_todays = |game: &Session| game.day().is_some_and(|daily| daily.date == now.date());
        let todays = archive.latest(|entry| entry.session.is_over() && is_todays(&entry.session));
        Self {
            unfinished: archive.latest_unfinished().map(StoredGame::open),
            daily_is_done: todays.is_some(),
            daily_streak: archive.stats(Rules::CLASSIC, &now).daily_streak,
            problems: problems(archive),
        }
    }

    fn daily_line(&self, width: u16, theme: Theme) -> Line<'static> {
        let name = if width < WIDTH { "Daily" } else { "Today's daily" };
        let state = if self.daily_is_done { "done" } else { "waiting" };
        let mut line = Line::from(Span::styled(format!("{name} is {state}. "), theme.faint()));
        if self.daily_streak > 0 {
            line.push_span(Span::styled(
                format!("{} in a row", count(self.daily_streak, "day")),
                theme.warning(),
            ));
        }
        line
    }
}

fn resume_words(game: &Session) -> String {
    let (name, next) = (game.label().name.to_lowercase(), game.moves().len() + 1);
    let name = if game.is_practice() { format!("practice on {name}") } else { name };
    match game.task() {
        _ if Match::of(game).is_some() => "Resume the match for two".into(),
        Task::Break => format!("Resume {name}, at guess {next}"),
        Task::Solve => format!("Resume {name}"),
    }
}

impl Home {
    pub fn new(escape: Binding) -> Self {
        Self { escape, entry: String::new(), refusal: None, stored: None }
    }

    fn unfinished(&self) -> Option<&Session> {
        self.stored.as_ref()?.unfinished.as_ref()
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
        let advice = if width < WIDTH {
            "Enter plays. A seed replays."
        } else {
            "Press Enter to play. The same seed gives the same secret."
        };
        let mut inside =
            Picture::from_iter([Line::from_iter(["Seed: ".into(), tail.bold(), " ".reversed()])]);
        inside.button(0, 1, Span::styled(advice, theme.faint()), Action::Enter);
        let mut panel = Panel::new("New game", theme).lit(theme.accent());
        if rules != Rules::CLASSIC {
            panel = panel.footnote(cut(&board_name::name(rules), usize::from(width) - 6));
        }
        panel.around(inside, width)
    }

    /// A key and what it leads to. Its line is kept empty until there is something to say.
    fn offer(binding: Binding, words: Option<String>, width: u16) -> Picture {
        let mut picture = Picture::blank(0, 1);
        if let Some((words, action)) = words.zip(binding.action()) {
            let words = cut(&words, usize::from(width) - 5);
            picture.button(
                0,
                0,
                Line::from_iter([binding.label.bold(), "  ".into(), words.into()]),
                action,
            );
        }
        picture
    }
}

impl Screen for Home {
    fn keys(&self) -> Vec<Binding> {
        vec![
            key::DIGITS.meaning("seed"),
            key::ENTER.meaning("play"),
            key::RESUME.place(if self.unfinished().is_some() {
                Place::Footer
            } else {
                Place::HelpOnly
            }),
            key::BACKSPACE,
            key::CLEAR,
            key::HELP,
            self.escape,
            key::QUIT_TWICE,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let refused = self.refusal.take().is_some();
        match action {
            Action::Type(c) => self.append(&c.to_string(), refused),
            Action::Paste(text) => self.append(first_line(&text), refused),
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
        let mut daily = Picture::blank(0, 1);
        if let Some(stored) = &self.stored {
            daily.put(if margin > 0 { 5 } else { 0 }, 0, stored.daily_line(width, theme));
        }

        let mut stack = Stack::default();
        stack.add(titles);
        stack.gap(7);
        stack.add([(1, indented(introduction::goal(rules, inner)))]);
        stack.gap(7);
        stack.add([(4, example(false)), (9, example(true))]);
        stack.gap(9);
        stack.add([(4, indented(introduction::meanings(rules, inner, theme)))]);
        stack.gap(7);
        stack.add([(0, self.prompt(rules, width, theme))]);
        stack.gap(10);
        stack.add([(
            2,
            indented(Self::offer(key::RESUME, self.unfinished().map(resume_words), inner)),
        )]);
        let more = "Daily, puzzles, training and more".to_owned();
        stack.add([(6, indented(Self::offer(self.escape, Some(more), inner)))]);
        stack.add([(5, indented(daily))]);
        stack.fit(room.height)
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone().or_else(|| self.stored.as_ref()?.problems.clone())
    }

    fn question(&self) -> Option<Question> {
        if self.stored.is_none() { Some(Question::Archive) } else { None }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Archive(archive) = answer {
            self.stored = Some(Stored::of(&archive));
        }
    }
}
