//! The event loop. It sleeps on one channel, so a still board makes no wake-ups.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use color_eyre::Result;
use crossterm::event;

use super::app::App;
use super::context::{Context, Effect};
use super::terminal::{self, Display};
use crate::platform::{self, Signal};
use crate::play::Start;

/// Events taken between two frames: enough for any paste, yet a flood of keys still shows.
const BATCH: usize = 4096;

enum Event {
    Input(io::Result<event::Event>),
    Signal(Signal),
}

pub fn run(start: Start, ascii: bool, no_color: bool) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let signals = sender.clone();
    platform::watch(move |signal| drop(signals.send(Event::Signal(signal))))?;

    let mut app = App::new(start, Context::new(ascii, no_color));
    let display = Display::open()?;
    read_input(sender);
    let ending = Loop { app: &mut app, display }.run(&events);

    let _ = write!(io::stdout(), "{}", app.farewell());
    // A read or a draw can fail on a closed terminal before the hang-up is reported.
    if let Some(signal) = ending.or_else(|error| platform::hung_up().map(Some).ok_or(error))? {
        platform::die_of(signal);
    }
    Ok(())
}

/// The thread is never joined: on a closed terminal `read` does not return.
fn read_input(sender: Sender<Event>) {
    thread::spawn(move || while sender.send(Event::Input(event::read())).is_ok() {});
}

struct Loop<'a> {
    app: &'a mut App,
    display: Display,
}

impl Loop<'_> {
    /// Returns the signal that ended the game, if one did.
    fn run(mut self, events: &Receiver<Event>) -> Result<Option<i32>> {
        loop {
            self.display.draw(|frame| self.app.draw(frame.buffer_mut()))?;
            for event in [events.recv()?].into_iter().chain(events.try_iter().take(BATCH)) {
                match event {
                    Event::Input(input) => self.app.handle(input?),
                    Event::Signal(Signal::End(signal)) => return Ok(Some(signal)),
                    Event::Signal(Signal::Suspend) => self.suspend()?,
                    Event::Signal(Signal::Continue) => self.display.repaint()?,
                }
                for effect in self.app.take_effects() {
                    match effect {
                        Effect::Quit => return Ok(None),
                        Effect::Suspend => self.suspend()?,
                        Effect::Repaint => self.display.repaint()?,
                    }
                }
            }
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        terminal::restore();
        platform::suspend();
        self.display.repaint()
    }
}
