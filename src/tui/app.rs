//! This module holds the state of the full-screen game: a stack of screens, with the game at the
//! bottom.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::context::{Context, Effect};
use super::enter_guard::{EnterGuard, Guarded};
use super::frame;
use super::keymap::{self, Action, Key};
use super::screens::{self, Content, Go, Help, Menu, Page, Screen};
use super::widgets::{Message, Targets};
use super::worker::{Answer, Question};
use crate::play::Start;
use crate::text::result;

/// A screen that depends on the clock looks at it at least this often, because a wait does not run
/// on while the computer sleeps.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct App {
    /// The stack is never empty. Its last screen is the one that the player sees.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// The last frame drawn left these clickable areas.
    targets: Targets,
    previous_key: Option<Key>,
    /// The player has pressed `q` once where it takes two presses to quit.
    quit_armed: bool,
    enter_guard: EnterGuard,
}

impl App {
    pub fn new(start: Start, mut context: Context) -> Self {
        let screens = vec![screens::first(start, &mut context)];
        let mut app = Self {
            screens,
            context,
            targets: Targets::default(),
            previous_key: None,
            quit_armed: false,
            enter_guard: EnterGuard::default(),
        };
        app.go(Go::Stay, None);
        app
    }

    pub fn handle(&mut self, event: Event) {
        // A key press or a mouse event cuts an animation short. The release of the Enter that won
        // the game must not do so, and neither must the second half of that Enter's CRLF.
        let key = event.as_key_press_event().map(Key::from_event);
        if (event.is_mouse() || key.is_some_and(|key| key != Key::Ctrl('j')))
            && let Some(reveal) = top(&mut self.screens).animation()
        {
            reveal.cut_short();
        }
        match event {
            // Windows also reports when a key is released, and that is ignored.
            Event::Key(event) if event.kind != KeyEventKind::Release => {
                self.press(Key::from_event(event));
            }
            Event::Resize(width @ 1.., height @ 1..) => {
                self.context.terminal = Size::new(width, height);
            }
            _ if self.is_blind() => {}
            Event::Mouse(event) if self.wants_mouse() => {
                for action in self.mouse_actions(event) {
                    self.update(action);
                }
            }
            Event::Paste(text) => self.update(Action::Paste(text)),
            _ => {}
        }
    }

    /// Returns whether the terminal is too small to show the game. Only the keys for leaving work
    /// then.
    fn is_blind(&self) -> bool {
        frame::is_too_small(self.context.terminal)
    }

    /// Returns the time until [`tick`](Self::tick) is due, or `None` if the app waits only for
    /// events.
    pub fn time_to_next_step(&mut self) -> Option<Duration> {
        let animation = top(&mut self.screens).animation();
        animation.map(|reveal| reveal.time_to_next_step()).or(self.enter_guard.time_left())
    }

    /// Returns the time until the screen's next look at the clock, when a tick is due too.
    pub fn time_to_next_look(&self) -> Option<Duration> {
        let left = self.top().next_look()?.duration_since(Timestamp::now());
        Some(LONGEST_WAIT.min(left.try_into().unwrap_or_default()))
    }

    /// Advances the screen's animation by one step. If none is running, Enter has been held back
    /// for long enough, or the screen is out of date.
    pub fn tick(&mut self) {
        match top(&mut self.screens).animation() {
            Some(reveal) => reveal.step(),
            None => self.enter_guard.lower(),
        }
        if self.time_to_next_look() == Some(Duration::ZERO) {
            top(&mut self.screens).expire();
        }
    }

    fn press(&mut self, key: Key) {
        let key = match (self.previous_key.replace(key), key) {
            (_, keymap::INSTEAD_OF_CTRL) => return,
            // A Ctrl-J straight after Enter is the second half of a CRLF, and not a second Enter.
            (Some(Key::Named(KeyCode::Enter)), Key::Ctrl('j')) => return,
            (Some(keymap::INSTEAD_OF_CTRL), Key::Char(letter)) => Key::with_ctrl(letter),
            _ => key,
        };
        let keys = if self.is_blind() { vec![keymap::QUIT] } else { self.top().keys() };
        match keymap::action(&keys, key) {
            Some(Action::Type(_)) if self.is_blind() => {}
            Some(action) => self.update(action),
            None => {}
        }
    }

    fn mouse_actions(&self, event: MouseEvent) -> Vec<Action> {
        let [up, down] = self.top().wheel();
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.targets.at(Position::new(event.column, event.row))
            }
            MouseEventKind::ScrollUp => vec![up],
            MouseEventKind::ScrollDown => vec![down],
            _ => Vec::new(),
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.settings.mouse && self.top().wants_mouse()
    }

    fn update(&mut self, action: Action) {
        let guarded = self.top().guarded();
        if action == Action::Enter && guarded.is_some() && self.enter_guard.holds_back() {
            return;
        }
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
            Action::Help => Page::open(Content::Help(Help::new(self.top(), &self.context))),
            Action::Menu => {
                self.remember_game();
                let keys = self.screens[0].keys();
                let in_play = self.screens[0].session().filter(|game| !game.is_over());
                Go::open(Menu::new(in_play.as_deref(), &keys, &self.context))
            }
            Action::Back => Go::Back,
            _ => top(&mut self.screens).update(action, &mut self.context),
        };
        self.go(go, guarded);
    }

    /// Returns the slow question that the top screen is waiting on, if there is one.
    pub fn waiting_for(&self) -> Option<Question> {
        self.top().waiting_for()
    }

    /// Hands the worker's answer to the top screen, and goes wherever that leads.
    pub fn answer(&mut self, answer: Answer) {
        let guarded = self.top().guarded();
        top(&mut self.screens).answer(answer, &mut self.context);
        let go = top(&mut self.screens).next();
        self.go(go, guarded);
    }

    /// Does what a screen has asked for, such as opening another screen or going back, and then
    /// saves the top screen's game. `was_guarded` is what was guarded from Enter before.
    fn go(&mut self, go: Go, was_guarded: Option<Guarded>) {
        let is_going_back = matches!(go, Go::Back);
        match go {
            Go::Stay => {}
            Go::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
            Go::Open(screen) => self.screens.push(screen),
            Go::Replace(screen) => *top(&mut self.screens) = screen,
            Go::ToGame(action) => {
                self.screens.truncate(1);
                self.update(action);
            }
            Go::Start(start) => {
                self.remember_game();
                self.screens = vec![screens::first(start, &mut self.context)];
            }
            Go::Do(effect) => self.context.effects.push(effect),
        }
        let guarded = self.top().guarded();
        if guarded.is_some() && guarded != was_guarded && !is_going_back {
            self.enter_guard.raise();
        }
        if let Some(session) = top(&mut self.screens).session() {
            self.context.save(session);
        }
    }

    /// Copies the game of the topmost screen that has one into `Context::latest`.
    fn remember_game(&mut self) {
        if let Some(session) = self.screens.iter_mut().rev().find_map(|screen| screen.session()) {
            self.context.latest = Some(session.clone());
        }
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("there is always a screen").as_ref()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.context.terminal = buffer.area.as_size();
        let message = if self.quit_armed {
            Some(Message::note("Press q again to quit."))
        } else if self.previous_key == Some(keymap::INSTEAD_OF_CTRL) {
            Some(Message::note("The next letter is as with Ctrl."))
        } else {
            self.context.notice.clone().or_else(|| self.top().message())
        };
        let picture = frame::picture(self.top(), message, buffer.area.as_size(), &self.context);
        self.targets = picture.draw(buffer);
        self.context.theme().finish(buffer);
    }

    /// Makes a last attempt to save, and returns the text to print once the terminal is restored.
    pub fn farewell(&mut self) -> String {
        self.remember_game();
        let lost = self.context.saver.finish();
        let farewell = |game| result::farewell(game, self.context.saver.can_resume(game));
        let latest = || self.context.latest.as_ref().map(farewell);
        let mut text = self.screens[0].farewell().or_else(latest).unwrap_or_default();
        text.extend(lost.map(|lost| lost + "\n"));
        if let Some(shared) = &self.context.shared {
            text += &format!("\n{shared}\n");
        }
        text
    }
}

/// Returns the top screen. This is not a method of `App`, so that the app's context can be borrowed
/// at the same time.
fn top(screens: &mut [Box<dyn Screen>]) -> &mut Box<dyn Screen> {
    screens.last_mut().expect("there is always a screen")
}
