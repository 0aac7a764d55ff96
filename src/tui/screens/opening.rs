//! The empty board with the seed prompt.

use mastermind::Seed;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::history::problems;
use super::{Go, Screen, View};
use crate::play::{Session, Start, fresh_seed};
use crate::store::Entry;
use crate::text::{count, cut, result, visible};
use crate::tui::context::Context;
use crate::tui::editor::first_line;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::widgets::{GameView, Message, Panel, Status};
use crate::tui::worker::{Answer, Question};

/// Longer than any seed, so that an overlong one is refused and not cut to a valid one.
const LONGEST_ENTRY: usize = 64;

pub struct Opening {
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
    problems: Option<Message>,
}

impl Opening {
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

    fn prompt(&self, context: &Context) -> Panel {
        let shown: Vec<char> = visible(&self.entry, usize::MAX).chars().collect();
        let tail = String::from_iter(&shown[shown.len().saturating_sub(23)..]);
        let mut lines = vec![
            Line::default(),
            Line::from_iter(["Seed: ".into(), tail.bold(), " ".reversed()]),
            Line::default(),
            Line::styled("Type a number to replay a game", context.theme().faint()),
            Line::styled("or just Enter for a fresh one.", context.theme().faint()),
        ];
        if let Some(game) = self.unfinished() {
            let about = format!("{}, after {}", game.label().name, result::moves(game));
            let resume =
                Line::from_iter([key::RESUME.label.bold(), " resumes your last game:".into()]);
            lines.extend([Line::default(), resume, cut(&about, 30).into()]);
        }
        Panel::new("New game", lines)
    }
}

impl Screen for Opening {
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

    fn view(&self, context: &Context) -> View<'_> {
        let mut view = GameView::new(context.rules, &[]);
        let guesses = context.rules.guesses();
        view.status = vec![Status::new("Guesses", guesses).briefly(count(guesses, "guess"))];
        view.prompt = Some(self.prompt(context));
        View::Game(Box::new(view))
    }

    fn message(&self) -> Option<Message> {
        self.refusal.clone().or_else(|| self.stored.as_ref()?.problems.clone())
    }

    fn question(&self) -> Option<Question> {
        self.stored.is_none().then_some(Question::Archive)
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Archive(archive) = answer {
            let unfinished = archive.latest_unfinished().map(Entry::open);
            self.stored = Some(Stored { unfinished, problems: problems(&archive) });
        }
    }
}
