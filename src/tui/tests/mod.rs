//! These tests play whole games through the full-screen interface, with no terminal.

mod assist;
mod board;
mod coach;
mod daily;
mod ending;
mod fuzz;
mod modes;
mod mouse;
#[cfg(unix)]
mod panic;
mod picking;
mod pictures;
mod reach;
mod reward;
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
use crate::play::{ComputerGame, Match, Session, Start};
use crate::store::{Palette, Settings, Store};

/// A `Player` drives the app as a person would, and checks what is on the screen.
struct Player {
    app: App,
    effects: Vec<Effect>,
    store: Store,
    /// This temporary folder holds the store's files. It is `None` if the test supplied its own
    /// store.
    _home: Option<TempDir>,
    /// Slow work is finished after each key. A test turns this off to see what shows in the
    /// meantime.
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

    /// Starts the app on the given store, with a fixed seed for training rounds.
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

    fn with_secret(rules: Rules, secret: &str) -> Self {
        Self::new(Session::with_secret(rules, rules.parse(secret).unwrap()))
    }

    fn at_a_real_board() -> Self {
        Self::new(Session::elsewhere(Rules::CLASSIC, &[]).unwrap())
    }

    fn scoring_the_computer() -> Self {
        Self::new(Start::Computer(ComputerGame::new(Rules::CLASSIC, None).unwrap()))
    }

    /// Types `keys`. The arrows, tab and newline stand for those keys, and `⌫`, `⌦`, `⇞`, `⇟`, `⇱`,
    /// `⇲` and `⎋` stand for Backspace, Delete, Page Up, Page Down, Home, End and Esc. A `^` holds
    /// Ctrl for the next key.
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

    fn paste(&mut self, text: &str) -> &mut Self {
        self.event(Event::Paste(text.into()))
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

    /// Opens the menu and chooses `entry`.
    #[track_caller]
    fn menu(&mut self, entry: &str) -> &mut Self {
        self.keys("⎋").select(entry).keys("\n")
    }

    fn event(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.effects.extend(self.app.take_effects());
        if self.waits { self.wait() } else { self }
    }

    /// Runs any animation to its end, and then answers every question as the worker would.
    fn wait(&mut self) -> &mut Self {
        while self.app.time_to_next_step().is_some() {
            self.app.tick();
        }
        while let Some(question) = self.app.waiting_for() {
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

    /// Returns the text of the screen at 80×24, with each run of white space reduced to one space.
    fn words(&mut self) -> String {
        squeezed(&self.screen(80, 24))
    }

    /// Asserts that `text` is on the screen at 80×24.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "no {text:?} in\n{}", self.screen(80, 24));
        self
    }

    /// Asserts that `text` is on the screen in the two smallest windows and at 80×24, however it is
    /// wrapped or framed.
    #[track_caller]
    fn sees_at_every_size(&mut self, text: &str) -> &mut Self {
        for (width, height) in [(40, 16), (80, 10), (80, 24)] {
            let screen = self.screen(width, height);
            assert!(squeezed(&screen.replace('│', " ")).contains(text), "no {text:?} in\n{screen}");
        }
        self
    }

    /// Returns the error message on the screen at 80×24, without the `×` in front of it.
    #[track_caller]
    fn error(&mut self) -> String {
        let screen = self.screen(80, 24);
        let error = screen.lines().find_map(|line| line.trim().strip_prefix("× "));
        error.unwrap_or_else(|| panic!("no error in\n{screen}")).into()
    }

    /// Opens a puzzle from the menu, `level` levels above the easiest.
    #[track_caller]
    fn puzzle(&mut self, level: usize) -> &mut Self {
        self.keys("⎋").select("Puzzle").keys(&"→".repeat(level)).keys("\n")
    }

    /// Asserts that `text` is not on the screen at 80×24.
    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.words().contains(text), "{text:?} in\n{}", self.screen(80, 24));
        self
    }

    /// Returns the screen at the smallest size, the usual size and a roomy size, for a snapshot.
    fn at_three_sizes(&mut self) -> String {
        let sizes = [(40, 16), (80, 24), (120, 35)];
        sizes.map(|(w, h)| format!("== {w}x{h}\n{}\n", self.screen(w, h).trim_end())).concat()
    }
}

/// Returns `screen` on one line, with each run of white space reduced to one space.
fn squeezed(screen: &str) -> String {
    screen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// These keys win the classic game of seed 580 in four guesses.
const SAMPLE_GAME: &str = "gbyb\ncbwb\ngcyr\ngryc\n";
/// These keys win the same game with a mistake in row 3, which row 1 had ruled out.
const GAME_WITH_A_MISTAKE: &str = "gbyb\ncbwb\ngbyy\ngcyr\ngryc\n";
