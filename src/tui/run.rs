//! This module runs the event loop. The loop sleeps on one channel, so nothing wakes it while the
//! board is still.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use color_eyre::Result;
use crossterm::event::{self, MouseButton, MouseEventKind};

use super::app::App;
use super::context::{Context, Effect};
use super::terminal::{self, Display};
use super::widgets::Message;
use super::worker::{Reply, Worker};
use crate::play::Start;
use crate::store::{Settings, Store};
use crate::system::environment::Abilities;
use crate::system::platform::{self, Signal};

/// At most this many waiting events are handled between two frames. That is enough for any paste,
/// yet the screen is still redrawn during a flood of keys.
const BATCH: usize = 4096;

enum Event {
    Input(io::Result<event::Event>),
    Signal(Signal),
    Reply(Box<Reply>),
    /// The time that the app asked for has passed without any other event.
    Tick,
}

/// Runs the full-screen game until the player quits or a signal ends it. `warning` is shown until
/// the first key.
pub fn run(
    start: Start,
    settings: Settings,
    abilities: Abilities,
    store: Store,
    warning: Option<String>,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let signals = sender.clone();
    platform::watch(move |signal| drop(signals.send(Event::Signal(signal))))?;

    if let Some(signal) = platform::wait_for_terminal() {
        platform::die_of(signal);
    }

    let worker = Worker::new(store.clone());
    let context = Context {
        abilities,
        notice: warning.map(Message::warning),
        ..Context::new(settings, store)
    };
    let mut app = App::new(start, context);
    let display = Display::open(abilities.basic_colors)?;
    read_input(sender.clone())?;
    let ending =
        Loop { app: &mut app, display, worker, sender, is_stale: true, is_suspended: false }
            .run(&events);

    let farewell = app.farewell();
    if platform::can_write() {
        let _ = write!(io::stdout(), "{farewell}");
    }
    drop(app);
    // A read or a draw can fail on a closed terminal before the hang-up is reported.
    if let Some(signal) =
        ending.or_else(|error| platform::hang_up_signal().map(Some).ok_or(error))?
    {
        platform::die_of(signal);
    }
    Ok(())
}

/// Starts the thread that reads the terminal's events. The thread is never joined, because `read`
/// does not return on a closed terminal.
fn read_input(sender: Sender<Event>) -> io::Result<()> {
    let read = move || {
        loop {
            let input = event::read();
            if !input.as_ref().is_ok_and(is_idle_mouse) && sender.send(Event::Input(input)).is_err()
            {
                return;
            }
        }
    };
    thread::Builder::new().spawn(read).map(drop)
}

/// Returns whether this is a mouse event other than a left click or a vertical scroll. Releases,
/// and the motions that Windows always reports, are not worth drawing a frame for.
fn is_idle_mouse(event: &event::Event) -> bool {
    use MouseEventKind::{Down, ScrollDown, ScrollUp};
    event
        .as_mouse_event()
        .is_some_and(|mouse| !matches!(mouse.kind, Down(MouseButton::Left) | ScrollUp | ScrollDown))
}

struct Loop<'a> {
    app: &'a mut App,
    display: Display,
    worker: Worker,
    sender: Sender<Event>,
    /// The app may have changed since it was drawn.
    is_stale: bool,
    /// The terminal has been given back, until a signal says to continue or to end.
    is_suspended: bool,
}

impl Loop<'_> {
    /// Handles events until the game ends. Returns the signal that ended it, or `None` if the
    /// player quit.
    fn run(mut self, events: &Receiver<Event>) -> Result<Option<i32>> {
        loop {
            self.draw()?;
            self.pursue_question();
            let first = match self.app.time_to_next_step().or(self.app.time_to_next_look()) {
                Some(pause) => events.recv_timeout(pause).unwrap_or(Event::Tick),
                None => events.recv()?,
            };
            for event in [first].into_iter().chain(events.try_iter().take(BATCH)) {
                match event {
                    Event::Input(input) => {
                        let input = input?;
                        // A click is read against the last frame drawn, so that frame must be up to
                        // date.
                        if input.is_mouse() {
                            self.draw()?;
                        }
                        self.app.handle(input);
                    }
                    Event::Reply(reply) => {
                        if let Some(answer) = self.worker.accept(*reply) {
                            self.app.answer(answer);
                        }
                    }
                    Event::Tick => self.app.tick(),
                    Event::Signal(Signal::End(signal)) => return Ok(Some(signal)),
                    Event::Signal(Signal::Suspend) => self.suspend(),
                    Event::Signal(Signal::Continue) => {
                        if let Some(signal) = platform::wait_for_terminal() {
                            return Ok(Some(signal));
                        }
                        self.is_suspended = false;
                        self.display.repaint()?;
                    }
                }
                self.is_stale = true;
                self.pursue_question();
                for effect in self.app.take_effects() {
                    match effect {
                        Effect::Quit => return Ok(None),
                        Effect::Suspend => self.suspend(),
                        Effect::Copy(text) => self.display.copy(&text),
                        Effect::Repaint => self.display.repaint()?,
                    }
                }
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.is_stale && !self.is_suspended {
            self.is_stale = false;
            self.display.capture_mouse(self.app.wants_mouse());
            self.display.draw(|frame| self.app.draw(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Sets the worker to the question that the app is now asking, and cancels any other.
    fn pursue_question(&mut self) {
        let sender = self.sender.clone();
        self.worker.pursue(self.app.waiting_for(), move |reply| {
            drop(sender.send(Event::Reply(Box::new(reply))))
        });
    }

    fn suspend(&mut self) {
        if platform::can_suspend() {
            terminal::restore();
            self.is_suspended = true;
            platform::suspend();
        }
    }
}
