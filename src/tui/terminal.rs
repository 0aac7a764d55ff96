//! This module takes the terminal over, and restores it afterward.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport, backend::CrosstermBackend};

use super::output::Output;
use crate::system::{clipboard, environment, platform};

static TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// A display holds the terminal, and restores it when dropped.
pub struct Display {
    /// This is never dropped, because ratatui prints when it is, which aborts the program if the
    /// terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Output>>>,
    area: Rect,
}

impl Display {
    pub fn open(basic_colors: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        // The hook exits, so that a panic on another thread cannot leave a game running on a
        // restored terminal.
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
            process::exit(101);
        }));
        // Color is forced on here and the theme honors `NO_COLOR` itself, because crossterm's way
        // of honoring it wipes out bold and reverse too.
        style::force_color_output(true);
        // The size is tracked here, since ratatui would draw nothing on a terminal that reports
        // 0x0.
        let (backend, area) = (CrosstermBackend::new(Output::new(basic_colors)), area());
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let display =
            Self { terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?), area };
        take()?;
        Ok(display)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if area() != self.area {
            self.wipe()?;
        }
        self.terminal.draw(render).map(drop)
    }

    pub fn capture_mouse(&self, on: bool) {
        capture_mouse(on);
    }

    /// Copies `text` to the clipboard, both through OSC 52 and with the system's own program. There
    /// is no way to tell whether the terminal obeyed.
    pub fn copy(&self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
        let _ = clipboard::copy(text);
    }

    /// Takes the terminal again, whatever was done to it, and has the next frame drawn in full.
    pub fn repaint(&mut self) -> io::Result<()> {
        // Raw mode is turned off first, because crossterm skips the switch to raw mode while it
        // believes that mode to be on.
        terminal::disable_raw_mode()?;
        take()?;
        capture_mouse(false);
        self.wipe()
    }

    /// Clears the screen and adopts the terminal's current size. This avoids ratatui's `clear`,
    /// which asks for the cursor's position and fails if no answer comes.
    fn wipe(&mut self) -> io::Result<()> {
        self.area = area();
        self.terminal.resize(self.area)?;
        execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

/// Returns the terminal's area. If the terminal reports no size, the environment supplies one.
fn area() -> Rect {
    let reported = terminal::size().ok().filter(|&(columns, lines)| columns > 0 && lines > 0);
    let (columns, lines) = reported.unwrap_or_else(environment::stated_size);
    Rect::new(0, 0, columns, lines)
}

/// Turns mouse reporting on or off. A failure is ignored, since it costs only the use of the mouse.
fn capture_mouse(on: bool) {
    if HAS_MOUSE.swap(on, Ordering::SeqCst) != on {
        let _ = platform::capture_mouse(on);
    }
}

/// Switches the terminal to raw mode, the alternate screen and bracketed paste.
fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    if !TAKEN.swap(true, Ordering::SeqCst) {
        execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    }
    platform::reset_keypad()?;
    // Old Windows consoles lack bracketed paste, but a paste still arrives there as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Puts the terminal back as it was. This is safe to call from anywhere, and more than once. Errors
/// are ignored, because the terminal may be gone.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) && platform::can_write() {
        capture_mouse(false);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        // A terminal with no alternate screen would otherwise print what follows into the board.
        let clear = terminal::Clear(terminal::ClearType::All);
        let _ = execute!(io::stdout(), style::ResetColor, clear, cursor::MoveTo(0, 0));
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        if !platform::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }
}
