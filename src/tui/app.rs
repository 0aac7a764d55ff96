//! The state of the full-screen game: a stack of screens, with the game at the bottom.

use crossterm::event::{Event, KeyCode, KeyEventKind};
use ratatui::buffer::Buffer;

use super::context::{Context, Effect};
use super::frame;
use super::keymap::{self, Action, Key};
use super::screens::{self, Go, Help, Menu, Playing, Screen};
use super::widgets::Message;
use super::worker::{Answer, Question};
use crate::play::Start;
use crate::text::result;

pub struct App {
    base: Box<dyn Screen>,
    overlays: Vec<Box<dyn Screen>>,
    context: Context,
    previous_key: Option<Key>,
    quit_armed: bool,
}

impl App {
    pub fn new(start: Start, mut context: Context) -> Self {
        let base = screens::first(start, &mut context);
        let mut app =
            Self { base, overlays: Vec::new(), context, previous_key: None, quit_armed: false };
        app.save();
        app
    }

    pub fn handle(&mut self, event: Event) {
        let action = match event {
            // Windows reports releases too.
            Event::Key(event) if event.kind != KeyEventKind::Release => {
                let key = Key::from_event(event);
                let previous = self.previous_key.replace(key);
                let crlf = previous == Some(Key::Named(KeyCode::Enter)) && key == Key::Ctrl('j');
                if crlf { None } else { keymap::action(&self.top().keys(), key) }
            }
            Event::Paste(text) => Some(Action::Paste(text)),
            _ => None,
        };
        if let Some(action) = action {
            self.update(action);
        }
    }

    fn update(&mut self, action: Action) {
        let quit_armed = std::mem::take(&mut self.quit_armed);
        self.context.notice = None;
        let go = match action {
            Action::QuitIfRepeated if !quit_armed => {
                self.quit_armed = true;
                Go::Stay
            }
            Action::Quit | Action::QuitIfRepeated => Go::Do(Effect::Quit),
            Action::Suspend => Go::Do(Effect::Suspend),
            Action::Repaint => Go::Do(Effect::Repaint),
            Action::Help => Go::open(Help::new(self.top(), &self.context)),
            Action::Menu => {
                self.remember_game();
                Go::open(Menu::new(&self.context))
            }
            Action::Back => Go::Back,
            _ => {
                let top = self.overlays.last_mut().unwrap_or(&mut self.base);
                top.update(action, &mut self.context)
            }
        };
        self.go(go);
        self.save();
    }

    /// After anything that can have changed the game on top.
    fn save(&mut self) {
        let top = self.overlays.last_mut().unwrap_or(&mut self.base);
        if let Some(session) = top.session() {
            self.context.save(session);
        }
    }

    pub fn question(&self) -> Option<Question> {
        self.top().question()
    }

    pub fn answer(&mut self, answer: Answer) {
        let top = self.overlays.last_mut().unwrap_or(&mut self.base);
        top.answer(answer, &mut self.context);
        self.save();
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => {}
            Go::Back => drop(self.overlays.pop()),
            Go::Open(screen) => self.overlays.push(screen),
            Go::Practice(session) => {
                self.overlays.push(Box::new(Playing::over_review(*session, &self.context)))
            }
            Go::Start(start) => {
                self.remember_game();
                self.overlays.clear();
                self.base = screens::first(start, &mut self.context);
            }
            Go::Do(effect) => self.context.effects.push(effect),
        }
    }

    fn remember_game(&mut self) {
        let mut from_the_top = self.overlays.iter_mut().rev().chain([&mut self.base]);
        if let Some(session) = from_the_top.find_map(|screen| screen.session()) {
            self.context.latest = Some(session.clone());
        }
    }

    fn top(&self) -> &dyn Screen {
        self.overlays.last().unwrap_or(&self.base).as_ref()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let message = if self.quit_armed {
            Some(Message::note("Press q again to quit."))
        } else {
            self.context.notice.clone().or_else(|| self.top().message())
        };
        frame::draw(self.top(), message, &self.context, buffer);
    }

    /// What to print once the terminal is given back.
    pub fn farewell(&mut self) -> String {
        self.remember_game();
        let farewell = |game| result::farewell(game, self.context.saver.can_resume(game));
        let result = self.base.farewell().or_else(|| self.context.latest.as_ref().map(farewell));
        let shared = self.context.shared.as_ref().map(|text| format!("\n{text}\n"));
        [result, shared].into_iter().flatten().collect()
    }
}
