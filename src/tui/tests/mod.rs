//! Whole games played with no terminal.

mod assist;
mod board;
mod coach;
mod ending;
mod fuzz;
mod modes;
mod mouse;
#[cfg(unix)]
mod panic;
mod picking;
mod reach;
mod scale;
mod stored;
mod training;
mod typing;
mod way;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use mastermind::{Control, Rules, Seed};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::app::App;
use super::context::{Context, Effect};
use crate::play::{Session, Start};
use crate::store::{Palette, Settings, Store};

struct Player {
    app: App,
    effects: Vec<Effect>,
    store: Store,
    /// The store's folder, unless the test has its own.
    _home: Option<TempDir>,
    /// Whether slow work is finished after each key.
    waits: bool,
}

impl Player {
    fn new(start: impl Into<Start>) -> Self {
        Self::with(start, Settings::default())
    }

    fn with(start: impl Into<Start>, settings: Settings) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut player = Self::at(Store::under(home.path()), start, settings);
        player._home = Some(home);
        player
    }

    fn at(store: Store, start: impl Into<Start>, settings: Settings) -> Self {
        let context = Context { round_seed: Some(1), ..Context::new(settings, store.clone()) };
        let app = App::new(start.into(), context);
        let mut player = Self { app, effects: Vec::new(), store, _home: None, waits: true };
        player.wait();
        player
    }

    fn seeded(seed: u64) -> Self {
        Self::new(Session::seeded(Rules::CLASSIC, Seed::new(seed)))
    }

    /// Types text. Arrows, `⌫`, `⌦`, `⇞`, `⇟`, `⇱`, `⇲`, `⎋`, tab and newline are those keys, and
    /// `^` holds Ctrl.
    fn keys(&mut self, keys: &str) -> &mut Self {
        let mut keys = keys.chars();
        while let Some(key) = keys.next() {
            let (key, held) = match key {
                '^' => (keys.next().unwrap(), KeyModifiers::CONTROL),
                _ => (key, KeyModifiers::NONE),
            };
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                '⇞' => KeyCode::PageUp,
                '⇟' => KeyCode::PageDown,
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                '⎋' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            self.event(Event::Key(KeyEvent::new(code, held)));
        }
        self
    }

    /// Moves down the list on screen until `entry` is selected.
    #[track_caller]
    fn select(&mut self, entry: &str) -> &mut Self {
        let selected = [format!("▸ {entry}"), format!("> {entry}")];
        for _ in 0..25 {
            if selected.iter().any(|line| self.words().contains(line)) {
                return self;
            }
            self.keys("↓");
        }
        self.sees(&selected[0])
    }

    /// Opens the menu, and in it `entry`.
    #[track_caller]
    fn menu(&mut self, entry: &str) -> &mut Self {
        self.keys("⎋").select(entry).keys("\n")
    }

    fn event(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.effects.extend(self.app.take_effects());
        if self.waits { self.wait() } else { self }
    }

    /// Answers every question, as the worker would, and lets a reveal run out.
    fn wait(&mut self) -> &mut Self {
        while self.app.pause().is_some() {
            self.app.tick();
        }
        while let Some(question) = self.app.question() {
            self.app.answer(question.answer(&self.store, &Control::new()));
        }
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let line = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>();
        (0..height).map(|y| line(y).trim_end().to_owned() + "\n").collect()
    }

    /// The screen at 80×24, with each run of white space as one space.
    fn words(&mut self) -> String {
        squeezed(&self.screen(80, 24))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "no {text:?} in\n{}", self.screen(80, 24));
        self
    }

    /// Returns the error line at 80×24, without its sign.
    #[track_caller]
    fn error(&mut self) -> String {
        let screen = self.screen(80, 24);
        let error = screen.lines().find_map(|line| line.trim().strip_prefix("× "));
        error.unwrap_or_else(|| panic!("no error in\n{screen}")).into()
    }

    /// Opens a puzzle from the menu, so many levels above the easiest.
    #[track_caller]
    fn puzzle(&mut self, level: usize) -> &mut Self {
        self.keys("⎋").select("Puzzle").keys(&"→".repeat(level)).keys("\n")
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.words().contains(text), "{text:?} in\n{}", self.screen(80, 24));
        self
    }

    /// The screen at the smallest, the usual and a roomy size, for a snapshot.
    fn at_three_sizes(&mut self) -> String {
        let sizes = [(40, 16), (80, 24), (120, 35)];
        sizes.map(|(w, h)| format!("== {w}x{h}\n{}\n", self.screen(w, h).trim_end())).concat()
    }
}

fn squeezed(screen: &str) -> String {
    screen.split_whitespace().collect::<Vec<_>>().join(" ")
}

const SAMPLE_GAME: &str = "gbyb\ncbwb\ngcyr\ngryc\n";
